// A static host under /blog/, which a test can redeploy or add pages to.

import { once } from "node:events";
import { createServer } from "node:http";
import serveHandler from "serve-handler";
import sirv from "sirv";
import { DIST } from "../../web/build/paths.ts";
import { MINES } from "../../web/games/mines/info.ts";

export const PLACE = { info: MINES, slug: "isometric-minesweeper", base: "/blog/" };
export const GAME = "game-assets/isometric-minesweeper/";
export const PLAY = "play/isometric-minesweeper/";

export async function startSite(root = DIST) {
  const pages = new Map();
  const site = {
    root,
    url: "",
    /** The paths that were asked for, with `404 ` before those that were missing. */
    requests: [],
    headersFor: (_path) => ({}),
    /** Serves an HTML page at a new URL. */
    page(body, head = "") {
      const path = `page-${pages.size}.html`;
      pages.set(
        path,
        `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Host</title><link rel="icon" href="data:,">${head}<body>${body}`,
      );
      return site.url + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  const server = createServer((request, response) => {
    const [, path] = /^\/blog\/([^?]*)/.exec(request.url) ?? [];
    const missing = () => response.writeHead(404).end("Not found");
    response.on("finish", () =>
      site.requests.push(response.statusCode === 404 ? `404 ${request.url}` : path),
    );
    if (path === undefined) return missing();
    for (const [name, value] of Object.entries(site.headersFor(path)))
      response.setHeader(name, value);
    if (pages.has(path))
      return response.setHeader("content-type", "text/html; charset=utf-8").end(pages.get(path));
    request.url = `/${path}`;
    sirv(site.root, { dev: true })(request, response, missing);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}/blog/`;
  return site;
}

/** The handler of `npx serve`, whose redirects drop `index.html`, and the query with it. */
export async function startCleanUrlSite(root, { headers = {}, ...config } = {}) {
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    serveHandler(request, response, { public: root, ...config });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
