/** The draft's title, and what can be done with it as a whole. */

/** @import { Data } from "./draft.js" */
/** @import { Editor } from "./main.js" */

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { chooseFiles } from "../lib/files.js";
import { send } from "../lib/server.js";
import { question } from "./dialog.js";
import { textBox } from "./fields.js";

/** @param {Editor} editor */
export function header(editor) {
  const { draft, kit } = editor;
  const history = [
    button("Undo", () => editor.travel("undo"), { disabled: !draft.canUndo, key: "Control+Z" }),
    button("Redo", () => editor.travel("redo"), { disabled: !draft.canRedo, key: "Control+Shift+Z" }),
  ];
  const status = (/** @type {string} */ text) =>
    h("span", { class: "status faint", role: "status", title: draft.file }, editor.doing ?? text);
  if (draft.fight) {
    return [
      h("h1", { class: "name" }, draft.data.title ? `The map of ${draft.data.title}` : "The fight's map"),
      status("Nothing changes at the table until you apply it"),
      history,
      button("Cancel", () => editor.attempt("Leaving…", () => backToTable(editor))),
      button("Apply", () => editor.attempt("Applying…", () => apply(editor)), { class: "primary" }),
    ];
  }
  const field = /** @type {const} */ ({ key: "title", kind: "text", required: true, default: "Name this scenario" });
  return [
    h("a", { href: ".", title: "Start page" }, h("img", { src: "../../web/icon.svg", alt: "Start page", width: 30 })),
    textBox(field, draft.lens.at("title"), { class: "title", "aria-label": "Title" }),
    h("span", { class: "rules faint name" }, kit.rules_title),
    status(draft.unsaved ? "Not saved yet" : draft.file ? "Saved" : ""),
    history,
    button("Import…", async () => editor.importFiles(await chooseFiles())),
    button("Download", () => editor.attempt("Packing…", () => download(editor))),
    button("Save", () => editor.save(), { key: "Control+S" }),
    button("Play", () => editor.attempt("Setting the table…", () => play(editor)), { class: "primary" }),
  ];
}

/** @param {Editor} editor */
export async function save({ draft }) {
  const { path, spared } = await draft.save();
  if (!spared) return;
  const why = h("p", null, `${spared} holds comments or changes from outside this editor, so it is left as it is.`);
  await question("Saved as a copy", [why, h("p", null, "The copy is ", h("code", null, path))], "Continue", null);
}

/** @param {Editor} editor */
async function download({ draft }) {
  await draft.settle();
  h("a", { href: `${draft.address}/download`, download: "" }).click();
}

/** @param {Editor} editor */
async function checkSound(editor) {
  await editor.draft.settle();
  const [fault] = editor.review.faults;
  if (!fault) return;
  editor.show(fault.path);
  throw new Error("mend the faults first; they are listed over the map");
}

/** @param {Editor} editor */
async function play(editor) {
  await checkSound(editor);
  const { draft } = editor;
  if (!draft.data.figures.length) editor.show(["figures"]);
  else if (draft.unsaved) await save(editor);
  location.assign((await draft.post("play")).referee);
}

/** The table knows the fight's own picture, and must be sent any other whole. @param {Editor} editor */
async function apply(editor) {
  await checkSound(editor);
  const { data, original, fight } = editor.draft;
  /** @type {Data | null} */
  let picture = null;
  if (data.map.picture) {
    const { file, ...place } = data.map.picture;
    picture = file === original.map.picture?.file ? place : { ...place, file: await dataAddress(file) };
  }
  await send("PUT", `../../seat/${fight}/map`, { ...data.map, picture });
  await backToTable(editor);
}

/** @param {string} address */
async function dataAddress(address) {
  const reader = new FileReader();
  reader.readAsDataURL(await (await fetch(address)).blob());
  await new Promise((done) => reader.addEventListener("loadend", done));
  return reader.result;
}

/** @param {Editor} editor */
async function backToTable({ draft }) {
  await send("DELETE", draft.address);
  location.replace(`../../seat/${draft.fight}/`);
}
