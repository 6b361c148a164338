/** Hands the mouse, fingers and the map's keyboard cursor to the tool in hand. What it declines pans the map. */

/** @import { Point } from "../map/geometry.js" */
/** @import { Editor } from "./main.js" */
/** @import { Spot } from "./tools/tools.js" */

import { between, distance } from "../map/geometry.js";
import { pointOf } from "../map/gestures.js";

const STRIDE = 6; // Pixels. A quick drag is followed in steps of this length, so that it leaves no gaps.

/** @param {Editor} editor @param {HTMLElement} container */
export function watchPointer(editor, container) {
  const { map } = editor;
  let panning = false;

  /** @param {Point} point @param {boolean} shift @returns {Spot} */
  const spotAt = (point, shift) => ({ ...map.spotAt(point), shift });

  map.grip = (start, shift) => {
    if (panning || !editor.ready) return null;
    const stroke = editor.tool.press(editor, spotAt(start, shift));
    editor.redraw();
    if (!stroke) return null;
    let last = start;
    return {
      move(point, shift) {
        const steps = Math.ceil(distance(last, point) / STRIDE);
        const trail = Array.from({ length: steps }, (_, n) => spotAt(between(last, point, (n + 1) / steps), shift));
        if (steps) stroke.move?.(trail);
        last = point;
      },
      end(shift) {
        stroke.end?.(spotAt(last, shift));
        editor.redraw();
      },
    };
  };

  container.addEventListener("pointermove", (event) => {
    editor.hover = spotAt(pointOf(event), event.shiftKey);
    editor.resketch();
  });
  container.addEventListener("pointerleave", () => {
    editor.hover = null;
    editor.resketch();
  });

  map.addEventListener("pick", (event) => {
    const { cell, shift, keyboard } = /** @type {CustomEvent} */ (event).detail;
    const [spot, { tool }] = [spotAt(map.pointOf(cell), shift), editor];
    if (!keyboard) tool.click?.(editor, spot);
    else if (tool.enter) tool.enter(editor, spot);
    else tool.press(editor, spot)?.end?.(spot);
    editor.redraw();
  });

  /** @param {KeyboardEvent} event */
  const key = (event) => {
    if (event.key === " ") panning = event.type === "keydown";
  };
  addEventListener("keydown", key, true);
  addEventListener("keyup", key, true);
  addEventListener("blur", () => {
    panning = false;
  });
}
