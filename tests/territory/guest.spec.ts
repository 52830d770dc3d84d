import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../../web/build/paths.ts";
import { CSP, recordEvents } from "../support/embeds.ts";
import { expect } from "../support/fixtures.ts";
import {
  CLEARING,
  countDraws,
  startTerritory,
  TERRITORY_GAME,
  TERRITORY_SCRIPT,
  TerritoryPlayer,
  test,
} from "../support/territory.ts";

const POST = `${TERRITORY_SCRIPT}<iso-territory seed="1"></iso-territory><input aria-label="Comment"><div style="height:3000px"></div>`;

async function expectAsleep(player) {
  await expect.poll(async () => (await player.state()).paused).toBe(true);
  const { page, frame } = player;
  const state = await player.state();
  // The frame that shows the pause may still be due.
  await expect(async () => {
    const draws = await frame.evaluate("draws");
    await page.mouse.move(200, 200);
    await page.mouse.move(260, 240, { steps: 5 });
    await page.waitForTimeout(300);
    expect(await frame.evaluate("draws")).toBe(draws);
  }).toPass({ timeout: 20_000 });
  expect(await player.state()).toEqual(state);
}

test("it pauses when the focus leaves, forgets the key that was held, and draws nothing", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 720, height: 800 });
  await page.addInitScript(countDraws);
  await page.goto(site.page(POST));
  const player = await startTerritory(page.locator("iso-territory"));
  await player.frame.locator("canvas").click();
  await page.keyboard.down("ArrowLeft");
  await expect.poll(() => player.place()).toBe("0,36");
  await page.keyboard.up("ArrowLeft");
  await page.keyboard.down("ArrowRight");
  await page.getByLabel("Comment").focus();
  await page.keyboard.up("ArrowRight");
  await expectAsleep(player);

  const { player: place, tick } = await player.state();
  await player.choose("Resume");
  await expect.poll(async () => (await player.state()).tick).toBeGreaterThan(tick + 30);
  expect((await player.state()).player).toEqual(place);
});

test("arrows and Space are taken only during a run, and scrolling away pauses it", async ({
  page,
  site,
}) => {
  await page.addInitScript(countDraws);
  await page.goto(site.page(POST));
  const player = await startTerritory(page.locator("iso-territory"));
  await player.frame.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.code));
  });
  const taken = () => player.frame.evaluate("taken.splice(0)");
  await player.frame.locator("canvas").click();
  await player.press("ArrowLeft", "Space", "ArrowDown");
  expect([await taken(), await page.evaluate("scrollY")]).toEqual([
    ["ArrowLeft", "Space", "ArrowDown"],
    0,
  ]);

  await page.mouse.wheel(0, 900);
  await expectAsleep(player);
  await player.press("p", "ArrowDown");
  expect([await taken(), (await player.state()).paused]).toEqual([[], true]);

  await page.evaluate("scrollTo(0, 0)");
  await player.press("ArrowLeft", "ArrowRight");
  expect([await taken(), (await player.state()).paused]).toEqual([[], true]);
});

test("a typed arena plays under a strict policy and in a sandbox, and the host hears of it", async ({
  page,
  site,
}) => {
  const rows = Array(9).fill("  ###########").join("\r\n");
  for (const [sandbox, headers] of [
    ["", { "Content-Security-Policy": CSP, "Permissions-Policy": "gamepad=()" }],
    ['sandbox="allow-scripts"', { "Access-Control-Allow-Origin": "*" }],
  ]) {
    site.headersFor = (path) => (path.startsWith(TERRITORY_GAME) ? headers : {});
    const element = `<iso-territory ${sandbox} seed="1" pace="step"><script type="text/plain">\n${rows}\n</script></iso-territory>`;
    await page.goto(site.page(TERRITORY_SCRIPT + element));
    await recordEvents(page);
    const player = await startTerritory(page.locator("iso-territory"));
    await player.frame.locator("canvas").click();
    await player.steps(CLEARING);
    await expect
      .poll(() => page.evaluate("events.map(([name, { claimed }]) => name + claimed).join()"))
      .toBe("ready0,move792,move1116,won1116");

    const call = (script) => page.evaluate(`document.querySelector("iso-territory").${script}`);
    expect(await call("newGame()")).toMatchObject({ status: "ready", total: 1584 });
    expect(await call('load("###/###/###")')).toMatchObject({ total: 144 });
    await expect(call('load("###.###/###.###")')).rejects.toThrow("must be one piece");
  }
});

test("a bad arena says why, and a bad parameter is named", async ({ page, site, open }) => {
  await page.goto(
    site.page(`${TERRITORY_SCRIPT}<iso-territory game="####/#.##/####"></iso-territory>`),
  );
  const embedded = await startTerritory(page.locator("iso-territory"));
  await expect(embedded.alert).toContainText("shuts in the water in row 2, column 2");
  await expect(embedded.frame.locator("canvas")).toBeHidden();

  const player = await open("?stage=11#game=%3Cb%3E%23%23%23%23");
  await expect(player.alert).toHaveText([/“11” is not a valid stage/, /Line 1 has “<”/]);
  expect(await player.state()).toMatchObject({ status: "ready", stage: 1 });
});

test("the element and the game are within their sizes", () => {
  const size = (path) => gzipSync(readFileSync(join(DIST, TERRITORY_GAME, path))).length;
  const assets = readdirSync(join(DIST, TERRITORY_GAME, "assets")).map((name) => `assets/${name}`);
  const untilPlayable = ["index.html", "boot.js", ...assets].map(size);
  expect(size("embed.js")).toBeLessThanOrEqual(6000);
  expect(untilPlayable.reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(160_000);
});

test("the post's arena shows the crossings and the areas that its text speaks of", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}posts/territory/index.html`);
  const player = await startTerritory(page.locator("#geometry"));
  await player.steps("U4");
  await expect(player.caption).toContainText("8 corners, and the ray crosses it 3 times");
  await player.steps("L20");
  await expect(player.caption).toHaveText(
    "The boundary has 10 corners, and the ray crosses it once. Free area 896 + claimed 80 = 976.",
  );
});

test("the builder hands out only what its preview plays", async ({ page, site }) => {
  await page.goto(`${site.url}builder/territory/index.html`);
  const snippet = page.getByLabel("Snippet");
  await page.locator("[name=source]").selectOption("arena");
  await page.locator("[name=stage]").selectOption("3");
  await page.locator("[name=game]").fill("####\n#..#\n####");
  await expect(page.locator("#verdict")).toContainText("no holes");
  await expect(snippet).toHaveValue("");
  await page.locator("[name=game]").fill("####\n####\n##..");
  await expect(snippet).toHaveValue(/<iso-territory stage="3"[\s\S]*\n##\.\.\n/);

  await page.goto(site.page((await snippet.inputValue()).replaceAll('"/', '"/blog/')));
  const player = await startTerritory(page.locator("iso-territory"));
  expect(await player.state()).toMatchObject({ stage: 3, total: 160 });

  await page.goto(`${site.url}play/territory/?daily`);
  const daily = await TerritoryPlayer.of(page, page.locator("iframe"));
  await expect(daily.button(/^Daily · /)).toBeVisible();
});
