// What the player can do on the board, whether by keyboard, mouse or touch.

import { nameOf } from "../board/geometry.js";
import { isInDoubt } from "../net/history.js";
import { edit, perform } from "../net/moves.js";
import { playableBoard, state, update } from "../state.js";
import { changesForKey } from "./edits.js";

/** @import { Key, Mode } from "../state.js" */

export function currentMode() {
  return state.heldMode ?? state.mode;
}

/**
 * @param {number[]} indexes
 * @param {Key} key
 * @param {Mode} mode
 */
export function enter(indexes, key, mode) {
  const board = playableBoard();
  if (board && indexes.length > 0) edit(changesForKey(board, indexes, key, mode));
}

/**
 * As `enter`, but a digit that is there already is taken out, as a mark would be.
 * @param {number[]} indexes
 * @param {Key} key
 * @param {Mode} mode
 */
export function toggle(indexes, key, mode) {
  const { board } = state;
  if (!board) return;
  /** @param {number} index */
  const holdsKey = (index) => {
    const { digit, ink } = board.cells[index];
    return digit === key && ink !== "given" && !isInDoubt(nameOf(index, board.side));
  };
  const isThere = mode === "digit" && indexes.every(holdsKey);
  enter(indexes, isThere ? "erase" : key, mode);
}

/** @param {Key} key From now on each tap applies it. Choosing it again lets go. */
export function choose(key) {
  update({ chosen: state.chosen === key ? null : key, selection: [], isSelectingMany: false });
}

/**
 * @param {number[]} selection
 * @param {number} cursor
 */
export function select(selection, cursor) {
  update({ selection: [...new Set(selection)], cursor, message: messageMakesWay() ? null : state.message });
}

/** A rule has been read by the time a cell is picked, and a cage's combinations need the message's room. */
function messageMakesWay() {
  const { board, message } = state;
  if (!message || message.tone === "routine") return false;
  const isHelp = message.markup || message.offers?.length;
  return !message.startOver && (message.isRule || (board?.sums && !isHelp));
}

export function deselect() {
  update({ selection: [], chosen: null, isSelectingMany: false });
}

export function toggleSelectingMany() {
  update({ isSelectingMany: !state.isSelectingMany, chosen: null });
}

/** @param {number} index Its lone note is entered. Otherwise the cells like it are selected. */
export function activate(index) {
  const cells = state.board?.cells ?? [];
  const { digit, centre, colour } = cells[index];
  if (!digit && centre?.length === 1 && state.mode !== "colour")
    return enter([index], Number(centre), "digit");
  const byColour = colour && (state.mode === "colour" || !digit);
  if (!byColour && !digit) return;
  const alike = cells.flatMap((cell, other) => {
    return (byColour ? cell.colour === colour : cell.digit === digit) ? [other] : [];
  });
  select(alike, index);
}

export function togglePause() {
  if (state.board?.state === "paused") perform("unpause");
  else if (canPause()) perform("pause");
}

export function canPause() {
  const board = playableBoard();
  return board !== null && board.policy !== "ranked";
}
