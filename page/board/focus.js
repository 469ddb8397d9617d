// The letter keys act only while the live board has the focus.

export function focusCursor() {
  /** @type {HTMLElement | null} */ (document.querySelector(".stage [tabindex='0']"))?.focus();
}
