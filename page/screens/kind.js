// Choosing a puzzle's variant, size and level, from those that the server offers.

import { el, fill } from "../dom.js";
import { preferences } from "../preferences.js";
import { state } from "../state.js";
import { levelName, say, variantName } from "../words.js";
import { choice } from "./controls.js";
import { richText } from "./rich-text.js";

/** @typedef {{variant: string, size: string, level: string}} Kind */

/** The daily that is suggested: the variant that was played last, at the level that most people here play. */
export function usualDaily() {
  return { variant: preferences.dailyVariant, size: "9x9", level: state.welcome?.dailyLevel ?? "medium" };
}

/**
 * Each row has only what goes with the choices above it.
 * @param {Kind} wanted
 * @param {() => unknown} [onChoose]
 * @returns The rows, and the kind that they show, which changes with them.
 */
export function createKindChoice(wanted, onChoose) {
  const variants = state.welcome?.variants ?? [];
  const kind = { ...wanted };
  const sizeRow = el("div");
  const levelRow = el("div");
  const rules = variants.map(({ rule }) => el("p", "about", ...richText(rule)));

  /** @param {Partial<Kind>} changes */
  function choose(changes) {
    Object.assign(kind, changes);
    const variant = variants.find(({ name }) => name === kind.variant) ?? variants[0];
    if (!variant) return;
    const size =
      variant.sizes.find(({ name }) => name === kind.size) ?? nearestSize(variant.sizes, kind.size);
    const level = size.levels.includes(kind.level) ? kind.level : size.levels[size.levels.length - 1];
    Object.assign(kind, { variant: variant.name, size: size.name, level });

    rules.forEach((rule, index) => rule.classList.toggle("chosen", variants[index] === variant));
    // The row that was pressed stays, and keeps the focus.
    if (changes.variant)
      fill(
        sizeRow,
        row(
          "size",
          "web-size",
          variant.sizes.map(({ name }) => name),
          String,
        ),
      );
    if (!changes.level) fill(levelRow, row("level", "web-level", size.levels, levelName));
  }
  /** @type {(part: keyof Kind, legend: string, names: string[], labelOf: (name: string) => string) => HTMLElement} */
  const row = (part, legend, names, labelOf) =>
    choice(
      say(legend),
      names.map((name) => [name, labelOf(name)]),
      kind[part],
      (name) => {
        choose({ [part]: name });
        onChoose?.();
      },
    );

  choose({ variant: kind.variant });
  const variantRow = row(
    "variant",
    "web-variant",
    variants.map(({ name }) => name),
    variantName,
  );
  return { kind, variantRow, rule: el("div", "rules", ...rules), sizeRow, levelRow };
}

/**
 * @param {import("../protocol.js").OfferedSize[]} sizes
 * @param {string} wanted Such as `4x4`.
 */
function nearestSize(sizes, wanted) {
  /** @param {{name: string}} size */
  const distance = ({ name }) => Math.abs(parseInt(name) - parseInt(wanted));
  return sizes.reduce((best, size) => (distance(size) < distance(best) ? size : best));
}
