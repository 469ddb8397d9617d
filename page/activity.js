// A client for as much of Discord's Activity protocol as signing in takes.
//
// The page and Discord's client post packets, `[opcode, object]`, to each other. After a handshake the page
// sends commands, and each answer carries the nonce of its command.

const HANDSHAKE = 0;
const FRAME = 1;
const CLOSE = 2;

const ANSWER_TIMEOUT_MILLIS = 15_000;

/** Where Discord's clients run. One with no origin of its own posts as `null`. */
const CLIENT_ORIGINS = [
  "https://discord.com",
  "https://ptb.discord.com",
  "https://canary.discord.com",
  "https://pax.discord.com",
  "https://discordapp.com",
  "https://ptb.discordapp.com",
  "https://canary.discordapp.com",
  "https://staging.discord.co",
  "http://localhost:3333",
  "null",
  location.origin,
];

/** Discord has not answered, but may yet. Any other error is a refusal. */
export class TimeoutError extends Error {}

/**
 * @template T
 * @typedef {{resolve: (value: T) => void, reject: (error: Error) => void}} Waiter
 */

/** The line to Discord's client. Make only one: Discord never answers a frame's second handshake. */
export class Activity {
  #clientId;
  /** @type {Window} A popped-out Activity talks to the main window, which opened it. */
  #client = window.parent.opener ?? window.parent;
  /** @type {Map<string | null, Waiter<any>>} By nonce. The handshake's answer has none. */
  #waiters = new Map();
  #commandsSent = 0;
  #isAuthenticated = false;
  /** @type {Error | null} */
  #closedBy = null;
  /** @type {Promise<unknown>} */
  #handshake;

  /**
   * @param {string} clientId
   * @param {string} frameId
   */
  constructor(clientId, frameId) {
    this.#clientId = clientId;
    window.addEventListener("message", (event) => this.#receive(event));
    this.#handshake = this.#ask(null, [
      HANDSHAKE,
      { v: 1, encoding: "json", client_id: clientId, frame_id: frameId },
    ]);
  }

  /**
   * Gives an OAuth2 code. Only the handshake is timed, since the player may be reading a consent dialog.
   * @returns {Promise<string>}
   */
  async authorize() {
    if (this.#isAuthenticated) throw new Error("This frame has signed in already");
    await withTimeout(this.#handshake);
    const { code } = await this.#command("AUTHORIZE", {
      client_id: this.#clientId,
      response_type: "code",
      state: "",
      prompt: "none",
      scope: ["identify"],
    });
    return code;
  }

  /**
   * Tells Discord that the player is signed in. It gives this frame no more codes after that.
   * @param {string} accessToken
   */
  async authenticate(accessToken) {
    await withTimeout(this.#command("AUTHENTICATE", { access_token: accessToken }));
    this.#isAuthenticated = true;
  }

  /**
   * @param {string} cmd
   * @param {object} args
   */
  #command(cmd, args) {
    const nonce = String(++this.#commandsSent);
    return this.#ask(nonce, [FRAME, { cmd, args, nonce }]);
  }

  /**
   * @param {string | null} nonce
   * @param {[number, object]} packet
   * @returns {Promise<any>}
   */
  #ask(nonce, packet) {
    if (this.#closedBy) return Promise.reject(this.#closedBy);
    return new Promise((resolve, reject) => {
      this.#waiters.set(nonce, { resolve, reject });
      this.#client.postMessage(packet, document.referrer || "*");
    });
  }

  /** @param {MessageEvent} event */
  #receive({ source, origin, data: packet }) {
    // Any sandboxed frame has the origin `null`, so the sender counts too.
    const isFromClient = source === this.#client || source === window.parent;
    if (!isFromClient || !CLIENT_ORIGINS.includes(origin) || !Array.isArray(packet)) return;

    const [opcode, body] = packet;
    if (opcode === CLOSE) this.#close(toError(body));
    if (opcode !== FRAME || !body) return;

    const nonce = body.nonce ?? null;
    if (body.evt === "ERROR") this.#waiters.get(nonce)?.reject(toError(body.data));
    else if (nonce !== null || body.evt === "READY") this.#waiters.get(nonce)?.resolve(body.data);
    else return;
    this.#waiters.delete(nonce);
  }

  /** @param {Error} error */
  #close(error) {
    this.#closedBy = error;
    for (const waiter of this.#waiters.values()) waiter.reject(error);
    this.#waiters.clear();
  }
}

/** @param {{code?: number, message?: string} | undefined} reason */
function toError(reason) {
  return new Error(`Discord said ${reason?.code}: ${reason?.message}`);
}

/**
 * @template T
 * @param {Promise<T>} answer
 * @returns {Promise<T>}
 */
function withTimeout(answer) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new TimeoutError("Discord did not answer")), ANSWER_TIMEOUT_MILLIS);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
