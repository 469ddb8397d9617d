// Moves show at once, and wait in `state.moves` and in the tab's storage until the server answers them.

import { inverseOf } from "../board/overlay.js";
import { state, update } from "../state.js";
import { load, save } from "../storage.js";
import { changesFor } from "./answers.js";
import { enqueue, randomId, withdraw } from "./queue.js";

/** @import { Answer, Change, Op } from "../protocol.js" */
/** @import { Move, State } from "../state.js" */

/** @param {Change[]} changes */
export function edit(changes) {
  const { board } = state;
  if (!board || changes.length === 0) return;
  const id = randomId();
  const inverse = changes.flatMap((change) => inverseOf(board, change));
  add({ id, origin: id, request: { type: "edit", game: board.id, changes }, shown: changes, inverse });
}

/** @param {Op} op */
export function perform(op) {
  if (!state.board) return;
  const id = randomId();
  const game = state.board.id;
  const target = op === "undo" || op === "redo" ? waitingHistory(game)[op].pop() : undefined;
  const shown = (op === "undo" ? target?.inverse : target?.shown) ?? [];
  add({ id, origin: target?.id ?? id, request: { type: "do", game, op }, shown, inverse: [] });
}

/** Takes up the moves that were waiting when the tab was reloaded. */
export function restoreMoves() {
  const moves = load("sessionStorage", "moves", /** @type {Move[]} */ ([]));
  update({ moves });
  moves.forEach(submit);
}

/** @param {Move} move */
function add(move) {
  setMoves([...state.moves, move], { message: null });
  submit(move);
}

/** @param {Move} move */
function submit(move) {
  enqueue({ id: move.id, request: move.request, onAnswer: (answer) => settle(move, answer) });
}

/**
 * @param {Move} move
 * @param {Answer} answer
 */
function settle(move, answer) {
  let later = state.moves.filter((other) => other !== move);
  if (answer.refusal) later = withoutRefused(later, move);
  const changes = changesFor(answer);
  // A new move clears a refusal, so one that is still up came after this move was made, and may be unread.
  if (state.message?.tone === "refusal" && answer.isRoutine) delete changes.message;
  setMoves(later, changes);
}

/**
 * @param {Move[]} moves
 * @param {Partial<State>} changes
 */
function setMoves(moves, changes) {
  update({ ...changes, moves });
  save("sessionStorage", "moves", moves);
}

/**
 * The waiting edits that undo and redo would act on, the next one last. What only the server knows is
 * `undefined`.
 * @param {string} game
 */
function waitingHistory(game) {
  /** @type {Record<"undo" | "redo", (Move | undefined)[]>} */
  let history = { undo: [], redo: [] };
  for (const move of state.moves) {
    const { request } = move;
    if (request.game !== game) continue;
    if (request.type === "edit") history = { undo: [...history.undo, move], redo: [] };
    else if (request.op === "undo") history.redo.push(history.undo.pop());
    else if (request.op === "redo") history.undo.push(history.redo.pop());
    else history = { undo: [], redo: [] };
  }
  return history;
}

/**
 * Later moves were made on a board that showed the refused one. An undo of it would now take back some
 * other move, so that is dropped, and so is erasing its digit. A digit put over it is made to stand alone.
 * @param {Move[]} later
 * @param {Move} refused
 */
function withoutRefused(later, refused) {
  const dropped = new Set([refused.id]);
  for (const placed of refused.request.type === "edit" ? refused.shown : []) {
    if (placed.type !== "place") continue;
    for (const { id, request } of later) {
      if (request.type !== "edit" || request.game !== refused.request.game) continue;
      const next = request.changes.find((change) => change.cell === placed.cell && change.type !== "mark");
      if (!next || next.type === "mark" || next.seen !== placed.digit) continue;
      next.seen = placed.seen;
      if (next.type === "erase" && next.seen === null) {
        request.changes = request.changes.filter((change) => change !== next);
        if (request.changes.length === 0) dropped.add(id);
      }
      break;
    }
  }
  for (const move of later) if (dropped.has(move.origin)) withdraw(move.id);
  return later.filter((move) => !dropped.has(move.origin));
}
