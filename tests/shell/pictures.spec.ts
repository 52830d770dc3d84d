// `./build.sh pictures`: the games' preview images and the README's pictures, from real play.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../web/build/paths.ts";
import { GAMES } from "../../web/games/index.ts";
import { ChessPlayer } from "../support/chess.ts";
import { expect, test } from "../support/fixtures.ts";
import { Player, withGame } from "../support/player.ts";
import { TerritoryPlayer } from "../support/territory.ts";
import { PAY_DAY, TownPlayer } from "../support/town.ts";

const ITALIAN = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d4 exd4 6. cxd4 Bb4+ 7. Nc3 Nxe4 *";

const SCENES = {
  async mines(open) {
    const player = await open(Player, "?level=casual&seed=7");
    await player.click([5, 5]);
    // Each third press makes the hint's move.
    await player.press(...Array(12).fill("h"));
    expect((await player.rows()).join()).toContain("F");
  },
  async chess(open) {
    const player = await open(ChessPlayer, `?marks=e1g1 Rc3${withGame(ITALIAN)}`);
    expect(await player.moves()).toMatch(/Nxe4$/);
  },
  async territory(open) {
    const player = await open(TerritoryPlayer, "?seed=1&pace=step&view=iso");
    await player.frame.locator("canvas").click({ force: true });
    await player.steps("U36 R9 D14 L9 D6 R7");
    expect((await player.state()).claimed).toBeGreaterThan(0);
  },
  async town(open) {
    const player = await open(TownPlayer, withGame(PAY_DAY));
    expect((await player.state()).round).toBe(3);
  },
};

const previewOf = (id) => join(ROOT, "web/games", id, "preview.jpg");

test.describe.configure({ mode: "serial" });

test.describe(() => {
  // The size that sites ask of a shared link's picture, 1200 by 630.
  test.use({ viewport: { width: 1200, height: 630 } });

  for (const { id, slug } of GAMES) {
    test(`the preview of ${id} @pictures`, async ({ page, site }) => {
      await SCENES[id](async (Kind, address) => {
        await page.goto(`${site.url}game-assets/${slug}/index.html${address}`);
        return Kind.of(page);
      });
      await page.mouse.move(0, 0);
      await page.screenshot({ path: previewOf(id), quality: 85 });
    });
  }
});

test("the README's pictures @pictures", async ({ page, site }) => {
  const images = GAMES.map(({ id }) => {
    const data = readFileSync(previewOf(id)).toString("base64");
    return `<img src="data:image/jpeg;base64,${data}" style="width:100%;border-radius:14px">`;
  });
  await page.setViewportSize({ width: 1400, height: 800 });
  await page.setContent(
    `<div style="display:grid;grid-template-columns:1fr 1fr;gap:12px">${images.join("")}</div>`,
  );
  await page
    .locator("div")
    .screenshot({ path: join(ROOT, "docs/screenshot.png"), omitBackground: true });

  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize({ width: 380, height: 800 });
  await page.goto(`${site.url}posts/writing/`);
  const figure = page.locator("iso-mines").first();
  await expect(figure.getByRole("img")).toBeVisible();
  await figure.screenshot({ path: join(ROOT, "docs/figure.png") });
});
