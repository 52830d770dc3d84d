import { CHESS_SCRIPT, SCHOLARS_MATE, startChess, test } from "../support/chess.ts";
import { expect, PHONE } from "../support/fixtures.ts";
import { fingers, withGame } from "../support/player.ts";

test.use(PHONE);

test("in a post, a swipe scrolls from an empty square and drags from a piece, and taps win", async ({
  page,
  site,
}) => {
  const tall = '<p style="height:150vh">';
  await page.goto(site.page(`${CHESS_SCRIPT}<iso-chess opponent="friend"></iso-chess>${tall}`));
  const player = await startChess(page.locator("iso-chess"));
  const hand = await fingers(page);
  await hand.slide([await player.at("e2")], [await player.at("e4")]);
  await expect.poll(() => player.moves()).toBe("e4");
  expect(await page.evaluate(() => scrollY)).toBe(0);

  for (const square of SCHOLARS_MATE.slice(2)) {
    await hand.tap(await player.at(square));
    await expect(player.voice).toContainText(square);
  }
  expect(await player.status()).toBe("checkmate");

  await hand.slide([await player.at("a3")], [await player.at("a7")]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("a tap that brings up the promotion picker does not also choose from it", async ({
  page,
  open,
}) => {
  const player = await open(`?opponent=friend${withGame("r7/1P6/7k/8/8/4K3/8/8 w - - 0 1")}`);
  const hand = await fingers(page);
  await hand.tap(await player.at("b7"));
  await hand.tap(await player.at("a8"));
  await player.button("rook").tap();
  await expect.poll(() => player.moves()).toBe("bxa8=R");
});

test("everything fits on small screens, with the list under the board or beside it", async ({
  page,
  open,
}) => {
  const game =
    '[White "A name that is much too long for any card"] 1. e4 {A comment.} d5 2. exd5 *';
  for (const lang of ["en", "ko", "ja"]) {
    await open(`?lang=${lang}${withGame([game, game])}`);
    for (const [width, height] of [
      [320, 568],
      [360, 740],
      [740, 340],
    ]) {
      await page.setViewportSize({ width, height });
      const outside = await page
        .locator("#frame, .player > *, #panel > *, #actions > *, #steps > *")
        .evaluateAll((all) => {
          const sticksOut = ({ left, top, right, bottom }) =>
            left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
          return all
            .filter((one) => sticksOut(one.getBoundingClientRect()))
            .map((one) => one.outerHTML);
        });
      expect(outside, `${lang} ${width}`).toEqual([]);
      const board = await page.locator("#frame").boundingBox();
      const list = await page.locator("#moves").boundingBox();
      expect(list.height).toBeGreaterThan(40);
      expect(width > height ? list.x : list.y).toBeGreaterThan(board.width);
    }
  }
});

test("on a phone that lies on its side, New game shows Start with no scrolling", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 740, height: 340 });
  // A post's game adds a button that starts it over.
  for (const address of ["", `?opponent=friend${withGame("1. e4 *")}`]) {
    const player = await open(address);
    await player.choose("New game");
    await expect(player.button("Start")).toBeInViewport({ ratio: 1 });
  }
});
