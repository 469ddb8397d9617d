// The server's best at the daily.

import { el, fill } from "../dom.js";
import { icon } from "../icons.js";
import { say } from "../words.js";
import { caption, choice } from "./controls.js";
import { createKindChoice, usualDaily } from "./kind.js";
import { openSheet } from "./sheet.js";

/** @import { Answer, Request } from "../protocol.js" */
/** @typedef {Extract<Request, {type: "leaderboard"}>} Query */

export function openLeaderboard() {
  /** @type {Query["period"]} */
  let period = "today";
  const results = el("div", { class: "leaders", "aria-live": "polite" });

  const load = async () => {
    const { variant, level } = kind;
    const leaders = (await sheet.ask({ type: "leaderboard", period, variant, level }))?.leaders;
    fill(results, leaders && ranking(leaders));
  };
  const { kind, variantRow, levelRow } = createKindChoice(usualDaily(), load);

  /** @type {[Query["period"], string][]} */
  const periods = [
    ["today", say("web-today")],
    ["yesterday", say("web-yesterday")],
    ["week", say("web-this-week")],
    ["all", say("web-all-time")],
  ];
  const sheet = openSheet(
    say("web-leaderboard"),
    choice(say("web-period"), periods, period, (chosen) => {
      period = chosen;
      return load();
    }),
    variantRow,
    levelRow,
    results,
  );
  return load();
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
