import { fixtureText } from "../support/files.ts";
import { expect, PHONE } from "../support/fixtures.ts";
import { centreOf, fingers, withGame } from "../support/player.ts";
import { isAt, startTerritory, TERRITORY_SCRIPT, test } from "../support/territory.ts";

test.use(PHONE);

test("a stage is cleared by one thumb that never lifts, far from the player", async ({
  page,
  withClock,
}) => {
  const player = await withClock("?seed=1");
  const { thumbAt } = await fingers(page);
  const thumb = await thumbAt({ x: 290, y: 590 });
  await thumb.move(3, -30);
  await player.runUntil(isAt(22, 0));
  await thumb.move(20, -4);
  await player.runUntil(isAt(31, 0));
  await thumb.move(2, 20);
  await player.runUntil(({ status }) => status === "cleared");
  await thumb.lift();
  await player.button("Next stage").tap();
  await expect.poll(async () => (await player.state()).stage).toBe(2);
});

test("a flick goes on alone, and the other thumb turns a cut back", async ({ page, withClock }) => {
  const player = await withClock("?seed=1");
  const middle = await player.middle();
  const { slide, thumbAt } = await fingers(page);
  await slide([middle], [{ x: middle.x - 60, y: middle.y }]);
  await player.runUntil(isAt(0, 36));

  const thumb = await thumbAt(middle);
  await thumb.move(30, 0);
  await player.runUntil(isAt(6, 36));
  await thumb.move(0, -30);
  await player.runUntil(isAt(6, 30));
  await thumb.addFinger(await centreOf(player.button("Turn back")));
  await player.runUntil(isAt(6, 36));
  expect(await player.state()).toMatchObject({ phase: "on-path", claimed: 0, lives: 3 });
});

test("in a post, a swipe scrolls before a run and after a pause, and steers in between", async ({
  page,
  site,
}) => {
  const tall = '<div style="height:3000px"></div>';
  await page.goto(
    site.page(`${TERRITORY_SCRIPT}<iso-territory seed="1" pace="step"></iso-territory>${tall}`),
  );
  const player = await startTerritory(page.locator("iso-territory"));
  const { tap, thumbAt } = await fingers(page);
  async function swipeUp() {
    // Whose a swipe is follows from the last frame that was drawn.
    await page.screenshot();
    const from = await player.middle();
    const thumb = await thumbAt(from);
    for (let move = 0; move < 3; move++) await thumb.move(0, -25);
    // Held still, so that the page does not fly on.
    await page.waitForTimeout(200);
    await thumb.lift();
  }
  const scrolled = () => page.evaluate("scrollY");

  await swipeUp();
  await expect.poll(scrolled).toBeGreaterThan(0);
  expect(await player.status()).toBe("ready");

  await page.evaluate("scrollTo(0, 0)");
  await tap(await player.middle());
  await expect(player.button("Pause")).toBeVisible();
  await swipeUp();
  expect([await player.place(), await scrolled()]).toEqual(["22,33", 0]);

  await player.button("Pause").tap();
  await expect(player.button("Resume")).toBeVisible();
  await swipeUp();
  await expect.poll(scrolled).toBeGreaterThan(0);
  expect(await player.place()).toBe("22,33");
});

test("nothing overflows or covers the island, and it holds still, on small screens in each language", async ({
  page,
  open,
}) => {
  const runs = fixtureText("territory-runs.txt");
  const highScore = withGame(/^territory1\.10\.\S+/m.exec(runs)[0]);
  const outside = () =>
    page.locator("button:visible:not(.look), .caption p").evaluateAll((all) =>
      all
        .filter((part) => {
          const { right, bottom } = part.getBoundingClientRect();
          return right > innerWidth || bottom > innerHeight || part.scrollWidth > part.clientWidth;
        })
        .map((part) => part.outerHTML),
    );
  for (const [width, height] of [
    [320, 568],
    [360, 740],
    [740, 340],
  ]) {
    await page.setViewportSize({ width, height });
    for (const lang of ["en", "ko", "ja"]) {
      await open(`?lang=${lang}${highScore}`);
      expect(await outside(), `${width} ${lang}`).toEqual([]);
      const player = await open(`?lang=${lang}&stage=2&seed=1&pace=step&save=off`);
      const box = await page.locator("canvas").boundingBox();
      await player.steps("U2 L2 D2");
      expect(await outside(), `${width} ${lang}`).toEqual([]);
      expect(await page.locator("canvas").boundingBox(), `${width} ${lang}`).toEqual(box);
    }
  }
});
