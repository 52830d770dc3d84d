// How long My games takes to open, by the number of games in it.

import type { Browser, Page } from "@playwright/test";
import { median, withPage } from "./probe.ts";

const ROUNDS = 9;

// As text, since it runs in the page. From the click until the first games have been painted.
const TIME_TO_OPEN = `new Promise((resolve) => {
  const item = [...document.querySelectorAll("dialog button")].find((one) => one.textContent === "My games");
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".shelf li")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(document.body, { childList: true, subtree: true });
  item.click();
})`;

const WIN_BY_HINTS = `while (isomines.state().status !== "won") {
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "h", bubbles: true }));
}`;

const SAVED_GAME = `JSON.parse(Object.entries(localStorage).find(([key]) => key.includes(":game:"))[1]).game`;

const choose = (page: Page, name: string): Promise<void> =>
  page.getByRole("button", { name, exact: true }).click();

/** Imports copies of one won expert game, as a player would import their own. */
async function fillShelf(page: Page, count: number): Promise<void> {
  await page.evaluate(WIN_BY_HINTS);
  const saved = await page.evaluate<object>(SAVED_GAME);
  const games = Array.from({ length: count - 1 }, (_, index) => ({
    home: "",
    saved: { ...saved, id: `copy ${index}`, playedAt: index + 1 },
  }));
  const backup = { version: 1, settings: {}, statistics: { device: "", tallies: {} }, games };
  await choose(page, "Menu");
  await choose(page, "My games");
  const chooser = page.waitForEvent("filechooser");
  await choose(page, "Import");
  const buffer = Buffer.from(JSON.stringify(backup));
  await (await chooser).setFiles({ name: "games.json", mimeType: "text/plain", buffer });
  await page.getByText("games imported").waitFor({ timeout: 300_000 });
}

export function millisToOpenShelf(browser: Browser, url: string, count: number): Promise<number> {
  const measure = async (page: Page): Promise<number> => {
    await fillShelf(page, count);
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      await page.reload();
      await choose(page, "Menu");
      await page.getByRole("dialog").waitFor();
      await page.waitForTimeout(300);
      times.push(await page.evaluate<number>(TIME_TO_OPEN));
    }
    return median(times);
  };
  return withPage(browser, `${url}?level=expert`, measure, { still: true });
}
