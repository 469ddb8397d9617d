// As much of Discord's REST API as the bot needs to start and to sign players in. It has no gateway: the web
// board serves while the bot waits for one.

import { randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import { serve } from "./serve.js";

export const APPLICATION_ID = "100000000000000001";
export const INSTANCE_ID = "i-1-gc-2-3";
const LOCATION = { guild_id: "200000000000000002", channel_id: "300000000000000003" };
const BOT_TOKEN = `${btoa(APPLICATION_ID)}.stand-in.stand-in`;
const CLIENT_SECRET = "stand-in-secret";

export class DiscordApi {
  /** The bot's environment. */
  settings;
  #users = [];
  #usersByCode = new Map();
  #usersByAuthorization = new Map();

  static async start(t) {
    const api = new DiscordApi();
    const origin = await serve(t, async (request, response) => {
      const [status, body] = api.#answer(request, await text(request));
      response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
    });
    api.settings = {
      DISCORD_API_URL: origin,
      DISCORD_TOKEN: BOT_TOKEN,
      DISCORD_CLIENT_SECRET: CLIENT_SECRET,
    };
    return api;
  }

  /** Adds a person to the Activity's one instance. */
  addUser(name) {
    const number = this.#users.length + 1;
    const user = { id: `40000000000000000${number}`, username: `user${number}`, global_name: name };
    this.#users.push(user);
    return user;
  }

  /** Gives an OAuth2 code, which works once. */
  codeFor(user) {
    const code = randomUUID();
    this.#usersByCode.set(code, user);
    return code;
  }

  #answer({ method, url, headers }, body) {
    switch (`${method} ${url.split("?")[0].replace("/api/v10/", "")}`) {
      case "GET oauth2/applications/@me":
        return [200, { id: APPLICATION_ID }];
      case `GET applications/${APPLICATION_ID}/commands`:
      case `PUT applications/${APPLICATION_ID}/commands`:
        return [200, []];
      case "GET gateway/bot":
        return [503, { message: "No gateway", code: 0 }];
      case "POST oauth2/token":
        return this.#exchange(new URLSearchParams(body).get("code"));
      case "GET users/@me": {
        const user = this.#usersByAuthorization.get(headers.authorization);
        return user ? [200, user] : [401, { message: "401: Unauthorized", code: 0 }];
      }
      case `GET applications/${APPLICATION_ID}/activity-instances/${INSTANCE_ID}`:
        return [200, { location: LOCATION, users: this.#users.map((user) => user.id) }];
      default:
        return [404, { message: "404: Not Found", code: 0 }];
    }
  }

  #exchange(code) {
    const user = this.#usersByCode.get(code);
    if (!this.#usersByCode.delete(code)) return [400, { error: "invalid_grant" }];
    const token = randomUUID();
    this.#usersByAuthorization.set(`Bearer ${token}`, user);
    return [200, { access_token: token, token_type: "Bearer", scope: "identify", expires_in: 604800 }];
  }
}
