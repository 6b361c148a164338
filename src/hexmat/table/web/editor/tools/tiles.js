/** Asking what each tile of an imported map means. */

/** @import { Tile } from "../../protocol.d.ts" */
/** @import { Editor } from "../main.js" */
/** @import { Tool } from "./tools.js" */

import { select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { counted, title } from "../../lib/words.js";
import { form, only } from "../fields.js";
import { cellsMarked, rowsOf, withGround } from "../ground.js";
import { brushOf } from "./paint.js";

const MOST_MARKED = 5000;

/** @param {Editor} editor */
const tilesOnMap = ({ draft }) => draft.tiles.filter(({ mark }) => draft.data.map.legend?.[mark]);

/** @param {Editor} editor @param {Tile} tile */
function row(editor, { mark, name, count, thumbnail }) {
  const { kit, draft, geometry } = editor;
  const entry = draft.lens.at("map", "legend", mark);
  const brush = brushOf(kit, entry.value);
  const own = Object.keys(brush.terrain).filter((key) => brush.terrain[key] !== editor.review.chart.full_height);
  const point = () => {
    const cells = cellsMarked(draft.data.map, mark).slice(0, MOST_MARKED);
    editor.marked = cells.map((cell) => geometry.label(cell));
  };
  const mean = (/** @type {string} */ chosen) =>
    entry.set(withGround(entry.value, kit.brushes.find((each) => each.name === chosen)?.terrain ?? {}));
  return h(
    "li",
    { class: "tile", dataset: { id: mark }, onfocusin: point },
    thumbnail ? h("img", { src: thumbnail, alt: "" }) : h("code", null, mark),
    h("span", { class: "name", title: name }, name, h("small", null, ` ${counted(count, "cell")}`)),
    select(
      `Meaning of ${name}`,
      brush.name,
      kit.brushes.map((each) => [each.name, title(each.name)]),
      mean,
    ),
    brush !== kit.brushes[0] && form(only(kit.terrain, ...own, "elevation"), entry),
  );
}

/** @type {Tool} */
export const tiles = {
  name: "Tiles",
  key: "i",
  icon: "M4 4h7v7H4ZM13 4h7v7h-7ZM4 13h7v7H4ZM13 13h7v7h-7Z",
  when: (editor) => tilesOnMap(editor).length > 0,
  hint: () => "Say what each tile means. Click one on the map to find it in the list.",
  press: () => null,
  click({ draft, geometry }, { cell }) {
    const mark = rowsOf(draft.data.map).flat()[geometry.index(cell ?? "") ?? -1] ?? "";
    /** @type {HTMLElement | null} */ (document.querySelector(`.tile[data-id="${CSS.escape(mark)}"] select`))?.focus();
  },
  enter: (editor, spot) => tiles.click?.(editor, spot),
  panel: (editor) => [
    h("p", { class: "faint" }, "The map does not say what these tiles mean. Until you do, they are only a picture."),
    h("ul", { class: "tiles" }, ...tilesOnMap(editor).map((tile) => row(editor, tile))),
  ],
};
