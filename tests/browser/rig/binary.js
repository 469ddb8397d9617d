// The real program: its one-off commands, and its server on a database of its own.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { atEnd } from "./clean-up.js";
import { eventually } from "./wait.js";

const DEBUG_BUILD = fileURLToPath(new URL("../../../target/debug/sudoku-bot", import.meta.url));
const BINARY = resolve(process.env.SUDOKU_BOT ?? DEBUG_BUILD);

/** Takes and gives a grid as one line, with a dot for each blank. */
export function solve(grid) {
  return execFileSync(BINARY, ["solve"], { input: grid, encoding: "utf8" }).trim();
}

/** Gives an easy 6x6 of this variant, as a Solo game ID. */
export function generate(variant) {
  const args = ["generate", "--variant", variant, "--size", "6x6", "--seed", "1"];
  return execFileSync(BINARY, args, { encoding: "utf8" }).trim();
}

/** Draws a grid as a PNG. */
export function render(grid) {
  const folder = mkdtempSync(join(tmpdir(), "sudoku-picture-"));
  try {
    const file = join(folder, "grid.png");
    execFileSync(BINARY, ["render", "--out", file], { input: grid });
    return readFileSync(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export class Server {
  /** Such as `http://127.0.0.1:40123`. It stays the same across restarts. */
  origin;
  #folder = mkdtempSync(join(tmpdir(), "sudoku-server-"));
  #discord;
  #process;
  #output = "";
  #linksTaken = 0;

  /** Runs `sudoku-bot web` or, given a stand-in for Discord, the bot, until the test ends. */
  static async start(t, discord = null) {
    const server = new Server();
    server.#discord = discord;
    atEnd(t, async () => {
      await server.stop("SIGKILL");
      rmSync(server.#folder, { recursive: true });
    });
    await server.run();
    return server;
  }

  async run() {
    const address = this.origin ? new URL(this.origin).host : "127.0.0.1:0";
    const args = this.#discord ? [] : ["web", "--addr", address];
    // Nothing is inherited, and the folder has no `.env`, so a developer's own token is never used.
    const env = {
      DATABASE_URL: `sqlite://${join(this.#folder, "games.db")}`,
      ...(this.#discord && { ...this.#discord.settings, WEB_ADDR: address }),
    };
    this.#output = "";
    this.#linksTaken = 0;
    this.#process = spawn(BINARY, args, { cwd: this.#folder, env });
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => (this.#output += text));
    }
    await once(this.#process, "spawn");
    const announcement = this.#discord ? /Web board: (http:\/\/[\d.:]+)\D/g : /(http:\/\/[\d.:]+)\/#/g;
    this.origin = await this.#printed(announcement, 0);
  }

  async stop(signal) {
    if (this.#process.exitCode !== null || this.#process.signalCode !== null) return;
    this.#process.kill(signal);
    await once(this.#process, "exit");
  }

  /** Gives a link that has not been used. */
  link() {
    if (this.#linksTaken > 0) this.#process.stdin.write("\n");
    return this.#printed(/(http:\/\/\S+#\S+)\s/g, this.#linksTaken++);
  }

  #printed(pattern, index) {
    return eventually(() => {
      const match = [...this.#output.matchAll(pattern)][index];
      assert.ok(match, `The server has not printed ${pattern}, but:\n${this.#output}`);
      return match[1];
    });
  }
}
