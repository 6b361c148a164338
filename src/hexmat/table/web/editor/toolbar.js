/** @import { Editor } from "./main.js" */

import { chip } from "../lib/controls.js";
import { h } from "../lib/dom.js";

const LINE = 'fill="none" stroke="black" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"';

/** @param {string} path */
function icon(path) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="${path}" ${LINE}/></svg>`;
  return h("span", { class: "icon", style: { maskImage: `url("data:image/svg+xml,${encodeURIComponent(svg)}")` } });
}

/** @param {Editor} editor */
export function toolbar(editor) {
  return editor.tools.map((tool) => {
    const { name, key } = tool;
    const label = [icon(tool.icon), h("span", null, name), h("kbd", { "aria-hidden": true }, key.toUpperCase())];
    return chip(label, tool === editor.tool, () => editor.take(tool), { class: "tool", key, dataset: { id: key } });
  });
}
