"use strict";

const PAGE_SIZE = 100;
const MOST_NOTICES = 200;
const SEARCH_DELAY_MS = 120;

const { runs, cases } = readResults();
const several = runs.length > 1;
const NO_FILTER = { q: "", kind: "all", op: "", type: "", group: "" };

let filter = NO_FILTER;
let listed = [];
let selected = 0;
let shownPage = -1;

const matrix = new Matrix(runs, cases, (op, type) => {
  const again = op === filter.op && type === filter.type;
  applyFilter(again ? { op: "", type: "" } : { op, type, group: "" });
});

const chooseGroup = (key, caseName) => {
  byId("search").value = "";
  applyFilter({ ...NO_FILTER, group: key }, caseName);
};
const groups = new Groups(runs, ({ key, smallest }) => chooseGroup(key === filter.group ? "" : key, smallest));

function showRuns() {
  document.title = `nnconform: ${runs.map((run) => run.driver).join(", ")}`;
  for (const run of runs) {
    const look = run.passed ? "good" : "bad";
    const about = [
      several && run.source,
      run.opset && `op set ${run.opset}`,
      run.precision && `precision ${run.precision}`,
      run.baseline && `baseline ${run.baseline}`,
    ];
    byId("runs").append(element("p", {},
      element("span", { class: `mark ${look}` }, several && element("small", { class: "run" }, run.letter),
        `${LOOKS[look].sign} ${LOOKS[look].text}`),
      element("strong", {}, run.driver), element("span", {}, `${run.counts}. ${run.problem}`),
      element("span", { class: "quiet" }, about.filter(Boolean).join(", ")),
      run.selection && element("span", { class: "selection" }, `Selected: ${run.selection}`)));
    byId("plots").append(...modelPlots(run, several));
    addNotice(run, "Errors", run.errors, (error) => error);
    addNotice(run, "Claims", run.claims, (claim) => claim);
    addNotice(run, "Stale baseline entries", run.stale,
      ({ text, reason, link }) => [element("code", {}, text), ` ${reason} `, linkTo(link)]);
  }
}

function addNotice(run, title, items, describe) {
  if (items.length === 0) return;
  byId("notices").append(element("details", items.length <= 3 ? { open: "" } : {},
    element("summary", {}, `${several ? `${run.letter}: ` : ""}${title} (${number(items.length)})`),
    element("ul", {}, items.slice(0, MOST_NOTICES).map((item) => element("li", {}, describe(item))),
      items.length > MOST_NOTICES && element("li", {}, "nnconform report --verbose shows the rest."))));
}

function addKindButtons() {
  for (const [kind, each] of KINDS) {
    if (kind !== "all" && !(several && kind === "differ") && !cases.some(each.holds)) continue;
    each.count = element("small", {});
    each.button = element("button", { type: "button", "data-kind": kind,
      onclick: () => applyFilter({ kind: kind === filter.kind ? "all" : kind }) }, `${each.label} `, each.count);
    byId("kinds").append(each.button);
  }
}

function applyFilter(change, selectedName) {
  filter = { ...filter, ...change };
  const { q, kind, op, type, group } = filter;
  const found = search(cases, q);
  const wanted = KINDS.get(kind).holds;
  // Choosing a cell must not rebuild the grid under the keyboard's focus.
  if ("q" in change || "kind" in change) matrix.show(found, wanted, byId("worst-first").checked);
  matrix.select(op, type);
  const inCell = found.filter((each) => (!op || each.op === op) && (!type || each.type === type)
    && (!group || each.results.some((result) => result?.group === group)));
  groups.select(group);
  for (const [key, { button, count, holds }] of KINDS) {
    if (!button) continue;
    button.setAttribute("aria-pressed", key === kind);
    count.textContent = number(inCell.filter(holds).length);
  }
  listed = inCell.filter(wanted);
  byId("count").textContent = plural(listed.length, "case");
  byId("clear").textContent = `${[group && `group ${group}`, op, type].filter(Boolean).join(", ")} ×`;
  byId("clear").hidden = !op && !type && !group;
  shownPage = -1;
  selectCase(listed.findIndex((each) => each.name === selectedName));
}

