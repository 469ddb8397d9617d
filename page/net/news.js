// Shows a board that was changed somewhere else: by another player, in Discord or in another tab.

import { state, update } from "../state.js";
import { plain, say } from "../words.js";
import { boardChanges } from "./answers.js";

/** @import { Board } from "../protocol.js" */
/** @import { Message } from "../state.js" */

/** @param {Board} board */
export function showPushedBoard(board) {
  const { saved } = state;
  if (board.id !== saved?.id || board.revision < saved.revision) return;
  update({ ...boardChanges(board), message: messageAfter(saved, board) });
}

/**
 * @param {Board} before
 * @param {Board} board
 * @returns {Message | null}
 */
function messageAfter(before, board) {
  const { message } = state;
  if (board.state !== before.state) return announcement(before, board);
  if (!message?.markup || board.revision === before.revision) return message;
  // Help was drawn for another position, but the player may still be reading it.
  return { ...message, markup: undefined, completed: undefined };
}

/**
 * @param {Board} before
 * @param {Board} board
 * @returns {Message | null}
 */
function announcement(before, board) {
  if (board.state === "won") return { text: board.result, tone: "routine" };
  if (board.policy !== "shared") return null;
  if (board.state === "paused") return { text: plain(say("web-other-paused")), tone: "news" };
  if (board.state === "solution-shown") return { text: plain(say("web-other-solved")), tone: "news" };
  return before.state === "paused" ? { text: plain(say("web-other-resumed")), tone: "routine" } : null;
}
