/** @import { Link } from "../../protocol.d.ts" */
/** @import { Table } from "../main.js" */

import { toggle } from "../../lib/collections.js";
import { button, chip, chipRow, form, source } from "../../lib/controls.js";
import { showDialog } from "../../lib/dialogs.js";
import { h, withCode } from "../../lib/dom.js";
import { sideMark } from "../../map/sides.js";

const DUTIES = {
  referee: "Sees everything. Keep this one to yourself.",
  side: "Moves the whole side. Also for a shared screen.",
};

/** Each seat's link and QR code, and a form that seats another player. @param {Table} table */
export function showSeats(table) {
  const chosen = new Set();
  const content = () => {
    const { desk } = table.session.state;
    if (!desk) return null;
    const cards = desk.links.map((link) => seatCard(table, link));
    return [!desk.shared && unsharedNotice(), h("div", { class: "seats" }, cards), newPlayer(table, chosen)];
  };
  showDialog("Seats", content, "wide");
}

function unsharedNotice() {
  const words = withCode("These links work only on this computer. For phones, start hexmat with `--lan`.");
  return h("p", { class: "reaction" }, words);
}

/** @param {Table} table @param {Link} link */
function seatCard({ session, answers }, { seat: { role, name, side }, address, figures, present }) {
  const code = answers.get({ type: "code", link: address });
  const link = [
    h("img", { src: code?.type === "code" ? code.picture : null, alt: `QR code for ${name}` }),
    h("input", {
      readonly: "",
      value: address,
      "aria-label": `Link for ${name}`,
      onfocus: (/** @type {Event} */ event) => source(event).select(),
    }),
    h("a", { href: address, target: "_blank" }, "Open in a new tab"),
  ];
  return h(
    "section",
    { class: "seat-card", "aria-label": name, dataset: { id: address } },
    h(
      "h3",
      null,
      side && sideMark(session.state.view.sides, side),
      " ",
      name,
      " ",
      present && h("span", { class: "tag good" }, "here"),
    ),
    h("p", { class: "faint" }, role === "player" ? `Moves ${figures.join(", ")}.` : DUTIES[role]),
    role === "referee" ? h("details", null, h("summary", null, "Show the link"), link) : link,
    role === "player" && button("Withdraw this seat", () => session.act({ type: "player", name, figures: [] })),
  );
}

/** @param {Table} table @param {Set<string>} chosen */
function newPlayer({ session }, chosen) {
  const { sides, figures } = session.state.view;
  const seat = async (/** @type {HTMLFormElement} */ filled) => {
    const name = String(new FormData(filled).get("name"));
    if (!(await session.act({ type: "player", name, figures: [...chosen] }))) return;
    chosen.clear();
    filled.reset();
  };
  const roster = (/** @type {string} */ side) =>
    chipRow(
      side,
      Object.values(figures)
        .filter((figure) => figure.side === side)
        .map(({ name }) => chip(name, chosen.has(name), () => toggle(chosen, name))),
    );
  return form(
    seat,
    { class: "order" },
    h("h3", null, "Seat a player, who moves only their own figures"),
    sides.map(roster),
    h(
      "div",
      { class: "buttons" },
      h("input", { name: "name", required: true, "aria-label": "Player's name", placeholder: "Player's name" }),
      h("button", { class: "primary", disabled: !chosen.size }, "Make a link"),
    ),
  );
}
