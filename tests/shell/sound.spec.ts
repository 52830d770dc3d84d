import { CHESS_GAME, ChessPlayer } from "../support/chess.ts";
import { expect, test } from "../support/fixtures.ts";
import { BOARD, withGame } from "../support/player.ts";
import { TERRITORY_GAME, TerritoryPlayer } from "../support/territory.ts";
import { TOWN_GAME, TownPlayer } from "../support/town.ts";

function listen() {
  const Context = AudioContext;
  const { start } = OscillatorNode.prototype;
  window.heard = { contexts: 0, notes: 0 };
  window.AudioContext = class extends Context {
    constructor() {
      super();
      window.heard.contexts += 1;
    }
  };
  OscillatorNode.prototype.start = function (when) {
    window.heard.notes += 1;
    start.call(this, when);
  };
}

test("no game makes a sound until it is turned on, and then all four do", async ({
  page,
  site,
  open,
}) => {
  await page.addInitScript(listen);
  let visit = 0;
  const games = {
    async mines() {
      await (await open(`?id=${visit++}${withGame(BOARD)}`)).click([4, 4]);
    },
    async chess() {
      await page.goto(`${site.url}${CHESS_GAME}index.html?opponent=friend&id=${visit++}`);
      await (await ChessPlayer.of(page)).clicks("e2 e4");
    },
    async town() {
      await page.goto(`${site.url}${TOWN_GAME}index.html?players=1&id=${visit++}`);
      await (await TownPlayer.of(page)).send("library");
    },
    async territory() {
      await page.goto(`${site.url}${TERRITORY_GAME}index.html?pace=step&id=${visit++}`);
      await (await TerritoryPlayer.of(page)).steps("U1");
    },
  };
  for (const [name, play] of Object.entries(games)) {
    await play();
    expect(await page.evaluate("heard"), name).toEqual({ contexts: 0, notes: 0 });
  }

  const player = await open();
  await player.choose("Menu", "Settings");
  await page.getByLabel("Sound").selectOption("On");
  for (const [name, play] of Object.entries(games)) {
    await play();
    expect(await page.evaluate("heard.contexts === 1 && heard.notes > 0"), name).toBe(true);
  }

  await page.getByRole("button", { name: "Sound", pressed: true }).click();
  const heard = await page.evaluate("heard");
  await page.keyboard.press("ArrowUp");
  expect(await page.evaluate("heard")).toEqual(heard);
});
