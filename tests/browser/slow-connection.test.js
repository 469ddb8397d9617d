// Playing ahead of the server, while its replies are late or it is away.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "./rig/binary.js";
import { NETWORK_ERRORS, newPage } from "./rig/browser.js";
import { openByLink, Player, PUZZLE } from "./rig/player.js";

/** Stands between a page and the server, and can hold back what the server says. */
class Line {
  /** The type of each request that was sent, or its op. */
  sent = [];
  #held = null;

  async attach(page) {
    await page.routeWebSocket(/socket/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) => {
        const { request } = JSON.parse(message);
        if (request) this.sent.push(request.op ?? request.type);
        server.send(message);
      });
      server.onMessage((message) => {
        if (this.#held) this.#held.push(() => socket.send(message));
        else socket.send(message);
      });
    });
  }

  hold() {
    this.sent = [];
    this.#held = [];
  }

  release() {
    for (const deliver of this.#held) deliver();
    this.#held = null;
  }
}

async function openPuzzle(t) {
  const server = await Server.start(t);
  const page = await newPage(t, { allowedErrors: NETWORK_ERRORS });
  const line = new Line();
  await line.attach(page);
  await page.goto(await server.link());
  const player = await new Player(page).atBoard();
  await player.playPuzzle();
  return { server, line, player };
}

/** Requests go in order, so once the list of games has come, all before it have been answered. */
async function settle(player) {
  await player.openScreen("My games");
  await player.dialog.getByRole("button", { name: "New game" }).waitFor();
  await player.closeDialog();
}

async function openTab(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  return new Player(page).atBoard();
}

test("undoing an answered move shows at once, and the next key counts", async (t) => {
  const { line, player } = await openPuzzle(t);
  await player.type("r1c3", 4);
  await player.type("r2c2", "Control+Digit7");
  await settle(player);

  line.hold();
  await player.press("Undo");
  await player.seesCell("r2c2, blank");
  await player.press("Undo");
  await player.seesCell("r1c3, blank");
  await player.type("r1c3", 4);
  await player.type("r2c2", "Control+Digit7");
  await player.hears(/^Moves to send: 4/m);
  line.release();
  await settle(player);
  await player.seesCell("r1c3, 4");
  await player.seesCell("r2c2, blank, notes 7");
});

test("a key counts after an undo whose effect only the server knows", async (t) => {
  const { line, player } = await openPuzzle(t);
  for (const [cell, key, label] of [
    ["r1c3", 4, "r1c3, 4"],
    ["r2c2", "Control+Digit7", "r2c2, blank, notes 7"],
  ]) {
    await player.type(cell, key);
    await settle(player);
    await player.page.reload();
    await player.seesCell(label);

    line.hold();
    await player.type(cell, "Control+Z", key);
    line.release();
    await settle(player);
    await player.seesCell(label);
  }
});

test("hints do not pile up, and are refused offline", async (t) => {
  const { server, line, player } = await openPuzzle(t);
  line.hold();
  await player.press("Hint");
  await player.press("Hint");
  line.release();
  await settle(player);
  assert.deepEqual(line.sent, ["hint", "games"]);

  await server.stop("SIGKILL");
  await player.hears(/Offline/);
  for (const name of ["Hint", "Pause"]) {
    await player.press(name);
    await player.hears(/needs the server/);
    await player.press("Dismiss");
  }
  await player.hears(/Offline. Reconnecting/);
});

test("what is pressed after the winning move is not sent", async (t) => {
  const { line, player } = await openPuzzle(t);
  await player.start("New game", "4x4");
  const [last, ...others] = await player.movesToWin();
  for (const { cell, digit } of others) await player.type(cell, digit);
  await settle(player);

  line.hold();
  await player.type(last.cell, last.digit, "Backspace", "Control+Z");
  line.release();
  await player.seesWin();
  await player.page.keyboard.press("Control+Z");
  await settle(player);
  assert.deepEqual(line.sent, ["edit", "games"]);
  await player.hears(/You win/);
});

test("the old board takes no moves while a new one is on its way", async (t) => {
  const { line, player } = await openPuzzle(t);
  await player.openScreen("New game");
  await player.dialog.getByRole("radio", { name: "4x4" }).check();
  line.hold();
  await player.press("Start");
  await player.closeDialog();
  await player.type("r1c3", 4);
  await player.hears(/Opening your board/);
  line.release();
  await settle(player);
  assert.deepEqual(line.sent, ["new", "games"]);
  assert.equal((await player.grid()).length, 16);
});

test("waiting moves outlast their tabs, and only their own sign-in sends them", async (t) => {
  const server = await Server.start(t);
  const first = await openByLink(t, server, { allowedErrors: NETWORK_ERRORS });
  await first.playPuzzle();
  const context = first.page.context();
  const second = await openTab(context, server.origin);
  const leaveOffline = async (...moves) => {
    await server.stop("SIGKILL");
    for (const [player, cell, digit] of moves) {
      await player.type(cell, digit);
      await player.hears(/Moves to send: 1/);
    }
    for (const page of context.pages()) await page.close();
    await server.run();
  };

  await leaveOffline([first, "r1c3", 4], [second, "r1c4", 6]);
  const reopened = await openTab(context, server.origin);
  await settle(reopened);
  await reopened.seesGrid(PUZZLE.replace("..", "46"));

  await leaveOffline([reopened, "r1c6", 8]);
  const stranger = await openTab(context, await server.link());
  await settle(stranger);
  await stranger.seesCell("r1c6, blank");
});

test("a waiting digit that clashes is shown as wrong, and rules nothing out", async (t) => {
  const { line, player } = await openPuzzle(t);
  line.hold();
  await player.type("r1c3", 6);
  await player.type("r1c4", 6);
  await player.seesCell("r1c3, 6, wrong");
  await player.seesCell("r1c4, 6");
  line.release();
  await player.seesGrid(PUZZLE.replace("..", ".6"));
});
