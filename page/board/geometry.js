// Where cells are. A cell's index counts from 0, row by row.

/** @import { Cell, CellName } from "../protocol.js" */
/** @typedef {{side: number, cells: Cell[]}} Position */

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
 * Whether two different cells share a row, a column or a box.
 * @param {Position} position
 * @param {number} one
 * @param {number} other
 */
export function arePeers({ side, cells }, one, other) {
  const a = placeOf(one, side);
  const b = placeOf(other, side);
  return one !== other && (a.row === b.row || a.column === b.column || cells[one].box === cells[other].box);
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
 */
export function spotOf(digit, side) {
  const columns = side === 4 ? 2 : 3;
  const { row, column } = placeOf(digit - 1, columns);
  const spacing = side === 4 ? 0.42 : 0.3;
  return {
    x: 0.5 + (column - (columns - 1) / 2) * spacing,
    y: 0.5 + (row - (side / columns - 1) / 2) * spacing,
  };
}
