/** @import { Data } from "./draft.js" */
/** @import { Editor } from "./main.js" */

import { grouped } from "../lib/collections.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { sideMark } from "../map/sides.js";

/** The draft's figures, side by side. @param {Editor} editor */
export function roster(editor) {
  const { draft, review } = editor;
  const figures = /** @type {Data[]} */ (draft.data.figures).map((figure, index) => ({ figure, index }));
  if (!figures.length) return h("p", { class: "faint" }, "There are no figures yet.");
  const entry = (/** @type {{figure: Data, index: number}} */ { figure: { name = "", side, at, count }, index }) => {
    const label = [
      sideMark(review.view.sides, String(side)),
      h("span", { class: "name" }, String(name), count && ` × ${count}`),
      draft.lens.at("figures", index).faults.length > 0 && h("span", { class: "tag" }, "fault"),
      h("span", { class: "faint" }, String(at ?? "")),
    ];
    return h(
      "li",
      null,
      button(label, () => editor.show(["figures", index]), { class: "quiet" }),
    );
  };
  return [...grouped(figures, ({ figure }) => String(figure.side ?? "no side"))].flatMap(([side, members]) => [
    h("h3", null, side),
    h("ul", { class: "roster" }, members.map(entry)),
  ]);
}
