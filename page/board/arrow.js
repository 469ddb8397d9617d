// An arrow of a chain, in units of one cell.

import { svg } from "../icons.js";
import { indexOf, placeOf, spotOf } from "./geometry.js";

/** @import { Candidate, Markup, Position } from "../protocol.js" */
/** @import { Point } from "./geometry.js" */

/** How far from a candidate's middle an arrow stops. */
const CLEARANCE = 0.17;
const HEAD_LENGTH = 0.16;
/** How far round its candidate a head may swing, in radians, to get clear of a sum. */
const SWINGS = [0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2, 1.6, -1.6];

/**
 * An arrow bows a little, so that it does not run through the candidates between its ends.
 * @param {Markup["arrows"][number]} arrow
 * @param {Position} position
 * @param {(point: Point) => boolean} isOnSum
 */
export function drawArrow({ from, to, isStrong }, position, isOnSum) {
  const start = pointOf(from, position);
  const end = pointOf(to, position);
  const heading = Math.atan2(end.y - start.y, end.x - start.x);
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const bow = length < 1 ? 0.9 : 0.22;
  const tail = step(start, heading - bow, CLEARANCE);
  const bend = step(start, heading - bow, length / 2 / Math.cos(bow));
  const backwards = heading + bow + Math.PI;
  const swing = SWINGS.find((turn) => !headAt(end, backwards + turn).some(isOnSum)) ?? 0;
  const head = headAt(end, backwards + swing);
  const tip = head[1];
  const controls = swing === 0 ? [bend] : [bend, step(tip, backwards + swing, Math.min(length / 2, 0.6))];
  return svg(
    "g",
    { class: isStrong ? "arrow" : "arrow weak" },
    svg("path", { d: `M${listed([tail])}${swing === 0 ? "Q" : "C"}${listed([...controls, tip])}` }),
    svg("polygon", { points: listed(head) }),
  );
}

/**
 * A head's three corners, with its tip in the middle.
 * @param {Point} target
 * @param {number} backwards The direction from which it comes.
 */
function headAt(target, backwards) {
  const tip = step(target, backwards, CLEARANCE);
  return [step(tip, backwards - 0.45, HEAD_LENGTH), tip, step(tip, backwards + 0.45, HEAD_LENGTH)];
}

/** @param {Point[]} points */
function listed(points) {
  return points.map(({ x, y }) => `${x},${y}`).join(" ");
}

/**
 * @param {Candidate} candidate
 * @param {Position} position
 */
function pointOf({ cell, digit }, { side, sums }) {
  const { row, column } = placeOf(indexOf(cell, side), side);
  const spot = spotOf(digit, side, Boolean(sums));
  return { x: column + spot.x, y: row + spot.y };
}

/**
 * @param {Point} point
 * @param {number} angle
 * @param {number} distance
 */
function step({ x, y }, angle, distance) {
  return { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance };
}
