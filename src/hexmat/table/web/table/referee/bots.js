/** @import { Desk } from "../../protocol.d.ts" */
/** @import { Table } from "../main.js" */

import { checkbox, chip, chipRow, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { sideMark } from "../../map/sides.js";

const PACES = { instant: 0, brisk: 0.15, steady: 0.4, slow: 1.5 }; // Seconds between a bot's orders.

/** Who plays each side and each figure. @param {Table} table @param {Desk} desk */
export function botControls({ session }, desk) {
  const { view } = session.state;
  /** @param {"side" | "figure"} kind @param {string} name @param {string} side @param {string | undefined} bot @param {string} otherwise */
  const player = (kind, name, side, bot, otherwise) =>
    h(
      "div",
      { class: "player", dataset: { id: name } },
      sideMark(view.sides, side),
      h("span", { class: "name" }, name),
      select(
        `Who plays ${name}`,
        bot ?? "",
        [["", otherwise], ...desk.bots.map((each) => [each, `the ${each} bot`])],
        (chosen) => session.act({ type: "bot", bot: chosen || null, [kind]: name }),
      ),
    );
  const fighters = Object.values(view.figures).filter((figure) => figure.fighting);
  return h(
    "section",
    { class: "bots", "aria-label": "Bots" },
    h("h3", null, "Who plays"),
    view.sides.map((side) => player("side", side, side, desk.side_bots[side], "people")),
    h(
      "details",
      null,
      h("summary", null, "Single figures"),
      fighters.map(({ name, side }) => player("figure", name, side, desk.figure_bots[name], "as its side")),
    ),
    chipRow(
      "Pace",
      Object.entries(PACES).map(([name, pace]) =>
        chip(name, pace === desk.pace, () => session.act({ type: "table", pace })),
      ),
    ),
    checkbox("Pause the bots", desk.bots_paused, (bots_paused) => session.act({ type: "table", bots_paused })),
  );
}
