// Plays territory in a frame with real input. It only reads through the script API.

import { TERRITORY } from "../../web/games/territory/info.ts";
import { test as base, expect } from "./fixtures.ts";
import { centreOf, Player } from "./player.ts";

export const TERRITORY_PLACE = { info: TERRITORY, slug: "territory", base: "/blog/" };
export const TERRITORY_GAME = "game-assets/territory/";
export const TERRITORY_SCRIPT = `<script type="module" src="${TERRITORY_GAME}embed.js"></script>`;

/** With `seed=1`, the boss stays right of these two cuts, and they clear the first stage. */
export const CLEARING = "U36 R9 D36";
export const KEYS = { U: "ArrowUp", R: "ArrowRight", D: "ArrowDown", L: "ArrowLeft" };

export class TerritoryPlayer extends Player {
  /** Step by step, as in `U3 R2`. */
  async steps(legs) {
    for (const [, letter, count] of legs.matchAll(/(\w)(\d+)/g)) {
      await this.press(...Array(Number(count)).fill(KEYS[letter]));
    }
  }

  async place() {
    return (await this.state()).player.join();
  }

  /** From now on, time passes only in `runUntil`. The page must have been opened with `withClock`. */
  async stopClock() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 60_000);
  }

  /** A slice and a frame together are shorter than a step, so that it stops where it is told. */
  async runUntil(isThere) {
    for (let slice = 0; !isThere(await this.state()); slice++) {
      expect(slice, JSON.stringify(await this.state())).toBeLessThan(1000);
      await this.page.clock.runFor(32);
    }
  }

  async holdUntil(key, isThere) {
    await this.page.keyboard.down(key);
    await this.runUntil(isThere);
    await this.page.keyboard.up(key);
  }

  middle() {
    return centreOf(this.frame.locator("canvas"));
  }

  get voice() {
    return this.frame.locator("#voice");
  }

  get banner() {
    return this.frame.locator(".banner");
  }
}

export const isAt = (x, y) => (state) => state.player.join() === `${x},${y}`;

/** Clicks the poster of an <iso-territory>. */
export async function startTerritory(element) {
  await element.getByRole("button").click();
  return TerritoryPlayer.of(element.page(), element.locator("iframe"));
}

/** Counts what is drawn, in `window.draws`. */
export function countDraws() {
  const { prototype } = WebGL2RenderingContext;
  const { clear } = prototype;
  window.draws = 0;
  prototype.clear = function (mask) {
    window.draws += 1;
    clear.call(this, mask);
  };
}

export const test = base.extend({
  open: ({ page, site }, use) =>
    use(async (address = "", tab = page) => {
      await tab.goto("about:blank");
      await tab.goto(`${site.url}${TERRITORY_GAME}index.html${address}`);
      return TerritoryPlayer.of(tab);
    }),

  /** In real time, but on a clock that the test moves, so that a slow machine plays the same game. */
  withClock: ({ page, open }, use) =>
    use(async (address) => {
      await page.clock.install();
      const player = await open(address);
      await player.stopClock();
      return player;
    }),
});
