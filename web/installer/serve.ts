// A folder on this machine's loopback address, with a relay for its rooms. And a relay alone.

import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import type { Relay } from "../relay/relay.ts";
import { textAt } from "./files.ts";
import { withRelays } from "./relays.ts";

export const DEFAULT_PORT = "8080";
export const LOOPBACK = "127.0.0.1";
const GAME_PAGE = /^\/(game-assets\/[a-z0-9-]+)\/(index\.html)?(\?|$)/;

/** Resolves to its host and port. Port 0 takes any free one. */
async function listen(server: Server, port: string, host: string): Promise<string> {
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new Error(`--port must be 0 to 65535, not "${port}"`);
  await once(server.listen(Number(port), host), "listening").catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code === "EADDRINUSE"
        ? new Error(`port ${port} is in use; choose another with --port`)
        : error;
    },
  );
  return `${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

/** It lasts as long as the process. Its engine is loaded only now, so other commands start sooner. */
async function attachRelay(server: Server, folder: string, megabytes?: number): Promise<Relay> {
  const { createRelay } = await import("../relay/relay.ts");
  const relay = createRelay(folder, megabytes);
  server.on("upgrade", relay.upgrade);
  process.prependListener("exit", relay.close);
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());
  return relay;
}

/** Resolves to its URL, and to what it says of its limits. */
export async function serveRelay(
  { port, host, data }: { port: string; host: string; data: string },
  megabytes?: number,
): Promise<{ url: string; description: string }> {
  const server = createServer();
  // First, so that a second start by mistake leaves the first one's store alone.
  const address = await listen(server, port, host);
  const relay = await attachRelay(server, data, megabytes);
  server.on("request", relay.answer);
  return { url: `ws://${address}/`, description: relay.description };
}

/**
 * Resolves to the site's URL. The games' pages name the relay only as they are served. Each port
 * has its own store in `relayFolder`, as it has its own storage in a browser.
 */
export async function serve(folder: string, port: string, relayFolder: string): Promise<string> {
  const server = createServer();
  const address = await listen(server, port, LOOPBACK);
  const relay = await attachRelay(server, join(relayFolder, address.split(":")[1] ?? ""));
  const files = sirv(folder, { dev: true });
  server.on("request", (request, response) => {
    const url = request.url ?? "";
    const gameFolder = GAME_PAGE.exec(url)?.[1];
    const page = gameFolder && textAt(join(folder, gameFolder, "index.html"));
    // Relative links need a folder's URL to end in a slash.
    const [, path, query] = /^(\/[\w-][\w/-]*(?<!\/))(\?.*)?$/.exec(url) ?? [];
    if (page) {
      response.writeHead(200, {
        "content-type": "text/html;charset=utf-8",
        "cache-control": "no-store",
      });
      response.end(withRelays(page, [`ws://${address}/relay`]));
    } else if (path === "/relay") {
      relay.answer(request, response);
    } else if (path) {
      response.writeHead(301, { location: `${path}/${query ?? ""}` }).end();
    } else {
      files(request, response);
    }
  });
  return `http://${address}/`;
}
