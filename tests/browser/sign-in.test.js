// Getting to the board: by a link, and through Discord.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "./rig/binary.js";
import { NETWORK_ERRORS, newPage } from "./rig/browser.js";
import { DiscordApi } from "./rig/discord-api.js";
import { DiscordClient } from "./rig/discord-client.js";
import { Player } from "./rig/player.js";
import { becomes } from "./rig/wait.js";

const MAX_FIRST_LOAD_BYTES = 150_000;

async function newVisitor(t) {
  return new Player(await newPage(t, { allowedErrors: NETWORK_ERRORS }));
}

test("a link works once, and a spent one says how to get another", async (t) => {
  const server = await Server.start(t);
  const link = await server.link();
  const owner = await newVisitor(t);
  await owner.page.goto(link);
  await owner.atBoard();
  assert.equal(owner.page.url(), `${server.origin}/`);

  const other = await newVisitor(t);
  await other.page.goto(server.origin);
  await other.hears(/You need a link/);
  await other.page.goto(link);
  await other.hears(/has been used[^]*press Enter/);
  assert.equal(await other.board.count(), 0);
  await other.page.goto(await server.link());
  await other.atBoard();

  // Its owner is still signed in, and may well click it again.
  const secondTab = new Player(await owner.page.context().newPage());
  await secondTab.page.goto(link);
  await secondTab.seesGrid(await owner.grid());
});

test("a link outlasts a network failure", async (t) => {
  const server = await Server.start(t);
  const visitor = await newVisitor(t);
  await visitor.page.route("**/api/sign-in", (route) => route.abort());
  await visitor.page.goto(await server.link());
  await visitor.hears(/can't reach the server/);
  await visitor.page.reload();
  await visitor.hears(/can't reach the server/);

  await visitor.page.unrouteAll();
  await visitor.press("Try again");
  await visitor.atBoard();
});

test("a browser that forbids storage can still play", async (t) => {
  const server = await Server.start(t);
  const player = new Player(await newPage(t));
  await player.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await player.page.goto(await server.link());
  await player.atBoard();
  const [{ cell, digit }] = await player.movesToWin();
  await player.type(cell, digit);
  await player.hears(new RegExp(`Placed ${digit} at ${cell}`));
});

test("a token that the server does not know is forgotten", async (t) => {
  const server = await Server.start(t);
  const visitor = await newVisitor(t);
  await visitor.page.route("**/api/sign-in", (route) => route.fulfill({ json: { token: "0".repeat(32) } }));
  await visitor.page.goto(await server.link());
  await visitor.hears(/signed out/);
  await visitor.page.reload();
  await visitor.hears(/You need a link/);
});

test("in Discord, a player who declines is told so, and may think again", async (t) => {
  const discord = await DiscordApi.start(t);
  const server = await Server.start(t, discord);
  const user = discord.addUser("Ann");
  const page = await newPage(t);
  const client = new DiscordClient(page, () => discord.codeFor(user));
  client.consents = false;
  const player = new Player(page, await client.open(server.origin));
  await player.hears(/Discord did not sign you in/);

  client.consents = true;
  await player.press("Try again");
  await player.atBoard();
  await becomes(() => client.commands, ["HANDSHAKE", "AUTHORIZE", "AUTHORIZE", "AUTHENTICATE"]);
});

test("in Discord, a code that Discord never gave is refused", async (t) => {
  const server = await Server.start(t, await DiscordApi.start(t));
  const page = await newPage(t, { allowedErrors: NETWORK_ERRORS });
  const player = new Player(page, await new DiscordClient(page, () => "made-up").open(server.origin));
  await player.hears(/Discord did not confirm who you are/);
  assert.equal(await player.board.count(), 0);
});

test("the first load is under 150 KB, fonts included", async (t) => {
  const server = await Server.start(t);
  const player = new Player(await newPage(t));
  const requests = [];
  player.page.on("request", (request) => requests.push(request));
  await player.page.goto(await server.link());
  await player.atBoard();
  await player.frame.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));

  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
  t.diagnostic(`First load: ${bytes} bytes on the wire, headers included, in ${requests.length} requests.`);
  assert.ok(requests.some((request) => request.resourceType() === "font"));
  assert.ok(bytes > 10_000, "Nothing was measured.");
  assert.ok(bytes < MAX_FIRST_LOAD_BYTES, `${bytes} bytes`);
});
