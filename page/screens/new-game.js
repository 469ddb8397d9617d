// Starts a game: one's own, a co-op game, a race or the daily.

import { button, el, fill } from "../dom.js";
import { prefer, preferences } from "../preferences.js";
import { state } from "../state.js";
import { levelName, say } from "../words.js";
import { choice } from "./controls.js";
import { openRace } from "./race.js";
import { openSheet } from "./sheet.js";

const KINDS = {
  new: { title: "web-new-game", about: "web-about-new", start: "button-start" },
  coop: { title: "web-coop", about: "web-about-coop", start: "button-start" },
  "open-race": { title: "web-race", about: "web-about-race", start: "web-open-lobby" },
};

/** @param {keyof typeof KINDS} type */
export function openNewGame(type) {
  const sizes = state.welcome?.sizes ?? [];
  const levels = el("div");
  let { size, level } = preferences;

  /** @param {string} name */
  const chooseSize = (name) => {
    size = name;
    const offered = levelsOf(size);
    if (!offered.includes(level)) level = offered[offered.length - 1];
    fill(
      levels,
      levelChoice(offered, level, (chosen) => (level = chosen)),
    );
  };
  const start = async () => {
    prefer({ size, level });
    const answer = await sheet.submit({ type, size, level });
    if (answer?.race && !answer.board) openRace();
  };

  chooseSize(size);
  const kind = KINDS[type];
  const sheet = openSheet(
    say(kind.title),
    el("p", "about", say(kind.about)),
    choice(
      say("web-size"),
      sizes.map(({ name }) => [name, name]),
      size,
      chooseSize,
    ),
    levels,
    el("div", "actions", button("button primary", start, say(kind.start))),
  );
}

export function openDaily() {
  let level = dailyLevel();
  const play = () => sheet.submit({ type: "daily", level });
  const sheet = openSheet(
    say("web-daily"),
    el("p", "about", say("web-about-daily")),
    levelChoice(levelsOf("9x9"), level, (chosen) => (level = chosen)),
    el("div", "actions", button("button primary", play, say("button-play"))),
  );
}

/** @param {string} size */
export function levelsOf(size) {
  return state.welcome?.sizes.find(({ name }) => name === size)?.levels ?? [];
}

/**
 * @param {string[]} levels
 * @param {string} current
 * @param {(level: string) => unknown} onChoose
 */
export function levelChoice(levels, current, onChoose) {
  return choice(
    say("web-level"),
    levels.map((level) => [level, levelName(level)]),
    current,
    onChoose,
  );
}

export function dailyLevel() {
  return state.welcome?.dailyLevel ?? "medium";
}
