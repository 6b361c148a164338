/** @import { Table } from "./main.js" */

import { button } from "../lib/controls.js";
import { menu } from "./menu.js";
import { masthead } from "./pieces.js";
import { showSeats } from "./referee/seats.js";

/** @param {Table} table */
export function header(table) {
  const { session, planner } = table;
  const { seat, setting, view, turn, desk } = session.state;
  const takeBack = (/** @type {"undo" | "redo"} */ verb, /** @type {string} */ label, /** @type {string} */ key) =>
    button(label, () => session.underWay || session.give([verb]), {
      key,
      disabled: !turn[verb] || planner.step !== null,
      title: turn[verb],
    });
  return [
    masthead(setting.title, setting.rules_title, view, seat.name),
    takeBack("undo", "Undo", "u"),
    desk && [takeBack("redo", "Redo", "r"), button("Seats", () => showSeats(table))],
    menu(table),
  ];
}
