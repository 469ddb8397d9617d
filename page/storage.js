// A browser may forbid storage, above all in a frame. The page then works as well, but forgets on reloading.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * @template Value
 * @param {Area} area
 * @param {string} key
 * @param {Value} fallback
 * @returns {Value}
 */
export function load(area, key, fallback) {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {unknown} value
 */
export function save(area, key, value) {
  try {
    window[area].setItem(key, JSON.stringify(value));
  } catch {
    // The value lives on in memory.
  }
}

/**
 * @param {Area} area
 * @param {string} key
 */
export function remove(area, key) {
  try {
    window[area].removeItem(key);
  } catch {
    // Then nothing was stored.
  }
}
