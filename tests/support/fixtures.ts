import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Player } from "./player.ts";
import { GAME, startSite } from "./server.ts";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  site: async ({ browserName: _ }, use) => {
    const site = await startSite();
    await use(site);
    site.close();
  },

  /** Uncaught errors and browser dialogs. Any that a test leaves in the list fail it. */
  errors: async ({ context }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on(
      "dialog",
      (dialog) => errors.push(`dialog: ${dialog.message()}`) && dialog.dismiss(),
    );
    await use(errors);
    expect(errors).toEqual([]);
  },

  page: ({ page, errors: _ }, use) => use(page),

  /** Opens the game's own page with a query or fragment. */
  open: ({ page, site }, use) =>
    use(async (address = "", tab = page) => {
      await tab.goto("about:blank");
      await tab.goto(`${site.url}${GAME}index.html${address}`);
      return Player.of(tab);
    }),

  folder: async ({ browserName: _ }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "isomines-test-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});
