// The server's best at the daily.

import { el, fill } from "../dom.js";
import { icon } from "../icons.js";
import { say } from "../words.js";
import { caption, choice } from "./controls.js";
import { dailyLevel, levelChoice, levelsOf } from "./new-game.js";
import { openSheet } from "./sheet.js";

/** @import { Answer, Request } from "../protocol.js" */
/** @typedef {Extract<Request, {type: "leaderboard"}>} Query */

export function openLeaderboard() {
  /** @type {Query} */
  let query = { type: "leaderboard", period: "today", level: dailyLevel() };
  const results = el("div", { class: "leaders", "aria-live": "polite" });

  /** @param {Partial<Query>} changes */
  const load = async (changes) => {
    query = { ...query, ...changes };
    const leaders = (await sheet.ask(query))?.leaders;
    fill(results, leaders && ranking(leaders));
  };

  /** @type {[Query["period"], string][]} */
  const periods = [
    ["today", say("web-today")],
    ["yesterday", say("web-yesterday")],
    ["week", say("web-this-week")],
    ["all", say("web-all-time")],
  ];
  const sheet = openSheet(
    say("web-leaderboard"),
    choice(say("web-period"), periods, query.period, (period) => load({ period })),
    levelChoice(levelsOf("9x9"), query.level, (level) => load({ level })),
    results,
  );
  return load({});
}

/** @param {NonNullable<Answer["leaders"]>} leaders */
function ranking(leaders) {
  if (leaders.length === 0) return el("p", "empty", icon("trophy"), say("web-no-leaders"));
  const rows = leaders.map(({ place, name, isYou, result, isHelped }) =>
    el(
      "li",
      "row",
      el("span", "place", String(place)),
      caption(name, isHelped ? say("card-helped") : null),
      isYou && el("span", "badge", say("web-you")),
      el("span", "result", result),
    ),
  );
  return el("ol", "list", ...rows);
}
