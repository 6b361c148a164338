/** Where each token goes, and which of their names there is room for. */

import { grouped } from "../lib/collections.js";
import { faded, THEMED } from "./colours.js";
import { CELL, isNear, polar } from "./geometry.js";
import { ORIGIN } from "./pen.js";
import { legible } from "./plans.js";
import { sideStyle } from "./sides.js";
import { drawBrackets, drawFigure, drawGhost, drawTurnRing, RADIUS, stature } from "./tokens.js";

/** @import {FigureView, LastSeen} from "../protocol.d.ts" */
/** @import {Box, Point} from "./geometry.js" */
/** @import {Motion} from "./motion.js" */
/** @import {Frame, Scene} from "./scene.js" */
/** @typedef {{name: string, cell: string, who: FigureView | LastSeen, at: Point, heading: number, scale: number}} Token */

const NAME_SIZE = 10.5;
const LONGEST_NAME = 16;
const SMALLEST_NAMED = 24; // A cell's width in pixels.

/** From the bottom up: the fallen, ghosts, then those still fighting, who share a cell by huddling in it.
 * @param {Scene} scene @returns {Token[]} */
export function placeTokens({ view, geometry }) {
  const everyone = [...Object.entries(view?.last_seen ?? {}), ...Object.entries(view?.figures ?? {})];
  const tokens = everyone.flatMap(([name, who]) => {
    if (!who.at) return [];
    const scale = "height" in who ? stature(who.height) : 1;
    return [{ name, cell: who.at, who, at: geometry.locate(who.at), heading: geometry.bearingOf(who.facing), scale }];
  });
  for (const crowd of grouped(tokens, ({ cell }) => cell).values()) {
    const upright = crowd.filter(({ who }) => who.fighting);
    const huddle = upright.length ? upright : crowd;
    if (huddle.length < 2) continue;
    huddle.forEach((token, place) => {
      token.at = polar(27, 1.2 * Math.PI + (2 * Math.PI * place) / huddle.length, token.at);
      token.scale = Math.max(0.3, 0.95 / Math.sqrt(huddle.length));
    });
  }
  return tokens.sort((a, b) => Number(a.who.fighting) - Number(b.who.fighting));
}

/** @param {Frame} frame @param {Scene} scene @param {Motion} motion @param {string | null} hovered A cell. */
export function drawTokens(frame, scene, motion, hovered) {
  const { pen, box, pixel } = frame;
  const { view, overlay } = scene;
  if (!view) return;
  const tokens = placeTokens(scene)
    .map((token) => motion.apply({ ...token, scale: token.scale * legible(pixel) }))
    .filter(({ at, scale }) => isNear(box, at, CELL * scale));
  for (const { name, who, at, heading, scale } of tokens) {
    const style = sideStyle(view.sides, who.side);
    const draw = () => {
      if (name === view.waiting?.figure) drawTurnRing(pen);
      if ("name" in who) drawFigure(pen, who, style, heading);
      else drawGhost(pen, who, style, heading);
      if (name === overlay.selected && name !== view.waiting?.figure) drawBrackets(pen);
    };
    pen.at(at, draw, { scale });
  }
  /** @param {Token} token */
  const wanted = ({ name, cell }) => cell === hovered || name === overlay.selected;
  const others = CELL / pixel < SMALLEST_NAMED ? [] : tokens.filter((token) => token.who.fighting && !wanted(token));
  drawNames(frame, tokens, tokens.filter(wanted), others);
}

/** @param {Point} centre @param {number} across @param {number} down Half its width and height. @returns {Box} */
const boxRound = ({ x, y }, across, down) => ({ left: x - across, top: y - down, right: x + across, bottom: y + down });

/** @param {Box} a @param {Box} b */
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** A name goes on the first side of its token where it hides nothing. With none, only a wanted one is shown.
 * @param {Frame} frame @param {Token[]} tokens @param {Token[]} wanted @param {Token[]} others */
function drawNames({ pen, pixel }, tokens, wanted, others) {
  const taken = tokens
    .filter(({ who }) => who.fighting)
    .map(({ at, scale }) => boxRound(at, RADIUS * scale, RADIUS * scale));
  for (const token of [...wanted, ...others]) {
    const { at, heading, scale } = token;
    const text = caption(token);
    const [across, down] = [(pen.pillWidth(text, NAME_SIZE) * pixel) / 2, 0.75 * NAME_SIZE * pixel];
    const spots = [Math.PI / 2, 0, Math.PI, -Math.PI / 2].map((angle) => {
      const clear = (Math.cos(angle - heading) > 0.8 ? 60 : 42) * scale;
      return { x: at.x + (clear + across) * Math.cos(angle), y: at.y + (clear + down) * Math.sin(angle) };
    });
    const free = spots.find((spot) => !taken.some((box) => overlap(box, boxRound(spot, across, down))));
    const spot = free ?? (wanted.includes(token) ? spots[0] : null);
    if (!spot) continue;
    taken.push(boxRound(spot, across, down));
    pen.at(spot, () => pen.pill(text, ORIGIN, NAME_SIZE, faded(THEMED.paper, 0.88), THEMED.ink), {
      scale: pixel,
    });
  }
}

/** @param {Token} token */
function caption({ name, who }) {
  const letters = [...name];
  const short = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
  return "stance" in who && who.fighting && who.stance !== "stand" ? `${short} · ${who.stance}` : short;
}
