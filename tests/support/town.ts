// Plays Town in a frame with real input. It only reads through the script API.

import { expect } from "@playwright/test";
import { TOWN } from "../../web/games/town/info.ts";
import { test as base } from "./fixtures.ts";
import { centreOf, DOUBLE_CLICK_MILLIS, Player } from "./player.ts";

export const TOWN_PLACE = { info: TOWN, slug: "town", base: "/blog/" };
export const TOWN_GAME = "game-assets/town/";
export const TOWN_SCRIPT = `<script type="module" src="${TOWN_GAME}embed.js"></script>`;

/** A game for one, at its third pay day: no cash, 6 due, and four buildings. */
export const PAY_DAY = `town 1 players 1 seed 11
send yard / build masons goods bakery / use masons / build sawmill / confirm
use sawmill / use masons / build architect joinery / confirm
use sawmill / use architect / build joinery goods`;

/** How far apart two touches must be for the second not to be half of a double tap. */
const FINGER_SLOP = 25;

export class TownPlayer extends Player {
  isTouching = false;

  get prompt() {
    return this.frame.locator("#prompt");
  }

  get voice() {
    return this.frame.locator("#voice");
  }

  get main() {
    return this.frame.locator("#actions .main:visible");
  }

  need() {
    return this.frame.locator("#dock").getAttribute("data-need");
  }

  card(group, id) {
    return this.frame.locator(`${group} [data-card=${id}]`).first();
  }

  /** Waits, as a person would, if it lies where the last press was. */
  async hit(control) {
    await control.scrollIntoViewIfNeeded();
    const [last, { x, y }] = [this.lastPress, await centreOf(control)];
    const wait = last ? DOUBLE_CLICK_MILLIS - (Date.now() - (last.at ?? Date.now())) : 0;
    if (wait > 0 && Math.hypot(x - last.x, y - last.y) < FINGER_SLOP) {
      await this.page.waitForTimeout(wait);
    }
    await (this.isTouching ? control.tap() : control.click());
    this.lastPress = { x, y, at: Date.now() };
  }

  /** To a public workplace that asks for nothing. */
  async send(id) {
    await this.hit(this.card("#square", id));
    await this.hit(this.main);
  }

  /** Makes one move as the marks allow, with a liking for those workplaces. Returns its kind. */
  async moveByMarks(...liked) {
    const open = (selector) => this.frame.locator(`${selector}[data-mark=open]`);
    if ((await this.need()) === "send") {
      const places = [...liked, "library"].map((id) => `#square [data-card=${id}]`);
      for (const place of ["#own .piece", ...places].map(open)) {
        if ((await place.count()) === 0) continue;
        await this.hit(place.last());
        break;
      }
    }
    const need = await this.need();
    // The first buildings that come to hand may be more than it must sell.
    if (need === "sell") await this.hit(this.button("Hint"));
    while ((await this.main.getAttribute("aria-disabled")) === "true") {
      await this.hit(
        this.frame
          .locator("#dock :is([data-mark=open], [data-mark=given][data-card=goods])")
          .first(),
      );
    }
    await this.hit(this.main);
    return need;
  }

  /** By script, with the first of those that is allowed, until `isDone` holds of the state. */
  fastForward(isDone, ...liked) {
    return this.frame.evaluate(`(async () => {
      while (!(${isDone})(isomines.state())) {
        if (isomines.state().status === "finished") throw new Error("the game is over");
        const choices = isomines.choices();
        const choice = ${JSON.stringify(liked)}.find((it) => choices.includes(it)) ?? choices[0];
        if (choice) isomines.play(choice);
        else await new Promise((done) => setTimeout(done, 10));
      }
    })()`);
  }

  /** Nothing that must always be in view has left the screen, or lies under another. */
  async expectInView() {
    for (const part of ["#round", "#bill", "#cash", "#household", "#prompt", "#actions"]) {
      await expect(this.frame.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    const spilling = await this.frame
      .locator("#meters, #chips, #actions, #board, .name")
      .evaluateAll((parts) =>
        parts
          .filter((part) => part.scrollWidth > part.parentElement.clientWidth + 1)
          .map((part) => part.id || part.textContent),
      );
    expect(spilling).toEqual([]);
    const overlaps = await this.frame.locator("#dock > :visible").evaluateAll((rows) => {
      const boxes = rows.map((row) => row.getBoundingClientRect()).sort((a, b) => a.top - b.top);
      const isTall = rows.some((row) => row.scrollHeight > row.clientHeight + 1);
      return isTall || boxes.some((box, index) => box.bottom > boxes[index + 1]?.top + 1);
    });
    expect(overlaps).toBe(false);
  }
}

/** Clicks the poster of an <iso-town>. */
export async function startTown(element) {
  await element.getByRole("button").click();
  return TownPlayer.of(element.page(), element.locator("iframe"));
}

export const test = base.extend({
  open: ({ page, site }, use) =>
    use(async (address = "", tab = page) => {
      await tab.goto("about:blank");
      await tab.goto(`${site.url}${TOWN_GAME}index.html${address}`);
      return TownPlayer.of(tab);
    }),
});
