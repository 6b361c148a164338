/** @import { FigureView } from "../../protocol.d.ts" */
/** @import { Table } from "../main.js" */

import { bar } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { phrase, title } from "../../lib/words.js";
import { sideMark } from "../../map/sides.js";

/** @param {Table} table @param {FigureView} figure */
export function figureHeading({ session }, { name, side, at, damage, health, conditions, in_hand, weapons }) {
  const held = weapons.find((weapon) => weapon.name === in_hand);
  const rounds = held?.magazine ? ` ${held.loaded}/${held.magazine}` : "";
  return h(
    "div",
    { class: "figure" },
    sideMark(session.state.view.sides, side),
    h("h2", null, name),
    h(
      "span",
      { class: "wounds", title: "Damage that it can still take" },
      health === null ? `${damage} damage` : [`${health - damage}/${health}`, bar("health", 1 - damage / health)],
    ),
    h(
      "p",
      { class: "faint" },
      conditions.map((condition) => [h("span", { class: "tag" }, condition), " "]),
      [in_hand && in_hand + rounds, at, side].filter(Boolean).join(" · "),
    ),
  );
}

/** Whatever the ruleset tells of a figure. @param {FigureView} figure */
export function sheet({ stats, status }) {
  const rows = Object.entries({ ...status, ...stats }).filter(([, value]) => value !== null && phrase(value) !== "");
  const row = (/** @type {[string, unknown]} */ [key, value]) => [
    h("dt", null, title(key)),
    h("dd", null, phrase(value)),
  ];
  return rows.length > 0 && h("details", { class: "sheet" }, h("summary", null, "Sheet"), h("dl", null, rows.map(row)));
}
