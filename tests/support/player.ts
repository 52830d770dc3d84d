// Plays the game in a frame with real input. It only reads through the script API.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ROOT } from "../../web/build/paths.ts";

/** One click at 4,4 opens a corner; the rest takes a dozen moves. */
export const BOARD = ["*..*.", ".....", "*....", ".....", ".*..."];
export const withGame = (text) => `#game=${encodeURIComponent([text].flat().join("\n"))}`;

export function tilesOf(rows, pattern) {
  return rows.flatMap((row, y) =>
    [...row].flatMap((symbol, x) => (pattern.test(symbol) ? [[x, y]] : [])),
  );
}

/** Runs the native `mines`. `./build.sh test` names the one that its Rust tests have just built. */
export function mines(args, input = "") {
  const built = process.env.ISOMINES_MINES;
  const [program, ...first] = built
    ? [built]
    : ["cargo", "run", "--quiet", "--package=isomines-cli", "--"];
  return execFileSync(program, [...first, ...args.split(" ")], {
    cwd: ROOT,
    encoding: "utf8",
    input,
  });
}

export function layoutOf(seed, [width, height, count], start, mode = "no-guess") {
  const size = `--width ${width} --height ${height} --mines ${count}`;
  return JSON.parse(mines(`generate ${size} --start ${start} --mode ${mode} --seed ${seed} --json`))
    .rows;
}

/** Two presses on one spot are a double click, unless this long passes between them. */
export const DOUBLE_CLICK_MILLIS = 550;

const KEYS_THAT_DEAL = ["Space", "Enter", "h", "n"];

export class Player {
  constructor(page, frame) {
    this.page = page;
    this.frame = frame;
  }

  /** In the page itself, or in the frame that `within` holds. */
  static async of(page, within) {
    await within?.scrollIntoViewIfNeeded();
    const frame = within ? await (await within.elementHandle()).contentFrame() : page.mainFrame();
    const player = await new this(page, frame).ready();
    if ((await frame.evaluate("origin")) !== new URL(page.url()).origin) await player.reach(within);
    return player;
  }

  /** A frame of another origin may be ready before its host has put it where a press would find it. */
  async reach(within) {
    await expect(async () => {
      const { x, y } = await centreOf(within);
      await this.page.mouse.move(x, y);
      expect(await this.frame.locator("body:hover").count()).toBe(1);
    }).toPass({ timeout: 20_000 });
  }

  async ready() {
    await this.frame.waitForFunction(() => window.isomines, undefined, { polling: 50 });
    await this.settle();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Once any deal or review has ended. On a busy machine, even a small one outlasts its press. */
  state() {
    return this.frame.evaluate(async () => {
      while ([...document.querySelectorAll("progress")].some((bar) => bar.checkVisibility())) {
        await new Promise((done) => setTimeout(done, 10));
      }
      return window.isomines.state();
    });
  }

  /** Until a deal has ended, the board takes no other move. */
  async settle() {
    await this.state();
  }

  async rows() {
    return (await this.state()).rows;
  }

  async status() {
    return (await this.state()).status;
  }

  /** Where a tile is in the top page. */
  async at(tile) {
    const { x, y } = await this.frame.evaluate((tile) => window.isomines.locate(...tile), tile);
    const box = this.frame.parentFrame() && (await (await this.frame.frameElement()).boundingBox());
    return { x: x + (box?.x ?? 0), y: y + (box?.y ?? 0) };
  }

  async click(tile, button = "left") {
    const { x, y } = await this.at(tile);
    await this.avoidDoubleClick(x, y, "the board");
    await this.page.mouse.click(x, y, { button });
    await this.settle();
  }

  /** Waits, as a person would, if something else was last pressed at this spot. */
  async avoidDoubleClick(x, y, target) {
    const last = this.lastPress;
    this.lastPress = { x, y, target };
    if (last && last.target !== target && Math.hypot(x - last.x, y - last.y) < 12) {
      await this.page.waitForTimeout(DOUBLE_CLICK_MILLIS);
    }
  }

  /**
   * Timers that the page sets during `action` start only after it. So a test can act in a state that
   * would pass by itself. A paused clock will not do, since a slice of long work would never end.
   */
  async withTimersHeld(action) {
    const release = await this.frame.evaluateHandle(() => {
      const { setTimeout, clearTimeout } = window;
      const held = new Map();
      window.setTimeout = (callback, millis) => {
        const id = setTimeout(() => {});
        held.set(id, { callback, millis });
        return id;
      };
      window.clearTimeout = (id) => held.delete(id) || clearTimeout(id);
      return () => {
        window.setTimeout = setTimeout;
        for (const [id, { callback, millis }] of held) {
          setTimeout(() => held.delete(id) && callback(), millis);
        }
      };
    });
    await action();
    await release.evaluate((release) => release());
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      if (KEYS_THAT_DEAL.includes(key)) await this.settle();
    }
  }

