"use strict";

// By the letters of compare/error_map.cpp. A wrong cell has a sign too, and a worse one is stronger.
const MARKS = new Map([
  ["-", { look: "skipped", sign: "", text: "not compared" }],
  [".", { look: "equal", sign: "", text: "equal" }],
  ["o", { look: "allowed", sign: "·", text: "within the allowed error" }],
  ["1", { look: "heat1", sign: "1", text: "up to 2× the allowed error, or 2 steps" }],
  ["2", { look: "heat2", sign: "2", text: "up to 10×" }],
  ["3", { look: "heat3", sign: "3", text: "up to 100×" }],
  ["4", { look: "heat4", sign: "4", text: "over 100×, or the wrong truth value" }],
  ["n", { look: "special", sign: "N", text: "NaN or infinity" }],
  ["u", { look: "special", sign: "U", text: "holds the fill pattern" }],
]);

const product = (extents) => extents.reduce((a, b) => a * b, 1);

function indexText(extents, flat) {
  return extents.map((extent, axis) => Math.floor(flat / product(extents.slice(axis + 1))) % extent).join(", ");
}

// The indices that one of `cells` stands for, along axes with these extents.
function rangeText(extents, cell, cells) {
  const edge = (at) => Math.ceil((at * product(extents)) / cells);
  const [first, last] = [edge(cell), edge(cell + 1) - 1];
  return indexText(extents, first) + (last > first ? ` … ${indexText(extents, last)}` : "");
}

function heatCell(letter, place) {
  const mark = MARKS.get(letter) ?? MARKS.get("-");
  return element("span", { class: `cell ${mark.look}`, title: place + mark.text }, mark.sign);
}

function heatRow(letters, placeOf) {
  return element("div", { class: "cells" },
    [...letters].map((letter, cell) => heatCell(letter, `${placeOf(cell, letters.length)}: `)));
}

function heatGrid({ shape, row_axes: split, rows }) {
  const [above, across] = [shape.slice(0, split), shape.slice(split)];
  const lines = rows.map((letters, row) => {
    const down = rangeText(above, row, rows.length);
    const placeOf = (cell, cells) => `[${[down, rangeText(across, cell, cells)].filter(Boolean).join(", ")}]`;
    return [element("span", { class: "label" }, down.split(" …")[0]), heatRow(letters, placeOf)];
  });
  const wrong = rows.join("").replace(/[-.o]/g, "").length;
  return element("div", { class: rows.length > 1 ? "heat" : "heat line", role: "img",
    "aria-label": `Heat map: ${plural(wrong, "cell")} with errors` }, lines);
}

function axisStrips({ shape, axes }) {
  if (shape.filter((extent) => extent > 1).length < 2) return null;
  const strips = axes.map((letters, axis) => shape[axis] > 1 && [
    element("span", { class: "label" }, `axis ${axis}`),
    heatRow(letters, (cell, cells) => `index ${rangeText([shape[axis]], cell, cells)}`)]);
  return element("div", { class: "heat strips", role: "img", "aria-label": "The worst error along each axis" }, strips);
}

function heatMap(map) {
  const { shape, row_axes: split, rows, first } = map;
  const letters = rows.join("");
  const axesText = (from, to) => (to - from > 1 ? `axes ${from} to ${to - 1}` : `axis ${from}`);
  const caption = [
    split > 0 && `Down: ${axesText(0, split)}. Across: ${axesText(split, shape.length)}.`,
    letters.length < product(shape) && "A cell shows the worst of several elements."];
  return element("figure", {},
    element("h4", {}, `Errors in output ${map.output}, [${shape.join(", ")}]`),
    element("figcaption", {}, caption.filter(Boolean).join(" ")),
    heatGrid(map),
    axisStrips(map),
    element("p", { class: "key" }, [...MARKS].filter(([letter]) => letters.includes(letter))
      .map(([letter, mark]) => element("span", {}, heatCell(letter, ""), ` ${mark.text}`))),
    first.length > 0 && tableOf(["first wrong", "expected", "actual", "allowed"],
      first.map((each) => [each.index, each.expected, each.actual, each.allowed])));
}
