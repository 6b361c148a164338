/** How sides are told apart: by shape, and by Okabe and Ito's colours, which suit colour-blind players. */

import { h } from "../lib/dom.js";
import { BLACK, WHITE } from "./colours.js";
import { polar } from "./geometry.js";

/** @typedef {keyof typeof OUTLINES} Shape */
/** @typedef {{colour: string, ink: string, shape: Shape}} SideStyle */

const COLOURS = [
  { colour: "#0072b2", ink: WHITE },
  { colour: "#e69f00", ink: BLACK },
  { colour: "#009e73", ink: WHITE },
  { colour: "#cc79a7", ink: BLACK },
  { colour: "#56b4e9", ink: BLACK },
  { colour: "#d55e00", ink: WHITE },
  { colour: "#f0e442", ink: BLACK },
  { colour: "#3a3a44", ink: WHITE },
];

/** @param {number} count @param {number} degrees To the first corner. @param {number[]} radii Taken in turn. */
function corners(count, degrees, ...radii) {
  const angle = (/** @type {number} */ index) => (degrees / 180 + (2 * index) / count) * Math.PI;
  return Array.from({ length: count }, (_, index) => polar(radii[index % radii.length], angle(index)));
}

/** Each has about the area of the unit circle. */
export const OUTLINES = {
  circle: corners(40, 0, 1),
  square: corners(4, 45, 1.24),
  diamond: corners(4, 0, 1.24),
  pentagon: corners(5, -90, 1.14),
  star: corners(16, 0, 1.2, 0.88),
  shield: corners(6, 90, 1.3, 0.92),
  hexagon: corners(6, 0, 1.1),
};
const SHAPES = /** @type {Shape[]} */ (Object.keys(OUTLINES));

/**
 * Seven shapes and eight colours, so no pair comes round again before the 57th side.
 *
 * @param {readonly string[]} sides @param {string | null} side @returns {SideStyle}
 */
export function sideStyle(sides, side) {
  const place = side === null ? -1 : sides.indexOf(side);
  if (place < 0) return { colour: "#767c86", ink: WHITE, shape: "circle" };
  return { ...COLOURS[place % COLOURS.length], shape: SHAPES[place % SHAPES.length] };
}

/** @type {Map<string, string>} */
const badges = new Map();

/** An image, since the clipped boxes of a long log would slow every frame. @param {SideStyle} style */
function badge({ colour, shape }) {
  let image = badges.get(colour + shape);
  if (!image) {
    const points = OUTLINES[shape].map(({ x, y }) => `${Math.round(42 * x)},${Math.round(42 * y)}`).join(" ");
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100"><polygon points="${points}" fill="${colour}"/></svg>`;
    image = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    badges.set(colour + shape, image);
  }
  return image;
}

/** A side's shape and colour, to go before a name. @param {readonly string[]} sides @param {string | null} side */
export function sideMark(sides, side) {
  return h("span", { class: "side-mark", style: { backgroundImage: `url("${badge(sideStyle(sides, side))}")` } });
}
