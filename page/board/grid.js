// Draws a position. It knows nothing of the game or the server, and changes only the cells that differ.

import { el, fill, setAttributes, styled, upTo } from "../dom.js";
import { say } from "../words.js";
import { cagesOf, cageWith } from "./cages.js";
import { cellContents, describeCell } from "./cell.js";
import { arePeers, nameOf, placeOf } from "./geometry.js";
import { groupsOf, listGroups } from "./groups.js";
import { drawLines, sumSizeOf } from "./lines.js";

/** @import { CellName, Markup, Person, Position, Scene } from "../protocol.js" */

/** @typedef {Position & Highlights} Picture */

/**
 * @typedef {object} Highlights
 * @property {Markup} [markup]
 * @property {CellName[]} [focus]
 * @property {CellName[]} [causes] Of a refusal.
 * @property {number[]} [selection]
 * @property {number} [cursor]
 * @property {number} [housesOf] The cell whose peers are tinted.
 * @property {number} [lit] The digit that stands out.
 * @property {boolean} [centresNotes]
 * @property {boolean} [isReadOnly]
 * @property {Person[]} [people]
 */

const PERSON_COLOURS = 6;
const SET_TINTS = 3;

/** @param {Person} person */
export function colourOf(person) {
  return `var(--person-${person.colour % PERSON_COLOURS})`;
}

