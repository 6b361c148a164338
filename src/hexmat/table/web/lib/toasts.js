import { button, refusal } from "./controls.js";
import { h } from "./dom.js";

const SHOWN_FOR = 8000; // Milliseconds.

/** Tells the player why something failed, until it is dismissed or replaced. @param {string} text @param {string | null} [rule] */
export function warn(text, rule) {
  document.querySelector(".toast")?.remove();
  const close = button("×", () => toast.remove(), { class: "quiet", "aria-label": "Dismiss" });
  const toast = h("div", { class: "toast", role: "alert", popover: "manual" }, refusal({ text, rule }), close);
  (document.querySelector("dialog[open]") ?? document.body).append(toast);
  toast.showPopover();
  setTimeout(() => toast.remove(), SHOWN_FOR);
}
