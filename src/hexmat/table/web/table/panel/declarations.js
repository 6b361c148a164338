/** @import { Table } from "../main.js" */
/** @import { Move, Situation } from "../situation.js" */

import { chip } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";

/** The figures that answer one question together, each with what has been drafted for it. @param {Table} table @param {Situation} now */
export function declarations({ planner, session }, { together, figure }) {
  const summary = (/** @type {Move} */ { name, reach, route, fault }) => {
    const end = route?.path.at(-1) ?? session.state.view.figures[name]?.route.at(-1);
    if (fault) return "refused";
    return end ? `${reach?.gait} to ${end}` : "stays";
  };
  const member = (/** @type {Move} */ move) =>
    chip(
      [h("b", null, move.name), h("small", null, summary(move))],
      move.name === figure.name,
      () => planner.choose(move.name),
      {
        class: move.fault ? "member faulty" : "member",
      },
    );
  return [
    h("p", { class: "prompt", role: "status" }, "Give each a route, then declare them all."),
    h("div", { class: "members", role: "group", "aria-label": "Declarations" }, together.map(member)),
  ];
}
