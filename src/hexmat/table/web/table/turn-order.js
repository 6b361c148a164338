/** @import { FigureView, View } from "../protocol.d.ts" */
/** @import { Table } from "./main.js" */

import { h } from "../lib/dom.js";
import { pawn, roundLabel } from "./pieces.js";

/** Everyone in view, in the order that they act. @param {Table} table @param {View} view @param {string | undefined} shown */
export function turnOrder({ planner, session }, view, shown) {
  const others = Object.values(view.figures).filter(({ name }) => !view.turn_order.includes(name));
  const card = (/** @type {FigureView} */ figure) => {
    const { name } = figure;
    const choose = () => {
      planner.choose(name);
      planner.tab = "turn";
    };
    const state = { "aria-current": name === view.waiting?.figure, "aria-pressed": name === shown };
    const note = Object.hasOwn(session.state.turn.plans, name) ? h("span", { title: "It has a plan" }, "✎") : null;
    return pawn(view, figure, choose, state, note);
  };
  return [roundLabel(view), [...view.turn_order.map((name) => view.figures[name]), ...others].map(card)];
}
