/** @import { MapView } from "../map/map.js" */

import { button } from "./controls.js";

const ZOOM = 1.4;

/** @param {MapView} map */
export function zoomButtons(map) {
  const zoom = (/** @type {string} */ sign, /** @type {string} */ name, /** @type {number} */ factor) =>
    button(sign, () => map.zoomBy(factor), { class: "zoom", "aria-label": name, title: name });
  const whole = "Show the whole map";
  return [
    zoom("+", "Zoom in", ZOOM),
    zoom("\u2212", "Zoom out", 1 / ZOOM),
    button("Fit", () => map.fit(), { "aria-label": whole, title: whole }),
  ];
}
