/** The page of an exported replay. It has no server: the whole fight is in the page. */

/** @import { View } from "../protocol.d.ts" */

import { button, select, source } from "../lib/controls.js";
import { keyList, showDialog } from "../lib/dialogs.js";
import { h, part } from "../lib/dom.js";
import { morph } from "../lib/morph.js";
import { zoomButtons } from "../lib/zoom-buttons.js";
import { MapView } from "../map/map.js";
import { logLine } from "../table/log.js";
import { masthead, outcomeBanner, pawn, roundLabel } from "../table/pieces.js";
import { showRule } from "../table/rules.js";
import { moments, unpack } from "./moments.js";
import { Player } from "./player.js";

const LOG_PAGE = 60; // Moments.
const SPEEDS = [1, 2, 4, 8];
const KEYS = {
  Space: "Play, or pause",
  "← →": "A step back, a step on",
  "PgUp PgDn": "A round back, a round on",
  "Home End": "The beginning, the end",
  "+ − 0": "Zoom in, zoom out, the whole map, once it is clicked",
};

const recording = await unpack(document.body.dataset.recording ?? "");
const map = new MapView(part("map"));
const player = new Player(moments(recording), map, () => {
  logged = LOG_PAGE;
  draw();
  drawLog();
  part("log").scrollTop = part("log").scrollHeight;
});
let logged = LOG_PAGE;
/** @type {string | null} */
let hovered = null;

/** @type {Record<string, () => void>} */
const PRESSES = {
  " ": () => player.toggle(),
  ArrowLeft: () => player.seek(player.at - 1),
  ArrowRight: () => player.seek(player.at + 1),
  PageUp: () => player.skipRound(-1),
  PageDown: () => player.skipRound(1),
  Home: () => player.seek(0),
  End: () => player.seek(player.last),
};

function draw() {
  const { view } = player.moments[player.at];
  morph(part("header"), header(view));
  morph(
    part("turn-order"),
    roundLabel(view),
    Object.values(view.figures).map((figure) => pawn(view, figure, () => figure.at && map.reveal(figure.at))),
  );
  morph(
    part("over-map"),
    view.over && outcomeBanner(view),
    hovered && h("p", { class: "caption" }, map.describe(hovered)),
    h("div", { class: "map-tools" }, zoomButtons(map)),
  );
  morph(part("transport"), transport());
}

/** @param {View} view */
function header(view) {
  return [
    masthead(document.title, recording.rules_title, view, view.side ?? "referee"),
    button("Legend", () => showDialog("Legend", () => map.legend())),
    button("Keys", () => showDialog("Keys", () => keyList(KEYS))),
  ];
}

function transport() {
  const { at, last, playing } = player;
  return [
    button("‹", PRESSES.ArrowLeft, { "aria-label": "Step back", disabled: at === 0 }),
    button(playing ? "Pause" : "Play", PRESSES[" "], { class: "primary", disabled: last === 0 }),
    button("›", PRESSES.ArrowRight, { "aria-label": "Step on", disabled: at === last }),
    h("input", {
      ...{ type: "range", min: 1, max: last + 1, value: String(at + 1), "aria-label": "Step" },
      oninput: (/** @type {Event} */ event) => player.seek(source(event).valueAsNumber - 1),
    }),
    h("output", null, `${at + 1} of ${last + 1}`),
    select(
      "Speed",
      String(player.speed),
      SPEEDS.map((speed) => [String(speed), `${speed}×`]),
      (speed) => Object.assign(player, { speed: Number(speed) }),
    ),
  ];
}

/** The log up to the moment shown. Only its end is laid out, since a long fight has many thousands of lines. */
function drawLog() {
  const first = Math.max(0, player.at + 1 - logged);
  const earlier = () => {
    logged *= 2;
    drawLog();
  };
  morph(
    part("log"),
    first > 0 && button("Earlier lines", earlier, { class: "quiet" }),
    player.moments.slice(first, player.at + 1).map(({ events, view }, index) =>
      h(
        "div",
        { class: "moment", dataset: { id: first + index } },
        events.map((event) => logLine(event, view)),
      ),
    ),
  );
}

/** @param {KeyboardEvent} event */
function press(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const taken = target.matches(event.key === " " ? "button, summary, select" : "select");
  if (!PRESSES[event.key] || taken || event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog"))
    return;
  event.preventDefault();
  event.stopPropagation(); // Or the map would move its cursor too.
  PRESSES[event.key]();
}

document.addEventListener("keydown", press, true);
document.addEventListener("click", ({ target }) => {
  const rule = target instanceof HTMLElement && recording.rules[target.dataset.rule ?? ""];
  if (rule) showRule(rule);
});
// The lines of the moment shown are at the foot of the log, and would open out of sight.
part("log").addEventListener(
  "toggle",
  ({ target }) => /** @type {HTMLElement} */ (target).scrollIntoView({ block: "nearest" }),
  true,
);
for (const type of ["hover", "pick"])
  map.addEventListener(type, (event) => {
    hovered = /** @type {CustomEvent} */ (event).detail.cell;
    draw();
  });
player.seek(0);
document.body.ariaBusy = "false";
