/** Turns a mouse, a pen and fingers into hovering, picking, drawing, panning and zooming. Points are in the window. */

import { between, distance } from "./geometry.js";

/** @import {Point} from "./geometry.js" */

/** A press that a page has taken for itself, until it is let go.
 * @typedef {{move: (to: Point, shift: boolean) => void, end: (shift: boolean) => void}} Grip */

/**
 * @typedef {object} Gestures
 * @property {(at: Point | null) => void} hover
 * @property {(at: Point, shift: boolean) => Grip | null} grip With null, the press is a pick or a pan.
 * @property {(at: Point, shift: boolean) => void} pick
 * @property {(across: number, down: number) => void} pan
 * @property {(factor: number, about: Point) => void} zoom
 */

const [MOUSE_SLACK, FINGER_SLACK] = [5, 10]; // Pixels that a press may wander and still be a pick.
const LONG_PRESS = 500; // Milliseconds. A finger's way to hold Shift.
const PIXELS_IN_A_LINE = 30;

/** @param {MouseEvent} event @returns {Point} */
export const pointOf = ({ clientX, clientY }) => ({ x: clientX, y: clientY });

/** @param {HTMLElement} surface @param {Gestures} on */
export function watchGestures(surface, on) {
  /** @type {Map<number, Point>} */
  const held = new Map();
  /** @type {{at: Point, time: number} | null} A press that may yet be a pick. */
  let press = null;
  /** @type {Grip | null} */
  let grip = null;

  surface.addEventListener("pointerdown", (event) => {
    if (event.button > 1 || grip) return;
    surface.setPointerCapture(event.pointerId);
    held.set(event.pointerId, pointOf(event));
    press = held.size === 1 && event.button === 0 ? { at: pointOf(event), time: event.timeStamp } : null;
    // A finger is offered only once it moves or lifts, since until then it may be the first of two.
    if (press && event.pointerType !== "touch") grip = on.grip(press.at, event.shiftKey);
    if (grip) press = null;
  });

  surface.addEventListener("pointermove", (event) => {
    const [at, last, touch] = [pointOf(event), held.get(event.pointerId), event.pointerType === "touch"];
    if (!touch && (!last || grip)) on.hover(at);
    if (!last || (press && distance(press.at, at) < (touch ? FINGER_SLACK : MOUSE_SLACK))) return;
    if (press && touch) grip = on.grip(press.at, event.shiftKey);
    press = null;
    if (grip) return grip.move(at, event.shiftKey);
    surface.style.cursor = "grabbing";
    held.set(event.pointerId, at);
    const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return on.pan(at.x - last.x, at.y - last.y);
    on.pan((at.x - last.x) / 2, (at.y - last.y) / 2);
    on.zoom(distance(at, other) / Math.max(1, distance(last, other)), between(at, other, 0.5));
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (!held.delete(event.pointerId)) return;
    const [click, touch] = [event.type === "pointerup" ? press : null, event.pointerType === "touch"];
    const shift = event.shiftKey || (touch && click !== null && event.timeStamp - click.time > LONG_PRESS);
    const gripped = click && touch ? on.grip(click.at, shift) : grip;
    [press, grip, surface.style.cursor] = [null, null, ""];
    if (gripped) gripped.end(shift);
    else if (click) on.pick(click.at, shift);
  };
  surface.addEventListener("pointerup", release);
  surface.addEventListener("pointercancel", release);
  surface.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || on.hover(null));
  surface.addEventListener("contextmenu", (event) => held.size && event.preventDefault());

  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? PIXELS_IN_A_LINE : 1);
      // A pinch on a trackpad comes as small turns of the wheel with Ctrl.
      on.zoom(2 ** (-pixels / (event.ctrlKey && Math.abs(pixels) < 50 ? 80 : 400)), pointOf(event));
    },
    { passive: false },
  );
}