export class Grid {
  /** @type {HTMLElement[]} */
  cells = [];
  rows = el("div", {
    class: "rows",
    role: "grid",
    "aria-label": say("web-board"),
    "aria-multiselectable": true,
  });
  #lines = el("div", { class: "lines", "aria-hidden": true });
  #cursors = el("div", { class: "cursors", "aria-hidden": true });
  #numbers = el("div", { class: "numbers", "aria-hidden": true });
  element = el("div", "board", this.rows, this.#lines, this.#cursors, this.#numbers);
  /** @type {WeakMap<Element, string>} */
  #drawn = new WeakMap();

  /** @param {Picture} picture */
  draw(picture) {
    const { side, cells, sums, diagonals, markup, selection = [], people = [] } = picture;
    if (this.cells.length !== cells.length) this.#build(side);
    const arrows = markup?.arrows ?? [];
    const layout = [cells.map(({ box, cage }) => [box, cage]), sums, diagonals];
    this.#redraw(this.#lines, [layout, arrows], () => [drawLines(picture, arrows)]);
    this.element.classList.toggle("has-cages", Boolean(sums));
    this.element.classList.toggle("has-regions", Boolean(picture.hasRegions));
    const selectedCage = cageWith(picture, selection)?.number;
    this.#lines
      .querySelectorAll(".cage")
      .forEach((outline, number) => outline.classList.toggle("selected", number === selectedCage));
    this.#redraw(this.#cursors, [side, people], () => people.flatMap(drawCursor));

    const sumsByCell = new Map(cagesOf(picture).map(({ indexes, sum }) => [indexes[0], sum]));
    cells.forEach((_, index) => this.#drawCell(picture, index, sumsByCell.get(index) ?? null));
  }

  /** @param {number} side */
  #build(side) {
    this.cells = upTo(side * side).map(() => el("div", { role: "gridcell" }));
    const rows = upTo(side).map((row) => this.cells.slice((row - 1) * side, row * side));
    fill(this.rows, ...rows.map((cells) => el("div", { role: "row" }, ...cells)));
    const numbers = () => upTo(side).map((number) => el("span", {}, String(number)));
    fill(this.#numbers, el("div", "across", ...numbers()), el("div", "down", ...numbers()));
    styled(this.element, { side, "sum-size": sumSizeOf(side) });
  }

  /**
   * @param {Picture} picture
   * @param {number} index
   * @param {number | null} sum The one that is written in it.
   */
  #drawCell(picture, index, sum) {
    const { side, markup, selection = [], people = [] } = picture;
    const element = this.cells[index];
    const cell = picture.cells[index];
    const name = nameOf(index, side);
    const visitors = people.filter((person) => person.cells.includes(name));
    const letters = markup?.sets?.filter((set) => set.cells.includes(name)).map((set) => set.letter) ?? [];
    const label = [
      describeCell(name, cell),
      ...groupsOf(picture, index),
      ...letters.map((letter) => say("web-cell-set", { letter })),
      ...visitors.map(({ name }) => say("web-cell-visitor", { name })),
    ];
    setAttributes(element, {
      class: classesOf(picture, index),
      tabindex: index === (picture.cursor ?? 0) ? 0 : -1,
      "aria-label": label.join(", "),
      "aria-selected": selection.includes(index),
      "aria-readonly": cell.ink === "given" || Boolean(picture.isReadOnly),
    });
    const marks = markup?.marks.filter((mark) => mark.cell === name) ?? [];
    // Corner marks need the notes out of their way, and help needs each digit in its own place.
    const centresNotes = !markup?.marks.length && Boolean(cell.corner || picture.centresNotes);
    const hasCages = Boolean(picture.sums);
    const look = { side, hasCages, sum, lit: picture.lit ?? null, centresNotes, marks, letters };
    const writing = cell.digit ? [cell.digit, cell.ink] : [cell.centre, cell.corner, look];
    const key = [cell.colour || "", sum, writing];
    this.#redraw(element, key, () => cellContents(cell, look));
  }

  /**
   * @param {Element} element
   * @param {unknown} key All that its contents depend on.
   * @param {() => Element[]} contents
   */
  #redraw(element, key, contents) {
    const text = JSON.stringify(key);
    if (this.#drawn.get(element) === text) return;
    this.#drawn.set(element, text);
    fill(element, ...contents());
  }
}

/**
 * @param {Picture} picture
 * @param {number} index
 */
function classesOf(picture, index) {
  const { side, markup, selection = [], housesOf } = picture;
  const { digit } = picture.cells[index];
  const name = nameOf(index, side);
  const { column } = placeOf(index, side);
  const isSelected = selection.includes(index);
  const set = markup?.sets?.findIndex(({ cells }) => cells.includes(name)) ?? -1;
  const classes = {
    cell: true,
    peer: housesOf !== undefined && arePeers(picture, housesOf, index),
    match: digit && digit === picture.lit,
    shaded: markup?.shaded.includes(name),
    [`set-${set % SET_TINTS}`]: set >= 0,
    blocker: markup?.blockers.includes(name),
    wrong: markup?.wrong.includes(name),
    doubtful: markup?.doubtful.includes(name),
    focus: picture.focus?.includes(name),
    cause: picture.causes?.includes(name),
    // Neighbours in a selection share one outline.
    "joins-above": isSelected && selection.includes(index - side),
    "joins-below": isSelected && selection.includes(index + side),
    "joins-left": isSelected && column > 0 && selection.includes(index - 1),
    "joins-right": isSelected && column < side - 1 && selection.includes(index + 1),
  };
  return Object.entries(classes)
    .flatMap(([name, applies]) => (applies ? [name] : []))
    .join(" ");
}

/** @param {Person} person */
function drawCursor(person) {
  return person.cells.map((cell, index) => {
    const tag = index === 0 && el("span", Number(cell[3]) > 3 ? "tag leftwards" : "tag", person.name);
    return styled(el("div", "cursor", tag), { row: cell[1], column: cell[3], person: colourOf(person) });
  });
}

/**
 * A board only to look at.
 * @param {Scene} scene
 * @param {string} label
 */
export function preview(scene, label) {
  const grid = new Grid();
  grid.draw(scene);
  grid.rows.inert = true;
  grid.rows.setAttribute("aria-hidden", "true");
  const name = [label, ...listGroups(scene)].join("\n");
  return el("div", { class: "preview", role: "img", "aria-label": name }, grid.element);
}
