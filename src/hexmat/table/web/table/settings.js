/** @import { Table } from "./main.js" */

import { checkbox, chip, chipRow } from "../lib/controls.js";
import { showDialog } from "../lib/dialogs.js";
import { changeDisplay, display, THEMES } from "../lib/display.js";

/** @param {Table} table */
export function showSettings({ session, stage }) {
  const nameCells = (/** @type {boolean} */ cellNames) => {
    changeDisplay({ cellNames });
    stage.map.setOptions(display);
  };
  showDialog("Dice and display", () => {
    const { seat, view, turn } = session.state;
    return [
      (seat.side ? [seat.side] : view.sides).map((side) =>
        checkbox(`Real dice for ${side}`, turn.real_dice.includes(side), (real) =>
          session.act({ type: "dice", side, real }),
        ),
      ),
      checkbox("Name every cell", display.cellNames, nameCells),
      chipRow(
        "Theme",
        THEMES.map((theme) => chip(theme, theme === display.theme, () => changeDisplay({ theme }))),
      ),
    ];
  });
}
