// Stores the moves that wait, so that they outlast the tab.

import { load, remove, save } from "../storage.js";

/** @import { Move } from "../state.js" */
/** @import { Area } from "../storage.js" */

/** Enough of a token to tell two sign-ins apart, and too little to sign in with. */
const TOKEN_PREFIX_LENGTH = 8;

/** @type {Area} */
let area = "sessionStorage";
let key = "moves";

/**
 * Gives the moves that were left under a sign-in, and stores later ones with them.
 * @param {string | null} token Null in an Activity, which signs in anew each time and so keeps them by its tab.
 */
export function openOutbox(token) {
  area = token === null ? "sessionStorage" : "localStorage";
  key = token === null ? "moves" : `moves-${token.slice(0, TOKEN_PREFIX_LENGTH)}`;
  return storedMoves();
}

/**
 * Replaces this tab's moves, and leaves any other tab's.
 * @param {Move[]} before
 * @param {Move[]} after
 */
export function storeMoves(before, after) {
  const own = new Set(before.map((move) => move.id));
  const moves = [...storedMoves().filter((move) => !own.has(move.id)), ...after];
  if (moves.length > 0) save(area, key, moves);
  else remove(area, key);
}

function storedMoves() {
  return load(area, key, /** @type {Move[]} */ ([]));
}
