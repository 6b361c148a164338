/** Which part of the map is in view. Screen points are CSS pixels from the canvas's top left. */

import { CELL, clamp } from "./geometry.js";

/** @import {Box, Point} from "./geometry.js" */

const MARGIN = 24; // Room for the rulers.
const CLOSE_MARGIN = 56; // Room for the buttons that lie over the map.
const [WIDEST_CELL, WIDEST_FITTED_CELL] = [200, 96];

export class Camera {
  width = 0;
  height = 0;
  /** Pixels to one of the map's units. */
  scale = 1;
  /** The point of the map in the middle of the screen. */
  centre = { x: 0, y: 0 };
  extent = { x: CELL, y: CELL };

  /** @returns {Box} */
  get box() {
    const [first, last] = [this.toMap({ x: 0, y: 0 }), this.toMap({ x: this.width, y: this.height })];
    return { left: first.x, top: first.y, right: last.x, bottom: last.y };
  }

  /** The scale at which the whole map shows. */
  get fitted() {
    const [across, down] = [this.width, this.height].map((room) => Math.max(room - 2 * MARGIN, 1));
    return Math.min(across / this.extent.x, down / this.extent.y, WIDEST_FITTED_CELL / CELL);
  }

  /** @param {Point} point */
  toScreen({ x, y }) {
    const { centre, scale } = this;
    return { x: (x - centre.x) * scale + this.width / 2, y: (y - centre.y) * scale + this.height / 2 };
  }

  /** @param {Point} point */
  toMap({ x, y }) {
    const { centre, scale } = this;
    return { x: (x - this.width / 2) / scale + centre.x, y: (y - this.height / 2) / scale + centre.y };
  }

  fit() {
    this.look({ x: this.extent.x / 2, y: this.extent.y / 2 }, this.fitted);
  }

  /** The middle of the screen stays over the map, so that the map is never lost.
   * @param {Point} centre @param {number} scale */
  look({ x, y }, scale) {
    this.scale = scale;
    this.centre = { x: clamp(x, 0, this.extent.x), y: clamp(y, 0, this.extent.y) };
  }

  /** Looks as near to a point as it can without showing more table than it must.
   * @param {Point} point @param {number} scale */
  settleOn({ x, y }, scale) {
    /** @param {number} at @param {number} room @param {number} length */
    const inside = (at, room, length) => {
      const half = Math.min((room / 2 - MARGIN) / scale, length / 2);
      return clamp(at, half, length - half);
    };
    this.look({ x: inside(x, this.width, this.extent.x), y: inside(y, this.height, this.extent.y) }, scale);
  }

  /** @param {number} across @param {number} down In pixels. */
  pan(across, down) {
    this.look({ x: this.centre.x - across / this.scale, y: this.centre.y - down / this.scale }, this.scale);
  }

  /** @param {number} factor @param {Point} about The screen point that stays put. */
  zoom(factor, about = { x: this.width / 2, y: this.height / 2 }) {
    const held = this.toMap(about);
    this.scale = clamp(this.scale * factor, 0.7 * this.fitted, WIDEST_CELL / CELL);
    const slipped = this.toScreen(held);
    this.pan(about.x - slipped.x, about.y - slipped.y);
  }

  /** Pans no further than it takes. @param {Point} point @returns {boolean} Whether it moved. */
  reveal(point) {
    const { x, y } = this.toScreen(point);
    const edge = this.scale > this.fitted ? CLOSE_MARGIN : MARGIN;
    /** @param {number} at @param {number} room */
    const shift = (at, room) => {
      const clear = at >= edge && at <= room - edge;
      const border = Math.min(room / 2, edge + 2 * CELL * this.scale);
      return clear ? 0 : clamp(at, border, room - border) - at;
    };
    const [across, down] = [shift(x, this.width), shift(y, this.height)];
    this.pan(across, down);
    return across !== 0 || down !== 0;
  }
}
