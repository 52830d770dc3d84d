import { check } from "../support/axe.ts";
import { test } from "../support/fixtures.ts";
import { BOARD, withGame } from "../support/player.ts";
import { PLAY } from "../support/server.ts";

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test("axe passes every state and dialog of the game", async ({ page, open }) => {
      const player = await open("?seed=7&view=wrong");
      await check(page, "an alert");
      await player.choose("Play the default game");
      await player.press("Space", "h", "h", "+");
      await check(page, "a hint");
      await player.press("Escape", "p");
      await check(page, "paused");
      await open(withGame(BOARD));
      await player.click([4, 4]);
      await player.click([0, 0]);
      await check(page, "the end panel");
      await player.choose("Menu");
      await check(page, "the menu");
      await player.press("Escape");
      for (const dialog of [
        "Choose a level",
        "My games",
        "Share",
        "Open a game",
        "How to play",
        "Statistics",
        "Settings",
      ]) {
        await player.choose("Menu", dialog);
        await check(page, dialog);
        await player.press("Escape");
      }
      await player.choose("Review");
      await check(page, "a review");
    });

    test("axe passes every page of the blog", async ({ page, site }) => {
      for (const path of [
        "",
        "posts/how-to-play/",
        "posts/patterns/",
        "posts/replay/",
        "posts/shapes/",
        "builder/",
        PLAY,
      ]) {
        await page.goto(site.url + path);
        for (const frame of page.frames().slice(1))
          await frame.locator("#loading").waitFor({ state: "detached" });
        await check(page, path);
      }
    });
  });
}