  /** Back from its first control, the focus falls to the body. */
  async tabOutOfDialog() {
    await expect(this.button("Close")).toBeFocused();
    await this.press("Shift+Tab");
    expect(await this.frame.evaluate(() => document.activeElement.tagName)).toBe("BODY");
  }

  button(name) {
    return this.frame.getByRole("button", { name, exact: typeof name === "string" }).last();
  }

  async choose(...names) {
    for (const name of names) {
      const button = this.button(name);
      await button.scrollIntoViewIfNeeded();
      const { x, y } = await centreOf(button);
      await this.avoidDoubleClick(x, y, Symbol());
      await button.click();
    }
  }

  /** The file that the last of these buttons saves. */
  async download(...names) {
    const saved = this.page.waitForEvent("download");
    await this.choose(...names);
    return readFileSync(await (await saved).path());
  }

  /** Until the page says so, the clipboard may still hold an earlier link. */
  async copyLink(what) {
    await this.choose("Menu", "Share", `Copy a link to this ${what}`);
    await expect(this.frame.getByText("Copied.")).toBeVisible();
    await this.press("Escape");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async upload(name, file) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.choose(name);
    await (await chooser).setFiles(file);
  }

  get caption() {
    return this.frame.locator(".caption p");
  }

  /** The rows of My games, which must be open. */
  get shelf() {
    return this.frame.getByRole("dialog").getByRole("listitem");
  }

  get alert() {
    return this.frame.getByRole("alert");
  }

  /** Opens every safe tile of a layout that is still closed. */
  async win(layout, open = (tile) => this.click(tile)) {
    let rows = await this.rows();
    for (const [x, y] of tilesOf(layout, /\./)) {
      if (rows[y][x] !== ".") continue;
      await open([x, y]);
      rows = await this.rows();
    }
    expect(await this.status()).toBe("won");
  }

  /** What is on the canvas, once any frame that is due has been drawn. */
  picture() {
    return this.frame.locator("canvas").screenshot();
  }
}

/** Clicks the poster of an <iso-mines>. */
export async function start(page, index = 0) {
  const element = page.locator("iso-mines").nth(index);
  await element.getByRole("button").click();
  return Player.of(page, element.locator("iframe"));
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Chromium acknowledges a finger's move at once, but tells the page only with its next frame.
 * This waits for that frame, in a world of its own, where a test's clock cannot hold it back.
 */
async function touchesDelivered(session) {
  const { frameTree } = await session.send("Page.getFrameTree");
  const world = await session.send("Page.createIsolatedWorld", { frameId: frameTree.frame.id });
  await session.send("Runtime.evaluate", {
    contextId: world.executionContextId,
    expression: "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))",
    awaitPromise: true,
  });
}

/** Real touches, through the DevTools protocol. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points, timestamp) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      timestamp,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  return {
    down: (...points) => send("touchStart", points),
    up: () => send("touchEnd", []),
    /** Sent together, so that a slow machine cannot stretch a tap into a long press. */
    tap: (point) => Promise.all([send("touchStart", [point]), send("touchEnd", [])]),
    /** The events carry their own times, so the gap is the same on any machine. */
    async doubleTap(point) {
      const now = Date.now() / 1000;
      for (const delay of [0, 0.15]) {
        await Promise.all([
          send("touchStart", [point], now + delay),
          send("touchEnd", [], now + delay + 0.03),
        ]);
      }
    },
    async unmagnify() {
      await touchesDelivered(session);
      await session.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1 });
    },
    /** One that stays down, and moves by steps. */
    async thumbAt(start) {
      const at = { ...start };
      async function deliver(type, points) {
        await send(type, points);
        await touchesDelivered(session);
      }
      await deliver("touchStart", [at]);
      return {
        async move(x, y) {
          at.x += x;
          at.y += y;
          await deliver("touchMove", [at]);
        },
        addFinger: (point) => deliver("touchStart", [at, point]),
        lift: () => deliver("touchEnd", []),
      };
    },
    async slide(from, to) {
      const along = (share) =>
        from.map(({ x, y }, i) => ({ x: x + (to[i].x - x) * share, y: y + (to[i].y - y) * share }));
      await Promise.all([send("touchStart", from), send("touchMove", along(0.4))]);
      for (const share of [0.6, 0.8, 1]) await send("touchMove", along(share));
      await send("touchEnd", []);
      await touchesDelivered(session);
    },
  };
}
