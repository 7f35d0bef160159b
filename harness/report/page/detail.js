"use strict";

function badge(result, letter) {
  if (!result) return element("span", { class: "mark" }, element("small", { class: "run" }, letter), "absent");
  return element("span", { class: `mark ${result.look}` },
    letter && element("small", { class: "run" }, letter), `${LOOKS[result.look].sign} ${statusText(result)}`);
}

function copyBox(command, label) {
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
    element("button", { type: "button", "aria-label": `Copy: ${label}`, onclick: copy }, "Copy"));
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

function inputsBehind({ element: place, inputs }) {
  return [element("h4", {}, `The inputs behind ${place}`), element("pre", { class: "behind" }, inputs.join("\n"))];
}

// The line that states the cause comes first, unless the message is that one line.
function messageView({ message, cause }) {
  const whole = element("pre", { class: "message" }, message);
  if (!cause || (message.includes(cause) && !message.includes("\n"))) return whole;
  return [element("pre", { class: "cause" }, cause),
    message.includes(cause) ? element("details", {}, element("summary", {}, "The whole message"), whole) : whole];
}

function resultView(result, run, several, chooseGroup) {
  const heading = element("p", { class: "status" }, badge(result, several ? run.letter : ""),
    several && run.driver, result?.origin && element("span", { class: "quiet" }, result.origin),
    result?.group && element("button", { type: "button", onclick: () => chooseGroup(result) }, `Group ${result.group}`));
  if (!result) return element("article", {}, heading);
  const detail = result.detail ? JSON.parse(result.detail) : {};
  return element("article", {}, heading,
    baselineNote(result),
    result.attempts && element("p", { class: "note" }, `Flaky. Its attempts gave: ${result.attempts}.`),
    result.message && messageView(result),
    detail.behind && inputsBehind(detail.behind),
    result.place && neighbours(result, run),
    result.rerun && copyBox(result.rerun, "Rerun this case"),
    element("div", { class: "columns" },
      detail.maps && element("div", {}, detail.maps.map(heatMap)),
      detail.operations && element("div", {}, parameters(detail))),
    detail.lowered && [element("h4", {}, "The model as the engine got it"), element("pre", { class: "log lowered" }, detail.lowered)],
    result.log && [element("h4", {}, "The driver's output"), element("pre", { class: "log" }, result.log)]);
}

function showDetail(each, runs, chooseGroup) {
  const pane = byId("detail");
  pane.scrollTop = 0;
  if (!each) return pane.replaceChildren(element("p", { class: "quiet" }, "No case matches."));
  return pane.replaceChildren(element("h3", {}, each.name),
    element("div", { class: "sides" },
      each.results.map((result, run) => resultView(result, runs[run], runs.length > 1, chooseGroup))));
}
