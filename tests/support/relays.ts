// Real relays in processes of their own, always on 127.0.0.1.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import WebSocket from "ws";
import { LIB, ROOT } from "../../web/build/paths.ts";
import { connect } from "../../web/shell/room/relays/connection.ts";
import { freePort } from "./ports.ts";
import { find, RUST_NOSTR } from "./programs.ts";

/** `kind` is `embedded` or `rust-nostr`. The limits are for the second. */
export async function startRelay(
  kind = "embedded",
  { eventsAMinute = 6000, mostResults = 500 } = {},
) {
  const folder = mkdtempSync(join(tmpdir(), "isomines-relay-"));
  const port = await freePort();
  const [program, ...args] =
    kind === "embedded"
      ? [process.execPath, join(LIB, "cli.js"), "relay", "--port", port, "--data", folder]
      : [
          find("python"),
          join(ROOT, "tests/support/rust-nostr.py"),
          port,
          folder,
          eventsAMinute,
          mostResults,
        ];
  let child = null;
  const relay = {
    url: `ws://127.0.0.1:${port}/`,
    folder,
    async start() {
      const env = { ...process.env, PYTHONPATH: RUST_NOSTR.folder };
      child = spawn(program, args.map(String), { env, stdio: ["ignore", "pipe", "inherit"] });
      const exited = once(child, "exit").then(() => "exited");
      const outcome = await Promise.race([once(child.stdout, "data"), exited]);
      if (outcome === "exited") throw new Error(`the ${kind} relay did not start`);
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    /** While it is not running. */
    forget: () => rmSync(join(folder, "events.jsonl")),
    storeText: () => readFileSync(join(folder, "events.jsonl"), "utf8"),
    events: () =>
      relay
        .storeText()
        .trim()
        .split("\n")
        .slice(1)
        .map((line) => JSON.parse(line)),
    async close() {
      await relay.kill();
      rmSync(folder, { recursive: true });
    },
  };
  await relay.start();
  return relay;
}

/** The room's own client, in Node. */
export async function connectTo(url) {
  const connection = connect(url, WebSocket);
  await connection.opened;
  return connection;
}

export async function fetchEvents(connection, ...filters) {
  const events = [];
  const stop = await connection.subscribe(filters, (event) => events.push(event));
  stop();
  return events;
}
