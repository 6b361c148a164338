/** @import { Child } from "../lib/dom.js" */

import { h } from "../lib/dom.js";

/** A click anywhere on it opens it.
 * @param {{title: string, rules: string, picture?: string, tip?: string, hidden?: boolean}} what @param {() => unknown} onclick @param {Child[]} more */
export function card({ title, rules, picture, tip, hidden }, onclick, ...more) {
  return h(
    "li",
    { class: "card", hidden },
    picture && h("img", { src: picture, alt: "" }),
    h("h3", null, h("button", { type: "button", onclick, title: tip }, title)),
    h("p", { class: "rules" }, rules),
    ...more,
  );
}

/** The one other thing that a card offers. @param {string} label @param {string} title @param {() => unknown} onclick */
export function cornerButton(label, title, onclick) {
  return h("button", { type: "button", class: "aside", "aria-label": `${label} ${title}`, onclick }, label);
}

/** @param {string} words @param {string} changed In ISO form. */
export function dated(words, changed) {
  const when = new Date(changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return h("p", null, words, " · ", h("time", { datetime: changed }, when));
}
