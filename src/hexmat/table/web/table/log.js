/** @import { Event as Happening, Log, Roll, View } from "../protocol.d.ts" */
/** @import { Session } from "./session.js" */

import { button, ledger, ruleLink } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capital } from "../lib/words.js";
import { sideMark } from "../map/sides.js";

const NEAR_THE_END = 40; // Pixels.

/** The log only grows, so lines are added to it and never drawn again. */
export class LogView {
  #first = 0;
  #following = true;
  /** A welcome's lines wait for the update that follows it, which tells whose side each figure is on. @type {Happening[] | null} */
  #backlog = null;
  #earlier = button("Earlier lines", () => this.#fetchEarlier(), { class: "quiet" });
  #lines = h("div", { role: "log" });
  #scroller;
  #session;

  /** @param {HTMLElement} scroller @param {Session} session */
  constructor(scroller, session) {
    this.#scroller = scroller;
    this.#session = session;
    scroller.append(this.#earlier, this.#lines);
    scroller.after(smallScreenButtons(scroller));
    scroller.addEventListener("scroll", () => {
      this.#following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_THE_END;
    });
    new ResizeObserver(() => this.#follow()).observe(scroller);
  }

  /** @param {Log} log */
  reset({ first, events }) {
    [this.#first, this.#earlier.hidden, this.#following] = [first, first === 0, true];
    this.#backlog = events;
  }

  /** @param {Happening[]} events */
  add(events) {
    if (this.#backlog) this.#lines.replaceChildren();
    this.#lines.append(
      ...[...(this.#backlog ?? []), ...events].map((event) => logLine(event, this.#session.state.view)),
    );
    this.#backlog = null;
    this.#follow();
  }

  #follow() {
    if (this.#following) this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  async #fetchEarlier() {
    const before = this.#first;
    const reply = await this.#session.connection.request({ type: "log", before });
    if (reply.type !== "log" || before !== this.#first) return;
    [this.#first, this.#earlier.hidden] = [reply.log.first, reply.log.first === 0];
    this.#lines.prepend(...reply.log.events.map((event) => logLine(event, this.#session.state.view)));
  }
}

/** A small screen shows two lines, with buttons for the rest and for the command box. @param {HTMLElement} scroller */
function smallScreenButtons(scroller) {
  const expand = (/** @type {boolean} */ expanded) => Object.assign(enlarge, { ariaExpanded: String(expanded) });
  const enlarge = button("", () => expand(enlarge.ariaExpanded !== "true"), {
    class: "enlarge",
    "aria-label": "Enlarge the log",
    "aria-expanded": false,
  });
  const type = () => expand(true) && scroller.parentElement?.querySelector("input")?.focus();
  return h("div", { class: "log-buttons" }, button("Type", type, { class: "type" }), enlarge);
}

/** A line that opens to its dice, modifiers, costs and rule. @param {Happening} event @param {View} view */
export function logLine({ rule, text, round, figure, rolls = [], modifiers, costs }, view) {
  const side = figure ? (view.figures[figure] ?? view.last_seen[figure])?.side : undefined;
  const summary = h(
    "summary",
    null,
    figure && sideMark(view.sides, side ?? null),
    h("span", null, text),
    rolls.length > 0 && h("span", { class: "rolled", "aria-hidden": true }, "⚄"),
  );
  const details = [
    rolls.map(dice),
    ledger(modifiers),
    ledger(costs),
    h("p", { class: "faint" }, `${capital(view.round_name)} ${round} · `, ruleLink(rule)),
  ];
  return h("details", { class: figure ? "line" : "line general" }, summary, h("div", null, ...details));
}

/** @param {Roll} roll */
function dice({ label, dice: formula, faces }) {
  return h(
    "p",
    { class: "roll" },
    h("span", null, `${capital(label)}, ${formula}:`),
    faces.map((face) => h("span", { class: "die" }, face)),
  );
}
