/** "Simulate from here": bots play the fight out many times, while the table goes on. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { Estimate, Findings, Forecast, View } from "../../protocol.d.ts" */
/** @import { Table } from "../main.js" */

import { button, chip, chipRow, refusal } from "../../lib/controls.js";
import { showDialog } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { amount, percent } from "../../lib/words.js";
import { sideMark } from "../../map/sides.js";

const SIZES = [40, 100, 400, 2000];
let fights = 100;

/** @param {Table} table */
export function showForecast({ session }) {
  showDialog("Simulate from here", () => {
    const { desk, view, turn } = session.state;
    const forecast = desk?.forecast;
    const stop = button("Stop", () => session.act({ type: "stop" }));
    const start = button(forecast ? "Simulate again" : "Simulate", () => session.act({ type: "simulate", fights }), {
      class: "primary",
      disabled: view.over,
    });
    return [
      h(
        "p",
        { class: "faint" },
        view.over
          ? "The fight is over. Undo its last orders to simulate from there."
          : "Tactical bots play the rest of the fight many times over. The table goes on meanwhile.",
      ),
      !forecast?.running &&
        chipRow(
          "Fights",
          SIZES.map((size) => chip(size, size === fights, () => (fights = size))),
        ),
      h(
        "div",
        { class: "spread" },
        forecast?.running ? stop : start,
        forecast?.report && h("a", { href: forecast.report, target: "_blank" }, "The full report"),
      ),
      forecast && progress(forecast, view, forecast.step !== turn.steps),
      forecast?.fault && refusal({ text: forecast.fault }),
      forecast?.findings && findings(forecast.findings, view),
    ];
  });
}

/** @param {Forecast} forecast @param {View} view @param {boolean} overtaken */
function progress({ running, done, asked, round }, view, overtaken) {
  const count = done === asked ? done : `${running ? "" : "Stopped after "}${done} of ${asked}`;
  return [
    running && h("progress", { max: asked, value: done, "aria-label": "Fights played" }),
    h(
      "p",
      { role: "status" },
      running && !done ? "Starting…" : `${count} fights, from ${view.round_name} ${round}.`,
      overtaken && h("span", { class: "tag" }, "The fight has moved on"),
    ),
  ];
}

/** @param {Findings} findings @param {View} view */
function findings({ verdict, win_rates, draw_rate, rounds, figures }, view) {
  const named = (/** @type {string} */ side, /** @type {string} */ name) => [sideMark(view.sides, side), " ", name];
  return [
    h(
      "p",
      null,
      h("b", null, verdict),
      ` On average it ends in ${view.round_name} ${amount(Math.round(rounds.value))}.`,
    ),
    shares("Wins", [
      ...Object.entries(win_rates).map(([side, rate]) => share(named(side, side), rate)),
      share("drawn", draw_rate),
    ]),
    shares(
      "Survives",
      Object.entries(figures).map(([name, { side, survival }]) => share(named(side, name), survival)),
    ),
  ];
}

/** @param {string} name @param {Child} rows */
function shares(name, rows) {
  const heading = (/** @type {string} */ text, colspan = 1) => h("th", { class: "label", colspan }, text);
  return h(
    "table",
    { class: "shares", "aria-label": name },
    h("thead", null, h("tr", null, heading(name, 3), heading("95% interval"))),
    h("tbody", null, rows),
  );
}

/** A dot for the share, on a band for its interval. @param {Child} name @param {Estimate} estimate */
function share(name, { value, low, high }) {
  const [from, to] = [low ?? 0, high ?? 1];
  const style = { "--value": String(value), "--low": String(from), "--high": String(to) };
  return h(
    "tr",
    null,
    h("th", { class: "name", scope: "row" }, name),
    h("td", null, h("span", { class: "interval", style, "aria-hidden": true })),
    h("td", null, h("b", null, percent(value))),
    h("td", { class: "faint" }, `${Math.round(100 * from)} to ${Math.round(100 * to)}`),
  );
}
