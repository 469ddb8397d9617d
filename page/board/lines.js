// What is drawn over the cells, in units of one cell: the grid's lines and a chain's arrows.

import { svg } from "../icons.js";
import { indexOf, placeOf, spotOf } from "./geometry.js";

/** @import { Candidate, Markup } from "../protocol.js" */
/** @import { Position } from "./geometry.js" */

/** How far from a candidate's middle an arrow stops. */
const CLEARANCE = 0.17;
const HEAD_LENGTH = 0.16;

/**
 * @param {Position} position
 * @param {Markup["arrows"]} arrows
 */
export function drawLines({ side, cells }, arrows) {
  const paths = { thin: "", thick: "" };
  cells.forEach(({ box }, index) => {
    const { row, column } = placeOf(index, side);
    if (column > 0) paths[cells[index - 1].box === box ? "thin" : "thick"] += `M${column} ${row}v1`;
    if (row > 0) paths[cells[index - side].box === box ? "thin" : "thick"] += `M${column} ${row}h1`;
  });
  return svg(
    "svg",
    { viewBox: `0 0 ${side} ${side}` },
    svg("path", { class: "thin", d: paths.thin }),
    svg("path", { class: "thick", d: paths.thick }),
    ...arrows.map((arrow) => drawArrow(arrow, side)),
  );
}

/**
 * An arrow bows a little, so that it does not run through the candidates between its ends.
 * @param {Markup["arrows"][number]} arrow
 * @param {number} side
 */
function drawArrow({ from, to, isStrong }, side) {
  const start = pointOf(from, side);
  const end = pointOf(to, side);
  const heading = Math.atan2(end.y - start.y, end.x - start.x);
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const bow = length < 1 ? 0.9 : 0.22;
  const tail = step(start, heading - bow, CLEARANCE);
  const bend = step(start, heading - bow, length / 2 / Math.cos(bow));
  const backwards = heading + bow + Math.PI;
  const tip = step(end, backwards, CLEARANCE);
  const [left, right] = [-0.45, 0.45].map((turn) => step(tip, backwards + turn, HEAD_LENGTH));
  return svg(
    "g",
    { class: isStrong ? "arrow" : "arrow weak" },
    svg("path", { d: `M${tail.x} ${tail.y}Q${bend.x} ${bend.y} ${tip.x} ${tip.y}` }),
    svg("polygon", { points: [left, tip, right].map(({ x, y }) => `${x},${y}`).join(" ") }),
  );
}

/**
 * @param {Candidate} candidate
 * @param {number} side
 */
function pointOf({ cell, digit }, side) {
  const { row, column } = placeOf(indexOf(cell, side), side);
  const spot = spotOf(digit, side);
  return { x: column + spot.x, y: row + spot.y };
}

/**
 * @param {{x: number, y: number}} point
 * @param {number} angle
 * @param {number} distance
 */
function step({ x, y }, angle, distance) {
  return { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance };
}
