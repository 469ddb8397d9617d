// Two players in one Activity.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "./rig/binary.js";
import { DiscordApi } from "./rig/discord-api.js";
import { openInDiscord } from "./rig/player.js";
import { becomes } from "./rig/wait.js";

const HTML_NAME = "<img src=x onerror=a()><b>Bo</b>";

async function openTwo(t, secondName) {
  const discord = await DiscordApi.start(t);
  const server = await Server.start(t, discord);
  return [
    await openInDiscord(t, server, discord, "Ann"),
    await openInDiscord(t, server, discord, secondName),
  ];
}

function company(player) {
  return player.frame.getByRole("region", { name: "Players" });
}

test("co-op shows each other's cursors and moves, and undo takes back one's own", async (t) => {
  const [ann, bo] = await openTwo(t, HTML_NAME);
  await ann.start("Co-op", "4x4");
  await bo.press("Join");
  await bo.seesGrid(await ann.grid());
  const [first, second, third] = await ann.movesToWin();

  await ann.type(first.cell, first.digit);
  await bo.seesCell(`${first.cell}, ${first.digit}, Ann is here`);
  await bo.type(second.cell, second.digit);
  await ann.seesCell(`${second.cell}, ${second.digit}, ${HTML_NAME} is here`);
  await company(ann).getByText(HTML_NAME).waitFor();

  await ann.press("Undo");
  await bo.seesCell(`${first.cell}, blank, Ann is here`);
  await bo.seesCell(`${second.cell}, ${second.digit}`);

  await bo.cell(third.cell).click();
  await ann.seesCell(`${third.cell}, blank, ${HTML_NAME} is here`);
  await ann.seesCell(`${second.cell}, ${second.digit}`);

  await ann.win();
  await bo.seesWin();
  await becomes(async () => (await ann.frame.getByRole("main").innerText()).includes(`${HTML_NAME} 1`), true);
  assert.equal(await ann.frame.locator("img[src=x]").count(), 0);

  await bo.page.close();
  await company(ann).waitFor({ state: "hidden" });
});

test("a race gives each their own board, and shows the other's progress", async (t) => {
  const [ann, bo] = await openTwo(t, "Bo");
  await ann.start("Race", "4x4", "Open the lobby");
  await bo.press("Join");
  await ann.dialog.getByRole("listitem").filter({ hasText: "Bo" }).waitFor();
  await ann.press("Start");
  await bo.dialog.getByRole("timer").waitFor();
  for (const player of [ann, bo]) await player.dialog.waitFor({ state: "detached" });
  const puzzle = await ann.grid();
  assert.equal(puzzle.length, 16);
  await bo.seesGrid(puzzle);
  const progress = (viewer, name) => company(viewer).getByRole("listitem").filter({ hasText: name });

  const [{ cell, digit }] = await ann.movesToWin();
  await ann.type(cell, digit);
  await becomes(() => progress(bo, "Ann").textContent(), /[1-9]\d*%/);
  await ann.win();
  await becomes(() => progress(bo, "Ann").textContent(), /✓/);
  assert.equal(await bo.grid(), puzzle);

  await bo.win();
  await becomes(() => progress(ann, "Bo").textContent(), /✓/);
  assert.match(await company(bo).getByRole("listitem").first().textContent(), /^Ann/);
  assert.match(await bo.frame.getByRole("main").innerText(), /2nd of 2/);

  for (const player of [bo, ann]) {
    await player.press("Rematch");
    await player.dialog.waitFor();
  }
  await bo.dialog.getByRole("listitem").filter({ hasText: "Ann" }).waitFor();
  await ann.press("Leave");
  await bo.dialog.getByRole("listitem").filter({ hasText: "Ann" }).waitFor({ state: "detached" });
  await bo.press("Cancel");
  await ann.dialog.getByText("This race was cancelled.").waitFor();
});

test("a host ends a race from its standings, and the others are told", async (t) => {
  const [ann, bo] = await openTwo(t, "Bo");
  await ann.start("Race", "4x4", "Open the lobby");
  await bo.press("Join");
  await ann.dialog.getByText("Racers: 2").waitFor();
  await ann.press("Start");
  for (const player of [ann, bo]) await player.dialog.waitFor({ state: "detached" });
  await ann.press("Standings");
  await ann.press("End the race");
  await ann.dialogNamed("End the race").getByRole("button", { name: "End the race" }).click();
  await bo.hears(/This race is over/);
});
