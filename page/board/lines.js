// What is drawn over the cells, in units of one cell: the grid's lines, diagonals, cages and a chain's arrows.

import { svg } from "../icons.js";
import { drawArrow } from "./arrow.js";
import { cagesOf } from "./cages.js";
import { placeOf } from "./geometry.js";
import { outlineOf } from "./outline.js";

/** @import { Markup, Position } from "../protocol.js" */
/** @import { Point } from "./geometry.js" */

/** An arrow's head keeps this far from a sum. */
const SUM_MARGIN = 0.03;

/** Several boards may be on the page, and each needs an ID of its own. */
let clipCount = 0;

/**
 * @param {Position} position
 * @param {Markup["arrows"]} arrows
 */
export function drawLines(position, arrows) {
  const { side, cells, diagonals = [] } = position;
  const paths = { thin: "", thick: "" };
  cells.forEach(({ box }, index) => {
    const { row, column } = placeOf(index, side);
    if (column > 0) paths[cells[index - 1].box === box ? "thin" : "thick"] += `M${column} ${row}v1`;
    if (row > 0) paths[cells[index - side].box === box ? "thin" : "thick"] += `M${column} ${row}h1`;
  });
  const ends = { falling: `M0 0L${side} ${side}`, rising: `M0 ${side}L${side} 0` };

  // Outlines and arrows break off where a sum is written.
  const gaps = gapsForSums(position);
  const holes = gaps.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`);
  const clip = `clip-${++clipCount}`;
  /** @param {Point} point */
  const isOnSum = ({ x, y }) =>
    gaps.some((gap) => isNear(x, gap.x, gap.width) && isNear(y, gap.y, gap.height));
  const outlines = cagesOf(position).map(({ indexes }) =>
    svg("path", { class: "cage", d: outlineOf(indexes, side) }),
  );
  return svg(
    "svg",
    { viewBox: `0 0 ${side} ${side}` },
    svg(
      "clipPath",
      { id: clip },
      svg("path", { d: `M0 0H${side}V${side}H0z${holes.join("")}`, "clip-rule": "evenodd" }),
    ),
    svg("path", { class: "diagonals", d: diagonals.map((diagonal) => ends[diagonal]).join("") }),
    svg("path", { class: "thin", d: paths.thin }),
    svg("path", { class: "thick", d: paths.thick }),
    svg(
      "g",
      { "clip-path": `url(#${clip})` },
      ...outlines,
      ...arrows.map((arrow) => drawArrow(arrow, position, isOnSum)),
    ),
  );
}

/**
 * The size of a sum's type, as a fraction of the cell. Larger cells need less of themselves.
 * @param {number} side
 */
export function sumSizeOf(side) {
  return side === 9 ? 0.26 : 0.21;
}

/**
 * @param {number} value
 * @param {number} start
 * @param {number} length
 */
function isNear(value, start, length) {
  return value > start - SUM_MARGIN && value < start + length + SUM_MARGIN;
}

/** @param {Position} position */
function gapsForSums(position) {
  const size = sumSizeOf(position.side);
  return cagesOf(position).flatMap(({ sum, indexes }) => {
    if (sum === null) return [];
    const { row, column } = placeOf(indexes[0], position.side);
    return [{ x: column, y: row, width: 0.1 + 0.6 * size * String(sum).length, height: 0.04 + size }];
  });
}
