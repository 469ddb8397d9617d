// One player, on `sudoku-bot web`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Server, solve } from "./rig/binary.js";
import { PHONE } from "./rig/browser.js";
import { NEEDS_STEPS, openByLink, PUZZLE } from "./rig/player.js";
import { becomes } from "./rig/wait.js";

async function openPuzzle(t) {
  const server = await Server.start(t);
  const player = await openByLink(t, server);
  await player.playPuzzle();
  return { server, player };
}

/** Fails if the page can scroll, or if a cell or a button is not wholly on the screen. */
async function assertFits({ frame }) {
  const overflow = await frame.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { width: scrollWidth, height: scrollHeight };
  });
  assert.deepEqual(overflow, PHONE.viewport);
  const targets = frame.getByRole("gridcell").or(frame.getByRole("button"));
  const outside = await targets.evaluateAll((elements) => {
    const isOutside = (box) =>
      box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    return elements.filter((one) => isOutside(one.getBoundingClientRect())).map((one) => one.outerHTML);
  });
  assert.deepEqual(outside, []);
}

test("a whole game by keyboard alone", async (t) => {
  const player = await openByLink(t, await Server.start(t));
  const { keyboard } = player.page;
  const solution = solve(await player.grid());
  const moves = await player.movesToWin();

  await becomes(async () => {
    await keyboard.press("Tab");
    return player.frame.evaluate(() => document.activeElement.role);
  }, "gridcell");
  const at = { row: 1, column: 1 };
  for (const { row, column, digit } of moves) {
    for (; at.row < row; at.row++) await keyboard.press("ArrowDown");
    if (at.column > column) {
      await keyboard.press("Home");
      at.column = 1;
    }
    for (; at.column < column; at.column++) await keyboard.press("ArrowRight");
    await keyboard.press(digit);
  }

  await player.seesWin();
  await player.hears(/You win!.*no help/);
  assert.equal(await player.grid(), solution);
});

test("a whole game by touch on a small phone, with no scrolling", async (t) => {
  const player = await openByLink(t, await Server.start(t), PHONE);
  const keypad = player.frame.getByRole("group", { name: "Keypad" });
  const key = (name) => keypad.getByRole("button", { name, exact: true });
  const moves = await player.movesToWin();
  const cellFirst = moves.pop();
  await assertFits(player);

  // With a digit chosen, a move is one tap.
  for (const digit of new Set(moves.map((move) => move.digit))) {
    await key(digit).tap();
    for (const { cell } of moves.filter((move) => move.digit === digit)) await player.cell(cell).tap();
    await assertFits(player);
  }
  await keypad.getByRole("button", { pressed: true }).tap();
  await player.cell(cellFirst.cell).tap();
  await key(cellFirst.digit).tap();

  await player.seesWin();
  await assertFits(player);
});

test("marks, colours and their history are saved", async (t) => {
  const { server, player } = await openPuzzle(t);
  await player.type("r1c3", "Control+Digit1", "Control+Digit2", "Shift+Digit4");
  await player.type("r1c4", "Shift+ArrowRight", "Control+Shift+Digit4");
  const seesMarks = async (viewer) => {
    await viewer.seesCell("r1c3, blank, notes 1 2, corner marks 4");
    await viewer.seesCell("r1c4, blank, green");
    await viewer.seesCell("r1c5, 7, given, green");
  };
  await seesMarks(player);
  await player.page.reload();
  await seesMarks(player);

  // Another browser has nothing stored, so all that it knows is the server's.
  const elsewhere = await openByLink(t, server);
  await seesMarks(elsewhere);
  await elsewhere.press("Undo");
  await player.seesCell("r1c4, blank");
  await player.seesCell("r1c5, 7, given");
  await player.page.keyboard.press("Control+Z");
  await player.seesCell("r1c3, blank, notes 1 2");

  await player.page.reload();
  await player.press("Redo");
  await player.press("Redo");
  await seesMarks(player);
});

test("a refused move is taken back, and its cause is named", async (t) => {
  const { player } = await openPuzzle(t);
  await player.type("r1c3", 7);
  await player.hears(/r1c5/);
  await player.seesCell("r1c3, blank");

  await player.type("r1c1", 1);
  await player.hears(/r1c1.*puzzle/);
  await player.seesGrid(PUZZLE);
});

test("a hint places a true digit, and its steps can be paged through", async (t) => {
  const { player } = await openPuzzle(t);
  const solution = solve(PUZZLE);
  await player.press("Hint");
  const hinted = player.board.getByRole("gridcell", { name: /from a hint/ });
  const [, row, column, digit] = /r(\d)c(\d), (\d)/.exec(await hinted.getAttribute("aria-label"));
  assert.equal(digit, solution[(row - 1) * 9 + (column - 1)]);
  await player.hears(new RegExp(`r${row}c${column}`));

  await player.playPuzzle(NEEDS_STEPS);
  await player.press("Hint");
  await player.press("Why?");
  const heading = player.frame.getByRole("heading", { name: /^Step/ });
  const count = Number(/Step 1 of (\d+)/.exec(await heading.textContent())[1]);
  assert.equal(await player.grid(), NEEDS_STEPS);
  for (let step = 2; step <= count; step++) {
    await player.press("Next");
    await becomes(() => heading.textContent(), `Step ${step} of ${count}`);
  }
  await player.press("Done");
  await hinted.waitFor();
});

test("a check finds a wrong entry, and rewinds to before it", async (t) => {
  const { player } = await openPuzzle(t);
  await player.type("r1c4", 6);
  await player.type("r1c3", 1);
  await player.useTool("Check");
  await player.hears(/1 entry is wrong/);
  await player.press("Rewind");
  await player.seesCell("r1c3, blank");
  await player.seesCell("r1c4, 6");
});

test("solving asks first, and can be undone", async (t) => {
  const { player } = await openPuzzle(t);
  await player.useTool("Solve");
  await player.press("Cancel");
  await player.type("r1c3", 4);
  await player.hears(/Placed 4 at r1c3/);
  const before = await player.grid();
  assert.equal(before, PUZZLE.replace(".", "4"));

  await player.useTool("Solve");
  await player.press("Solve");
  await player.seesGrid(solve(PUZZLE));
  await player.press("Undo");
  await player.seesGrid(before);
});

test("a pause hides the board and stops the clock, except in the daily", async (t) => {
  const { player } = await openPuzzle(t);
  const { page, frame } = player;
  const time = () => frame.getByRole("timer").textContent();
  const resume = frame.getByRole("button", { name: "Resume" });
  await player.press("Pause");
  await player.hears(/Paused/);
  await page.clock.install();
  await page.reload();
  await resume.waitFor();
  assert.equal(await frame.getByRole("gridcell").count(), 0);

  const pausedAt = await time();
  await page.clock.fastForward(5000);
  assert.equal(await time(), pausedAt);
  await resume.click();
  await player.seesGrid(PUZZLE);
  await becomes(async () => (await time()) !== pausedAt, true);

  await player.openScreen("Daily");
  await player.press("Play");
  await frame.getByRole("heading", { level: 1, name: /Daily/ }).waitFor();
  assert.equal(await frame.getByRole("button", { name: "Pause" }).count(), 0);

  const daily = await player.grid();
  await player.press("Hint");
  await player.dialog.getByText(/marked as helped/).waitFor();
  assert.equal(await player.grid(), daily);
  await player.dialog.getByRole("button", { name: "Hint" }).click();
  await becomes(async () => (await player.grid()) !== daily, true);
});
