// The player's unfinished games, to resume or delete.

import { button, el, iconButton } from "../dom.js";
import { icon } from "../icons.js";
import { say } from "../words.js";
import { caption } from "./controls.js";
import { openNewGame } from "./new-game.js";
import { askFirst, openSheet } from "./sheet.js";

/** @import { Listed, Request } from "../protocol.js" */
/** @import { Sheet } from "./sheet.js" */

export function openGames() {
  return list(openSheet(say("web-games")), { type: "games" });
}

/**
 * @param {Sheet} sheet
 * @param {Request} request One that is answered with the games.
 */
async function list(sheet, request) {
  const games = (await sheet.ask(request))?.games;
  if (!games) return;
  sheet.show(
    games.length > 0
      ? el("ul", "list", ...games.map((game) => row(sheet, game)))
      : el("p", "empty", icon("games"), say("web-no-games")),
    el(
      "div",
      "actions",
      button("button", () => openNewGame("new"), icon("plus"), say("web-new-game")),
    ),
  );
}

/**
 * @param {Sheet} sheet
 * @param {Listed} game
 */
function row(sheet, { id, title, progress, isCurrent, isAttempt }) {
  const resume = () => sheet.submit({ type: "resume", game: id });
  const askToDelete = () => {
    const question = isAttempt ? `${say("ask-to-delete")} ${say("delete-forfeits")}` : say("ask-to-delete");
    askFirst(title, question, say("button-delete"), () => list(sheet, { type: "delete", game: id }));
  };
  return el(
    "li",
    "game",
    button("row", resume, caption(title, progress), isCurrent && el("span", "badge", say("web-current"))),
    iconButton("trash", say("web-delete-game", { title }), askToDelete),
  );
}
