// A variant's cages, regions and diagonals in words, for a screen reader.

import { say } from "../words.js";
import { cagesOf, cageWith } from "./cages.js";
import { diagonalsOf, nameOf } from "./geometry.js";

/** @import { Position } from "../protocol.js" */
/** @import { Cage } from "./cages.js" */

const DIAGONAL_NAMES = { falling: "web-cell-falling", rising: "web-cell-rising" };

/**
 * Those that a cell is in. Each is named for its first cell, as in a hint or a refusal.
 * @param {Position} position
 * @param {number} index
 */
export function groupsOf(position, index) {
  const cage = cageWith(position, [index]);
  return [
    ...(cage ? [cageName(cage, position.side)] : []),
    ...(position.hasRegions
      ? [regionName(regionOf(position, position.cells[index].box), position.side)]
      : []),
    ...diagonalsOf(position, index).map((diagonal) => say(DIAGONAL_NAMES[diagonal])),
  ];
}

/**
 * Every cage and region with its cells, for a board whose cells cannot be visited.
 * @param {Position} position
 */
export function listGroups(position) {
  const { side, cells, hasRegions } = position;
  /** @type {(group: string, indexes: number[]) => string} */
  const listed = (group, indexes) =>
    say("web-read-group", { group, cells: indexes.map((index) => nameOf(index, side)).join(" ") });
  const boxes = new Set(hasRegions ? cells.map((cell) => cell.box) : []);
  const regions = [...boxes].map((box) => regionOf(position, box));
  return [
    ...cagesOf(position).map((cage) => listed(cageName(cage, side), cage.indexes)),
    ...regions.map((region) => listed(regionName(region, side), region)),
  ];
}

/**
 * @param {Cage} cage
 * @param {number} side
 */
function cageName({ sum, indexes }, side) {
  const shape = { cell: nameOf(indexes[0], side), count: indexes.length };
  return sum === null ? say("web-cell-cage-without-sum", shape) : say("web-cell-cage", { ...shape, sum });
}

/**
 * @param {Position} position
 * @param {number} box
 */
function regionOf({ cells }, box) {
  return cells.flatMap((cell, index) => (cell.box === box ? [index] : []));
}

/**
 * @param {number[]} region
 * @param {number} side
 */
function regionName(region, side) {
  return say("web-cell-region", { cell: nameOf(region[0], side) });
}
