// What a key does to some cells, as changes for the server.

import { arePeers, isRuledOut, nameOf } from "../board/geometry.js";
import { isInDoubt } from "../net/history.js";

/** @import { Board, Change, Layer } from "../protocol.js" */
/** @import { Key, Mode } from "../state.js" */

/**
 * @param {Board} board
 * @param {number[]} indexes At least one.
 * @param {Key} key
 * @param {Mode} mode
 * @returns {Change[]}
 */
export function changesForKey(board, indexes, key, mode) {
  if (key === "erase") return erase(board, indexes, mode);
  return mode === "digit" ? place(board, indexes, key) : mark(board, indexes, key, mode);
}

/**
 * @param {Board} board
 * @param {number[]} indexes
 * @param {number} digit
 * @returns {Change[]}
 */
function place(board, indexes, digit) {
  const open = indexes.filter((index) => board.cells[index].ink !== "given");
  // A house holds a digit once, so in several of its cells the digit can only mean "one of these".
  if (open.some((one) => open.some((other) => arePeers(board, one, other)))) {
    return mark(board, open, digit, "corner");
  }
  return orFirst(open, indexes)
    .filter((index) => board.cells[index].digit !== digit || isInDoubt(nameOf(index, board.side)))
    .map((index) => ({ type: "place", digit, ...target(board, index) }));
}

/**
 * Adds a mark to all the cells that can take it, or removes it if they all have it.
 * @param {Board} board
 * @param {number[]} indexes
 * @param {number} digit
 * @param {Layer} layer
 * @returns {Change[]}
 */
function mark(board, indexes, digit, layer) {
  const digits = String(digit);
  const blanks = indexes.filter((index) => !board.cells[index].digit);
  const allowed = layer === "colour" ? indexes : blanks.filter((index) => !isRuledOut(board, index, digit));
  const targets = orFirst(allowed, [...blanks, ...indexes]);
  const lacking = targets.filter(
    (index) => !board.cells[index][layer]?.includes(digits) || isInDoubt(nameOf(index, board.side)),
  );
  const on = lacking.length > 0;
  return (on ? lacking : targets).map((index) => {
    return { type: "mark", cell: nameOf(index, board.side), layer, digits, on };
  });
}

/**
 * Clears the first of these that any of the cells has: the mode's own marks, entries, pencil marks, colours.
 * @param {Board} board
 * @param {number[]} indexes
 * @param {Mode} mode
 * @returns {Change[]}
 */
function erase(board, indexes, mode) {
  const { cells } = board;
  const blanks = indexes.filter((index) => !cells[index].digit);
  /** @type {(layer: Layer) => Change[]} */
  const clear = (layer) =>
    (layer === "colour" ? indexes : blanks).flatMap((index) => {
      const digits = cells[index][layer];
      return digits ? [{ type: "mark", cell: nameOf(index, board.side), layer, digits, on: false }] : [];
    });
  /** @type {(index: number) => Change} */
  const eraseAt = (index) => ({ type: "erase", ...target(board, index) });
  const choices = [
    mode === "digit" ? [] : clear(mode),
    indexes.filter((index) => cells[index].digit && cells[index].ink !== "given").map(eraseAt),
    blanks.filter((index) => cells[index].centre || cells[index].corner).map(eraseAt),
    clear("colour"),
    blanks.length === 0 ? [eraseAt(indexes[0])] : [],
  ];
  return choices.find((changes) => changes.length > 0) ?? [];
}

/**
 * When no cell can take a change, one is sent anyway, so that the server says why.
 * @param {number[]} allowed
 * @param {number[]} all
 */
function orFirst(allowed, all) {
  return allowed.length > 0 ? allowed : all.slice(0, 1);
}

/**
 * @param {Board} board
 * @param {number} index
 */
function target(board, index) {
  return { cell: nameOf(index, board.side), seen: board.cells[index].digit ?? null };
}
