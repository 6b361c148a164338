/** @import { Editor } from "./main.js" */

/** @param {Editor} editor */
export function watchKeys(editor) {
  addEventListener("keydown", (event) => {
    if (!editor.ready || event.altKey || document.querySelector("dialog[open]")) return;
    const deed = event.ctrlKey || event.metaKey ? command(editor, event) : plain(editor, event);
    if (!deed) return;
    event.preventDefault();
    deed();
    editor.redraw();
  });
}

/** @param {Editor} editor @param {KeyboardEvent} event */
function command(editor, { key, shiftKey }) {
  const { selection, draft } = editor;
  return {
    z: () => editor.travel(shiftKey ? "redo" : "undo"),
    y: () => editor.travel("redo"),
    s: !draft.fight && (() => editor.save()),
    d: selection?.kind === "figure" && (() => editor.recruit(selection.lens.value)),
  }[key.toLowerCase()];
}

/** @param {Editor} editor @param {KeyboardEvent} event */
function plain(editor, { key, target }) {
  const toMap = () => /** @type {HTMLElement} */ (document.querySelector(".map-canvas")).focus();
  if (target instanceof Element && target.matches("input, select, textarea")) return key === "Escape" && toMap;
  if (key === "Escape") return () => (editor.pins.splice(0).length ? undefined : editor.select(null));
  if (key === "Delete" || key === "Backspace") return () => editor.removeSelected();
  const tool = editor.tools.find((each) => each.key === key.toLowerCase());
  if (!tool) return null;
  return () => {
    editor.take(tool);
    toMap();
  };
}
