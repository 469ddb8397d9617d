// Animations that mark an event. None is needed to follow the game, so reduced motion drops them all.

import { el, styled, upTo } from "../dom.js";
import { placeOf } from "./geometry.js";

const CONFETTI_COUNT = 90;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * A glow that spreads through some cells.
 * @param {HTMLElement[]} cells All the board's.
 * @param {number[]} indexes
 * @param {number} origin
 */
export function ripple(cells, indexes, origin) {
  if (reducedMotion.matches) return;
  const side = Math.sqrt(cells.length);
  const from = placeOf(origin, side);
  const backgroundColor = getComputedStyle(cells[0]).getPropertyValue("--glow");
  for (const index of indexes) {
    const { row, column } = placeOf(index, side);
    const delay = 50 * Math.hypot(row - from.row, column - from.column);
    cells[index].animate([{ backgroundColor, offset: 0.3 }], { duration: 600, delay, easing: "ease-out" });
  }
}

export function throwConfetti() {
  if (reducedMotion.matches) return;
  const layer = el("div", { class: "confetti", "aria-hidden": true });
  document.body.append(layer);
  const flights = upTo(CONFETTI_COUNT).map((number) => {
    const piece = styled(el("i"), { colour: `var(--confetti-${number % 5})` });
    layer.append(piece);
    const across = (Math.random() - 0.5) * 110;
    const up = 15 + Math.random() * 40;
    const spin = (Math.random() - 0.5) * 6;
    const frames = [
      { transform: "none", easing: "cubic-bezier(0.1, 0.8, 0.4, 1)" },
      {
        transform: `translate(${across * 0.75}vw, ${-up}vh) rotate(${spin / 3}turn)`,
        offset: 0.3,
        easing: "ease-in",
      },
      { transform: `translate(${across}vw, 55vh) rotate(${spin}turn)` },
    ];
    return piece.animate(frames, { duration: 2000 + Math.random() * 1200, fill: "forwards" }).finished;
  });
  void Promise.allSettled(flights).then(() => layer.remove());
}
