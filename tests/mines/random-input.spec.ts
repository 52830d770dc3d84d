import { expect, test } from "../support/fixtures.ts";
import { fingers, tilesOf } from "../support/player.ts";

const KEYS = [
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
  "Space",
  "Enter",
  "Escape",
  "Tab",
  ..."fffhhhuunrvopjs+-0",
];

test.use({ hasTouch: true, contextOptions: { reducedMotion: "no-preference" } });

for (const seed of [1, 2, 3]) {
  test(`random input ${seed} raises no error, and no reload loses anything`, async ({
    page,
    open,
  }) => {
    let stream = seed * 7919;
    const below = (bound) => {
      stream = (stream * 48271) % 2147483647;
      return stream % bound;
    };
    // New games are dealt from the browser's randomness, so that needs the seed too.
    await page.addInitScript((state) => {
      crypto.getRandomValues = (bytes) => {
        for (const index of bytes.keys()) {
          state = (state * 48271) % 2147483647;
          bytes[index] = state;
        }
        return bytes;
      };
    }, stream);
    const [player, touch] = [await open(`?level=beginner&seed=${seed}`), await fingers(page)];
    const point = () => ({
      x: below(page.viewportSize().width),
      y: 60 + below(page.viewportSize().height - 60),
    });
    const onBoard = () => player.at([below(9), below(9)]);
    const seen = new Set();
    const chooseIfShown = async (name) => {
      if (await player.button(name).isVisible()) await player.choose(name);
    };
    // Chance alone can spend a whole run behind a dialog, a pause or a lost game.
    const playOn = async () => {
      await player.press("Escape");
      for (const name of ["Back to your game", "Resume", "Play again"]) await chooseIfShown(name);
      await player.press("0");
      const closed = tilesOf(await player.rows(), /\./);
      if (closed.length) await player.click(closed[below(closed.length)]);
    };
    const actions = [
      playOn,
      async () =>
        page.mouse.click(...Object.values(await onBoard()), {
          button: ["left", "left", "right", "middle"][below(4)],
        }),
      async () => touch.tap(await onBoard()),
      () => page.mouse.click(...Object.values(point())),
      () => touch.slide([point()], [point()]),
      // Off the board, a pinch magnifies the page, and every later click would miss.
      () => touch.slide([point(), point()], [point(), point()]).then(touch.unmagnify),
      () => player.press(KEYS[below(KEYS.length)]),
      () => player.press(KEYS[below(KEYS.length)], KEYS[below(KEYS.length)]),
      () => page.setViewportSize({ width: 280 + below(400), height: 380 + below(200) }),
    ];
    for (let round = 0; round < 6; round++) {
      for (let step = 0; step < 20; step++) {
        await actions[below(actions.length)]();
        seen.add((await player.rows()).join());
      }
      await player.press("Escape");
      // A review is a view of the saved game, not a state of it.
      await chooseIfShown("Back to your game");
      const { seconds: _, ...before } = await player.state();
      await expect(player.alert).toHaveCount(0);
      await player.reload();
      expect(await player.state()).toMatchObject(before);
    }
    expect(seen.size).toBeGreaterThan(10);
  });
}
