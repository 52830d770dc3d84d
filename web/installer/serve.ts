// A folder on this machine's loopback address.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export const DEFAULT_PORT = "8080";

/** Resolves to the site's URL. Port 0 takes any free one. */
export async function serve(folder: string, port: string): Promise<string> {
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new Error(`--port must be 0 to 65535, not "${port}"`);
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    // Relative links need a folder's URL to end in a slash.
    const [, path, query] = /^(\/[\w-][\w/-]*(?<!\/))(\?.*)?$/.exec(request.url ?? "") ?? [];
    if (path) response.writeHead(301, { location: `${path}/${query ?? ""}` }).end();
    else files(request, response);
  });
  await once(server.listen(Number(port), "127.0.0.1"), "listening").catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code === "EADDRINUSE"
        ? new Error(`port ${port} is in use; choose another with --port`)
        : error;
    },
  );
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
