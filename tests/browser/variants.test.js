// Killer, jigsaw and X.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, Server } from "./rig/binary.js";
import { NETWORK_ERRORS, PHONE } from "./rig/browser.js";
import { DiscordApi } from "./rig/discord-api.js";
import { openByLink, openInDiscord } from "./rig/player.js";
import { JIGSAW, KILLER, movesToWin, X } from "./rig/variants.js";
import { becomes } from "./rig/wait.js";

async function win(player) {
  for (const { cell, digit } of movesToWin(await player.labels())) await player.type(cell, digit);
  await player.seesWin();
}

/** Waits for the sums under the board to read so, without the combinations that are struck out. */
function seesSums(player, expected) {
  const parts = player.frame.getByRole("status", { name: "Sums" }).locator("> :not(s)");
  return becomes(async () => (await parts.allTextContents()).join(" | "), expected);
}

/** Waits for just these cells to have a class. */
function seesMarked(player, name, expected) {
  const marked = player.board.locator(`.${name}`);
  const cells = () =>
    marked.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.slice(0, 4)).join(" "));
  return becomes(cells, expected);
}

async function selectAll(player, first, ...others) {
  await player.cell(first).click();
  for (const cell of others) await player.cell(cell).click({ modifiers: ["ControlOrMeta"] });
}

test("a whole killer is started, solved from its cells' names alone, and won", async (t) => {
  const player = await openByLink(t, await Server.start(t));
  await player.start("New game", "9x9", "Start", "Killer");
  await player.hears(/no digit repeats in a cage/);
  await player.openScreen("How to play");
  await player.dialog.getByText("no digit repeats in a cage").waitFor();
  await player.closeDialog();
  await win(player);
});

test("a pasted killer is played with its cages", async (t) => {
  const player = await openByLink(t, await Server.start(t));
  await player.paste(generate("killer"));
  await player.press("Play");
  await player.hears(/no digit repeats in a cage/);
  await win(player);
});

test("a cage shows its combinations and a selection its sum, even with no connection", async (t) => {
  const server = await Server.start(t);
  const player = await openByLink(t, server, { allowedErrors: NETWORK_ERRORS });
  await player.playVariant(KILLER);
  await player.seesCell("r5c7, blank, 22 cage at r4c6, size 4");
  await player.cell("r1c4").click();
  await seesSums(player, "Cage 14 | 5+9 | 6+8");
  // Column 6 has an 8, and the cage has no other cell.
  await player.cell("r2c6").click();
  await seesSums(player, "Cage 10 | 1+9 | 3+7 | 4+6");

  await selectAll(player, "r1c4", "r1c5", "r4c8");
  await seesSums(player, "Sum 16");
  await selectAll(player, "r4c7", "r5c6", "r5c7", "r6c1");
  await seesSums(player, "Sum 14 + ? | Blank cells not counted: 1");
  await selectAll(player, "r1c4", "r6c1");
  await seesSums(player, "");

  await server.stop("SIGTERM");
  await player.hears(/Offline/);
  await player.type("r1c4", 9);
  await seesSums(player, "Cage 14, 5 left | 5");
  await player.type("r1c5", 4);
  await player.seesCell("r1c5, 4, wrong, 14 cage at r1c4, size 2");
  await server.run();
  await player.hears(/add up to 13/);
  await player.seesCell("r1c5, blank, 14 cage at r1c4, size 2");
  await seesMarked(player, "cause", "r1c4 r1c5");
});

test("a cage repeats no digit, and eleven combinations move nothing on a phone", async (t) => {
  const player = await openByLink(t, await Server.start(t), PHONE);
  await player.playVariant(KILLER);
  await player.type("r5c7", 8);
  await player.hears(/22 cage at r4c6/);
  await seesMarked(player, "cause", "r4c6 r5c7");
  await player.seesGrid(KILLER.grid);

  await player.press("Dismiss");
  const modes = player.frame.getByRole("group", { name: "What the keys write" });
  const places = () => Promise.all([player.board.boundingBox(), modes.boundingBox()]);
  const [board, pad] = await places();
  await player.cell("r7c1").click();
  await seesSums(player, /^Cage 27/);
  const sums = await player.frame.getByRole("status", { name: "Sums" }).boundingBox();
  assert.deepEqual(await places(), [board, pad]);
  assert.ok(sums.y >= board.y + board.height && sums.y + sums.height <= pad.y);
});

test("peers follow a jigsaw's regions and an X's diagonals", async (t) => {
  const player = await openByLink(t, await Server.start(t));
  await player.playVariant(JIGSAW);
  await player.hears(/take the place of the boxes/);
  await player.type("r2c4", 5);
  await player.hears(/region at r1c1/);
  await seesMarked(player, "cause", "r1c1 r2c4");
  await seesMarked(player, "peer", "r1c1 r1c4 r2c1 r2c2 r2c3 r2c5 r2c6 r3c1 r3c4 r4c4 r5c4 r6c4");
  await player.seesCell("r2c4, blank, region at r1c1");
  await win(player);

  await player.playVariant(X);
  await player.type("r6c6", 2);
  await player.hears(/diagonal from the top left/);
  await seesMarked(player, "cause", "r2c2 r6c6");
  await seesMarked(player, "peer", /^r1c1 r1c6 r2c2 r2c6 r3c3 r3c6 r4c4 r4c6 r5c4/);
  await player.seesCell("r6c1, blank, diagonal from the top right");
});

test("a variant is chosen for co-op, a race and the daily, from what is offered", async (t) => {
  const discord = await DiscordApi.start(t);
  const server = await Server.start(t, discord);
  const ann = await openInDiscord(t, server, discord, "Ann");
  const bo = await openInDiscord(t, server, discord, "Bo");

  await ann.openScreen("Co-op");
  await ann.choose("4x4");
  await ann.choose("Jigsaw");
  assert.equal(await ann.dialog.getByRole("radio", { name: "4x4" }).count(), 0);
  assert.ok(await ann.dialog.getByRole("radio", { name: "6x6" }).isChecked());
  assert.equal(await ann.dialog.getByRole("radio", { name: "Extreme" }).count(), 0);
  await ann.press("Start");
  await ann.hears(/take the place of the boxes/);
  const [{ cell, digit }] = movesToWin(await ann.labels());
  await ann.type(cell, digit);
  await bo.press("Join");
  await bo.hears(/take the place of the boxes/);

  await bo.start("Race", "6x6", "Open the lobby", "Killer");
  await bo.frame.getByRole("dialog", { name: /6x6 killer/ }).waitFor();

  await ann.openScreen("Daily");
  await ann.choose("X");
  await ann.choose("Easy");
  await ann.press("Play");
  await ann.hears(/two marked diagonals/);
  await win(ann);
  await ann.openScreen("Leaderboard");
  await ann.choose("Easy");
  await ann.dialog.getByText("Ann").waitFor();
  await ann.choose("Classic");
  await ann.dialog.getByText("Nobody here").waitFor();
});
