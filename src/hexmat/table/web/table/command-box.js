/** @import { Table } from "./main.js" */

import { form } from "../lib/controls.js";
import { h } from "../lib/dom.js";

/** A line for typed orders. Up and down bring back earlier ones. @param {Table} table */
export function commandBox({ session }) {
  /** @type {string[]} */
  const history = [];
  let place = 0;

  const input = h("input", {
    "aria-label": "Type an order",
    "aria-keyshortcuts": "/",
    placeholder: "Type an order, such as: go C4 facing N",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "send",
    onkeydown(/** @type {KeyboardEvent} */ event) {
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      place = Math.min(history.length, Math.max(0, place + step));
      input.value = history[place] ?? "";
    },
  });

  async function send() {
    const text = input.value.trim();
    if (!text) return;
    place = history.push(text);
    input.value = "";
    // A refused order comes back to be mended, unless the next is being typed already.
    if (!(await session.give([text], session.state.turn.ticket))) input.value ||= text;
  }

  return form(send, { class: "command" }, input);
}
