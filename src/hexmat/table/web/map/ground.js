/** The ground from near by: terrain or a picture of it, heights, the grid and the names of cells. */

import { grouped } from "../lib/collections.js";
import { amount, signed } from "../lib/words.js";
import { BLACK, faded, THEMED, WHITE } from "./colours.js";
import { CELL } from "./geometry.js";
import { edgesWhere, outline } from "./outline.js";
import { ORIGIN, polygon } from "./pen.js";
import { GRID_LINE, SOLID } from "./terrain.js";

/** @import {Colour} from "./colours.js" */
/** @import {Sign} from "./pen.js" */
/** @import {Frame, Scene} from "./scene.js" */

const [SMALLEST_MARKED, SMALLEST_LETTERED] = [11, 30]; // A cell's width in pixels.
/** @type {Colour} */
const CONTOUR = ["#8c5a2b", "#d9b27c"];
const STEP = "M-42 20-18-16H18L42 20";

/** @type {Sign[]} */
export const RELIEF_SIGNS = [
  { meaning: "change of height", draw: (pen) => pen.stroke(STEP, CONTOUR, 5) },
  { meaning: "cliff", draw: (pen) => drawCliff(pen, STEP) },
];

/** @param {Frame} frame */
export const showsWords = ({ pixel }) => CELL / pixel >= SMALLEST_LETTERED;

/** @param {Scene} scene @param {number} cell @param {number} other */
export const dropBetween = (scene, cell, other) =>
  Math.round(1000 * (scene.look(cell).elevation - scene.look(other).elevation)) / 1000;

/** @param {Frame} frame @param {Scene} scene @param {number[]} cells */
export function drawGround(frame, scene, cells) {
  const { pen, pixel } = frame;
  const { geometry } = scene;
  const land = outline(geometry, cells);
  pen.fill(land, THEMED.ground);
  if (scene.picture) pen.within(land, () => drawPicture(frame, scene));

  const marked = CELL / pixel >= SMALLEST_MARKED;
  const groups = grouped(cells, (cell) => scene.look(cell));
  // Over a picture, terrain is a hint: the picture shows it better, but only the chart says what counts.
  const opacity = scene.picture ? 0.3 : 1;
  const drawFills = () => {
    for (const [look, group] of groups) {
      const colour = marked ? look.fill : look.afar;
      if (colour !== THEMED.ground) pen.fill(outline(geometry, group), colour, colour, pixel / 2);
    }
    const water = outline(
      geometry,
      cells.filter((cell) => scene.look(cell).wet),
    );
    pen.within(water, () => pen.stroke(water, ["#ffffff80", "#9fd4f540"], 11));
  };
  pen.at(ORIGIN, drawFills, { opacity });

  if (marked && !scene.picture) mottle(frame, scene, cells);
  drawGrid(frame, scene, cells);
  pen.within(land, () => drawRelief(frame, scene, cells));
  pen.within(land, () => pen.at(ORIGIN, () => drawSolids(frame, scene, cells), { opacity }));
  pen.stroke(land, faded(THEMED.ink, 0.55), 1.5 * pixel);
  if (!marked) return;
  for (const [look, group] of groups) {
    const drawMarks = (/** @type {typeof pen} */ stamp) => {
      for (const { draw } of look.textures) draw(stamp);
      if (!showsWords(frame)) return;
      const height = look.textures.findLast(({ height }) => height)?.height;
      if (height) stamp.text(amount(height), ORIGIN, 23, WHITE, faded(BLACK, 0.75));
      if (look.elevation) stamp.text(`${signed(look.elevation)} m`, { x: 0, y: 27 }, 18, ["#6b4018", "#f0d5ac"]);
    };
    const places = look.textures.length || look.elevation ? group.map((cell) => geometry.centre(cell)) : [];
    pen.at(ORIGIN, () => pen.stamp(drawMarks, places), { opacity: scene.picture ? 0.6 : 1 });
  }
}

