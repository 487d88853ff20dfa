"use strict";

// The marker's work is one object, kept in the browser's storage:
//   rubrics[question] = [{id, text, points, given}], where given is the course's points for an item of its own
//   entries[question][student] = {items, points, comment, hash}, where points, if set, replaces the items' sum.
const storageKey = `marking ${data.storage} ${location.pathname}`;
const work = { rubrics: {}, entries: {}, view: { question: 0, paper: 0, share: 1, shares: 1, blind: false, marker: "" }, unsaved: false };
let isStored = true;
try {
  Object.assign(work, JSON.parse(localStorage.getItem(storageKey)));
} catch {
  isStored = false;
}
const view = work.view;

const byId = (id) => document.getElementById(id);
const make = (tag, properties = {}, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
const rounded = (n) => Math.round(n * 100) / 100;
const numberIn = (text) => (text.trim() === "" ? NaN : Number(text.replace(",", ".")));

const question = () => data.questions[view.question] ?? data.questions[0];
const rubricOf = (q) => work.rubrics[q.id];
const entriesOf = (q) => (work.entries[q.id] ??= {});
const entryOf = (q, paper) => entriesOf(q)[`id ${paper.ids[0]}`];

// The course's rubric may have changed since the last sitting. Its changes win over the marker's.
function followCourse() {
  for (const q of data.questions) {
    const before = work.rubrics[q.id] ?? [];
    const given = (q.rubric ?? []).map(({ text, points }) => before.find((item) => item.id === text && item.given === points) ?? { id: text, text, points, given: points });
    work.unsaved ||= before.length > 0 && given.some((item) => !before.includes(item));
    work.rubrics[q.id] = [...given, ...before.filter((item) => item.given === undefined)];
  }
}

// A mark stops counting when its answer changes, or one of its items is taken out of the rubric.
function isStale(q, paper) {
  const entry = entryOf(q, paper);
  return entry !== undefined && (entry.hash !== paper.hashes?.[q.id] || entry.items.some((id) => !rubricOf(q).some((item) => item.id === id)));
}

// A share depends on the id alone, so that a late hand-in moves nobody to another marker.
function shareOf(paper) {
  let hash = 0;
  for (const character of paper.ids[0]) hash = (hash * 31 + character.codePointAt(0)) % 1000003;
  return (hash % view.shares) + 1;
}
const papers = () => data.papers.filter((paper) => shareOf(paper) === view.share);
const paper = () => papers()[Math.min(view.paper, papers().length - 1)];

// Marking starts from full marks if the course's items all take points away, or else the marker's first does.
// So a later item never changes where anyone started.
function startOf(q) {
  const deciding = q.rubric?.length ? q.rubric : rubricOf(q).filter((item) => item.points !== 0).slice(0, 1);
  return deciding.length > 0 && deciding.every((item) => item.points <= 0) ? q.points : 0;
}

function pointsOf(q, entry) {
  if (entry?.points !== undefined) return entry.points;
  const items = rubricOf(q).filter((item) => entry?.items.includes(item.id));
  if (items.length === 0) return undefined;
  return rounded(Math.max(0, Math.min(q.points, items.reduce((sum, item) => sum + item.points, startOf(q)))));
}
const isMarked = (q, paper) => !isStale(q, paper) && (pointsOf(q, entryOf(q, paper)) ?? paper.marks?.[q.id]) !== undefined;

function commentOf(q, entry) {
  const items = rubricOf(q).filter((item) => entry.items.includes(item.id));
  return [...items.map((item) => `${item.text} (${item.points < 0 ? "" : "+"}${item.points})`), entry.comment.trim()].filter(Boolean).join("\n");
}

function keep() {
  try {
    localStorage.setItem(storageKey, JSON.stringify(work));
  } catch {
    isStored = false;
  }
  showProgress();
}

function edit(change) {
  if (!paper()) return;
  const entry = (entriesOf(question())[`id ${paper().ids[0]}`] ??= { items: [], comment: "" });
  change(entry);
  entry.items = entry.items.filter((id) => rubricOf(question()).some((item) => item.id === id));
  entry.hash = paper().hashes?.[question().id];
  work.unsaved = true;
  keep();
}

function toggle(item) {
  if (!item) return;
  edit((entry) => {
    entry.items = entry.items.includes(item.id) ? entry.items.filter((id) => id !== item.id) : [...entry.items, item.id];
    delete entry.points;
  });
  showMark();
}

function give(points) {
  edit((entry) => (entry.points = points));
  showMark();
}

function showProgress() {
  const [q, mine] = [question(), papers()];
  const done = mine.filter((p) => isMarked(q, p)).length;
  Object.assign(byId("progress"), { max: mine.length || 1, value: done });
  byId("count").textContent = `${done} of ${mine.length} marked`;
  byId("unsaved").textContent = !work.unsaved ? "" : isStored ? "Not saved to a sheet yet." : "This browser keeps nothing: save the sheet before you leave.";
  const label = (p, i) => `${isMarked(q, p) ? "✓" : "○"} ${view.blind ? `Answer ${i + 1}` : `${p.name} ${p.ids.join(", ")}`}`;
  byId("paper").replaceChildren(...mine.map((p, i) => new Option(label(p, i), i, false, p === paper())));
}

function fileElement(file, number) {
  const name = view.blind ? `file ${number + 1}${file.name.match(/\.\w+$/) ?? ""}` : file.name;
  const label = file.url.startsWith("data:") ? name : `${name} (too large to be sent inside this page: it needs the folder sources beside it)`;
  return file.image ? make("img", { src: file.url, alt: label }) : make("p", {}, make("a", { href: file.url, download: name }, label));
}

function showAnswer() {
  const [q, p, answer] = [question(), paper(), byId("answer")];
  byId("asked").textContent = q.text;
  byId("key").innerHTML = q.keyHTML;
  answer.innerHTML = p?.answers[q.id] ?? `<p class="quiet">${p ? "There is no text under this question." : "Nobody is in this share."}</p>`;
  if (!p) return;
  if (p.answers.other) answer.append(make("h3", {}, "Under no question"), make("div", { innerHTML: p.answers.other }));
  for (const place of answer.querySelectorAll("[data-file]")) place.replaceWith(fileElement(p.files[place.dataset.file], Number(place.dataset.file)));
  const loose = p.files.flatMap((file, i) => (file.linked ? [] : fileElement(file, i)));
  if (loose.length > 0) answer.append(make("h3", {}, "Also handed in"), ...loose);
  const typed = [p.typed?.[q.id], p.typed?.other].filter(Boolean).join("\n\n");
  if (typed) answer.append(make("details", { className: "quiet" }, make("summary", {}, "As it was typed"), make("pre", {}, typed)));
}

function rubricRow(item, entry) {
  const changed = (change) => (event) => {
    change(event.target.value);
    work.unsaved = true;
    keep();
    showPoints();
  };
  return make("li", {},
    make("input", { type: "checkbox", ariaLabel: "Applies", checked: entry?.items.includes(item.id) ?? false, onchange: () => toggle(item) }),
    make("input", { value: item.points, size: 3, ariaLabel: "The item's points", oninput: changed((text) => (item.points = numberIn(text) || 0)) }),
    make("textarea", { value: item.text, rows: 1, ariaLabel: "The item's text", oninput: changed((text) => (item.text = text)) }));
}

function showPoints() {
  const entry = paper() && entryOf(question(), paper());
  byId("points").value = pointsOf(question(), entry) ?? "";
  byId("problem").textContent = "";
}

function showMark() {
  const [q, p] = [question(), paper()];
  const entry = p && entryOf(q, p);
  byId("rubric").replaceChildren(...rubricOf(q).map((item) => rubricRow(item, entry)));
  showPoints();
  byId("most").textContent = `of ${q.points}, counting from ${startOf(q)}`;
  byId("comment").value = entry?.comment ?? "";
  const earlier = p?.marks?.[q.id];
  byId("notice").textContent = p && isStale(q, p) ? "This answer or its rubric has changed since you marked it: mark it again."
    : earlier !== undefined && earlier !== pointsOf(q, entry) ? `A sheet gives this ${earlier} already. ${p.comments?.[q.id] ?? ""}` : "";

  const uses = new Map();
  for (const { comment } of Object.values(entriesOf(q))) if (comment.trim() && comment !== entry?.comment) uses.set(comment, (uses.get(comment) ?? 0) + 1);
  const reuse = (comment) => () => {
    edit((entry) => (entry.comment = [entry.comment.trim(), comment].filter(Boolean).join("\n")));
    showMark();
  };
  byId("again").replaceChildren(...[...uses].sort((a, b) => b[1] - a[1]).map(([comment]) => make("button", { onclick: reuse(comment) }, comment)));
}

function show() {
  keep();
  byId("question").value = view.question;
  showAnswer();
  showMark();
}

function go(to) {
  view.paper = Math.max(0, Math.min(papers().length - 1, to));
  document.activeElement.blur();
  show();
}

// A space keeps a spreadsheet from taking a cell for a formula, and grade ignores it.
const cell = (text) => `"${String(text ?? "").replace(/^[=+\-@]/, " $&").replaceAll('"', '""')}"`;

function save() {
  const rows = [["id", ...data.questions.flatMap((q) => [q.id, `${q.id}_comment`])]];
  for (const p of data.papers) {
    const cells = data.questions.flatMap((q) => (entryOf(q, p) && !isStale(q, p) ? [pointsOf(q, entryOf(q, p)), commentOf(q, entryOf(q, p))] : ["", ""]));
    if (cells.some((text) => (text ?? "") !== "")) rows.push(...p.ids.map((id) => [id, ...cells]));
  }
  const sheet = new Blob(["\ufeff", rows.map((row) => row.map(cell).join(",") + "\r\n").join("")], { type: "text/csv" });
  const name = view.marker.replace(/[^\p{L}\d]+/gu, "-") || `${view.share}-of-${view.shares}`;
  make("a", { href: URL.createObjectURL(sheet), download: `marks-${name}.csv` }).click();
  work.unsaved = false;
  keep();
}

const keys = {
  f: () => give(question().points),
  0: () => give(0),
  p: () => byId("points").select(),
  c: () => byId("comment").focus(),
  r: () => byId("again").firstChild?.focus(),
  s: save,
  q: () => {
    view.question = (view.question + 1) % data.questions.length;
    go(0);
  },
  u: () => {
    const open = papers().flatMap((p, i) => (isMarked(question(), p) ? [] : i));
    go(open.find((i) => i > view.paper) ?? open[0] ?? view.paper);
  },
  Enter: () => go(view.paper + 1),
  ArrowRight: () => go(view.paper + 1),
  ArrowLeft: () => go(view.paper - 1),
};

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const isTyping = target.matches("textarea, select, input:not([type=checkbox])");
  const isDone = key === "Enter" && !event.shiftKey && !event.isComposing && target.matches("#points, #comment");
  let action = keys[key] ?? (/^[1-9]$/.test(key) && (() => toggle(rubricOf(question())[key - 1])));
  if (key === "Escape") action = () => target.blur();
  else if (isTyping && !isDone || key === "Enter" && target.matches("button, a, summary") || event.ctrlKey || event.metaKey || event.altKey) return;
  else if (isDone && byId("problem").textContent) action = () => {};
  if (action) {
    event.preventDefault();
    action();
  }
});

