/** @import { Child } from "./dom.js" */

import { button } from "./controls.js";
import { h } from "./dom.js";
import { morph } from "./morph.js";

/** @type {Map<HTMLDialogElement, () => void>} */
const open = new Map();

/** Its content is drawn afresh with the rest of the page. @param {string} name @param {() => Child} content @param {string} [kind] */
export function showDialog(name, content, kind) {
  const body = h("div", { class: "dialog-body" });
  const close = button("×", () => dialog.close(), { class: "quiet", "aria-label": "Close" });
  const dialog = h("dialog", { "aria-label": name, class: kind }, h("header", null, h("h2", null, name), close), body);
  dialog.addEventListener("close", () => open.delete(dialog) && dialog.remove());
  open.set(dialog, () => morph(body, content()));
  document.body.append(dialog);
  redrawDialogs();
  dialog.showModal();
}

export function redrawDialogs() {
  for (const draw of open.values()) draw();
}

/** @param {Record<string, string>} meanings By their keys, with spaces between those. */
export function keyList(meanings) {
  return h(
    "dl",
    null,
    Object.entries(meanings).map(([keys, meaning]) => [
      h(
        "dt",
        null,
        keys.split(" ").map((key) => h("kbd", null, key)),
      ),
      h("dd", null, meaning),
    ]),
  );
}
