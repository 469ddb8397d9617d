// Builds elements. A string given as a child is only ever text.

import { icon } from "./icons.js";

/** @import { IconName } from "./icons.js" */
/** @typedef {Node | string | null | undefined | false} Child What is not a node or a string is left out. */
/** @typedef {Record<string, string | number | boolean>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} [attributes] A string is the class.
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, typeof attributes === "string" ? { class: attributes } : attributes);
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/**
 * Sets custom properties. The content policy forbids the `style` attribute, but not this.
 * @template {HTMLElement} Styled
 * @param {Styled} element
 * @param {Record<string, string | number>} variables
 */
export function styled(element, variables) {
  for (const [name, value] of Object.entries(variables))
    element.style.setProperty(`--${name}`, String(value));
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * Leaves the same text alone, so that a live region does not repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string | Attributes} attributes
 * @param {() => unknown} onPress
 * @param {Child[]} children
 */
export function button(attributes, onPress, ...children) {
  const element = el("button", attributes, ...children);
  element.type = "button";
  element.addEventListener("click", () => onPress());
  return element;
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onPress
 */
export function iconButton(name, label, onPress) {
  return button({ class: "icon-button", "aria-label": label, title: label }, onPress, icon(name));
}

/** @param {number} count The numbers from 1 to this. */
export function upTo(count) {
  return Array.from({ length: count }, (_, index) => index + 1);
}
