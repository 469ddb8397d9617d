// The player's results: totals, the calendar of dailies, the latest times and the records.

import { el, styled } from "../dom.js";
import { icon } from "../icons.js";
import { say } from "../words.js";
import { openSheet } from "./sheet.js";

/** @import { Stats } from "../protocol.js" */

export async function openStats() {
  const sheet = openSheet(say("web-stats"));
  const stats = (await sheet.ask({ type: "stats" }))?.stats;
  if (!stats) return;
  sheet.show(
    el(
      "dl",
      "figures",
      figure("web-wins", stats.wins),
      figure("web-streak", stats.streak.current),
      figure("web-longest-streak", stats.streak.longest),
    ),
    el("section", {}, el("h3", {}, stats.calendarTitle), calendar(stats)),
    stats.bars.length > 0 && el("section", {}, el("h3", {}, stats.trendTitle), trend(stats)),
    el("p", "legend", el("i", "unhelped"), say("card-unhelped"), el("i", "helped"), say("card-helped")),
    stats.records.length > 0 ? records(stats) : el("p", "empty", icon("chart"), say("web-no-wins")),
  );
}

/**
 * @param {string} label
 * @param {number} value
 */
function figure(label, value) {
  return el("div", {}, el("dt", {}, say(label)), el("dd", {}, String(value)));
}

/** @param {Stats} stats */
function calendar({ weekdays, days }) {
  const label = say("web-days-solved", { solved: days.filter((day) => day.solve).length, days: days.length });
  return el(
    "div",
    { class: "calendar", role: "img", "aria-label": label },
    ...weekdays.map((name) => el("small", {}, name)),
    ...days.map(({ day, solve }) => el("span", solve ?? "", String(day))),
  );
}

/** @param {Stats} stats */
function trend({ trendTitle, bars, rules }) {
  return el(
    "div",
    { class: "trend", role: "img", "aria-label": trendTitle },
    ...rules.map(({ height, label }) => styled(el("small", "rule", label), { height })),
    ...bars.map(({ height, solve }) => styled(el("i", solve), { height })),
  );
}

/** @param {Stats} stats */
function records({ records }) {
  const headings = ["web-puzzle", "web-wins", "web-best", "web-median"];
  const rows = records.map(({ title, wins, best, median }) => {
    const values = [String(wins), best ?? "–", median ?? "–"];
    return el("tr", {}, el("th", { scope: "row" }, title), ...values.map((value) => el("td", {}, value)));
  });
  const head = el("tr", {}, ...headings.map((label) => el("th", { scope: "col" }, say(label))));
  return el("table", "records", el("thead", {}, head), el("tbody", {}, ...rows));
}
