// Reads a grid from text or a picture, and offers to play it, explain it or solve it.

import { preview } from "../board/grid.js";
import { button, el } from "../dom.js";
import { icon } from "../icons.js";
import { readPaste } from "../net/session.js";
import { startWalkthrough, stepsOf } from "../play/walkthrough.js";
import { say } from "../words.js";
import { richText } from "./rich-text.js";
import { openSheet } from "./sheet.js";

/** @import { Choice, Paste, Reading, Span } from "../protocol.js" */
/** @import { Sheet } from "./sheet.js" */

/** @param {string | Blob | null} paste What has been pasted or dropped already. */
export function openPaste(paste) {
  const sheet = openSheet(say("web-paste"));
  showForm(sheet, typeof paste === "string" ? paste : "");
  if (paste) void read(sheet, paste);
}

/**
 * @param {Sheet} sheet
 * @param {string} text
 */
function showForm(sheet, text) {
  const box = el("textarea", { rows: 9, spellcheck: false, autocapitalize: "off", autocomplete: "off" });
  box.value = text;
  const picker = el("input", {
    type: "file",
    accept: "image/png,image/jpeg,image/webp,image/gif,text/plain",
    hidden: "",
  });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) void read(sheet, file);
    picker.value = "";
  });
  sheet.show(
    el("label", "field", say("web-paste-label"), box),
    picker,
    el(
      "div",
      "actions",
      button("button", () => picker.click(), icon("picture"), say("web-choose-picture")),
      button("button primary", () => read(sheet, box.value), say("web-read")),
    ),
  );
}

/**
 * @param {Sheet} sheet
 * @param {string | Blob} paste
 */
async function read(sheet, paste) {
  sheet.refuse([]);
  sheet.dialog.classList.add("busy");
  const reading = await readPaste(paste);
  sheet.dialog.classList.remove("busy");
  if (!("refusal" in reading)) showReading(sheet, reading);
  else if (reading.choices) showChoices(sheet, reading.refusal.text, reading.choices);
  else sheet.refuse(reading.refusal.text);
}

/**
 * @param {Sheet} sheet
 * @param {Span[]} question
 * @param {Choice[]} choices
 */
function showChoices(sheet, question, choices) {
  const rows = choices.map(({ label, text }) => button("row", () => read(sheet, text), label));
  sheet.show(el("p", "text", ...richText(question)), el("div", "list", ...rows));
}

/**
 * @param {Sheet} sheet
 * @param {Reading} reading
 */
function showReading(sheet, { paste, rows, withRules, scene }) {
  const fix = button("button", () => showForm(sheet, withRules ?? rows), say("button-fix"));
  sheet.show(
    preview(scene, say("web-read-as", { rows })),
    scene.text.length > 0 && el("p", "text", ...richText(scene.text)),
    el("div", "actions", fix, ...(paste ? uses(sheet, paste) : [])),
  );
}

/**
 * @param {Sheet} sheet
 * @param {Paste} paste
 */
function uses(sheet, paste) {
  /** @param {"explain-paste" | "solve-paste"} type */
  const teach = async (type) => {
    const answer = await sheet.submit({ type, paste });
    if (answer?.steps?.length) startWalkthrough(stepsOf(answer), answer.paste ?? paste, answer.next);
  };
  return [
    button("button", () => teach("solve-paste"), say("button-solve")),
    button("button", () => teach("explain-paste"), say("web-explain")),
    button("button primary", () => sheet.submit({ type: "play-paste", paste }), say("button-play")),
  ];
}
