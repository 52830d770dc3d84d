// Firefox and WebKit behind one small interface. Playwright drives only its own builds of them, so
// these are the system's. Each keeps its storage in `profile`, and so can be started again.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { ROOT } from "../../web/build/paths.ts";
import { freePort } from "./ports.ts";
import { find } from "./programs.ts";

export async function launchFirefox(profile) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: find("firefox"),
    headless: false,
    userDataDir: profile,
    defaultViewport: { width: 800, height: 900 },
  });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    evaluate: (code) => page.evaluate(code),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    async paste() {
      await page.keyboard.down("Control");
      await page.keyboard.press("v");
      await page.keyboard.up("Control");
    },
    async chooseFile(openChooser, path) {
      const [chooser] = await Promise.all([page.waitForFileChooser(), openChooser()]);
      await chooser.accept([path]);
    },
    screenshot: (path) => page.screenshot({ path }),
    close: () => browser.close(),
  };
}

/** WebDriver's code for that key. */
const CONTROL = "\uE009";

export async function launchWebKit(profile) {
  const port = await freePort();
  const driver = spawn(find("webkit"), [`--port=${port}`], { stdio: "ignore" });
  const exited = once(driver, "exit");
  let base = `http://127.0.0.1:${port}`;

  async function call(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => call("/status")).toPass({ timeout: 20_000 });
    const options = { binary: join(ROOT, "tests/support/webkit-browser.js"), args: [profile] };
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": options } };
    base += `/session/${(await call("/session", { capabilities })).sessionId}`;
  } catch (error) {
    driver.kill();
    throw error;
  }

  const evaluate = (code) => call("/execute/sync", { script: `return ${code}`, args: [] });
  const act = (type, actions) => call("/actions", { actions: [{ type, id: type, actions }] });
  const moveTo = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  const chord = (...keys) =>
    ["keyDown", "keyUp"].flatMap((type) => keys.map((value) => ({ type, value })));
  return {
    visit: (url) => call("/url", { url }),
    evaluate,
    drag: (from, to) =>
      act("pointer", [
        moveTo(from),
        { type: "pointerDown", button: 0 },
        moveTo(to),
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) =>
      act(
        "key",
        [...text].flatMap((key) => chord(key)),
      ),
    paste: () => act("key", chord(CONTROL, "v")),
    /** WebDriver cannot answer a chooser. It gives files to an input, which must be in the page. */
    async chooseFile(openChooser, path) {
      await evaluate(`void (HTMLInputElement.prototype.click = function () {
        (document.querySelector("dialog") ?? document.body).append(this);
      })`);
      await openChooser();
      const input = await call("/element", { using: "css selector", value: "[type=file]" });
      await call(`/element/${Object.values(input)[0]}/value`, { text: path });
    },
    screenshot: async (path) => writeFileSync(path, await call("/screenshot"), "base64"),
    async close() {
      await call("", undefined, "DELETE").finally(() => driver.kill());
      await exited;
    },
  };
}
