/** Where cells lie. As in Python, a cell is `row * columns + column` and a direction is an index into `directions`. */

/** @import {Chart} from "../protocol.d.ts" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** The map is measured in units of which this many lie between the centres of neighbouring cells. */
export const CELL = 100;

/** @param {number} radius @param {number} angle Radians clockwise from the east. @param {Point} [from] */
export function polar(radius, angle, from = { x: 0, y: 0 }) {
  return { x: from.x + radius * Math.cos(angle), y: from.y + radius * Math.sin(angle) };
}

/** @param {Point} a @param {Point} b */
export const bearing = (a, b) => Math.atan2(b.y - a.y, b.x - a.x);

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/** @param {Point} a @param {Point} b @param {number} share */
export const between = (a, b, share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {Box} box @param {Point} point @param {number} margin */
export function isNear({ left, top, right, bottom }, { x, y }, margin) {
  return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
}

/** @param {number} column Counted from 0. @returns {string} */
export function letters(column) {
  return column < 0 ? "" : letters(Math.floor(column / 26) - 1) + String.fromCharCode(65 + (column % 26));
}

export class Geometry {
  #unitsPerMetre;
  #origins;
  #bearings;
  #strides;

  /** @param {Chart} chart */
  constructor(chart) {
    this.#unitsPerMetre = CELL / chart.cell_width;
    this.columns = chart.columns;
    this.rows = chart.rows;
    this.size = chart.columns * chart.rows;
    this.extent = this.fromMetres(chart.extent);
    /** The spacing of columns and of rows. */
    this.pitch = this.fromMetres([chart.period[0] / 2, chart.period[1] / 2]);
    this.corners = chart.corners.map((corner) => this.fromMetres(corner));
    this.directions = chart.directions.map(({ name }) => name);
    this.#bearings = chart.directions.map(({ degrees }) => (degrees * Math.PI) / 180);
    this.#origins = chart.origins.map((pair) => pair.map((origin) => this.fromMetres(origin)));
    this.#strides = [0, 1].map((row) => [0, 1].map((column) => this.#stridesFrom(column, row)));
  }

  /** @param {readonly [number, number]} metres @returns {Point} */
  fromMetres([x, y]) {
    return { x: x * this.#unitsPerMetre, y: y * this.#unitsPerMetre };
  }

  /** @param {number} cell */
  label(cell) {
    const { column, row } = this.position(cell);
    return `${letters(column)}${row + 1}`;
  }

  /** @param {string} label Such as "B3". @returns {number | null} Null unless it names a cell of this map. */
  index(label) {
    const [, name, number] = /^([A-Z]+)(\d+)$/.exec(label.trim().toUpperCase()) ?? [];
    if (!name) return null;
    const column = [...name].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    return this.at(column - 1, Number(number) - 1);
  }

  /** Those of the labels that are on the map. @param {Iterable<string>} labels */
  indices(labels) {
    return Array.from(labels, (label) => this.index(label)).filter((cell) => cell !== null);
  }

  /** @param {number} cell */
  position(cell) {
    return { column: cell % this.columns, row: Math.floor(cell / this.columns) };
  }

  /** @param {number} column @param {number} row */
  at(column, row) {
    return column >= 0 && column < this.columns && row >= 0 && row < this.rows ? row * this.columns + column : null;
  }

  /** @param {number} cell */
  centre(cell) {
    return this.#point(cell % this.columns, Math.floor(cell / this.columns));
  }

  /** The centre of a cell that the server has named. @param {string} label */
  locate(label) {
    const cell = this.index(label);
    if (cell === null) throw new RangeError(`"${label}" is not a cell of this map`);
    return this.centre(cell);
  }

  /** @param {Point} point */
  cellAt(point) {
    const { column, row } = this.#nearest(point);
    return this.at(column, row);
  }

  /** The columns and rows in a box and two deep round it. @param {Box} box */
  window({ left, top, right, bottom }) {
    /** @param {number} from @param {number} to @param {number} pitch @param {number} count */
    const span = (from, to, pitch, count) => {
      const [first, last] = [Math.floor(from / pitch) - 2, Math.ceil(to / pitch) + 2].map((n) => clamp(n, 0, count));
      return Array.from({ length: last - first }, (_, offset) => first + offset);
    };
    return { columns: span(left, right, this.pitch.x, this.columns), rows: span(top, bottom, this.pitch.y, this.rows) };
  }

  /** @param {{columns: number[], rows: number[]}} window */
  cellsIn({ columns, rows }) {
    return rows.flatMap((row) => columns.map((column) => row * this.columns + column));
  }

  /** @param {number} cell @param {number} direction */
  neighbour(cell, direction) {
    const { column, row } = this.position(cell);
    const { across, down } = this.#strides[row & 1][column & 1][direction];
    return this.at(column + across, row + down);
  }

  /** The cell beyond the edge that starts at a corner. @param {number} cell @param {number} edge */
  beyond(cell, edge) {
    return this.neighbour(cell, (edge * this.directions.length) / this.corners.length);
  }

  /** The direction that points most nearly from one cell to another, or of two, the clockwise one.
   * @param {number} from @param {number} to */
  directionTo(from, to) {
    const count = this.directions.length;
    const turn = from === to ? 0 : bearing(this.centre(from), this.centre(to)) - this.#bearings[0];
    return (Math.floor((turn * count) / (2 * Math.PI) + 0.5 + 1e-9) + count) % count;
  }

  /** @param {string} facing Such as "NE". @returns {number} Radians clockwise from the east. */
  bearingOf(facing) {
    return this.#bearings[this.directions.indexOf(facing)];
  }

  /** @param {number} column @param {number} row @returns {Point} */
  #point(column, row) {
    const { x, y } = this.#origins[row & 1][column & 1];
    return { x: x + (column & ~1) * this.pitch.x, y: y + (row & ~1) * this.pitch.y };
  }

  /** On the map or off it. @param {Point} point */
  #nearest(point) {
    const [left, top] = [Math.floor(point.x / this.pitch.x) - 1, Math.floor(point.y / this.pitch.y) - 1];
    let best = { column: left, row: top, gap: Infinity };
    for (let row = top; row < top + 3; row++) {
      for (let column = left; column < left + 3; column++) {
        const gap = distance(point, this.#point(column, row));
        if (gap < best.gap) best = { column, row, gap };
      }
    }
    return best;
  }

  /** @param {number} column @param {number} row */
  #stridesFrom(column, row) {
    return this.#bearings.map((angle) => {
      const found = this.#nearest(polar(CELL, angle, this.#point(column, row)));
      return { across: found.column - column, down: found.row - row };
    });
  }
}
