import { expect, test } from "../support/fixtures.ts";
import { BOARD, layoutOf, withGame } from "../support/player.ts";

test("#game wins over daily, that over a size, and that over the level", async ({ open }) => {
  const size = async (address) => {
    const { width, height, mines } = await (await open(address)).state();
    return [width, height, mines];
  };
  expect(await size("?unknown=1")).toEqual([10, 10, 14]);
  expect(await size("?level=Expert&height=20")).toEqual([30, 20, 99]);
  expect(await size("?level=beginner&width=20&daily")).toEqual([9, 9, 10]);
  expect(await size(`?daily${withGame(BOARD)}`)).toEqual([5, 5, 4]);
});

const BAD = {
  "?level=<b>hard</b>": /<b>hard<\/b>.*level.*casual, beginner/,
  "?width=256": /width must be 1 to 255/,
  "?height=4294967305": /height.*1–255/,
  "?mines=92": /mines must be 1 to 91/,
  "?seed=18446744073709551616": /seed.*18446744073709551615/,
  "?mode=easy": /mode.*no-guess, classic/,
  "?theme=pink": /theme.*auto, light, dark/,
  "#game=%E0%A4%A": /cannot be shown/,
};

test("a bad value is named with what is allowed, over a default game", async ({ open }) => {
  for (const [address, message] of Object.entries(BAD)) {
    const player = await open(address);
    await expect(player.alert).toHaveText(message);
    await player.choose("Play the default game");
    await expect(player.alert).toHaveCount(0);
    expect(await player.state()).toMatchObject({ width: 10, mines: 14, status: "ready" });
  }
});

test("a seed gives its classic board once, and New game draws afresh", async ({ open }) => {
  const seed = "18446744073709551615";
  const player = await open(`?level=intermediate&mode=classic&seed=${seed}`);
  await player.click([0, 8]);
  const first = await player.rows();
  await player.win(layoutOf(seed, [16, 16, 40], [0, 8], "classic"));
  await player.choose("Play again");
  await player.click([0, 8]);
  expect(await player.rows()).not.toEqual(first);
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });
  test("the language follows the browser, unless `lang` or a setting says otherwise", async ({
    page,
    open,
  }) => {
    await expect((await open()).button("힌트")).toBeVisible();
    const player = await open("?lang=ja-JP");
    await player.click([4, 4]);
    const rows = await player.rows();
    await player.choose("メニュー", "設定");
    await page.getByLabel("言語").selectOption("en");
    await expect(player.button("Hint")).toBeVisible();
    expect(await (await player.ready()).rows()).toEqual(rows);
  });
});
