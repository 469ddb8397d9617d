// How to play, by touch and by keyboard.

import { el } from "../dom.js";
import { state } from "../state.js";
import { say } from "../words.js";
import { richText } from "./rich-text.js";
import { openSheet } from "./sheet.js";

const GESTURES = [
  ["web-guide-cell-first", "web-guide-cell-first-how"],
  ["web-guide-digit-first", "web-guide-digit-first-how"],
  ["web-guide-marks", "web-guide-marks-how"],
  ["web-guide-several", "web-guide-several-how"],
  ["web-guide-shortcuts", "web-guide-shortcuts-how"],
];

const KEYS = [
  ["web-keys-move", "web-keys-move-how"],
  ["web-guide-several", "web-keys-several-how"],
  ["button-notes", "web-keys-centre-how"],
  ["web-mode-corner", "web-keys-corner-how"],
  ["web-mode-colour", "web-keys-colour-how"],
  ["web-keys-modes", "web-keys-modes-how"],
  ["button-erase", "web-keys-erase-how"],
  ["button-undo", "web-keys-undo-how"],
  ["button-redo", "web-keys-redo-how"],
  ["web-keys-deselect", "web-keys-deselect-how"],
  ["web-pause", "web-keys-pause-how"],
];

export function openGuide() {
  const { rule, sums } = state.board ?? {};
  const topics = sums ? [["web-guide-sums", "web-guide-sums-how"], ...GESTURES] : GESTURES;
  const gestures = topics.map(([name, how]) =>
    el("div", {}, el("dt", {}, say(name)), el("dd", {}, say(how))),
  );
  const keys = KEYS.map(([name, how]) =>
    el("div", {}, el("dt", {}, say(name)), el("dd", {}, el("kbd", {}, say(how)))),
  );
  openSheet(
    say("web-guide"),
    el("p", "about", say("web-guide-rules")),
    rule && el("p", {}, ...richText(rule)),
    el("dl", "gestures", ...gestures),
    el("section", {}, el("h3", {}, say("web-keyboard")), el("dl", "shortcuts", ...keys)),
  );
}
