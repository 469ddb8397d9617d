// Grids that are pasted into the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { render, Server, solve } from "./rig/binary.js";
import { NETWORK_ERRORS } from "./rig/browser.js";
import { openByLink, PUZZLE } from "./rig/player.js";

test("a pasted picture can be played", async (t) => {
  const player = await openByLink(t, await Server.start(t));
  await player.paste(render(PUZZLE));
  await player.press("Play");
  await player.seesGrid(PUZZLE);
  await player.seesCell("r1c1, 5, given");
});

test("pasted text is explained and solved, and the game is still there", async (t) => {
  const player = await openByLink(t, await Server.start(t));
  const game = await player.grid();

  await player.paste(PUZZLE);
  await player.press("Explain");
  await player.frame.getByRole("heading", { name: "Step 1" }).waitFor();
  await player.press("Next");
  await player.frame.getByRole("heading", { name: "Step 2" }).waitFor();
  assert.match(await player.grid(), new RegExp(PUZZLE));

  await player.paste(PUZZLE);
  await player.press("Solve");
  await player.seesGrid(solve(PUZZLE));
  await player.press("Back to the game");
  await player.seesGrid(game);
});

test("a paste that is no grid is refused, and can be put right", async (t) => {
  const player = await openByLink(t, await Server.start(t), { allowedErrors: NETWORK_ERRORS });
  await player.paste(PUZZLE.slice(1));
  await player.hears(/80/);
  await player.dialog.getByRole("textbox").fill(PUZZLE);
  await player.press("Read");
  await player.press("Play");
  await player.seesGrid(PUZZLE);
});

test("one of several puzzles is chosen, and played with its entries and notes", async (t) => {
  const player = await openByLink(t, await Server.start(t), { allowedErrors: NETWORK_ERRORS });
  await player.paste(`4.1.....123.....\n:0000:x:${PUZZLE.replace(".", "+1")}:::`);
  await player.dialog.getByRole("button", { name: /9x9, 30 givens/ }).click();
  await player.press("Solve");
  await player.hears(/the 1 at r1c3 is wrong/);
  await player.paste(`:0000:x:${PUZZLE.replace(".", "+4")}:::`);
  await player.press("Play");
  await player.seesCell("r1c3, 4");
  await player.seesCell("r1c4, blank, notes 2 6");
});

test("a paste is told its grade, that it has several solutions, and that it counted as help", async (t) => {
  const player = await openByLink(t, await Server.start(t));
  await player.paste(PUZZLE);
  await player.press("Explain");
  await player.hears(/9x9, rated/);
  await player.paste("4.1.....12......");
  await player.press("Explain");
  await player.hears(/several solutions/);
  await player.press("Back to the game");

  await player.openScreen("Daily");
  await player.press("Play");
  await player.frame.getByRole("heading", { name: /^Daily \d/ }).waitFor();
  await player.paste(await player.grid());
  await player.press("Solve");
  await player.hears(/counts as help/);
});
