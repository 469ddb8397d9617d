// Discord's client, as an Activity meets it: a page that frames it and answers its packets. The page is a
// file, so its origin is `null`.

import { APPLICATION_ID, INSTANCE_ID } from "./discord-api.js";

export const HANDSHAKE = 0;
export const FRAME = 1;
export const CLOSE = 2;
export const FRAME_ID = "0b0e7a52-3c5e-4f0a-9d57-6d1f1f6b2a10";

const CONFIG = { api_endpoint: "//discord.com/api", environment: "production" };
export const READY = [FRAME, { cmd: "DISPATCH", evt: "READY", nonce: null, data: { v: 1, config: CONFIG } }];

export class DiscordClient {
  /** Every packet that the Activity has sent. */
  packets = [];
  /** Whether the player agrees to be identified. */
  consents = true;
  /** Whether packets go unanswered. */
  isSilent = false;
  #page;
  #newCode;

  constructor(page, newCode) {
    this.#page = page;
    this.#newCode = newCode;
  }

  /** Frames what is served at `origin`, and gives the frame. */
  async open(origin) {
    await this.#page.exposeFunction("answer", (packet) => this.#answer(packet));
    await this.#page.goto(new URL("discord-client.html", import.meta.url).href);
    await this.#page.evaluate(() => {
      window.addEventListener("message", async ({ source, data }) => {
        const answer = await window.answer(data);
        if (answer) source.postMessage(answer, "*");
      });
    });
    const query = new URLSearchParams({ frame_id: FRAME_ID, instance_id: INSTANCE_ID, platform: "desktop" });
    const frame = this.#page.frame("activity");
    await frame.goto(`${origin}/?${query}`);
    return frame;
  }

  post(packet) {
    return this.#page.evaluate((packet) => window.frames[0].postMessage(packet, "*"), packet);
  }

  /** The names of the packets so far. */
  get commands() {
    return this.packets.map(([opcode, body]) => (opcode === HANDSHAKE ? "HANDSHAKE" : body.cmd));
  }

  #answer(packet) {
    this.packets.push(packet);
    if (this.isSilent) return null;
    const [opcode, { cmd, args, nonce }] = packet;
    if (opcode === HANDSHAKE) return READY;

    const success = (data) => [FRAME, { cmd, nonce, evt: null, data }];
    const error = (code, message) => [FRAME, { cmd, nonce, evt: "ERROR", data: { code, message } }];
    switch (cmd) {
      case "AUTHORIZE":
        return this.consents
          ? success({ code: this.#newCode() })
          : error(5000, "OAuth2 Error: access_denied");
      case "AUTHENTICATE":
        return success({
          access_token: args.access_token,
          user: { id: "1", username: "player", discriminator: "0", public_flags: 0 },
          scopes: ["identify"],
          expires: "2100-01-01T00:00:00Z",
          application: { id: APPLICATION_ID, name: "Sudoku", description: "" },
        });
      default:
        return error(4002, "Unknown command");
    }
  }
}
