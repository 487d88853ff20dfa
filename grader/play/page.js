"use strict";
// The rules are all in `game`. This file only looks moves up, and draws.

const aims = {
  hanoi: "Bring every disk to peg 1. Click a peg to lift its top disk, and another to put it down.",
  clicks: "Make the row one colour. A click gives a square the next colour, of W, R and B, that it is allowed.",
  hanoing: "Make the row one colour. A square may change if neither its old colour nor its new one is to its left. Click one, or choose a move below.",
  rings: "Take every ring off the bar. Ring 1 may always move, and so may the ring after the first that is on.",
};
const colourNames = { W: "white", R: "red", B: "blue" };
const stepDelay = 300;

const byId = (id) => document.getElementById(id);
let puzzle, level, trail, lifted, solving;
// Each puzzle's game is kept, through a reload too, as the states of its trail.
const kept = { puzzle: "hanoi", trails: {} };
try {
  Object.assign(kept, JSON.parse(sessionStorage.getItem("games")));
} catch {
  // Then games last as long as the page does.
}
const here = () => level.nodes[trail.at(-1)];

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function shape(tag, className, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries({ class: className, ...attributes })) element.setAttribute(name, value);
  return element;
}

function drawPeg(tag, disks, name, colour) {
  const stack = make("span", "stack");
  for (const disk of disks ?? []) {
    const piece = make("span", "disk " + colour, disk);
    piece.style.width = `${18 + (80 * disk) / here().state.length}%`;
    stack.append(piece);
  }
  return make(tag, "peg", stack, name);
}

function drawPieces() {
  if (puzzle === "hanoi") {
    return here().towers.map((disks, peg) => {
      const button = drawPeg("button", disks, peg, "");
      button.ariaLabel = `peg ${peg}: ${disks?.join(", ") ?? "empty"}`;
      button.ariaPressed = lifted === peg;
      button.onclick = () => press(peg);
      return button;
    });
  }
  return [...here().state].map((value, i) => {
    const word = colourNames[value] ?? (value === "1" ? "on" : "off");
    const face = puzzle === "rings" ? make("span", "hanger", make("span", "ring " + word, word)) : make("span", "square " + value, value);
    const button = make("button", "cell", face, i + 1);
    button.ariaLabel = `${i + 1}: ${word}`;
    button.onclick = () => press(i + 1);
    return button;
  });
}

function drawMove(move) {
  const button = make("button", move.flaw ? "flawed" : "", (move.flaw ? "✗ " : "") + move.label);
  button.title = move.flaw ?? "";
  button.onclick = () => play(move);
  return button;
}

// replace redraws a row of buttons, and keeps the keyboard where it was.
function replace(parent, children) {
  const focused = [...parent.children].indexOf(document.activeElement);
  parent.replaceChildren(...children);
  parent.children[focused]?.focus();
}

// arrow returns a head near the end of an edge.
function arrow(from, to, size) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [x, y] = [(size * (to.x - from.x)) / length, (size * (to.y - from.y)) / length];
  return `M${to.x - x * 0.7} ${to.y - y * 0.7}l${-x - y * 0.4} ${-y + x * 0.4}l${y * 0.8} ${-x * 0.8}z`;
}

// broken counts the moves of the trail that only a student's code allows.
function broken() {
  return trail.slice(1).filter((to, i) => {
    const { moves, clicks = [] } = level.nodes[trail[i]];
    const ways = [...moves, ...clicks].filter((move) => move.to === to);
    return ways.length > 0 && ways.every((move) => move.flaw) && ![...moves, ...clicks].some((move) => move.missed === to);
  }).length;
}

function verdict() {
  if (!here().goal) return "";
  return broken() ? `This is the goal, but the rule forbids ${broken()} of your moves.` : "Solved!";
}

function keep() {
  kept.puzzle = puzzle;
  kept.trails[puzzle] = trail.map((i) => level.nodes[i].state);
  try {
    sessionStorage.setItem("games", JSON.stringify(kept));
  } catch {
    // As above.
  }
}

