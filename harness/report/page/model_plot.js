"use strict";

// The results of `check`: each node's error as a share of its bound, on a scale of powers of ten.
const LOWEST_POWER = -4;
const HIGHEST_POWER = 2;
const MOST_BARS = 1200;

const shareOf = (node) => node.place?.share;
const shareText = (share) => (share === undefined ? "" : `${Number(share.toPrecision(2))}×`);
const addressOf = (name) => `#${new URLSearchParams({ case: name })}`;

function plotHeight(share) {
  const power = Math.min(HIGHEST_POWER, Math.max(LOWEST_POWER, Math.log10(share)));
  return `${(100 * (power - LOWEST_POWER)) / (HIGHEST_POWER - LOWEST_POWER)}%`;
}

// In a long model a bar stands for the worst of several nodes.
function plotBars(nodes, blamed) {
  const perBar = Math.ceil(nodes.length / MOST_BARS);
  const isWrong = (node) => isFailure(node) || blamed.has(node.name);
  const isWorse = (a, b) => (isWrong(a) === isWrong(b) ? shareOf(a) > shareOf(b) : isWrong(a));
  const bars = [];
  for (let first = 0; first < nodes.length; first += perBar) {
    const node = nodes.slice(first, first + perBar).reduce((worst, each) => (isWorse(each, worst) ? each : worst));
    const share = shareOf(node) ?? Infinity;
    bars.push(element("a", { href: addressOf(node.name), tabindex: isWrong(node) ? 0 : -1, class: isWrong(node) ? "wrong" : "",
      title: `${node.name} (${node.op}): ${shareText(shareOf(node)) || node.status}` },
    element("i", { style: `height: ${plotHeight(isWrong(node) ? Math.max(share, 1) : share)}` })));
  }
  return bars;
}

function modelPlots(run, several) {
  const blamed = new Set(run.nodes.flatMap((result) => (isFailure(result) ? result.place.nodes : [])));
  const byModel = new Map();
  for (const node of run.nodes) {
    if (shareOf(node) === undefined && !(node.op && isFailure(node))) continue;
    if (!byModel.has(node.origin)) byModel.set(node.origin, []);
    byModel.get(node.origin).push(node);
  }
  return [...byModel].map(([model, nodes]) => element("figure", { class: "plot" },
    element("figcaption", {}, `${several ? `${run.letter}: ` : ""}${model}: each node's error as a share of its bound, `
      + `from the inputs to the outputs (${plural(nodes.length, "node")})`),
    element("div", { class: "frame" },
      [0.001, 0.01, 0.1, 1, 10].map((level) => element("div",
        { class: level === 1 ? "level limit" : "level", style: `bottom: ${plotHeight(level)}` }, element("span", {}, shareText(level)))),
      element("div", { class: "bars" }, plotBars(nodes, blamed)))));
}

// The nodes that feed a node or a failing group, and those that read it.
function neighbours(result, run) {
  const own = new Set(result.place.nodes.length > 0 ? result.place.nodes : [result.name]);
  const inside = run.nodes.filter((node) => own.has(node.name));
  const feeders = new Set(inside.flatMap((node) => node.place.after));
  const roleOf = (node) => {
    if (own.has(node.name)) return own.size > 1 ? "in the group" : "this node";
    if (feeders.has(node.name)) return "feeds it";
    return node.place.after.some((name) => own.has(name)) && "reads it";
  };
  const rows = run.nodes.filter(roleOf).map((node) => [roleOf(node),
    element("a", { href: addressOf(node.name) }, node.name), node.op, badge(node, ""), shareText(shareOf(node))]);
  return [element("h4", {}, "Among its neighbours"), tableOf(["", "node", "op", "status", "of its bound"], rows)];
}
