// A small keypad that a right-click opens over the cell.

import { button, el, styled, upTo } from "../dom.js";
import { icon } from "../icons.js";
import { currentMode, toggle } from "../input/actions.js";
import { state } from "../state.js";
import { say } from "../words.js";
import { showModal } from "./sheet.js";

/** @param {HTMLElement} cell */
export function openPicker(cell) {
  const side = state.board?.side ?? 9;
  const mode = currentMode();
  /** @param {import("../state.js").Key} key */
  const pick = (key) => {
    toggle(state.selection, key, mode);
    // Marks usually come several at a time.
    if (mode === "digit" || key === "erase") dialog.close();
  };
  const digits = upTo(side).map((digit) => {
    const key = button("key", () => pick(digit), el("span", "face", String(digit)));
    return styled(key, { paint: `var(--paint-${digit})` });
  });
  const erase = button(
    { class: "key erase", "aria-label": say("button-erase") },
    () => pick("erase"),
    icon("erase"),
  );
  const keys = el("div", { class: "keys", "data-mode": mode, "data-side": side }, ...digits, erase);
  const dialog = el("dialog", { class: "picker", "aria-label": say("web-keypad") }, keys);
  const { left, width, bottom } = cell.getBoundingClientRect();
  dialog.addEventListener("contextmenu", (event) => event.preventDefault());
  showModal(styled(dialog, { x: `${left + width / 2}px`, y: `${bottom}px` }));
}