function drawGraph() {
  const span = Math.max(level.width, level.height, 3);
  const radius = span / 55;
  const paths = { edges: "", arrows: "", broken: "", missing: "", states: "", crosses: "" };
  const dot = Math.min(radius / 2, 0.2);
  for (const node of level.nodes) {
    paths.states += `M${node.x - dot} ${node.y}a${dot} ${dot} 0 1 0 0-.0001`;
    for (const move of [...(puzzle === "clicks" ? [] : node.moves), ...(node.clicks ?? [])]) {
      const to = level.nodes[move.to];
      if (to && to !== node) paths[move.flaw ? "broken" : "edges"] += `M${node.x} ${node.y}L${to.x} ${to.y}`;
      if (to && to !== node && puzzle === "clicks") paths.arrows += arrow(node, to, Math.min(radius, 0.3));
      if (move.missed === undefined && !(move.flaw && move.label)) continue;
      const missed = level.nodes[move.missed] ?? node;
      if (missed !== node) paths.missing += `M${node.x} ${node.y}L${missed.x} ${missed.y}`;
      paths.crosses += `M${node.x - 2 * dot} ${node.y - 2 * dot}l${4 * dot} ${4 * dot}m0 ${-4 * dot}l${-4 * dot} ${4 * dot}`;
    }
  }
  const side = 2.8 * radius;
  const goals = level.nodes.filter((node) => node.goal).map((node) => shape("rect", "goal", { x: node.x - side / 2, y: node.y - side / 2, width: side, height: side }));
  byId("graph").setAttribute("viewBox", `${(level.width - span) / 2 - side} ${-side} ${span + 2 * side} ${level.height + 2 * side}`);
  byId("graph").replaceChildren(
    ...Object.entries(paths).map(([name, d]) => shape("path", name, { d })),
    ...goals, shape("path", "trail", {}), shape("circle", "you", { r: radius }));
}

function draw(said = "", flawed = false) {
  const node = here();
  const hasTwin = puzzle === "clicks" || puzzle === "hanoing";
  byId("board").className = puzzle;
  byId("board").dataset.state = node.state;
  replace(byId("board"), drawPieces());
  replace(byId("moves"), node.moves.map(drawMove));
  byId("twin").hidden = !hasTwin;
  byId("towers").replaceChildren(...(hasTwin ? node.towers.map((disks, peg) => drawPeg("div", disks, "WRB"[peg], "WRB"[peg])) : []));
  byId("count").textContent = trail.length - 1;
  byId("said").textContent = [said, verdict()].filter(Boolean).join(" ");
  byId("said").className = flawed ? "flawed" : "";
  byId("undo").disabled = trail.length === 1;
  document.querySelector(".trail").setAttribute("d", "M" + trail.map((i) => `${level.nodes[i].x} ${level.nodes[i].y}`).join("L"));
  document.querySelector(".you").setAttribute("cx", node.x);
  document.querySelector(".you").setAttribute("cy", node.y);
  keep();
}

function stop() {
  clearInterval(solving);
  solving = lifted = undefined;
}

const sentence = (words) => `${words[0].toUpperCase()}${words.slice(1)}.`;

// play makes a move. attempt says which of the node's refusals applies if it is none.
function play(move, attempt) {
  stop();
  const [moved, refusal] = [move && move.to >= 0 && move.to !== trail.at(-1), game.reasons[here().refusals[attempt]]];
  if (moved) trail.push(move.to);
  if (move?.flaw) draw(`✗ ${sentence(move.flaw)}`, true);
  else draw(moved ? "" : sentence(refusal || "your code does not offer that move"));
}

