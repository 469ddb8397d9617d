// The dashed outline just inside a cage, in units of one cell.

import { placeOf } from "./geometry.js";

/** @import { Point } from "./geometry.js" */

/** Along each edge of a cell, clockwise from the top one. */
const HEADINGS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
/** How much of the outline is ink. */
const DASH_SHARE = 0.58;

/**
 * Its SVG path. It is drawn a straight side at a time, so a cage may have holes or be in pieces.
 * @param {number[]} indexes
 * @param {number} side
 */
export function outlineOf(indexes, side) {
  const cells = indexes
    .map((index) => placeOf(index, side))
    .map(({ row, column }) => ({ x: column, y: row }));
  /** @param {Point} point */
  const has = (point) => cells.some(({ x, y }) => x === point.x && y === point.y);
  // Larger cells need less of themselves.
  const inset = side === 9 ? 0.085 : 0.07;
  const period = side === 9 ? 0.17 : 0.13;

  let path = "";
  for (const along of HEADINGS) {
    const outwards = { x: along.y, y: -along.x };
    /** @param {Point} cell */
    const hasEdge = (cell) => has(cell) && !has(moved(cell, outwards, 1));
    /** @type {(cell: Point, sign: number) => Point} A side stops short of an outer corner, and passes an inner one. */
    const endIn = (cell, sign) => {
      const middle = moved({ x: cell.x + 0.5, y: cell.y + 0.5 }, outwards, 0.5 - inset);
      return moved(middle, along, sign * (has(moved(cell, along, sign)) ? 0.5 + inset : 0.5 - inset));
    };
    for (const first of cells.filter((cell) => hasEdge(cell) && !hasEdge(moved(cell, along, -1)))) {
      let last = first;
      while (hasEdge(moved(last, along, 1))) last = moved(last, along, 1);
      path += dashes(endIn(first, -1), endIn(last, 1), along, period);
    }
  }
  return path;
}

/**
 * They are spaced so that half a dash lies at each end, which keeps the corners whole.
 * @param {Point} start
 * @param {Point} end
 * @param {Point} along
 * @param {number} period About how far apart they are.
 */
function dashes(start, end, along, period) {
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const gaps = Math.round(length / period);
  /** @param {number} count Of periods from the start. */
  const at = (count) => {
    const { x, y } = moved(start, along, length * Math.min(Math.max(count / gaps, 0), 1));
    return `${x.toFixed(3)} ${y.toFixed(3)}`;
  };
  let path = "";
  for (let dash = 0; dash <= gaps; dash++)
    path += `M${at(dash - DASH_SHARE / 2)}L${at(dash + DASH_SHARE / 2)}`;
  return path;
}

/**
 * @param {Point} point
 * @param {Point} heading
 * @param {number} distance
 */
function moved({ x, y }, heading, distance) {
  return { x: x + heading.x * distance, y: y + heading.y * distance };
}
