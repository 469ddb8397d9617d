// A grid, as text or as a picture, can be pasted or dropped anywhere on the page.

import { openPaste } from "../screens/paste.js";
import { state } from "../state.js";

export function listenForPastes() {
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  // Without this the browser would leave the page for the dropped file.
  addEventListener("dragover", (event) => event.preventDefault());
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function take(event, data) {
  const file = data?.files[0];
  if (!file && event.target instanceof HTMLTextAreaElement) return;
  event.preventDefault();
  const paste = file ?? data?.getData("text/plain").trim();
  if (paste && state.board && !state.notice) openPaste(paste);
}
