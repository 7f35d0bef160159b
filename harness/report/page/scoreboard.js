"use strict";

// In the order of a score's counts.
const KINDS = [
  { look: "good", sign: "✓", word: "passed" },
  { look: "bad", sign: "✗", word: "failed, crashed or timed out" },
  { look: "declined", sign: "–", word: "declined by the driver" },
  { look: "absent", sign: "○", word: "not run" },
];
const FAILED = 1;

const board = JSON.parse(byId("data").textContent);
const cells = board.cells.map(([op, type, scores]) => ({ op, type, scores }));
const opened = new Set();

// For each run, the counts of these cells together.
const sumOf = (some) => board.runs.map((_, run) =>
  KINDS.map((_, kind) => some.reduce((sum, cell) => sum + cell.scores[run][kind], 0)));

const hasFailure = (some) => some.some((cell) => cell.scores.some((score) => score[FAILED] > 0));

function groupsOf(some, field) {
  const groups = new Map();
  for (const cell of some) {
    if (!groups.has(cell[field])) groups.set(cell[field], []);
    groups.get(cell[field]).push(cell);
  }
  const wanted = [...groups].filter(([, group]) => !byId("failing").checked || hasFailure(group));
  return wanted.sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
}

function scoreCell(score) {
  const present = KINDS.map((kind, i) => ({ ...kind, count: score[i] })).filter(({ count }) => count > 0);
  const mark = ({ look, sign, word, count }) =>
    element("span", { class: `mark ${look}`, title: `${number(count)} ${word}` }, `${sign} ${number(count)}`);
  const share = ({ look, count }) => element("i", { class: look, style: `flex: ${count}` });
  return element("td", {},
    element("div", { class: "counts" }, present.map(mark)),
    element("div", { class: "shares", "aria-hidden": true }, present.map(share)));
}

const scoreRow = (attributes, label, some) =>
  element("tr", attributes, element("th", { scope: "row" }, label), sumOf(some).map(scoreCell));

// A row that opens into one row for each of its types, or for each of its operations.
function rowsOf(field, name, group) {
  const key = `${field} ${name}`;
  const parts = () => groupsOf(group, field === "op" ? "type" : "op")
    .map(([part, some]) => scoreRow({ class: "part" }, element("span", { class: "name" }, part), some));
  let shown = opened.has(key) ? parts() : [];
  const button = element("button", { type: "button", class: "name", "aria-expanded": opened.has(key) }, name);
  const row = scoreRow({}, button, group);
  button.addEventListener("click", () => {
    if (!opened.delete(key)) opened.add(key);
    shown.forEach((each) => each.remove());
    shown = opened.has(key) ? parts() : [];
    row.after(...shown);
    button.setAttribute("aria-expanded", opened.has(key));
  });
  return [row, shown];
}

const headOf = (titles) =>
  element("thead", {}, element("tr", {}, titles.map((title) => element("th", { scope: "col" }, title))));

function drawScores() {
  const field = byId("rows").value;
  const type = byId("type").value;
  const sought = byId("search").value.trim().toLowerCase();
  const some = cells.filter((cell) => cell.op.toLowerCase().includes(sought) && (!type || cell.type === type));
  const rows = groupsOf(some, field).map(([name, group]) => rowsOf(field, name, group));
  const none = element("tr", {}, element("td", { colspan: board.runs.length + 1 }, "No case matches."));
  byId("scores").replaceChildren(
    headOf([field === "op" ? "Operation" : "Type", ...board.runs.map((run) => `${run.letter} ${run.driver}`)]),
    element("tbody", {}, rows.length > 0 ? rows : none));
}

function drawRuns() {
  const totals = sumOf(cells);
  const row = (run, i) => element("tr", {},
    element("th", { scope: "row" }, `${run.letter} ${run.driver}`),
    element("td", {}, run.selection),
    scoreCell(totals[i]));
  byId("board-runs").append(headOf(["Run", "Selected", "All cases"]), element("tbody", {}, board.runs.map(row)));
}

document.title = "nnconform scoreboard";
document.documentElement.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
byId("board-key").append(...KINDS.map(({ look, sign, word }) =>
  element("span", {}, element("span", { class: `mark ${look}` }, sign), ` ${word}`)));
byId("type").append(element("option", { value: "" }, "all"),
  ...groupsOf(cells, "type").map(([type]) => element("option", { value: type }, type)));
byId("filters").addEventListener("input", drawScores);
drawRuns();
drawScores();
byId("without-script").remove();
byId("board").hidden = false;
