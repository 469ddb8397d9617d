// The screens that the menu leads to.

import { test } from "node:test";
import { Server } from "./rig/binary.js";
import { openByLink, PUZZLE } from "./rig/player.js";
import { becomes } from "./rig/wait.js";

test("an unfinished game can be resumed, and another deleted", async (t) => {
  const player = await openByLink(t, await Server.start(t));
  await player.playPuzzle();
  await player.type("r1c3", 4);
  await player.start("New game", "4x4");
  const [{ cell, digit }] = await player.movesToWin();
  await player.type(cell, digit);

  await player.openScreen("My games");
  await player.dialog.getByRole("button", { name: /50 to fill/ }).click();
  await player.seesGrid(PUZZLE.replace(".", "4"));

  await player.openScreen("My games");
  const small = player.dialogNamed("My games").getByRole("button", { name: /^Delete .*4x4/ });
  await small.click();
  await player.press("Delete");
  await player
    .dialogNamed("My games")
    .getByRole("button", { name: /50 to fill/ })
    .waitFor();
  await becomes(() => small.count(), 0);
});

test("settings change the board at once, and last", async (t) => {
  const player = await openByLink(t, await Server.start(t));
  const timer = player.frame.getByRole("timer");
  await player.playPuzzle();
  await player.type("r1c3", 1);
  await player.seesCell("r1c3, 1");
  await timer.waitFor();

  await player.openScreen("Settings");
  await player.dialog.getByRole("switch", { name: "Show the timer" }).uncheck();
  await player.dialog.getByRole("switch", { name: "Show mistakes" }).check();
  await player.closeDialog();
  await player.seesCell("r1c3, 1, wrong");

  await player.page.reload();
  await player.seesCell("r1c3, 1, wrong");
  await timer.waitFor({ state: "hidden" });
});
