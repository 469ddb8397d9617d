// Tells the others on a shared board where the player is.

import { nameOf } from "../board/geometry.js";
import { onChange, state } from "../state.js";
import { send } from "./socket.js";

const MIN_GAP_MILLIS = 130;

export function shareCursor() {
  let sentAt = -MIN_GAP_MILLIS;
  let timer = 0;
  onChange(
    () => JSON.stringify([state.isOffline, state.lobby?.id, cursorCells()]),
    () => {
      clearTimeout(timer);
      // The others see a player in one place, and a lobby needs to be seen more.
      if (state.board?.policy !== "shared" || state.lobby) return;
      const share = () => {
        sentAt = performance.now();
        send({ type: "cursor", cells: cursorCells() });
      };
      timer = window.setTimeout(share, sentAt + MIN_GAP_MILLIS - performance.now());
    },
  );
}

/** With a key chosen there is no selection, so the last cell tapped stands for it. */
function cursorCells() {
  const { board, selection, chosen, cursor } = state;
  if (!board) return [];
  return (chosen === null ? selection : [cursor]).map((index) => nameOf(index, board.side));
}
