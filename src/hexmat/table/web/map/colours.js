/** @typedef {string | readonly [light: string, dark: string]} Colour */

export const BLACK = "#14171d";
export const WHITE = "#ffffff";
export const GOLD = "#ffd23f";
export const RED = "#cf2a27";

/** @satisfies {Record<string, Colour>} */
export const THEMED = /** @type {const} */ ({
  table: ["#d9d3c3", "#0b0e13"],
  ground: ["#efecd9", "#39424a"],
  ink: ["#20242c", "#eef1f5"],
  paper: ["#fffdf8", "#141920"],
  faint: ["#565a60", "#aab3bf"],
  reach: ["#5b2fb0", "#c3a8ff"],
  safe: ["#17704a", "#63d3a0"],
  danger: ["#b81f1a", "#ff8073"],
});

/** @param {Colour} colour @param {boolean} dark */
export const resolve = (colour, dark) => (typeof colour === "string" ? colour : colour[Number(dark)]);

/** Red, green, blue and opacity. @param {string} colour Written #rrggbb or #rrggbbaa. */
export const channels = (colour) => [1, 3, 5, 7].map((at) => Number.parseInt(colour.slice(at, at + 2) || "ff", 16));

/** @param {number} value From 0 to 255. */
const hex = (value) => Math.round(value).toString(16).padStart(2, "0");

/** @param {(dark: boolean) => string} choose @returns {Colour} */
const themed = (choose) => [choose(false), choose(true)];

/** @param {Colour} from @param {Colour} to @param {number} share */
export function blend(from, to, share) {
  return themed((dark) => {
    const [a, b] = [channels(resolve(from, dark)), channels(resolve(to, dark))];
    const mixed = [0, 1, 2].map((channel) => hex(a[channel] + (b[channel] - a[channel]) * share));
    return `#${mixed.join("")}`;
  });
}

/** @param {Colour} colour @param {number} opacity */
export const faded = (colour, opacity) => themed((dark) => resolve(colour, dark) + hex(255 * opacity));
