// Playwright drives only its own builds of Firefox and WebKit, so these use the system's.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { expect, test } from "../support/fixtures.ts";
import { layoutOf, tilesOf } from "../support/player.ts";
import { find } from "../support/programs.ts";
import { GAME } from "../support/server.ts";

async function winIn({ visit, evaluate, click }, site) {
  await visit(`${site.url}${GAME}index.html?level=beginner&seed=12`);
  await expect.poll(() => evaluate("!!window.isomines"), { timeout: 60_000 }).toBe(true);
  for (const [x, y] of [[4, 4], ...tilesOf(layoutOf(12, [9, 9, 10], [4, 4]), /\./)]) {
    if ((await evaluate("isomines.state().rows"))[y][x] === ".")
      await click(await evaluate(`isomines.locate(${x}, ${y})`));
  }
  expect(await evaluate("isomines.state().status")).toBe("won");
  expect(await evaluate("document.querySelectorAll('[role=alert]').length")).toBe(0);
}

test("a game is won in Firefox @browsers", async ({ site }, info) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: find("firefox"),
    headless: false,
  });
  try {
    const page = await browser.newPage();
    await winIn(
      {
        visit: (url) => page.goto(url),
        evaluate: (code) => page.evaluate(code),
        click: ({ x, y }) => page.mouse.click(x, y),
      },
      site,
    );
    await page.screenshot({ path: info.outputPath("won.png") });
  } finally {
    await browser.close();
  }
});

test("a game is won in WebKit @browsers", async ({ site }, info) => {
  const port = 4500 + (process.pid % 1000);
  const driver = spawn(find("webkit"), [`--port=${port}`], { stdio: "ignore" });
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  try {
    await expect(() => call("status")).toPass({ timeout: 20_000 });
    const session = `session/${(await call("session", { capabilities: {} })).sessionId}`;
    const click = ({ x, y }) => {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return call(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    };
    const evaluate = (code) =>
      call(`${session}/execute/sync`, { script: `return ${code}`, args: [] });
    await winIn({ visit: (url) => call(`${session}/url`, { url }), evaluate, click }, site);
    writeFileSync(info.outputPath("won.png"), await call(`${session}/screenshot`), "base64");
    await call(session, undefined, "DELETE");
  } finally {
    driver.kill();
  }
});
