// A race: its lobby, and everyone's progress.

import { button, el, fill, setText, styled } from "../dom.js";
import { askFromBoard } from "../net/answers.js";
import { onUpdate, state, update } from "../state.js";
import { say } from "../words.js";
import { openSheet } from "./sheet.js";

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

/** Shows `state.lobby` for as long as the sheet is open. */
export function openRace() {
  if (!state.lobby) return;
  const about = el("p", { class: "about", role: "status" });
  const racers = el("div");
  const actions = el("div", "actions");
  const sheet = openSheet(state.lobby.title, about, racers, actions);

  const draw = () => {
    const race = state.lobby;
    if (!race) return sheet.close();
    const { text, action } = nextStep(sheet, race);
    setText(about, say(text));
    fill(racers, racerList(race));
    // The same button stays, so that someone joining does not take the focus from it.
    if (actions.textContent !== (action?.textContent ?? "")) fill(actions, action);
  };
  const stop = onUpdate(draw);
  draw();
  sheet.dialog.addEventListener("close", () => {
    stop();
    const race = state.lobby;
    const isWorthKeeping = race && isIn(race) && (race.stage === "lobby" || race.stage === "running");
    if (race && !isWorthKeeping) update({ lobby: null });
  });
}

/**
 * @param {Sheet} sheet
 * @param {Race} race
 * @returns {{text: string, action?: HTMLElement}}
 */
function nextStep(sheet, race) {
  /** @type {(label: string, onPress: () => unknown) => HTMLElement} */
  const action = (label, onPress) => button("button primary", onPress, say(label));
  if (race.stage === "running" && isIn(race)) {
    const enter = () => sheet.submit({ type: "enter-race", race: race.id });
    return { text: "web-race-started", action: action("button-my-board", enter) };
  }
  if (race.stage === "running") return { text: "web-race-without-you" };
  if (race.stage !== "lobby") return { text: "web-race-over" };
  if (!isIn(race)) {
    return {
      text: "web-race-open",
      action: action("button-join", () => sheet.ask({ type: "join-race", race: race.id })),
    };
  }
  if (!race.isYours) return { text: "web-race-waiting" };
  return {
    text: "web-race-yours",
    action: action("button-start", () => sheet.ask({ type: "start-race", race: race.id })),
  };
}

/** @param {Race} race */
function isIn(race) {
  return race.racers.some((racer) => racer.isYou);
}

/** @param {Race} race */
export function racerList(race) {
  const rows = race.racers.map((racer) => {
    const row = el(
      "li",
      `racer ${racer.state} ${racer.isYou ? "you" : ""}`,
      el("span", "name", racer.isYou ? say("web-you") : racer.name),
      el("span", "result", race.stage === "lobby" ? say("web-racer-ready") : progressOf(racer)),
      race.stage !== "lobby" && el("span", "track"),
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
