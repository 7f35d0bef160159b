"use strict";

function badge(result, letter) {
  if (!result) return element("span", { class: "mark" }, element("small", { class: "run" }, letter), "absent");
  return element("span", { class: `mark ${result.look}` },
    letter && element("small", { class: "run" }, letter), `${LOOKS[result.look].sign} ${statusText(result)}`);
}

function rerunBox(command) {
  const text = element("pre", { class: "rerun" }, command);
  const copy = async (event) => {
    // A page from a file or plain HTTP may have no clipboard, which leaves the text selected.
    getSelection().selectAllChildren(text);
    try {
      await navigator.clipboard.writeText(command);
      event.target.textContent = "Copied";
    } catch {
      event.target.textContent = document.execCommand("copy") ? "Copied" : "Selected";
    }
  };
  return element("div", { class: "command" }, text,
    element("button", { type: "button", "aria-label": "Copy the command that reruns it", onclick: copy }, "Copy"));
}

function baselineNote({ outcome, expected, reason, link }) {
  if (!outcome) return null;
  return element("p", { class: "note" },
    expected ? `The baseline expects ${expected}` : "The baseline does not list this case",
    reason ? `: ${reason} ` : ". ", linkTo(link));
}

function parameters({ operations = [], more_operations: more }) {
  return [
    operations.map(({ op, operands }) => [
      element("h4", {}, `Parameters of ${op}`),
      element("dl", {}, operands.map(({ name, value }) => [element("dt", {}, name), element("dd", {}, value)]))]),
    more && element("p", {}, `And ${plural(more, "more operation")}.`)];
}

function resultView(result, run, several) {
  const heading = element("p", { class: "status" }, badge(result, several ? run.letter : ""),
    several && run.driver, result?.origin && element("span", { class: "quiet" }, result.origin));
  if (!result) return element("article", {}, heading);
  const detail = result.detail ? JSON.parse(result.detail) : {};
  return element("article", {}, heading,
    baselineNote(result),
    result.attempts && element("p", { class: "note" }, `Flaky. Its attempts gave: ${result.attempts}.`),
    result.message && element("pre", { class: "message" }, result.message),
    result.place && neighbours(result, run),
    result.rerun && rerunBox(result.rerun),
    element("div", { class: "columns" },
      detail.maps && element("div", {}, detail.maps.map(heatMap)),
      detail.operations && element("div", {}, parameters(detail))),
    result.log && [element("h4", {}, "The driver's output"), element("pre", { class: "log" }, result.log)]);
}

function showDetail(each, runs) {
  const pane = byId("detail");
  pane.scrollTop = 0;
  if (!each) return pane.replaceChildren(element("p", { class: "quiet" }, "No case matches."));
  return pane.replaceChildren(element("h3", {}, each.name),
    element("div", { class: "sides" },
      each.results.map((result, run) => resultView(result, runs[run], runs.length > 1))));
}
