/** @typedef {Node | string | number | boolean | null | undefined} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly (Leaf | readonly Leaf[])[])[]} Child */

/** These are set as properties, since their attributes hold only the starting state. */
const LIVE = new Set(["value", "checked", "selected", "indeterminate"]);

/** @type {WeakMap<HTMLElement, [string, any][]>} */
const given = new WeakMap();

/**
 * Builds an element. Strings always become text, so no name can ever be read as markup.
 * Lists of children are flattened; null, undefined and booleans are left out.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any> | null} [props] `dataset`, `style` (an object), `on<event>`, attributes and properties.
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, props, ...children) {
  const element = document.createElement(tag);
  element.append(...nodes(children)); // First, so that a select has its options before it is given a value.
  const entries = Object.entries(props ?? {}).filter(([, value]) => value !== null && value !== undefined);
  for (const [name, value] of entries) apply(element, name, value);
  given.set(element, entries);
  return element;
}

/** Gives an element the listeners, attributes and state of a newer one. @param {HTMLElement} old @param {HTMLElement} fresh */
export function takeAfter(old, fresh) {
  const [before, after] = [given.get(old) ?? [], given.get(fresh) ?? []];
  for (const [name, value] of before) if (name.startsWith("on")) old.removeEventListener(eventType(name), value);
  // Whether a disclosure is open is for the reader to say.
  for (const name of old.getAttributeNames())
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name) ?? "";
    if (old.getAttribute(name) === value) continue;
    // The page's content security policy allows a style as a property, but not as an attribute.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  for (const [name, value] of after) {
    if (name.startsWith("on") || (LIVE.has(name) && Reflect.get(old, name) !== value)) apply(old, name, value);
  }
  given.set(old, after);
}

/** @param {string} prop */
function eventType(prop) {
  return prop.slice(2).toLowerCase();
}

/**
 * Children as `append` and `replaceChildren` take them.
 *
 * @param {readonly Child[]} children
 * @returns {(Node | string)[]}
 */
export function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (child === null || child === undefined || typeof child === "boolean") return [];
    return [child instanceof Node ? child : String(child)];
  });
}

/** @param {HTMLElement} element @param {string} name @param {any} value */
function apply(element, name, value) {
  if (name === "dataset") Object.assign(element.dataset, value);
  else if (name === "style") setStyle(element, value);
  else if (name.startsWith("on")) element.addEventListener(eventType(name), value);
  else if (LIVE.has(name) || (/[A-Z]/.test(name) && name in element)) Reflect.set(element, name, value);
  else if (typeof value === "boolean" && !name.startsWith("aria-") && name in element)
    Reflect.set(element, name, value);
  else if (value !== false || name.startsWith("aria-")) element.setAttribute(name, String(value));
}

/** @param {HTMLElement} element @param {Record<string, string>} style */
function setStyle(element, style) {
  for (const [name, value] of Object.entries(style)) {
    if (name.includes("-")) element.style.setProperty(name, value);
    else Reflect.set(element.style, name, value);
  }
}

/** An element that the page's HTML is known to hold. @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Scenarios and rules write orders and keys between backticks. @param {string} text */
export function withCode(text) {
  return text.split("`").map((part, index) => (index % 2 ? h("code", null, part) : part));
}
