// Sends requests one at a time, in order. Those that the server carries out only once for an id outlast
// a lost connection and are sent again. The rest fail at once, so that no screen is left waiting.

import { plain, say } from "../words.js";
import { send } from "./socket.js";

/** @import { Answer, Request } from "../protocol.js" */

/**
 * @typedef {object} Entry
 * @property {number} id
 * @property {Request} request
 * @property {(answer: Answer) => void} onAnswer
 */

/** Keeps a backlog under the server's limit on messages a second. */
const MIN_GAP_MILLIS = 32;
const RETRY_MILLIS = 1000;
/** @type {Request["type"][]} */
const OPENS_BOARD = ["new", "resume", "again", "coop", "start-over", "daily", "enter-race", "play-paste"];

/** @type {Entry[]} */
let entries = [];
let isOpen = false;
let isAwaitingReply = false;
let nextSendAt = 0;
let timer = 0;

export function randomId() {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}

/** @param {Entry} entry */
export function enqueue(entry) {
  if (!isOpen && !isMove(entry)) return fail(entry);
  entries.push(entry);
  sendNext();
}

/** @param {number} id Of a request that has not been sent. */
export function withdraw(id) {
  entries = entries.filter((entry) => entry.id !== id);
}

/** Whether a request is waiting that may put another board in the place of this one. */
export function isBoardAwaited() {
  return entries.some(({ request }) =>
    request.type === "watch" ? !request.game : OPENS_BOARD.includes(request.type),
  );
}

/** @param {Entry[]} first What to send before those that are waiting. */
export function openQueue(first) {
  entries.unshift(...first);
  isOpen = true;
  sendNext();
}

export function closeQueue() {
  isOpen = false;
  isAwaitingReply = false;
  const failed = entries.filter((entry) => !isMove(entry) && entry.request.type !== "new");
  entries = entries.filter((entry) => !failed.includes(entry));
  failed.forEach(fail);
}

/**
 * @param {number} id
 * @param {Answer} answer
 * @returns {boolean} Whether the request is to be sent again.
 */
export function receiveReply(id, answer) {
  const entry = entries[0];
  if (entry?.id !== id) return false;
  const retries = Boolean(answer.refusal?.isTransient) && (isMove(entry) || entry.request.type === "watch");
  if (retries) {
    nextSendAt = performance.now() + RETRY_MILLIS;
  } else {
    entries.shift();
    entry.onAnswer(answer);
  }
  isAwaitingReply = false;
  sendNext();
  return retries;
}

function sendNext() {
  clearTimeout(timer);
  if (!isOpen || isAwaitingReply || entries.length === 0) return;
  const wait = nextSendAt - performance.now();
  if (wait > 0) {
    timer = window.setTimeout(sendNext, wait);
    return;
  }
  isAwaitingReply = true;
  nextSendAt = performance.now() + MIN_GAP_MILLIS;
  send({ type: "request", id: entries[0].id, request: entries[0].request });
}

/** @param {Entry} entry */
function isMove({ request }) {
  return ["edit", "do", "confirm"].includes(request.type);
}

/** @param {Entry} entry */
function fail(entry) {
  entry.onAnswer({ refusal: { text: plain(say("web-needs-connection")), cells: [], isTransient: true } });
}
