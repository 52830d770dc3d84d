import { expect, test } from "../support/fixtures.ts";
import { BOARD, Player, withGame } from "../support/player.ts";
import { GAME } from "../support/server.ts";

const frame = (address = "") =>
  `<iframe title="Game" width="640" height="500" src="${GAME}index.html${address}"></iframe>`;
const TALL = '<div style="height:2000px"></div>';

test("it takes no focus or scroll on load, and asks no other origin", async ({ page, site }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(site.page(`<input autofocus>${TALL}${frame()}`));
  await new Player(page, page.frames()[1]).ready();
  await expect(page.locator("input")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
  expect(requests.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
});

test("Tab leaves, arrows do not scroll, the wheel does, and Ctrl+wheel zooms", async ({
  page,
  site,
}) => {
  await page.goto(site.page(`${frame(withGame(BOARD))}<a href="#after">after</a>${TALL}`));
  const player = await Player.of(page, page.locator("iframe"));
  await player.click([1, 1]);
  await player.press("ArrowDown", "ArrowDown", "Space");
  const before = await player.at([0, 0]);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(() => player.at([0, 0])).not.toEqual(before);
  await player.press("0");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.mouse.wheel(0, 60);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  for (let tabs = 0; tabs < 12 && (await page.locator("a:focus").count()) === 0; tabs++)
    await player.press("Tab");
  await expect(page.locator("a")).toBeFocused();
});

test("without WebGL there is a message", async ({ page, site }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto(`${site.url}${GAME}index.html`);
  await expect(page.getByRole("alert")).toContainText("WebGL 2");
});

for (const ending of ["wasm", "js", "css"]) {
  test(`when the ${ending} never arrives, it tries once more and then explains`, async ({
    page,
    site,
  }) => {
    let loads = 0;
    page.on("request", (request) => request.isNavigationRequest() && loads++);
    await page.route(`**/assets/*.${ending}`, (route) => route.abort());
    await page.goto(`${site.url}${GAME}index.html`);
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    expect(loads).toBe(2);
  });
}

for (const late of ["js", "wasm"]) {
  test(`a missing style sheet stays the stated cause when the ${late} arrives after it`, async ({
    page,
    site,
  }) => {
    await page.route("**/assets/*.css", (route) => route.abort());
    await page.route(`**/assets/*.${late}`, async (route) => {
      await page.getByRole("alert").waitFor();
      await route.continue();
    });
    await page.goto(`${site.url}${GAME}index.html?refetched`, { waitUntil: "networkidle" });
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    expect(await page.evaluate(() => "isomines" in window)).toBe(false);
  });
}

test("a context that is lost during the download stops only the drawing", async ({
  page,
  site,
}) => {
  await page.route("**/*.wasm", async (route) => {
    await route
      .request()
      .frame()
      .locator(".themed canvas")
      .evaluate((canvas) =>
        canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
      );
    await route.continue();
  });
  // Out of view, where it does not ask for a context again.
  await page.goto(site.page(TALL + frame("?level=beginner")));
  const player = await new Player(page, page.frames()[1]).ready();
  expect(await player.state()).toMatchObject({ status: "ready", width: 9 });
});

test("a panic gives a message, and a reload gives the game back", async ({
  page,
  open,
  errors,
}) => {
  const player = await open(withGame(BOARD));
  await player.click([1, 1]);
  // Calling into Rust in the middle of a frame is a real panic: its state is borrowed.
  await page.evaluate(() => {
    WebGL2RenderingContext.prototype.clear = () => window.isomines.state();
  });
  await page.mouse.move(300, 300);
  await expect(player.alert).toContainText("had to stop");
  await player.choose("Reload");
  await expect(player.caption).toBeVisible();
  expect((await (await player.ready()).rows())[1]).toBe(".2...");
  errors.length = 0;
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });
  test("a cascade animates without holding back the state, then frames stop while the clock runs", async ({
    page,
    open,
  }) => {
    await page.clock.install({ time: 0 });
    await page.addInitScript(() => {
      const request = requestAnimationFrame;
      window.drawn = 0;
      window.requestAnimationFrame = (callback) => {
        // Playwright asks for frames too.
        window.drawn += Number(new Error().stack.includes("/assets/game-"));
        return request(callback);
      };
    });
    const framesIn = async (millis) => {
      const before = await page.evaluate(() => window.drawn);
      await page.clock.runFor(millis);
      return (await page.evaluate(() => window.drawn)) - before;
    };
    const player = await open("?seed=7");
    // Otherwise a slow machine may finish the cascade before it is looked at.
    await page.clock.pauseAt(600_000);
    await player.click([2, 3]);
    expect(await player.status()).toBe("playing");
    expect(await framesIn(1500)).toBeGreaterThan(10);
    expect(await framesIn(2000)).toBe(0);
    await expect(page.getByRole("timer")).toHaveText(/0:03/);
  });
});

test("with reduced motion, a move is drawn at rest at once", async ({ open }) => {
  const player = await open(withGame(BOARD));
  await player.click([0, 0]);
  const first = await player.picture();
  await player.page.waitForTimeout(400);
  expect(first.equals(await player.picture())).toBe(true);
});
