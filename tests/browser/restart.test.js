// The server goes away in mid-game, and comes back.

import { test } from "node:test";
import { Server } from "./rig/binary.js";
import { NETWORK_ERRORS, newPage } from "./rig/browser.js";
import { openByLink, Player, PUZZLE } from "./rig/player.js";
import { becomes } from "./rig/wait.js";

test("moves that are made while the server is away each land once", async (t) => {
  const server = await Server.start(t);
  const player = await openByLink(t, server, { allowedErrors: NETWORK_ERRORS });
  await player.playPuzzle();
  await player.type("r1c3", 4);
  await player.hears(/Placed 4 at r1c3/);

  await server.stop("SIGTERM");
  await player.hears(/Offline/);
  await player.type("r1c4", 6);
  await player.type("r1c6", 8);
  await player.press("Undo");
  await player.type("r2c2", "Control+Digit7");
  await player.hears(/Moves to send: 4/);
  await player.seesCell("r1c4, 6");
  await player.seesCell("r1c6, blank");
  await server.run();

  const elsewhere = await openByLink(t, server);
  await elsewhere.seesCell("r2c2, blank, notes 7");
  await player.hears(/^(?![^]*Offline)/);
  await elsewhere.seesGrid(PUZZLE.replace("..", "46"));
  // The history holds three moves, and no more.
  for (const undone of ["r2c2, blank", "r1c4, blank", "r1c3, blank"]) {
    await player.press("Undo");
    await elsewhere.seesCell(undone);
  }
  await player.press("Undo");
  await player.hears(/nothing to undo/i);
});

test("a move whose reply is lost in a crash is not made twice", async (t) => {
  const server = await Server.start(t);
  const page = await newPage(t, { allowedErrors: NETWORK_ERRORS });
  let losesReplies = false;
  let hasLostReply = false;
  await page.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (!losesReplies) socket.send(message);
      else if (JSON.parse(message).type === "reply") hasLostReply = true;
    });
  });
  await page.goto(await server.link());
  const player = await new Player(page).atBoard();
  await player.playPuzzle();
  await player.type("r1c3", 4);
  await player.type("r1c4", 6);
  await player.hears(/Placed 6 at r1c4/);

  // A second undo would show, where placing a digit twice would not.
  losesReplies = true;
  await player.press("Undo");
  await becomes(() => hasLostReply, true);
  await server.stop("SIGKILL");
  await player.hears(/Moves to send: 1/);
  losesReplies = false;
  await server.run();

  await player.type("r1c6", 8);
  await player.hears(/Placed 8 at r1c6/);
  await player.seesCell("r1c4, blank");
  await player.seesCell("r1c3, 4");
});
