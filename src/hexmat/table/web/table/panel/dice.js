/** @import { AwaitedThrow } from "../../protocol.d.ts" */
/** @import { Table } from "../main.js" */
/** @import { Page } from "./panel.js" */

import { button, form, source } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";

/** A box for each real die. @param {Table} table @param {AwaitedThrow} awaited @returns {Page} */
export function diceForm({ session }, { id, throw: { roller, label, dice, sides } }) {
  const send = (/** @type {number[] | null} */ faces, rest = false) =>
    session.underWay || session.act({ type: "faces", throw: id, faces, rest });
  const box = (/** @type {number} */ most, /** @type {number} */ index) =>
    h("input", {
      ...{
        type: "number",
        name: "face",
        min: 1,
        max: most,
        required: true,
        inputmode: "numeric",
        placeholder: `d${most}`,
      },
      "aria-label": `Die ${index + 1}`,
      dataset: index === 0 ? { focus: id } : {},
      oninput(/** @type {Event} */ event) {
        // Once another digit could not fit, it is the next die's turn.
        const { valueAsNumber, nextElementSibling: next } = source(event);
        if (valueAsNumber <= most && 10 * valueAsNumber > most && next instanceof HTMLElement) next.focus();
      },
    });
  return {
    id,
    head: [h("h2", null, `Roll ${dice}`), h("p", { class: "prompt reaction", role: "status" }, `${roller}: ${label}`)],
    body: form(
      (filled) => send(new FormData(filled).getAll("face").map(Number)),
      { id: "faces", class: "faces" },
      sides.map(box),
    ),
    foot: [
      button("Roll it for me", () => send(null)),
      button("Roll the rest", () => send(null, true), { title: "The table rolls all that is left of this order" }),
      h("button", { class: "primary", form: "faces" }, "Enter"),
    ],
  };
}
