// Long presses are timed here, because iOS has no event for them and Android's opens a menu.

export const HOLD_MILLIS = 420;
export const DOUBLE_TAP_MILLIS = 300;

/**
 * Calls `onHold` when a button is held or right-clicked, in place of its click.
 * @param {HTMLElement} element
 * @param {() => void} onHold
 */
export function listenForHold(element, onHold) {
  let timer = 0;
  let isHeld = false;
  const hold = () => {
    isHeld = true;
    onHold();
  };
  element.addEventListener("pointerdown", (event) => {
    isHeld = false;
    clearTimeout(timer);
    if (event.button === 2) hold();
    else timer = window.setTimeout(hold, HOLD_MILLIS);
  });
  for (const type of ["pointerup", "pointerleave", "pointercancel"]) {
    element.addEventListener(type, () => clearTimeout(timer));
  }
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener(
    "click",
    (event) => {
      // A click from the keyboard has no `detail`, and is never the end of a hold.
      if (isHeld && event.detail > 0) event.stopImmediatePropagation();
    },
    { capture: true },
  );
}
