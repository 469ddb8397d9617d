// The others: a race's progress, who is on a shared board, and invitations to what they are playing.

import { colourOf } from "../board/grid.js";
import { button, el, fill, iconButton, styled } from "../dom.js";
import { icon } from "../icons.js";
import { askFromBoard } from "../net/answers.js";
import { isOver, joinRace, openRace, openStandings, racerList } from "../screens/race.js";
import { onChange, state, update } from "../state.js";
import { plain, say } from "../words.js";

/** @import { Person } from "../protocol.js" */

export function createCompany() {
  const strip = el("section", { class: "company", "aria-label": say("web-players"), tabindex: 0 });
  onChange(
    () => {
      const people = state.people.map(({ name, colour, game, race }) => [name, colour, game, race]);
      return JSON.stringify([state.board?.id, state.race, state.lobby, people]);
    },
    () => {
      const { board, race, lobby, people } = state;
      const here = people.filter((person) => person.game === board?.id);
      fill(
        strip,
        ...invitations(),
        lobby && button("chip", openRace, icon("flag"), el("span", "name", lobby.title)),
        race && iconButton("flag", say("web-standings"), openStandings),
        race && racerList(race),
        ...here.map((person) => el("span", "chip", avatar(person), el("span", "name", person.name))),
      );
      strip.hidden = strip.childElementCount === 0;
    },
  );
  // A lobby that has been put aside comes back when its race starts.
  onChange(
    () => state.lobby?.stage,
    (stage, before) => before === "lobby" && (stage === "countdown" || stage === "running") && openRace(),
  );
  onChange(
    () => state.race !== null && isOver(state.race),
    (hasEnded) => {
      if (hasEnded && state.board?.state === "playing")
        update({ message: { text: plain(say("web-race-over")), tone: "news" } });
    },
  );
  return strip;
}

/** One for each game or race that the player is not in. A racer is left in peace. */
function invitations() {
  if (state.race && !isOver(state.race) && state.board?.state === "playing") return [];
  const seen = new Set([state.board?.id, state.race?.id, state.lobby?.id]);
  return state.people.flatMap((person) => {
    const { name, game, race } = person;
    const id = race ?? game;
    if (id === null || seen.has(id)) return [];
    seen.add(id);
    const text = say(race ? "web-invite-race" : "web-invite-coop", { name });
    const join = race ? () => joinRace(race) : () => askFromBoard({ type: "resume", game: id });
    const label = el("span", "name", text);
    return [el("span", "chip invitation", avatar(person), label, button("join", join, say("button-join")))];
  });
}

/** @param {Person} person */
function avatar(person) {
  const initial = [...person.name][0]?.toUpperCase();
  return styled(el("span", { class: "avatar", "aria-hidden": true }, initial), { person: colourOf(person) });
}
