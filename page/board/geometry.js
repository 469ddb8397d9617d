// Where cells are. A cell's index counts from 0, row by row.

/** @import { CellName, Position } from "../protocol.js" */
/** @typedef {{x: number, y: number}} Point */

/**
 * @param {number} index
 * @param {number} side
 */
export function placeOf(index, side) {
  return { row: Math.floor(index / side), column: index % side };
}

/**
 * @param {number} index
 * @param {number} side
 * @returns {CellName}
 */
export function nameOf(index, side) {
  const { row, column } = placeOf(index, side);
  return `r${row + 1}c${column + 1}`;
}

/**
 * @param {CellName} name
 * @param {number} side
 */
export function indexOf(name, side) {
  return (Number(name[1]) - 1) * side + Number(name[3]) - 1;
}

/**
 * The diagonals that are houses, and that the cell is on.
 * @param {Position} position
 * @param {number} index
 */
export function diagonalsOf({ side, diagonals = [] }, index) {
  const { row, column } = placeOf(index, side);
  return diagonals.filter((diagonal) => column === (diagonal === "falling" ? row : side - 1 - row));
}

/**
 * Whether two different cells share a house or a cage.
 * @param {Position} position
 * @param {number} one
 * @param {number} other
 */
export function arePeers(position, one, other) {
  if (one === other) return false;
  const { side, cells } = position;
  const a = placeOf(one, side);
  const b = placeOf(other, side);
  return (
    a.row === b.row ||
    a.column === b.column ||
    cells[one].box === cells[other].box ||
    (cells[one].cage !== undefined && cells[one].cage === cells[other].cage) ||
    diagonalsOf(position, one).some((diagonal) => diagonalsOf(position, other).includes(diagonal))
  );
}

/**
 * Whether a peer of the cell holds the digit.
 * @param {Position} position
 * @param {number} index
 * @param {number} digit
 */
export function isRuledOut(position, index, digit) {
  return position.cells.some((cell, other) => cell.digit === digit && arePeers(position, index, other));
}

/**
 * The middle of a digit's own place in a cell, as fractions of the cell.
 * @param {number} digit
 * @param {number} side
 * @param {boolean} hasCages Then all the places lie inside a cage's outline, and below its sum.
 * @returns {Point}
 */
export function spotOf(digit, side, hasCages) {
  const columns = side === 4 ? 2 : 3;
  const { row, column } = placeOf(digit - 1, columns);
  const across = column - (columns - 1) / 2;
  const down = row - (side / columns - 1) / 2;
  const spacing = side === 4 ? 0.42 : 0.3;
  if (!hasCages) return { x: 0.5 + across * spacing, y: 0.5 + down * spacing };
  if (side === 9) return { x: 0.5 + across * 0.25, y: 0.6 + down * 0.205 };
  return { x: 0.5 + across * spacing * 0.86, y: 0.58 + down * 0.29 };
}
