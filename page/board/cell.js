// What is written in a cell, for the eye and for a screen reader.

import { el, styled, upTo } from "../dom.js";
import { say } from "../words.js";
import { spotOf } from "./geometry.js";

/** @import { Cell, CellName, Markup } from "../protocol.js" */

/**
 * @typedef {object} Look
 * @property {number} side
 * @property {boolean} hasCages Whether the board has any.
 * @property {number | null} sum Its cage's, if that is written in this cell.
 * @property {number | null} lit The digit whose pencil marks stand out.
 * @property {boolean} centresNotes Whether notes gather in the middle, or each keeps its own place.
 * @property {Markup["marks"]} marks Those of this cell.
 * @property {string[]} letters Those of the almost locked sets that it is in.
 */

/** The corners fill first, then the edges, and last the middle: each is a place in a 3x3. */
const CORNER_ORDER = [1, 3, 7, 9, 2, 8, 4, 6, 5];

const COLOUR_NAMES = [
  "web-colour-red",
  "web-colour-orange",
  "web-colour-yellow",
  "web-colour-green",
  "web-colour-teal",
  "web-colour-blue",
  "web-colour-purple",
  "web-colour-pink",
  "web-colour-grey",
];

const INK_NAMES = { given: "web-cell-given", hint: "web-cell-hint", error: "web-cell-wrong", entry: null };

/** @param {number} colour */
export function colourName(colour) {
  return say(COLOUR_NAMES[colour - 1]);
}

/**
 * @param {CellName} name
 * @param {Cell} cell
 */
export function describeCell(name, { digit, ink, centre, corner, colour }) {
  const inkName = ink && INK_NAMES[ink];
  const colours = digitsOf(colour).map(colourName);
  const parts = [
    name,
    digit ?? say("web-cell-blank"),
    inkName && say(inkName),
    !digit && centre && say("web-cell-notes", { digits: digitsOf(centre).join(" ") }),
    !digit && corner && say("web-cell-corners", { digits: digitsOf(corner).join(" ") }),
    ...colours,
  ];
  return parts.filter(Boolean).join(", ");
}

/**
 * @param {Cell} cell
 * @param {Look} look
 */
export function cellContents(cell, look) {
  const writing = cell.digit
    ? [el("span", `digit ${cell.ink}`, String(cell.digit))]
    : pencilMarks(cell, look);
  const ground = cell.colour ? [paint(digitsOf(cell.colour))] : [];
  const sum = look.sum === null ? [] : [el("span", { class: "sum", "data-sum": look.sum })];
  return [...ground, ...writing, ...sum];
}

/** @param {string} [digits] */
function digitsOf(digits = "") {
  return [...digits].map(Number);
}

/** @param {number[]} colours Several share the cell like slices of a pie. */
function paint(colours) {
  const slices = colours.map(
    (colour, index) => `var(--paint-${colour}) 0 ${(index + 1) / colours.length}turn`,
  );
  return styled(el("span", "paint"), { slices: slices.join() });
}

/**
 * @param {Cell} cell
 * @param {Look} look
 */
function pencilMarks(cell, look) {
  const { side, hasCages, lit, centresNotes, marks, letters } = look;
  const centre = digitsOf(cell.centre);
  const corner = digitsOf(cell.corner);
  /** @type {(digit: number, kind: string) => HTMLElement} */
  const mark = (digit, kind) =>
    el("span", { class: `mark ${kind} ${digit === lit ? "lit" : ""}`, "data-digit": digit });

  if (!centresNotes) {
    const kinds = new Map([...centre, ...corner].map((digit) => [digit, "note"]));
    for (const { digit, kind } of marks) kinds.set(digit, kind);
    const placed = [...kinds].map(([digit, kind]) =>
      styled(mark(digit, `placed ${kind}`), spotOf(digit, side, hasCages)),
    );
    // A set's letter takes the place of a digit that the cell lacks, so it covers none.
    const free = upTo(side)
      .filter((digit) => !kinds.has(digit))
      .reverse();
    const lettered = letters
      .slice(0, free.length)
      .map((letter, index) =>
        styled(
          el("span", { class: "mark placed letter", "data-digit": letter }),
          spotOf(free[index], side, hasCages),
        ),
      );
    return [...placed, ...lettered];
  }
  const places = CORNER_ORDER.slice(0, corner.length).sort();
  const corners = corner.map((digit, index) =>
    styled(mark(digit, "placed corner"), cornerSpot(places[index], look)),
  );
  if (centre.length === 0) return corners;
  const middle = el("span", centre.length > 4 ? "middle crowded" : "middle");
  middle.append(...centre.map((digit) => mark(digit, "note")));
  return [...corners, middle];
}

/**
 * In a cage the marks move in from its outline, and those of the top row move along to make way for a sum.
 * @param {number} place In a 3x3.
 * @param {Look} look
 */
function cornerSpot(place, { hasCages, sum }) {
  const { x, y } = spotOf(place, 9, false);
  if (!hasCages) return { x, y };
  const isBesideSum = sum !== null && place <= 3;
  return { x: isBesideSum ? 0.35 + place * 0.15 : 0.5 + (x - 0.5) * 0.9, y: 0.5 + (y - 0.5) * 0.9 };
}