// press handles a peg, a square or a ring, by its number.
function press(number) {
  const node = here();
  if (puzzle !== "hanoi") {
    // Of two colours that a square may take, it takes the next in the cycle, and so gets to each.
    const turns = (move) => "WRBWRB".slice("WRB".indexOf(node.state[number - 1])).indexOf(move.label[number - 1]);
    play(node.clicks ? node.clicks[number - 1] : node.moves.filter((move) => move.place === number).sort((a, b) => turns(a) - turns(b))[0], number - 1);
  } else if (lifted === undefined && !node.towers[number]) {
    play(undefined, 3 * number);
  } else if (lifted === undefined || lifted === number) {
    const lift = lifted === undefined;
    stop();
    lifted = lift ? number : undefined;
    draw();
  } else {
    play(node.moves.find((move) => move.pegs?.[0] === lifted && move.pegs[1] === number), 3 * lifted + number);
  }
}

function begin(start) {
  stop();
  trail = [start];
  draw();
}

function shuffle() {
  const open = [...level.nodes.keys()].filter((i) => !level.nodes[i].goal);
  begin(open[Math.floor(Math.random() * open.length)] ?? 0);
}

function undo() {
  stop();
  if (trail.length > 1) trail.pop();
  draw();
}

function advance() {
  if (here().goal) return stop();
  trail.push(here().best);
  draw();
}

function step() {
  stop();
  advance();
}

function solve() {
  const wasSolving = solving !== undefined;
  stop();
  if (!wasSolving) solving = setInterval(advance, stepDelay);
}

function listFlaws() {
  const flaws = game.flaws?.[puzzle] ?? [];
  const visit = (flaw) => () => choose(puzzle, flaw.size, [game.levels[puzzle][flaw.size - 1].nodes[flaw.node].state]);
  byId("flaws").hidden = flaws.length === 0;
  if (byId("flaws").dataset.of === puzzle) return;
  byId("flaws").dataset.of = puzzle;
  byId("flaws").lastChild.replaceChildren(...flaws.map((flaw) => Object.assign(make("button", "", flaw.text), { onclick: visit(flaw) })));
}

// choose shows a puzzle, with the trail through some states if they are its own.
function choose(name, size, states = []) {
  const levels = game.levels[name];
  puzzle = name;
  size = Math.min(size, levels.length);
  level = levels[size - 1];
  for (const tab of document.querySelectorAll("nav button")) tab.ariaPressed = tab.dataset.puzzle === name;
  byId("size").replaceChildren(...levels.map((_, i) => new Option(i + 1, i + 1, false, i + 1 === size)));
  byId("aim").textContent = aims[name];
  byId("notices").textContent = game.notices[name]?.join("\n") ?? "";
  byId("keys").textContent = `Keys: ${name === "hanoi" ? "0, 1 and 2 for the pegs" : "1 to " + size}, U to undo, R for a random start${game.solved ? ", N for the next move, S for the solution" : ""}.`;
  listFlaws();
  drawGraph();
  stop();
  trail = states.map((state) => level.nodes.findIndex((node) => node.state === state));
  if (trail.length > 0 && !trail.includes(-1)) draw();
  else if (level.nodes[0].goal) shuffle();
  else begin(0);
}

// resume goes back to a puzzle's game. The two rules of Hanoing share one.
function resume(name) {
  const isHanoing = (p) => p === "clicks" || p === "hanoing";
  const states = kept.trails[isHanoing(name) && isHanoing(puzzle) ? puzzle : name];
  choose(name, states?.[0].length ?? (puzzle ? here().state.length : 4), states);
}

for (const tab of document.querySelectorAll("nav button")) tab.onclick = () => resume(tab.dataset.puzzle);
byId("size").onchange = (event) => choose(puzzle, Number(event.target.value));
byId("shuffle").onclick = shuffle;
byId("restart").onclick = () => begin(trail[0]);
byId("undo").onclick = undo;
if (game.solved) [byId("solve").onclick, byId("step").onclick] = [solve, step];

document.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const number = /^\d$/.test(event.key) ? Number(event.key) : -1;
  if (number >= 0) event.preventDefault(); // or the Size menu would take it
  if (puzzle === "hanoi" ? number >= 0 && number <= 2 : number >= 1 && number <= here().state.length) press(number);
  else ({ u: undo, r: shuffle, ...(game.solved && { s: solve, n: step }) })[event.key.toLowerCase()]?.();
};

resume(kept.puzzle);
