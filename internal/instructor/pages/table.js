"use strict";

const collator = new Intl.Collator(undefined, { numeric: true });

// Empty cells are marks not yet known, and go last in either direction.
function sortBy(table, header) {
  const direction = header.ariaSort === "ascending" ? -1 : 1;
  const numeric = header.classList.contains("number");
  const text = (row) => row.cells[header.cellIndex].textContent.trim();
  const compare = (a, b) => (!a || !b ? !a - !b : direction * (numeric ? a - b : collator.compare(a, b)));
  for (const other of header.parentElement.cells) other.ariaSort = null;
  header.ariaSort = direction > 0 ? "ascending" : "descending";
  const body = table.tBodies[0];
  body.append(...[...body.rows].sort((a, b) => compare(text(a), text(b))));
}

for (const button of document.querySelectorAll(".sortable th button")) {
  button.addEventListener("click", () => sortBy(button.closest("table"), button.parentElement));
}

// Letters that are no plain letter with an accent, as people type them without.
const plainly = { ø: "o", æ: "ae", œ: "oe", ß: "ss", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i" };
const folded = (text) => text.toLowerCase().normalize("NFKD").replace(/[\p{M}'’ʼ`]/gu, "").replace(/./gu, (letter) => plainly[letter] ?? letter);

const search = document.getElementById("search");

// A row stays if it has every word that was typed, in any order.
function filter() {
  const words = folded(search.value).split(/[\s,]+/);
  for (const row of document.querySelectorAll("#students tbody tr")) {
    const text = folded([row.dataset.also, ...[...row.cells].map((cell) => cell.textContent)].join(" "));
    row.hidden = !words.every((word) => text.includes(word));
  }
}

search.addEventListener("input", filter);
// After Back, a browser puts the text in again, but says nothing.
addEventListener("pageshow", () => setTimeout(filter));
