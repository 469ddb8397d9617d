// On a board with cages: the selected cage's combinations, and what the selected cells add up to.

import { blanksAmong, cageWith, combinationsLeft, knownSum, placedSum } from "../board/cages.js";
import { el, fill } from "../dom.js";
import { onChange, playableBoard, state } from "../state.js";
import { say } from "../words.js";

/** @import { Cage } from "../board/cages.js" */
/** @import { Board } from "../protocol.js" */

export function createSums() {
  const element = el("div", { class: "sums", role: "status", "aria-label": say("web-sums") });
  onChange(
    () => {
      const board = playableBoard();
      return (
        board?.sums && JSON.stringify([board.id, board.cells.map((cell) => cell.digit), state.selection])
      );
    },
    () => {
      const board = playableBoard();
      element.hidden = !board?.sums;
      const parts = board?.sums ? partsFor(board, state.selection) : [];
      // The same words stay, so that moving within a cage does not read them out again.
      const fresh = el("div", {}, ...parts.flatMap((part) => [part, " "]));
      if (wordsOf(fresh) !== wordsOf(element)) fill(element, ...fresh.childNodes);
    },
  );
  return element;
}

/** @param {Element} parent */
function wordsOf(parent) {
  return [...parent.children].map((part) => `${part.tagName} ${part.textContent}`).join();
}

/**
 * @param {Board} board
 * @param {number[]} selection
 */
function partsFor(board, selection) {
  const cage = cageWith(board, selection);
  const { sum, uncounted } = knownSum(board, selection);
  const isSumNews = selection.length > 1 && sum > 0 && sum !== cage?.sum;
  const whole = isSumNews && uncounted === 0 ? [el("strong", {}, say("web-sum", { sum }))] : [];
  if (cage) return [...whole, ...cageParts(board, cage)];
  if (!isSumNews || uncounted === 0) return whole;
  return [
    el("strong", {}, say("web-sum-in-part", { sum })),
    el("span", "aside", say("web-sum-uncounted", { count: uncounted })),
  ];
}

/**
 * @param {Board} board
 * @param {Cage} cage
 */
function cageParts(board, cage) {
  const { sum, indexes } = cage;
  if (sum === null) return [el("span", "aside", say("web-cage-without-sum"))];
  const left = sum - placedSum(board, indexes);
  const heading = el("strong", {}, say(left > 0 && left < sum ? "web-cage-left" : "web-cage", { sum, left }));
  if (blanksAmong(board, indexes).length === 0) return [heading];
  const combinations = combinationsLeft(board, cage);
  if (!combinations.some(({ fits }) => fits))
    return [heading, el("span", "aside", say("web-no-combination"))];
  return [heading, ...combinations.map(drawCombination)];
}

/** @param {{digits: string, fits: boolean}} combination */
function drawCombination({ digits, fits }) {
  const added = [...digits].join("+");
  // A short one could be taken for a sum without its signs, and long ones have no room for them.
  const shown = digits.length <= 3 ? added : digits;
  // A screen reader would not say that it is struck out.
  if (!fits) return el("s", { class: "combination", "aria-hidden": true }, shown);
  return el("span", { class: "combination", role: "img", "aria-label": added }, shown);
}