byId("points").oninput = ({ target }) => {
  const points = numberIn(target.value);
  const isValid = points >= 0 && points <= question().points;
  byId("problem").textContent = isValid || target.value.trim() === "" ? "" : `Give a number from 0 to ${question().points}.`;
  edit((entry) => (entry.points = isValid ? rounded(points) : undefined));
};
byId("comment").oninput = ({ target }) => edit((entry) => (entry.comment = target.value));
byId("add").onclick = () => {
  const rubric = rubricOf(question());
  rubric.push({ id: rubric.length, text: "", points: 0 });
  keep();
  showMark();
  byId("rubric").lastChild.children[1].select();
};
byId("save").onclick = save;
byId("back").onclick = keys.ArrowLeft;
byId("next").onclick = keys.ArrowRight;
byId("paper").onchange = ({ target }) => go(Number(target.value));
byId("question").append(...data.questions.map((q, i) => new Option(q.id, i)));
for (const id of ["question", "share", "shares"]) {
  byId(id).value = view[id];
  byId(id).onchange = ({ target }) => {
    view[id] = Math.max(id === "question" ? 0 : 1, Math.floor(Number(target.value)) || 0);
    go(0);
  };
}
Object.assign(byId("blind"), { checked: view.blind, onchange: ({ target }) => ((view.blind = target.checked), show()) });
Object.assign(byId("marker"), { value: view.marker, oninput: ({ target }) => ((view.marker = target.value), keep()) });
// Another tab has done some marking, which this one must not write over.
addEventListener("storage", ({ key, newValue }) => {
  if (key !== storageKey || !newValue) return;
  Object.assign(work, JSON.parse(newValue), { view });
  followCourse();
  showProgress();
  showMark();
});
addEventListener("beforeunload", (event) => work.unsaved && !isStored && event.preventDefault());
followCourse();
show();