function showPage(page) {
  const first = page * PAGE_SIZE;
  const items = listed.slice(first, first + PAGE_SIZE).map((each, i) =>
    element("li", { id: `case-${first + i}`, role: "option", onclick: () => selectCase(first + i) },
      each.results.map((result, run) => badge(result, several ? runs[run].letter : "")),
      element("span", { class: "name" }, each.name)));
  byId("cases").replaceChildren(...items);
  byId("range").textContent = items.length > 0 ? `${number(first + 1)}–${number(first + items.length)}` : "";
  byId("previous").disabled = page === 0;
  byId("next").disabled = first + PAGE_SIZE >= listed.length;
  shownPage = page;
}

function selectCase(position) {
  const list = byId("cases");
  selected = Math.max(0, Math.min(listed.length - 1, position));
  const page = Math.floor(selected / PAGE_SIZE);
  if (page !== shownPage) showPage(page);
  list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  list.removeAttribute("aria-activedescendant");
  const item = byId(`case-${selected}`);
  if (item) {
    item.setAttribute("aria-selected", "true");
    list.setAttribute("aria-activedescendant", item.id);
    const lowest = item.offsetTop + item.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(item.offsetTop, Math.max(list.scrollTop, lowest));
  }
  showDetail(listed[selected], runs, (result) => chooseGroup(result.group, result.name));
  writeAddress();
}

// The address holds the view, so a link can point at one failure.
function writeAddress() {
  const view = Object.entries(filter).filter(([key, value]) => value !== NO_FILTER[key]);
  if (selected > 0) view.push(["case", listed[selected].name]);
  try {
    history.replaceState(null, "", `#${new URLSearchParams(view)}`);
  } catch {
    // A sandboxed frame may not change its address, and loses only the link.
  }
}

function readAddress() {
  const view = new URLSearchParams(location.hash.slice(1));
  const wanted = Object.fromEntries(Object.keys(NO_FILTER).map((key) => [key, view.get(key) ?? NO_FILTER[key]]));
  if (!KINDS.has(wanted.kind)) wanted.kind = "all";
  byId("search").value = wanted.q;
  applyFilter(wanted, view.get("case"));
}

function setDark(dark) {
  document.documentElement.classList.toggle("dark", dark);
  byId("theme").setAttribute("aria-pressed", dark);
}

function listen() {
  const box = byId("search");
  let typing;
  box.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => applyFilter({ q: box.value }), SEARCH_DELAY_MS);
  });
  byId("worst-first").addEventListener("change", () => applyFilter(filter, listed[selected]?.name));
  byId("clear").addEventListener("click", () => applyFilter({ op: "", type: "", group: "" }));
  byId("previous").addEventListener("click", () => selectCase((shownPage - 1) * PAGE_SIZE));
  byId("next").addEventListener("click", () => selectCase((shownPage + 1) * PAGE_SIZE));
  byId("cases").addEventListener("keydown", (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity }[event.key];
    if (!step) return;
    event.preventDefault();
    selectCase(selected + step);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== box) {
      event.preventDefault();
      box.focus();
    } else if (event.key === "Escape") {
      const inMatrix = matrix.table.contains(event.target);
      box.value = "";
      applyFilter(NO_FILTER);
      if (inMatrix) matrix.tabStop.focus();
    }
  });
  addEventListener("hashchange", readAddress);

  const system = matchMedia("(prefers-color-scheme: dark)");
  system.addEventListener("change", () => setDark(system.matches));
  byId("theme").addEventListener("click", () => setDark(!document.documentElement.classList.contains("dark")));
  setDark(system.matches);
}

byId("without-script").remove();
byId("page").hidden = false;
showRuns();
addKindButtons();
listen();
readAddress();
