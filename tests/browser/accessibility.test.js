// axe-core on every screen: in the light theme on a desktop, and in the dark one on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { Server } from "./rig/binary.js";
import { DESKTOP, NETWORK_ERRORS, newPage, PHONE } from "./rig/browser.js";
import { DiscordApi } from "./rig/discord-api.js";
import { NEEDS_STEPS, openByLink, openInDiscord, Player, PUZZLE } from "./rig/player.js";
import { KILLER } from "./rig/variants.js";

const LOOKS = {
  light: { ...DESKTOP, colorScheme: "light", reducedMotion: "reduce" },
  dark: { ...PHONE, colorScheme: "dark", reducedMotion: "reduce" },
};

/** Gives a line for each violation on the screen as it stands. */
async function violations({ frame }, screen) {
  if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(axe.source);
  const found = await frame.evaluate(async () => {
    // A colour that is still fading in has too little contrast.
    const ending = document
      .getAnimations()
      .filter((one) => one.effect.getComputedTiming().endTime < Infinity);
    await Promise.allSettled(ending.map((animation) => animation.finished));
    const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
    return (await window.axe.run(options)).violations;
  });
  return found.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${screen}: ${id} at ${node.target}: ${node.failureSummary}`),
  );
}

/** Runs a tour for each look. The whole tour is made before it fails, so that every violation is listed. */
function testTour(name, tour) {
  for (const [theme, look] of Object.entries(LOOKS)) {
    test(`${name}, ${theme}`, async (t) => {
      const found = [];
      await tour(t, look, async (player, screen) => found.push(...(await violations(player, screen))));
      assert.deepEqual(found, []);
    });
  }
}

testTour("the board and its help", async (t, look, check) => {
  const server = await Server.start(t);
  const player = await openByLink(t, server, { ...look, allowedErrors: NETWORK_ERRORS });
  await player.paste(PUZZLE);
  await player.dialog.getByRole("img").waitFor();
  await check(player, "a reading");
  await player.press("Play");
  await player.dialog.waitFor({ state: "detached" });

  await player.type("r1c4", 6, "Control+Shift+Digit1");
  await player.type("r2c2", "Control+Digit2", "Shift+Digit7", "Control+Shift+Digit6");
  await player.type("r1c3", 7);
  await player.hears(/r1c5/);
  await check(player, "marks and a refusal");
  await player.cell("r1c6").click({ button: "right" });
  await player.dialogNamed("Keypad").waitFor();
  await check(player, "the keypad at a cell");
  await player.press("2");
  await player.useTool("Check");
  await player.hears(/Not quite/);
  await check(player, "a check");
  await player.press("More");
  await check(player, "the tools");
  await player.press("Solve");
  await check(player, "a question");
  await player.press("Solve");
  await player.hears(/Here is the solution/);
  await check(player, "a solution");

  await player.playPuzzle(NEEDS_STEPS);
  await player.press("Hint");
  await player.frame.getByRole("button", { name: "Why?" }).waitFor();
  await check(player, "a hint");
  await player.press("Why?");
  await check(player, "a step");
  await player.press("Back to the game");
  await player.press("Pause");
  await player.hears(/Paused/);
  await check(player, "a pause");
  await player.press("Resume");
  await player.atBoard();

  await player.playVariant(KILLER);
  await check(player, "a killer's rule");
  await player.cell("r7c5").click();
  await player.hears(/Cage 19/);
  await check(player, "a cage's combinations");

  const stranger = new Player(await newPage(t, look));
  await stranger.page.goto(server.origin);
  await stranger.hears(/You need a link/);
  await check(stranger, "signed out");
  await server.stop("SIGTERM");
  await player.hears(/Offline/);
  await check(player, "offline");
});

testTour("the menu's screens, and playing together", async (t, look, check) => {
  const discord = await DiscordApi.start(t);
  const server = await Server.start(t, discord);
  const ann = await openInDiscord(t, server, discord, "Ann", look);
  const bo = await openInDiscord(t, server, discord, "Bo", look);

  await bo.start("Co-op", "4x4");
  await bo.cell("r2c2").click();
  await ann.frame.getByRole("button", { name: "Join" }).waitFor();
  await check(ann, "an invitation");
  await ann.press("Join");
  await ann.board.getByRole("gridcell", { name: /Bo is here/ }).waitFor();
  await check(ann, "co-op");

  await bo.start("Race", "4x4", "Open the lobby");
  await ann.press("Join");
  await ann.hears(/You are in/);
  await check(ann, "a lobby");
  await bo.press("Start");
  await ann.dialog.getByRole("timer").waitFor();
  await check(ann, "a countdown");
  await ann.dialog.waitFor({ state: "detached" });
  await check(ann, "a race");
  await ann.win();
  await check(ann, "a win");

  await ann.press("Menu");
  await check(ann, "the menu");
  await ann.closeDialog();
  const textsOnceLoaded = {
    "New game": "Level",
    Daily: "Level",
    "My games": "to fill",
    "Paste a grid": "Read",
    Stats: "Median",
    Leaderboard: "Nobody here",
    Settings: "Show mistakes",
    "How to play": "Cell first",
  };
  for (const [screen, text] of Object.entries(textsOnceLoaded)) {
    await ann.openScreen(screen);
    await ann.dialog.getByText(text).first().waitFor();
    await check(ann, screen);
    await ann.closeDialog();
  }
});

testTour("the course", async (t, look, check) => {
  const player = await openByLink(t, await Server.start(t), look);
  await player.openScreen("Learn");
  await player.dialog.getByText("Sets and last resorts").click();
  await check(player, "the course");
  await player.press("WXYZ-wing");
  await player.dialogNamed("WXYZ-wing").waitFor();
  await check(player, "a lesson");
  await player.press("Practice");
  await player.dialog.getByRole("gridcell", { name: /given/ }).first().waitFor();
  await player.press("1");
  await player.dialog.getByRole("gridcell", { name: /given/ }).first().click();
  await player.hears(/already holds/);
  await check(player, "a practice");
  await player.press("Answer");
  await player.dialog.getByText("Here is one answer").waitFor();
  await check(player, "an answer");
});
