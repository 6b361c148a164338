/** @import { Table } from "../main.js" */
/** @import { Page } from "../panel/panel.js" */

import { button, source } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { logLine } from "../log.js";

/** @param {Table} table */
export function startReplay({ session, planner }) {
  planner.step = session.state.turn.steps;
}

/** @param {Table} table @param {number} step @returns {Page} */
export function replayControls({ session, planner, stage }, step) {
  const steps = session.state.turn.steps ?? step;
  const go = (/** @type {number | null} */ to) => Object.assign(planner, { step: to });
  const slider = h("input", {
    ...{ type: "range", min: 1, max: steps, value: String(step), "aria-label": "Step", dataset: { focus: "replay" } },
    oninput: (/** @type {Event} */ event) => go(source(event).valueAsNumber),
  });
  return {
    id: "replay",
    head: [
      h("div", { class: "spread" }, h("h2", null, "Replay"), `Step ${step} of ${steps}`),
      h(
        "div",
        { class: "slider" },
        button("‹", () => go(step - 1), { "aria-label": "Step back", disabled: step <= 1 }),
        slider,
        button("›", () => go(step + 1), { "aria-label": "Step on", disabled: step >= steps }),
      ),
    ],
    body: stage.replayed && [
      h("p", null, h("code", null, stage.replayed.order)),
      stage.replayed.events.map((event) => logLine(event, session.state.view)),
    ],
    foot: button("Back to the fight", () => go(null), { class: "primary" }),
  };
}