/** @param {Frame} frame @param {Scene} scene */
export function drawPicture({ pen }, { picture, geometry }) {
  if (!picture) return;
  const [at, size] = [geometry.fromMetres(picture.at), geometry.fromMetres(picture.size)];
  pen.context.drawImage(picture.image, at.x, at.y, size.x, size.y);
}

/** @param {Frame} frame @param {Scene} scene @param {number[]} cells */
export function drawCellNames({ pen, pixel }, scene, cells) {
  const size = Math.max(15, 8 * pixel);
  for (const cell of cells) {
    const [{ x, y }, look] = [scene.geometry.centre(cell), scene.look(cell)];
    const halo = scene.picture || look.textures.length ? faded(THEMED.paper, 0.7) : undefined;
    if (!look.solid) pen.text(scene.geometry.label(cell), { x, y: y - 31 }, size, THEMED.faint, halo);
  }
}

/** Shades a third of the cells very slightly, so that open ground does not look like blank paper.
 * @param {Frame} frame @param {Scene} scene @param {number[]} cells */
function mottle({ pen }, { geometry }, cells) {
  const chosen = cells.filter((cell) => Math.abs((Math.sin(cell) * 43758.5453) % 1) < 1 / 3);
  const places = chosen.map((cell) => geometry.centre(cell));
  pen.stamp((stamp) => stamp.fill(polygon(geometry.corners), ["#5a50100a", "#ffffff05"]), places);
}

/** @param {Frame} frame @param {Scene} scene @param {number[]} cells */
function drawGrid({ pen, pixel }, { geometry, picture }, cells) {
  // A row at a time, since one path across the whole screen is slow to stroke.
  for (const row of grouped(cells, (cell) => geometry.position(cell).row).values()) {
    const lines = edgesWhere(geometry, row, (cell, other) => cell < other);
    pen.stroke(lines, picture ? faded(BLACK, 0.35) : GRID_LINE, pixel);
  }
}

/** @param {Frame} frame @param {Scene} scene @param {number[]} cells */
function drawRelief({ pen, pixel }, scene, cells) {
  if (!scene.looks.some(({ elevation }) => elevation)) return;
  const { geometry, chart } = scene;
  const steps = edgesWhere(geometry, cells, (cell, other) => dropBetween(scene, cell, other) > 0);
  const cliffs = edgesWhere(geometry, cells, (cell, other) => dropBetween(scene, cell, other) > chart.cell_width);
  // Light comes from the north-west, so ground that is higher than its south-eastern neighbour shades it.
  const shaded = edgesWhere(geometry, cells, (cell, other) => {
    const [high, low] = [geometry.centre(cell), geometry.centre(other)];
    return dropBetween(scene, cell, other) > 0 && 0.8 * (low.x - high.x) + low.y - high.y > 0;
  });
  pen.at({ x: 4, y: 5 }, () => pen.stroke(shaded, ["#3a200030", "#00000055"], 12));
  pen.stroke(steps, CONTOUR, Math.max(3, pixel));
  drawCliff(pen, cliffs);
}

/** @param {Frame["pen"]} pen @param {Path2D | string} edges */
function drawCliff(pen, edges) {
  /** @type {Colour} */
  const rock = ["#54300f", "#f0d5ac"];
  pen.stroke(edges, rock, 6);
  pen.stroke(edges, rock, 15, [3, 7]);
}

/** @param {Frame} frame @param {Scene} scene @param {number[]} cells */
function drawSolids({ pen, pixel }, scene, cells) {
  const mass = outline(
    scene.geometry,
    cells.filter((cell) => scene.look(cell).solid),
  );
  pen.at({ x: 8, y: 10 }, () => pen.fill(mass, "#10141c38"));
  pen.fill(mass, SOLID.fill, ["#23272f", "#8792a2"], Math.max(4, pixel));
}
