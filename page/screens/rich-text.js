// The server's sentences. A command that has a screen here becomes a button that opens it.

import { button, el } from "../dom.js";
import { state } from "../state.js";
import { say } from "../words.js";
import { destinations } from "./menu.js";

/** @import { Span } from "../protocol.js" */

/** @param {Span[]} spans */
export function richText(spans) {
  return spans.map(({ kind, text }) => {
    if (kind === "plain") return text;
    if (kind === "command") return command(text);
    return el(kind === "bold" ? "strong" : "code", {}, text);
  });
}

/** @param {string} text A command's name, and perhaps its options. */
function command(text) {
  const name = text.split(" ")[0];
  const destination = state.board && !state.notice && destinations().find(({ command }) => command === name);
  return destination ? button("link", destination.open, say(destination.label)) : el("code", {}, `/${text}`);
}
