// Serves the built site and the benchmark's own pages, gzipped as a static host would.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { builtWasm } from "../tests/support/builds.ts";
import { bridgeModules } from "../web/build/bridge.ts";
import { bundle } from "../web/build/bundle.ts";
import { DIST, ROOT } from "../web/build/paths.ts";
import { readWasm } from "../web/build/wasm.ts";
import { CHESS } from "../web/games/chess/info.ts";
import { listFiles } from "../web/installer/files.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

export interface Host {
  url: string;
  /** Gzipped bytes sent so far. */
  sent: number;
  close(): void;
}

export async function startHost(): Promise<Host> {
  const files = new Map<string, Buffer>(
    listFiles(DIST).map((path) => [path, readFileSync(join(DIST, path))]),
  );
  const mines = builtWasm();
  const chess = readWasm(CHESS);
  for (const { name, wasm, body = "" } of [
    { name: "phaser", wasm: mines },
    { name: "solver", wasm: mines, body: '<canvas id="glcanvas"></canvas>' },
    { name: "school", wasm: mines.chunks.school },
    { name: "chess", wasm: chess },
    { name: "chess-worker", wasm: chess.chunks.worker },
  ]) {
    files.set(`${wasm.name}.wasm`, wasm.binary);
    const plugins = [await bridgeModules(wasm, `${wasm.name}.wasm`)];
    files.set(`${name}.js`, await bundle(join(ROOT, `bench/pages/${name}.ts`), { plugins }));
    const page = `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${name}.js"></script>${body}`;
    files.set(`${name}.html`, Buffer.from(page));
  }
  const zipped = new Map([...files].map(([path, content]) => [`/${path}`, gzipSync(content)]));

  const server = createServer((request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    const body = zipped.get(path);
    host.sent += body?.length ?? 0;
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(path)] ?? "text/plain",
      "content-encoding": "gzip",
      // Isolation gives performance.now() its fine resolution.
      "cross-origin-opener-policy": "same-origin",
      "cross-origin-embedder-policy": "require-corp",
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    sent: 0,
    close: () => server.close(),
  };
  return host;
}
