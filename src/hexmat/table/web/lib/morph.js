import { grouped } from "./collections.js";
import { nodes, takeAfter } from "./dom.js";

/**
 * Makes an element's children look like these, built by `h`. It keeps the elements that it can, so that focus,
 * scrolling, half-typed text and a click in progress all survive. One with a different `data-id` is never kept, and
 * nor is a canvas, whose pixels could not be brought up to date.
 *
 * @param {Element} parent
 * @param {import("./dom.js").Child[]} children
 */
export function morph(parent, ...children) {
  const wanted = nodes(children).map((node) => (typeof node === "string" ? new Text(node) : node));
  const spare = grouped(parent.childNodes, kind);
  const pairs = wanted.map((fresh) => ({
    fresh,
    old: fresh instanceof HTMLCanvasElement ? undefined : spare.get(kind(fresh))?.shift(),
  }));
  for (const unwanted of spare.values()) for (const node of unwanted) node.remove();
  pairs.forEach(({ fresh, old }, index) => {
    if (old instanceof HTMLElement && fresh instanceof HTMLElement) {
      morph(old, [...fresh.childNodes]);
      takeAfter(old, fresh);
    } else if (old && old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    const [node, there] = [old ?? fresh, parent.childNodes[index]];
    if (node !== there) parent.insertBefore(node, there ?? null);
  });
}

/** @param {Node} node */
function kind(node) {
  return node instanceof HTMLElement
    ? `${node.tagName}.${node.className.split(" ")[0]}#${node.getAttribute("data-id")}`
    : node.nodeName;
}
