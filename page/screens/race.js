// A race: its lobby, and everyone's progress.

import { button, el, fill, setText, styled } from "../dom.js";
import { askFromBoard } from "../net/answers.js";
import { onUpdate, state, update } from "../state.js";
import { say } from "../words.js";
import { askFirst, openSheet } from "./sheet.js";

/** @import { Race, Racer } from "../protocol.js" */
/** @import { Sheet } from "./sheet.js" */

/** @param {string} race */
export async function joinRace(race) {
  // Looking comes first, since the player may be in the race already, or too late for it.
  const seen = (await askFromBoard({ type: "watch-race", race })).race;
  if (!seen) return;
  if (seen.stage === "lobby" && !isIn(seen)) await askFromBoard({ type: "join-race", race });
  openRace();
}

/** @param {string} race */
export async function openRematch(race) {
  if ((await askFromBoard({ type: "rematch", race })).race) openRace();
}

/** Shows `state.lobby` for as long as the sheet is open. */
export function openRace() {
  if (!state.lobby) return;
  const about = el("p", { class: "about", role: "status" });
  const count = el("p", { class: "countdown", role: "timer" });
  const racers = el("div");
  const actions = el("div", "actions");
  const sheet = openSheet(state.lobby.title, about, count, actions, racers);

  let drawn = state.lobby;
  let startsAt = Date.now() + (drawn.startsIn ?? 0);
  const draw = () => {
    const race = state.lobby;
    if (!race) return sheet.close();
    if (race !== drawn) startsAt = Date.now() + (race.startsIn ?? 0);
    const hasJustStarted = drawn.stage === "countdown" && race.stage === "running";
    drawn = race;
    // Whoever has watched the countdown is ready.
    if (hasJustStarted && isIn(race) && !document.hidden) sheet.submit({ type: "enter-race", race: race.id });
    setText(about, say(situation(race)));
    count.hidden = race.stage !== "countdown";
    setText(count, String(Math.max(1, Math.ceil((startsAt - Date.now()) / 1000))));
    fill(racers, el("p", "about", say("web-racer-count", { count: race.racers.length })), racerList(race));
    // The same buttons stay, so that someone joining does not take the focus from one.
    const buttons = buttonsFor(sheet, race);
    if (actions.textContent !== buttons.map((one) => one.textContent).join("")) fill(actions, ...buttons);
  };
  const stop = onUpdate(draw);
  const ticker = setInterval(() => count.hidden || draw(), 200);
  draw();
  sheet.dialog.addEventListener("close", () => {
    stop();
    clearInterval(ticker);
    const race = state.lobby;
    if (race && (isOver(race) || !(isIn(race) || race.isYours))) update({ lobby: null });
  });
}

/** Everyone in the board's race, for whom the strip above it may have no room. */
export function openStandings() {
  const racers = el("div");
  const actions = el("div", "actions");
  const sheet = openSheet(say("web-standings"), actions, racers);
  const draw = () => {
    const { race } = state;
    if (!race) return sheet.close();
    fill(racers, isOver(race) && el("p", "about", say("web-race-over")), racerList(race));
    actions.hidden = !race.isYours || isOver(race);
  };
  fill(actions, state.race && endButton(state.race));
  sheet.dialog.addEventListener("close", onUpdate(draw));
  draw();
}

/**
 * @param {Race} race
 * @returns {string} The ID of a message.
 */
function situation(race) {
  if (isOver(race)) return race.stage === "cancelled" ? "web-race-cancelled" : "web-race-over";
  if (race.stage === "lobby" && race.isYours) return "web-race-yours";
  if (race.stage === "lobby") return isIn(race) ? "web-race-waiting" : "web-race-open";
  if (!isIn(race)) return race.isYours ? "web-race-hosting" : "web-race-without-you";
  return race.stage === "countdown" ? "web-race-countdown" : "web-race-started";
}

/**
 * The one to press next comes last.
 * @param {Sheet} sheet
 * @param {Race} race
 */
function buttonsFor(sheet, race) {
  /** @type {(type: "join-race" | "leave-race" | "start-race" | "cancel-race", label: string, style?: string) => HTMLElement} */
  const asking = (type, label, style = "") =>
    button(`button ${style}`, () => sheet.ask({ type, race: race.id }), say(label));
  if (isOver(race)) return [];
  if (race.stage === "lobby") {
    return [
      race.isYours && asking("cancel-race", "button-cancel"),
      isIn(race)
        ? asking("leave-race", "button-leave")
        : asking("join-race", "button-join", race.isYours ? "" : "primary"),
      race.isYours && asking("start-race", "button-start", "primary"),
    ].filter((one) => one !== false);
  }
  const enter = () => sheet.submit({ type: "enter-race", race: race.id });
  return [
    race.isYours && endButton(race),
    isIn(race) && asking("leave-race", "button-leave"),
    isIn(race) && race.stage === "running" && button("button primary", enter, say("button-my-board")),
  ].filter((one) => one !== false);
}

/** @param {Race} race */
function endButton(race) {
  const label = say("web-end-race");
  const end = () => askFromBoard({ type: "end-race", race: race.id });
  return button("button", () => askFirst(label, say("web-ask-to-end-race"), label, end), label);
}

/** @param {Race} race */
export function isOver({ stage }) {
  return stage !== "lobby" && stage !== "countdown" && stage !== "running";
}

/** @param {Race} race */
function isIn(race) {
  return race.racers.some((racer) => racer.isYou);
}

/** @param {Race} race */
export function racerList(race) {
  const hasBegun = !["lobby", "countdown", "cancelled", "never-started"].includes(race.stage);
  const rows = race.racers.map((racer) => {
    const row = el(
      "li",
      `racer ${racer.state} ${racer.isYou ? "you" : ""}`,
      el("span", "name", racer.isYou ? say("web-you") : racer.name),
      el("span", "result", hasBegun ? progressOf(racer) : say("web-racer-ready")),
      hasBegun && el("span", "track"),
    );
    return styled(row, { percent: `${racer.percent}%` });
  });
  return el("ol", "racers", ...rows);
}

/** @param {Racer} racer */
function progressOf({ state, percent, time }) {
  const labels = {
    waiting: "web-racer-waiting",
    playing: "web-racer-playing",
    finished: "web-racer-finished",
    helped: "web-racer-helped",
    "saw-solution": "web-racer-saw-solution",
    "gave-up": "web-racer-gave-up",
  };
  return say(labels[state], { percent, time: time ?? "" });
}
