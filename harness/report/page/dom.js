"use strict";

// Every element is made here, and a string child is always text, never markup.
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else made.setAttribute(name, value);
  }
  made.append(...children.flat(Infinity).filter(Boolean));
  return made;
}

const byId = (id) => document.getElementById(id);
const numberFormat = new Intl.NumberFormat("en");
const number = (value) => numberFormat.format(value);
const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

function linkTo(address) {
  if (!/^https?:\/\//i.test(address)) return address;
  return element("a", { href: address, rel: "noreferrer" }, address);
}

function tableOf(heads, rows) {
  const row = (tag, cells) => element("tr", {}, cells.map((cell) => element(tag, {}, cell)));
  return element("table", { class: "plain" }, row("th", heads), rows.map((each) => row("td", each)));
}
