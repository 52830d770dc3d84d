import { expect, test } from "../support/fixtures.ts";
import { Player } from "../support/player.ts";

test.use({ viewport: { width: 800, height: 700 } });

async function embedded(page, index = 0) {
  const element = page.locator("iso-mines").nth(index);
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

test("the builder previews a drawn puzzle, and its snippet works in a post", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}builder/`);
  await page.getByRole("combobox", { name: "Board" }).selectOption("drawn");
  await page.getByLabel("Columns").fill("3");
  await page.getByRole("spinbutton", { name: "Rows" }).fill("2");
  const paint = async (brush, ...places) => {
    await page.getByRole("radio", { name: brush }).check();
    for (const [column, row] of places)
      await page.getByRole("button", { name: `Column ${column}, row ${row}` }).click();
  };
  await expect(page.locator("#problem")).toContainText("Mines:");
  await page.getByLabel("Show it as").selectOption("puzzle");
  await paint("Mine", [1, 1], [3, 1]);
  await expect(page.locator("#problem")).toContainText("open some tiles");
  await expect(page.getByRole("button", { name: "Copy the snippet" })).toBeDisabled();
  await paint("Open");
  const tile = (column) => page.getByRole("button", { name: `Column ${column}, row 2` });
  await tile(1).dragTo(tile(3), { steps: 8 });
  await page.getByLabel("Base path").fill("blog");
  // The preview may still show the drawing as it was in mid-stroke.
  await expect(page.locator("iso-mines[kind=puzzle]")).toHaveAttribute("game", "*.*\nooo");
  expect(await (await embedded(page)).rows()).toEqual(["...", "121"]);

  const html = await page.getByRole("textbox", { name: "Snippet" }).inputValue();
  await page.getByLabel("Generator").selectOption("hugo");
  await expect(page.getByRole("textbox", { name: "Snippet" })).toHaveValue(
    '{{< isomines kind="puzzle" >}}\n*.*\nooo\n{{< /isomines >}}',
  );
  await page.goto(site.page(html));
  await page.getByRole("button", { name: "Solve the puzzle" }).click();
  await expect((await embedded(page)).caption).toContainText("3 tiles can be worked out");
});
