// A careless player, by seed. Whatever they do, nothing throws, digs by accident or is lost.

import { expect, test } from "../support/fixtures.ts";
import { BOARD, centreOf, fingers, tilesOf } from "../support/player.ts";

const KEYS = [
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
  "Space",
  "Enter",
  "Escape",
  "Tab",
  ..."fffhhhuunrvopjsq+-0",
];
/** These make a move by right. */
const MOVING_CONTROLS = /^(Undo|Hint|Explain|Next|Do it)$/;
/** These would take the window, the language or a game from the test. */
const SKIPPED_CONTROLS = /^(Full screen|Settings|Delete for good)$/;
const TEXTS = [BOARD.join("\n"), "mines: 3\n...\n...\n121"];

test.use({ hasTouch: true, contextOptions: { reducedMotion: "no-preference" } });

function seeded(seed) {
  let state = seed * 7919;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** New games are dealt from the browser's randomness, so that needs the seed too. */
function seedBrowser(seed) {
  // Each load goes on differently, or games would share an id.
  localStorage.loads = Number(localStorage.loads ?? 0) + 1;
  let state = seed * 7919 + localStorage.loads * 104_729;
  crypto.getRandomValues = (bytes) => {
    for (const index of bytes.keys()) {
      state = (state * 48271) % 2147483647;
      bytes[index] = state;
    }
    return bytes;
  };
}

/** A game can be moved in and left again between two looks at the save. */
function logSaves() {
  const { setItem } = Storage.prototype;
  window.savedGames = [];
  Storage.prototype.setItem = function (key, value) {
    if (key.startsWith("isomines:game:")) window.savedGames.push(JSON.parse(value).game);
    setItem.call(this, key, value);
  };
}

function savedGame() {
  const key = Object.keys(localStorage).find((key) => key.startsWith("isomines:game:"));
  return key && JSON.parse(localStorage[key]).game;
}

/** A move takes a moment to reach the other tab, though less than a person takes to get there. */
async function catchUp(tab, leader) {
  const lastMoveIn = async (page) => {
    const game = await page.evaluate(savedGame);
    return [game?.id, game?.playedAt];
  };
  const agree = async () => expect(await lastMoveIn(tab)).toEqual(await lastMoveIn(leader));
  await expect(agree).toPass({ timeout: 20_000 });
}

/** Those that a press would reach, with their names. */
function reachableControls() {
  return [...document.querySelectorAll("button")].flatMap((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const at = { x: x + width / 2, y: y + height / 2 };
    const isOnTop = document.elementFromPoint(at.x, at.y)?.closest("button") === button;
    return isOnTop ? [{ at, name: button.ariaLabel ?? button.textContent }] : [];
  });
}

for (const seed of [1, 2, 3]) {
  test(`random input ${seed} raises no error, digs nothing by accident, and loses no game`, async ({
    page,
    context,
    open,
  }) => {
    const below = seeded(seed);
    const pick = (choices) => choices[below(choices.length)];
    await context.addInitScript(`if (origin !== "null") (${seedBrowser})(${seed})`);
    await page.addInitScript(logSaves);
    const address = `?level=beginner&seed=${seed}`;
    const second = await open(address, await context.newPage());
    const [player, touch] = [await open(address), await fingers(page)];
    // A tab that is behind another draws once a second, and each touch waits for a frame.
    await page.bringToFront();
    const point = () => ({
      x: below(page.viewportSize().width),
      y: 60 + below(page.viewportSize().height - 60),
    });
    const onBoard = () => player.at([below(5), below(5)]);
    const positions = new Set();
    const pressed = new Set();
    /** When each game that has a move was last moved in. */
    const played = new Map();

    async function noteGame() {
      // The school may be on its way.
      await expect(page.locator("body.waiting")).toHaveCount(0);
      await player.settle();
      const logged = await page.evaluate(() => window.savedGames.splice(0));
      for (const game of [...logged, await page.evaluate(savedGame)]) {
        if (game?.playedAt) played.set(game.id, game.playedAt);
      }
      positions.add((await player.rows()).join());
    }

    async function chooseIfShown(name) {
      if (await player.button(name).isVisible()) await player.choose(name);
    }

    async function leaveDialog() {
      // A stray click may have dropped a list down, and the first Escape only folds that up.
      if (await page.locator("select:open").count()) await player.press("Escape");
      await player.press("Escape");
      await expect(page.getByRole("dialog")).toHaveCount(0);
    }

    // Chance alone can spend a whole run behind a dialog, a pause or a lost game.
    async function playOn() {
      await leaveDialog();
      for (const name of ["Leave", "Back to your game", "Resume", "Play again"])
        await chooseIfShown(name);
      await player.press("0");
      await page.waitForTimeout(300);
      const closed = tilesOf(await player.rows(), /\./);
      if (closed.length) await player.click(pick(closed));
    }

    /** One that has not had its turn, if there is one. */
    async function pressControlTwice() {
      const all = await page.evaluate(reachableControls);
      const controls = all.filter(({ name }) => !SKIPPED_CONTROLS.test(name));
      const fresh = controls.filter(({ name }) => !pressed.has(name));
      const menu = controls.filter(({ name }) => /^(Menu|Close)$/.test(name));
      const { at, name } = pick([fresh, menu, controls].find((some) => some.length > 0));
      pressed.add(name);
      if (below(2)) await page.mouse.dblclick(at.x, at.y);
      else await touch.doubleTap(at);
      const game = await page.evaluate(savedGame);
      if (game && !MOVING_CONTROLS.test(name))
        expect(game.playedAt, name).toBe(played.get(game.id));
    }

    async function slideMouse() {
      const [from, to] = [await onBoard(), await onBoard()];
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 2 });
      await page.mouse.up();
    }

    async function openText() {
      await leaveDialog();
      await player.choose("Menu");
      await page.waitForTimeout(550);
      await chooseIfShown("Open a game");
      if (!(await page.getByRole("textbox").isVisible())) return;
      await page.getByRole("textbox").fill(pick(TEXTS));
      const { x, y } = await centreOf(player.button("Open"));
      await page.mouse.dblclick(x, y);
    }

    async function actInSecondTab() {
      await catchUp(second.page, page);
      await second.frame.locator("#board").press(pick(["n", "Space", "f", "u"]));
      await second.settle();
      await catchUp(page, second.page);
    }

    const actions = [
      playOn,
      playOn,
      ...Array(6).fill(pressControlTwice),
      slideMouse,
      openText,
      actInSecondTab,
      () => player.press("n"),
      async () => {
        const { x, y } = await onBoard();
        await page.mouse.click(x, y, { button: pick(["left", "left", "right", "middle"]) });
      },
      async () => touch.tap(await onBoard()),
      () => page.mouse.click(...Object.values(point())),
      () => touch.slide([point()], [point()]),
      // Off the board, a pinch magnifies the page, and every later click would miss.
      () => touch.slide([point(), point()], [point(), point()]).then(touch.unmagnify),
      () => player.press(pick(KEYS), pick(KEYS)),
      () => page.setViewportSize({ width: 280 + below(400), height: 380 + below(200) }),
    ];
    await player.click([4, 4]);
    await noteGame();
    for (let round = 0; round < 4; round++) {
      for (let step = 0; step < 30; step++) {
        await pick(actions)();
        await noteGame();
      }
      await leaveDialog();
      // A review is a view of the saved game, not a state of it.
      await player.choose("Menu");
      await page.waitForTimeout(550);
      await chooseIfShown("Back to your game");
      const { seconds: _, ...before } = await player.state();
      await expect(player.alert).toHaveCount(0);
      await player.reload();
      expect(await player.state()).toMatchObject(before);
    }

    await player.choose("Menu", "My games");
    const { games } = JSON.parse(await player.download("Export"));
    expect(new Map(games.map(({ saved }) => [saved.id, saved.playedAt]))).toEqual(played);
    expect(played.size).toBeGreaterThan(3);
    expect(positions.size).toBeGreaterThan(10);
    expect(pressed.size).toBeGreaterThan(15);
  });
}
