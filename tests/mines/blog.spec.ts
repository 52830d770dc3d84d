import { expect, test } from "../support/fixtures.ts";
import { Player } from "../support/player.ts";

test.use({ viewport: { width: 800, height: 700 } });

async function embedded(page, index = 0) {
  const element = page.locator("iso-mines:not([diagram])").nth(index);
  await element.scrollIntoViewIfNeeded();
  return Player.of(page, element.locator("iframe"));
}

test("every board in the posts opens as its text promises", async ({ page, site }) => {
  await page.goto(`${site.url}posts/patterns/`);
  for (const [index, count] of [2, 7, 4].entries()) {
    await expect((await embedded(page, index)).caption).toContainText(
      `${count} tiles can be worked out`,
    );
  }
  await page.goto(`${site.url}posts/replay/`);
  const replay = await embedded(page);
  await replay.choose("Review");
  await expect(replay.frame.locator(".tally")).toContainText("Needless guess: 2");
  await page.goto(`${site.url}posts/shapes/`);
  const heart = await embedded(page);
  await heart.click([5, 4]);
  await expect(heart.caption).toContainText("No guess is ever needed");
  await heart.choose(/^11×11/, /^Beginner/, /^Beginner, 9×9/);
  await heart.frame
    .getByRole("dialog")
    .getByRole("button", { name: /this page’s board/ })
    .click();
  expect((await heart.rows())[0]).toBe("------...--");
});
