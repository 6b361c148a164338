/** @import { Table } from "../main.js" */
/** @import { Page } from "../panel/panel.js" */

import { namesOf, toggle } from "../../lib/collections.js";
import { button, chip, chipRow, form, source } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { quote } from "../language.js";

/** One order for several figures, which each is given as its turn comes. @param {Table} table @param {{names: Set<string>, text: string}} group @returns {Page} */
export function groupOrder({ session, planner }, group) {
  const { view } = session.state;
  const { names, text } = group;
  const fighters = Object.values(view.figures).filter((figure) => figure.fighting);
  const members = fighters.filter(({ name }) => names.has(name));
  const close = () => Object.assign(planner, { group: null });
  const send = async () => (await session.plan(Object.fromEntries(members.map(({ name }) => [name, text])))) && close();

  const roster = (/** @type {string} */ side) => {
    const own = namesOf(fighters.filter((figure) => figure.side === side));
    const all = own.every((name) => names.has(name));
    const toggleAll = () => own.map((name) => (all ? names.delete(name) : names.add(name)));
    const each = own.map((name) => chip(name, names.has(name), () => toggle(names, name)));
    return own.length > 0 && chipRow(side, [chip("all", all, toggleAll), each]);
  };
  const others = members.length ? fighters.filter(({ side }) => members.every((member) => member.side !== side)) : [];
  const upon = (/** @type {string} */ verb) =>
    others.length > 0 &&
    chipRow(
      verb,
      others.map(({ name }) =>
        chip(name, text === `${verb} ${quote(name)}`, () => Object.assign(group, { text: `${verb} ${quote(name)}` })),
      ),
    );
  const typed = h("input", {
    "aria-label": "The group's order",
    placeholder: "Type an order, or pick a cell to go toward",
    value: text,
    oninput: (/** @type {Event} */ event) => Object.assign(group, { text: source(event).value }),
  });
  return {
    id: "group",
    head: [
      h("h2", null, "Order a group"),
      h("p", { class: "faint" }, "Each does this when its turn comes, and then ends its turn."),
    ],
    body: [view.sides.map(roster), form(send, { id: "group", class: "order" }, typed), upon("toward"), upon("attack")],
    foot: [
      button("Cancel", close),
      h(
        "button",
        { class: "primary", form: "group", disabled: !members.length },
        text.trim() ? "Give the order" : "End their turns",
      ),
    ],
  };
}
