// What an undo or a redo will do, as far as this tab can tell before the server says.

import { state } from "../state.js";

/** @import { Board, CellName } from "../protocol.js" */
/** @import { Move } from "../state.js" */

/**
 * The edits that undo and redo would act on, the next one last. What only the server knows is `undefined`.
 * @typedef {Record<"undo" | "redo", (Move | undefined)[]>} History
 */

/** @type {History} */
const UNKNOWN = { undo: [], redo: [] };

/** It holds for one revision of one game, so a change from anywhere else puts an end to it. */
let answered = { game: "", revision: 0, history: UNKNOWN };

/**
 * @param {Move} move
 * @param {Board} board The answer to it, which is about to replace `state.saved`.
 */
export function recordAnswered(move, board) {
  const { saved } = state;
  if (board.id !== saved?.id || board.revision !== saved.revision + 1) return;
  answered = { game: board.id, revision: board.revision, history: after(answeredHistory(), move) };
}

/**
 * The edit that an undo or a redo would act on now, if this tab made it.
 * @param {"undo" | "redo"} op
 */
export function targetOf(op) {
  return waitingMoves().reduce(after, answeredHistory())[op].at(-1);
}

/**
 * Whether a waiting move of unknown effect may have taken out what the cell still shows.
 * @param {CellName} cell
 */
export function isInDoubt(cell) {
  let doubt = false;
  for (const { request, shown } of waitingMoves()) {
    if (shown.some((change) => change.cell === cell)) doubt = false;
    else if (request.type !== "edit" && shown.length === 0)
      doubt ||= ["undo", "redo", "rewind", "restart"].includes(request.op);
  }
  return doubt;
}

function answeredHistory() {
  const { saved } = state;
  return saved?.id === answered.game && saved.revision === answered.revision ? answered.history : UNKNOWN;
}

function waitingMoves() {
  return state.moves.filter((move) => move.request.game === state.saved?.id);
}

/**
 * @param {History} history
 * @param {Move} move
 * @returns {History}
 */
function after({ undo, redo }, move) {
  const { request } = move;
  if (request.type === "edit") return { undo: [...undo, move], redo: [] };
  if (request.op === "undo") return { undo: undo.slice(0, -1), redo: [...redo, undo.at(-1)] };
  if (request.op === "redo") return { undo: [...undo, redo.at(-1)], redo: redo.slice(0, -1) };
  return UNKNOWN;
}
