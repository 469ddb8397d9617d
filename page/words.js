// Every word on the page comes from `locales/`, by way of the server's `words.json`.

/** @import { Span } from "./protocol.js" */

const RETRY_MILLIS = 2000;

/** @type {Record<string, string>} */
let words = {};

/** Keeps trying, because without words the page cannot even say what is wrong. */
export async function loadWords() {
  for (;;) {
    try {
      const response = await fetch(new URL("words.json", import.meta.url));
      words = await response.json();
      return;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
    }
  }
}

/**
 * @param {string} id
 * @param {Record<string, string | number>} [args]
 */
export function say(id, args = {}) {
  return (words[id] ?? id).replace(/\{\s*\$([\w-]+)\s*\}/g, (_, name) => String(args[name]));
}

/**
 * A sentence of the page's own, in the form in which the server sends its.
 * @param {string} text
 * @returns {Span[]}
 */
export function plain(text) {
  return [{ kind: "plain", text }];
}

/** @param {string} level */
export function levelName(level) {
  return capitalised(say(`level-${level}`));
}

/** @param {string} variant */
export function variantName(variant) {
  return capitalised(say(`variant-${variant}`));
}

/** @param {string} name */
function capitalised(name) {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
