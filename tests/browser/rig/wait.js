// Waiting for a state, never for a time.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";

/** Long enough for a machine that is busy with something else. */
export const TIMEOUT_MILLIS = Number(process.env.TEST_TIMEOUT_MILLIS ?? 30_000);
const POLL_MILLIS = 25;

/** Runs `check` until it no longer throws, and gives its result. */
export async function eventually(check) {
  const deadline = Date.now() + TIMEOUT_MILLIS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await setTimeout(POLL_MILLIS);
  }
}

/** Waits until `read` gives what is expected, or a text that matches it. */
export function becomes(read, expected) {
  const compare = expected instanceof RegExp ? assert.match : assert.deepEqual;
  return eventually(async () => compare(await read(), expected));
}
