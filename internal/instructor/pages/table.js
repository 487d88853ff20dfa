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

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

document.getElementById("search").addEventListener("input", (event) => {
  const wanted = folded(event.target.value.trim());
  for (const row of document.querySelectorAll("#students tbody tr")) {
    row.hidden = ![...row.cells].some((cell) => folded(cell.textContent).includes(wanted));
  }
});
