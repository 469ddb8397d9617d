// A killer's cages, and what follows from their sums and the placed digits. Notes play no part.

import { isRuledOut } from "./geometry.js";

/** @import { Board, Digits, Position } from "../protocol.js" */

/**
 * @typedef {object} Cage
 * @property {number} number Its place in `sums`.
 * @property {number | null} sum
 * @property {number[]} indexes Its cells. The sum is written in the first.
 */

/**
 * @param {Position} position
 * @returns {Cage[]}
 */
export function cagesOf({ cells, sums = [] }) {
  /** @type {Cage[]} */
  const cages = sums.map((sum, number) => ({ number, sum, indexes: [] }));
  cells.forEach(({ cage }, index) => cage !== undefined && cages[cage].indexes.push(index));
  return cages;
}

/**
 * The cage that holds all of some cells, if there are any.
 * @param {Position} position
 * @param {number[]} indexes
 */
export function cageWith(position, indexes) {
  if (indexes.length === 0) return undefined;
  return cagesOf(position).find((cage) => indexes.every((index) => cage.indexes.includes(index)));
}

/**
 * @param {Position} position
 * @param {number[]} indexes
 */
export function blanksAmong({ cells }, indexes) {
  return indexes.filter((index) => !cells[index].digit);
}

/**
 * @param {Position} position
 * @param {number[]} indexes
 */
export function placedSum({ cells }, indexes) {
  return indexes.reduce((sum, index) => sum + (cells[index].digit ?? 0), 0);
}

/**
 * Whether the digit would use up its cage's sum too early, or fill the cage and miss it.
 * @param {Position} position
 * @param {number} index
 * @param {number} digit
 */
export function breaksSum(position, index, digit) {
  const cage = cageWith(position, [index]);
  if (!cage?.sum) return false;
  const others = cage.indexes.filter((other) => other !== index);
  const total = placedSum(position, others) + digit;
  return blanksAmong(position, others).length > 0 ? total >= cage.sum : total !== cage.sum;
}

/**
 * The digits that a cage's blanks may hold. One does not fit if digits outside the cage leave it no room.
 * @param {Board} board
 * @param {Cage} cage
 * @returns {{digits: Digits, fits: boolean}[]}
 */
export function combinationsLeft(board, { number, indexes }) {
  const blanks = blanksAmong(board, indexes);
  const held = indexes.map((index) => board.cells[index].digit);
  return (board.combinations?.[number] ?? [])
    .map((combination) => [...combination].map(Number).filter((digit) => !held.includes(digit)))
    .filter((digits) => digits.length === blanks.length)
    .map((digits) => ({ digits: digits.join(""), fits: canPlace(board, digits, blanks) }));
}

/**
 * Whether each digit can have a blank of its own.
 * @param {Position} position
 * @param {number[]} digits
 * @param {number[]} blanks
 */
function canPlace(position, digits, blanks) {
  // After each digit: the sets of blanks that those so far can take up, with a bit for each blank.
  let taken = new Set([0]);
  for (const digit of digits) {
    const places = blanks.flatMap((index, bit) => (isRuledOut(position, index, digit) ? [] : [1 << bit]));
    taken = new Set(
      [...taken].flatMap((set) => places.filter((bit) => !(set & bit)).map((bit) => set | bit)),
    );
  }
  return taken.size > 0;
}

/**
 * Adds up the digits in some cells, and what is left of each cage whose blanks are all among them.
 * @param {Position} position
 * @param {number[]} indexes
 * @returns {{sum: number, uncounted: number}} With how many blanks that leaves out.
 */
export function knownSum(position, indexes) {
  let sum = placedSum(position, indexes);
  let uncounted = blanksAmong(position, indexes).length;
  for (const cage of cagesOf(position)) {
    const blanks = blanksAmong(position, cage.indexes);
    if (!cage.sum || blanks.length === 0 || !blanks.every((index) => indexes.includes(index))) continue;
    sum += cage.sum - placedSum(position, cage.indexes);
    uncounted -= blanks.length;
  }
  return { sum, uncounted };
}
