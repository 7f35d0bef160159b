"use strict";

// The order in which html.cpp writes the texts of a result.
const FIELDS = ["name", "status", "op", "type", "origin", "message", "rerun", "detail", "log",
  "outcome", "expected", "reason", "link", "flaky", "attempts", "place", "group", "cause"];

// Each look has a sign as well as a colour. The worst comes first.
const LOOKS = {
  bad: { sign: "✗", text: "failed" },
  changed: { sign: "↑", text: "better than the baseline" },
  known: { sign: "△", text: "expected failures" },
  good: { sign: "✓", text: "passed" },
  declined: { sign: "–", text: "unsupported" },
};
const LOOK_NAMES = Object.keys(LOOKS);

const isFailure = (result) => result.status !== "pass" && result.status !== "unsupported";

function lookOf(result) {
  if (result.outcome === "regression" || (isFailure(result) && !result.outcome)) return "bad";
  if (result.outcome === "unexpected_pass" || result.outcome === "changed") return "changed";
  if (isFailure(result)) return "known";
  return result.status === "pass" ? "good" : "declined";
}

function statusText(result) {
  const outcome = { regression: "regression", unexpected_pass: "unexpected", changed: "changed",
    expected: "expected" }[result.outcome];
  return [result.status, outcome, result.flaky].filter(Boolean).join(", ");
}

const groupKey = (run, position, several) => `${several ? run.letter : ""}${position}`;

// A case has one result for each run, or null where the run does not have it.
function readResults() {
  const { runs, texts } = JSON.parse(byId("data").textContent);
  const byName = new Map();
  runs.forEach((run, position) => {
    run.nodes = [];
    run.groups.forEach((group, i) => { group.key = groupKey(run, i + 1, runs.length > 1); });
    for (const row of run.rows) {
      const result = {};
      for (let i = 0; i < FIELDS.length; i++) result[FIELDS[i]] = texts[row[i] ?? 0];
      result.look = lookOf(result);
      result.group &&= groupKey(run, result.group, runs.length > 1);
      result.place = result.place ? JSON.parse(result.place) : null;
      if (result.place) run.nodes.push(result);
      let each = byName.get(result.name);
      if (!each) {
        each = { name: result.name, op: "", type: "", rank: Infinity, results: runs.map(() => null) };
        byName.set(result.name, each);
      }
      each.op ||= result.op;
      each.type ||= result.type;
      each.rank = Math.min(each.rank, LOOK_NAMES.indexOf(result.look));
      each.results[position] = result;
    }
    delete run.rows;
  });
  const cases = [...byName.values()];
  for (const each of cases) {
    each.op ||= "(no operation)";
    each.type ||= "other";
  }
  return { runs, cases: cases.sort((a, b) => a.rank - b.rank) };
}

const inAnyRun = (holds) => (each) => each.results.some((result) => result && holds(result));
const withStatus = (status) => inAnyRun((result) => result.status === status);
const withOutcome = (outcome) => inAnyRun((result) => result.outcome === outcome);

const BADNESS = { pass: 0, unsupported: 1, fail: 2, timeout: 3, crash: 3 };
const movesFromFirst = (direction) => ({ results: [first, ...others] }) =>
  first && others.some((r) => r && Math.sign(BADNESS[r.status] - BADNESS[first.status]) === direction);

// The filters, by their key in the page's address.
const KINDS = new Map(Object.entries({
  all: ["All", () => true],
  differ: ["Differ", ({ results }) => results.some((r) => r?.status !== results[0]?.status)],
  worse: ["Worse than A", movesFromFirst(1)],
  better: ["Better than A", movesFromFirst(-1)],
  regression: ["Regression", withOutcome("regression")],
  fail: ["Fail", withStatus("fail")],
  crash: ["Crash", withStatus("crash")],
  timeout: ["Timeout", withStatus("timeout")],
  flaky: ["Flaky", inAnyRun((result) => result.flaky)],
  unexpected_pass: ["Unexpected pass", withOutcome("unexpected_pass")],
  changed: ["Changed", withOutcome("changed")],
  expected: ["Expected failure", inAnyRun((result) => result.look === "known")],
  unsupported: ["Unsupported", withStatus("unsupported")],
  pass: ["Pass", withStatus("pass")],
}).map(([key, [label, holds]]) => [key, { label, holds }]));

function searchText(each) {
  each.text ??= [each.name, each.op, ...each.results.map((r) => (r ? `${r.message}\n${r.reason}\n${r.log}` : ""))]
    .join("\n").toLowerCase();
  return each.text;
}

// Every word must occur, in any order.
function search(cases, query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return cases;
  return cases.filter((each) => words.every((word) => searchText(each).includes(word)));
}
