"use strict";

const FIRST_TYPES = ["float32", "relaxed", "float16", "quant8", "quant8_signed",
  "quant8_per_channel", "int32", "bool", "invalid"];
const MOST_MATRIX_ROWS = 400;
const MOST_MATRIX_COLUMNS = 24;

const breakable = (name) => name.split(/(?<=_)/).map((part) => [part, element("wbr", {})]);

function typesOf(cases) {
  const place = (type) => (FIRST_TYPES.includes(type) ? FIRST_TYPES.indexOf(type) : FIRST_TYPES.length);
  const types = [...new Set(cases.map((each) => each.type))];
  return types.sort().sort((a, b) => place(a) - place(b)).slice(0, MOST_MATRIX_COLUMNS);
}

// For each op and type, each run's count of each look. An op is left out unless a case is `wanted`.
function tallyByOp(cases, wanted) {
  const ops = new Map();
  for (const each of cases) {
    if (!ops.has(each.op)) ops.set(each.op, { op: each.op, rank: Infinity, cells: new Map() });
    const row = ops.get(each.op);
    if (wanted(each)) row.rank = Math.min(row.rank, each.rank);
    if (!row.cells.has(each.type)) row.cells.set(each.type, each.results.map(() => ({})));
    const tallies = row.cells.get(each.type);
    each.results.forEach((result, run) => {
      if (result) tallies[run][result.look] = (tallies[run][result.look] ?? 0) + 1;
    });
  }
  return [...ops.values()].filter((row) => row.rank < Infinity);
}

// The worst look of a cell, with how many of its cases have it.
function tallyMark(tally, letter) {
  const looks = LOOK_NAMES.filter((look) => tally[look]);
  if (looks.length === 0) return element("span", { class: "mark" }, `${letter} none`);
  const total = looks.reduce((sum, look) => sum + tally[look], 0);
  const [worst] = looks;
  const words = looks.map((look) => `${tally[look]} ${LOOKS[look].text}`).join(", ");
  const look = `mark ${worst}${tally[worst] < total ? " partly" : ""}`;
  return element("span", { class: look, title: words, role: "img", "aria-label": `${letter} ${words}` },
    letter && element("small", { class: "run" }, letter),
    `${LOOKS[worst].sign} ${tally[worst]}`,
    tally[worst] < total && element("small", {}, `/${total}`));
}

class Matrix {
  constructor(runs, cases, choose) {
    this.table = byId("matrix");
    this.letters = runs.map((run) => (runs.length > 1 ? run.letter : ""));
    this.types = typesOf(cases);
    const activate = (cell) => cell?.dataset.op !== undefined && choose(cell.dataset.op, cell.dataset.type);
    this.table.addEventListener("click", (event) => activate(event.target.closest("td, th")));
    this.table.addEventListener("focusin", (event) => this.makeTabStop(event.target));
    this.table.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === " ") activate(event.target);
      else if (!this.move(event.target, event.key)) return;
      event.preventDefault();
    });
  }

  show(cases, wanted, worstFirst) {
    const rows = tallyByOp(cases, wanted).sort((a, b) => (a.op < b.op ? -1 : 1));
    const group = (row) => Math.min(row.rank, LOOK_NAMES.indexOf("good"));
    if (worstFirst) rows.sort((a, b) => group(a) - group(b));
    const place = (op, type) => ({ tabindex: -1, "data-op": op, "data-type": type });
    const head = element("tr", {},
      element("th", { scope: "col", ...place("", "") }, "operation"),
      this.types.map((type) => element("th", { scope: "col", ...place("", type) }, breakable(type))));
    const body = rows.slice(0, MOST_MATRIX_ROWS).map(({ op, cells }) => element("tr", {},
      element("th", { scope: "row", ...place(op, "") }, breakable(op)),
      this.types.map((type) => (cells.has(type)
        ? element("td", place(op, type), cells.get(type).map((tally, run) => tallyMark(tally, this.letters[run])))
        : element("td", { tabindex: -1 })))));
    this.table.replaceChildren(element("thead", {}, head), element("tbody", {}, body));
    this.makeTabStop(head.firstChild);
    byId("matrix-key").replaceChildren(
      ...LOOK_NAMES.filter((look) => this.table.querySelector(`.${look}`)).map((look) =>
        element("span", { class: `mark ${look}` }, `${LOOKS[look].sign} ${LOOKS[look].text}`)),
      element("span", {}, "2/5: two of the cell's five cases"),
      rows.length > body.length ? `${number(rows.length - body.length)} more operations: search for them.` : "");
  }

  select(op, type) {
    for (const cell of this.table.querySelectorAll("[data-op]")) {
      const chosen = Boolean(op || type) && cell.dataset.op === op && cell.dataset.type === type;
      if (chosen) cell.setAttribute("aria-selected", "true");
      else cell.removeAttribute("aria-selected");
    }
  }

  // The grid is one stop for the Tab key, and the arrows move within it.
  makeTabStop(cell) {
    if (this.tabStop) this.tabStop.tabIndex = -1;
    this.tabStop = cell;
    cell.tabIndex = 0;
  }

  move(cell, key) {
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1],
      PageUp: [-10, 0], PageDown: [10, 0], Home: [0, -Infinity], End: [0, Infinity] }[key];
    if (!step) return false;
    const nearest = (list, index) => list[Math.max(0, Math.min(list.length - 1, index))];
    const row = nearest(this.table.rows, cell.parentNode.rowIndex + step[0]);
    nearest(row.cells, cell.cellIndex + step[1]).focus();
    return true;
  }
}
