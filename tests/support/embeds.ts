// The parts of a post with embeds in it.

import { GAME } from "./server.ts";

export const SCRIPT = `<script type="module" src="${GAME}embed.js"></script>`;

export const CSP =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; style-src 'self'; img-src data:";

export const typed = (rows, attributes = "") =>
  `<iso-mines ${attributes}><script type="text/plain">\n  ${rows.join("\n  ")}\n</script></iso-mines>`;

export function recordEvents(page) {
  return page.evaluate(() => {
    window.events = [];
    for (const name of ["ready", "move", "won", "lost", "solved"]) {
      document.addEventListener(`isomines:${name}`, ({ detail }) =>
        window.events.push([name, detail]),
      );
    }
  });
}

export const eventNames = (page) =>
  page.evaluate(() => [...new Set(window.events.map(([name]) => name))]);
