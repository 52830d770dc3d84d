// A reader in Firefox or in WebKit.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { launchFirefox, launchWebKit } from "./browsers.ts";
import { test as base, expect } from "./fixtures.ts";
import { GAME } from "./server.ts";

/** Clicks and keys are real. Scripts only read the page, scroll it, and go Back. */
class Visitor {
  constructor(site, launch) {
    this.site = site;
    this.launch = launch;
  }

  async restart() {
    await this.browser?.close();
    this.browser = undefined;
    this.browser = await this.launch();
  }

  /** A page that is changing may refuse a script, which counts as no answer yet. */
  sees(code) {
    return expect.poll(() => this.browser.evaluate(code).catch(String), { timeout: 60_000 });
  }

  async openGame(address = "", folder = GAME) {
    await this.browser.visit("about:blank");
    await this.browser.visit(`${this.site.url}${folder}index.html${address}`);
    await this.sees("!!window.isomines").toBe(true);
  }

  rows() {
    return this.browser.evaluate("isomines.state().rows");
  }

  async dig([x, y]) {
    const point = await this.browser.evaluate(`isomines.locate(${x}, ${y})`);
    await this.browser.drag(point, point);
  }

  /** The middle of the last control that shows with that text or label. */
  async find(name) {
    const control = `[...document.querySelectorAll("a, button:enabled, input")].findLast((one) =>
      one.offsetWidth > 0 &&
      [one.ariaLabel, one.textContent.trim(), one.name].includes(${JSON.stringify(name)}))`;
    await this.sees(`!!${control}`).toBe(true);
    return this.browser.evaluate(`((one) => {
      one.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = one.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    })(${control})`);
  }

  async choose(...names) {
    for (const name of names) {
      const point = await this.find(name);
      await this.browser.drag(point, point);
    }
  }
}

/** Each browser's name, with a `test` that has a `visitor` in it. */
export const BROWSERS = Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit }).map(
  ([name, launch]) => {
    const test = base.extend({
      visitor: async ({ site, folder }, use, info) => {
        const profile = join(folder, "profile");
        mkdirSync(profile);
        const visitor = new Visitor(site, () => launch(profile));
        await visitor.restart();
        await use(visitor);
        const { browser } = visitor;
        await browser?.screenshot(info.outputPath("end.png")).finally(browser.close);
      },
    });

    return [name, test];
  },
);
