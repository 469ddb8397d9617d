// Our client for Discord's protocol, alone in a frame, and beside Discord's own SDK.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { newPage } from "./rig/browser.js";
import { APPLICATION_ID } from "./rig/discord-api.js";
import { CLOSE, DiscordClient, FRAME, FRAME_ID, READY } from "./rig/discord-client.js";
import { serve } from "./rig/serve.js";
import { becomes } from "./rig/wait.js";

const ROOT = new URL("../..", import.meta.url);
const SDK = "/node_modules/@discord/embedded-app-sdk/output/index.mjs";

/** Opens an empty Activity, which can import the project's modules. */
async function openFrame(t, traits = {}) {
  const origin = await serve(t, async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    if (!/\.m?js$/.test(path)) return response.setHeader("Content-Type", "text/html").end("<!doctype html>");
    response.setHeader("Content-Type", "text/javascript").end(await readFile(new URL(`.${path}`, ROOT)));
  });
  const page = await newPage(t);
  await page.clock.install();
  const client = Object.assign(new DiscordClient(page, () => "the-code"), traits);
  return { page, client, frame: await client.open(origin) };
}

async function openOurs(t, traits) {
  const opened = await openFrame(t, traits);
  await opened.frame.evaluate(
    async ([clientId, frameId]) => {
      const { Activity, TimeoutError } = await import("/page/activity.js");
      window.activity = new Activity(clientId, frameId);
      window.describe = (error) => (error instanceof TimeoutError ? "timed out" : error.message);
    },
    [APPLICATION_ID, FRAME_ID],
  );
  return opened;
}

/** Starts to ask for a code. `outcome` then gives it, or why there is none. */
function startAuthorizing(frame) {
  return frame.evaluate(() => void (window.outcome = window.activity.authorize().catch(window.describe)));
}

function outcome(frame) {
  return frame.evaluate(() => window.outcome);
}

async function authorize(frame) {
  await startAuthorizing(frame);
  return outcome(frame);
}

/** Leaves out what may differ: the nonce's value, the optional `sdk_version`, and undefined fields. */
function comparable([opcode, body]) {
  return JSON.parse(JSON.stringify([opcode, { ...body, nonce: typeof body.nonce, sdk_version: undefined }]));
}

test("signing in sends the packets that Discord's SDK sends", async (t) => {
  const theirs = await openFrame(t);
  const theirCode = await theirs.frame.evaluate(
    async ([path, clientId]) => {
      const { DiscordSDK } = await import(path);
      const sdk = new DiscordSDK(clientId, { disableConsoleLogOverride: true });
      await sdk.ready();
      const { code } = await sdk.commands.authorize({
        client_id: clientId,
        response_type: "code",
        state: "",
        prompt: "none",
        scope: ["identify"],
      });
      await sdk.commands.authenticate({ access_token: "the-token" });
      return code;
    },
    [SDK, APPLICATION_ID],
  );

  const ours = await openOurs(t);
  assert.equal(await authorize(ours.frame), theirCode);
  await ours.frame.evaluate(() => window.activity.authenticate("the-token"));

  assert.deepEqual(ours.client.commands, ["HANDSHAKE", "AUTHORIZE", "AUTHENTICATE"]);
  assert.deepEqual(ours.client.packets.map(comparable), theirs.client.packets.map(comparable));
});

test("the same origins are heeded as by Discord's SDK", async (t) => {
  const sdkSource = await readFile(new URL(`.${SDK.replace("index", "Discord")}`, ROOT), "utf8");
  const named = [...sdkSource.matchAll(/'(https?:\/\/[^']+)'/g)].map((match) => match[1]);
  const strangers = ["https://example.com", "https://discord.com.example.com", "http://discord.com"];
  const { frame } = await openFrame(t, { isSilent: true });

  // The events are made up in the frame, so that no origin is ever contacted.
  const heeded = await frame.evaluate(
    async ([path, origins, ready]) => {
      const { DiscordSDK } = await import(path);
      const { Activity } = await import("/page/activity.js");
      const heeded = { theirs: [], ours: [] };
      for (const origin of [...origins, location.origin]) {
        const sdk = new DiscordSDK("1", { disableConsoleLogOverride: true });
        const activity = new Activity("1", "frame");
        const isSettled = (promise) => Promise.race([promise.then(() => true), new Promise(setTimeout)]);
        const post = (data) => dispatchEvent(new MessageEvent("message", { data, origin, source: parent }));
        const theirs = sdk.ready();
        const ours = activity.authorize().catch(() => {});
        post(ready);
        post([2, { code: 1000 }]);
        if (await isSettled(theirs)) heeded.theirs.push(origin);
        if (await isSettled(ours)) heeded.ours.push(origin);
      }
      return heeded;
    },
    [SDK, [...named, "null", ...strangers], READY],
  );
  assert.ok(heeded.theirs.includes("https://discord.com"));
  assert.deepEqual(heeded.ours, heeded.theirs);
});

test("packets from another window, and malformed ones, are ignored", async (t) => {
  const { client, frame } = await openOurs(t, { isSilent: true });
  await startAuthorizing(frame);
  await frame.evaluate(
    (packet) =>
      new Promise((resolve) => {
        addEventListener("message", () => resolve(), { once: true });
        postMessage(packet, "*");
      }),
    [CLOSE, { code: 4000, message: "Not from Discord" }],
  );
  for (const junk of [null, "text", {}, [], [FRAME], [FRAME, { nonce: "unknown" }], [3, {}]]) {
    await client.post(junk);
  }
  client.isSilent = false;
  await client.post(READY);
  assert.equal(await outcome(frame), "the-code");
});

test("a player who declines can be asked again, with no second handshake", async (t) => {
  const { client, frame } = await openOurs(t, { consents: false });
  assert.match(await authorize(frame), /5000/);
  client.consents = true;
  assert.equal(await authorize(frame), "the-code");
  assert.deepEqual(client.commands, ["HANDSHAKE", "AUTHORIZE", "AUTHORIZE"]);
});

test("no code is asked for after signing in, since Discord would refuse it", async (t) => {
  const { client, frame } = await openOurs(t);
  await authorize(frame);
  await frame.evaluate(() => window.activity.authenticate("the-token"));
  assert.match(await authorize(frame), /signed in already/);
  assert.deepEqual(client.commands, ["HANDSHAKE", "AUTHORIZE", "AUTHENTICATE"]);
});

test("a handshake times out, and its late answer still counts", async (t) => {
  const { page, client, frame } = await openOurs(t, { isSilent: true });
  await startAuthorizing(frame);
  await page.clock.fastForward("01:00");
  assert.equal(await outcome(frame), "timed out");

  client.isSilent = false;
  await client.post(READY);
  assert.equal(await authorize(frame), "the-code");
  assert.deepEqual(client.commands, ["HANDSHAKE", "AUTHORIZE"]);
});

test("consent may take any time, but a close packet ends the wait", async (t) => {
  const { page, client, frame } = await openOurs(t, { isSilent: true });
  await client.post(READY);
  await startAuthorizing(frame);
  await becomes(() => client.commands, ["HANDSHAKE", "AUTHORIZE"]);
  await page.clock.fastForward("10:00");
  await client.post([CLOSE, { code: 4009, message: "Closed" }]);
  assert.match(await outcome(frame), /4009: Closed/);
  assert.match(await authorize(frame), /4009: Closed/);
});
