"use strict";

const MOST_GROUPS = 300;

function groupCommands(group) {
  const labelled = (label, text) => text && [element("h4", {}, label), copyBox(text, label)];
  return element("div", { class: "commands" },
    labelled(group.reproducer ? "Replay its reproducer" : "Rerun its smallest case", group.rerun),
    labelled("Save a reproducer", group.save),
    labelled("Expect these cases, under a reason in a baseline", group.baseline.join("\n")));
}

// The failures by cause. Choosing a group lists its cases, and opens its commands.
class Groups {
  constructor(runs, choose) {
    const groups = runs.flatMap((run) => run.groups);
    this.byKey = new Map(groups.map((group) => [group.key, group]));
    for (const group of groups.slice(0, MOST_GROUPS)) {
      group.button = element("button", { type: "button", "aria-expanded": "false", onclick: () => choose(group) },
        element("span", { class: "mark bad" }, group.key),
        element("span", { class: "about" },
          element("span", {}, element("strong", {}, group.ops), ` ${group.size}`),
          element("span", { class: "condition" }, group.condition),
          group.cause && element("span", { class: "cause" }, group.cause)));
      byId("groups").append(element("li", {}, group.button));
    }
    if (groups.length > MOST_GROUPS) {
      byId("groups").append(element("li", { class: "quiet" }, "nnconform report --verbose shows the rest."));
    }
    byId("groups-title").textContent = `Failures in ${plural(groups.length, "group")}`;
    byId("groups-pane").hidden = groups.length === 0;
  }

  select(key) {
    const group = this.byKey.get(key);
    if (group === this.open) return;
    this.open?.button?.setAttribute("aria-expanded", "false");
    this.open?.button?.nextSibling.remove();
    this.open = group;
    group?.button?.setAttribute("aria-expanded", "true");
    group?.button?.after(groupCommands(group));
    group?.button?.parentNode.scrollIntoView({ block: "nearest" });
  }
}
