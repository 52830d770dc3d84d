import { AxeBuilder } from "@axe-core/playwright";
import { fixtureText } from "../support/files.ts";
import { test as base, expect, PHONE } from "../support/fixtures.ts";
import { fingers, mines, Player, start, tilesOf } from "../support/player.ts";

const DRAFT_KEY = "isomines:builder:mines";

/** Tiles are column and row from 1, as the builder numbers them. */
class Author {
  constructor(page) {
    this.page = page;
    this.verdict = page.locator("#verdict");
    this.snippet = page.getByRole("textbox", { name: "Snippet" });
    this.copy = page.getByRole("button", { name: "Copy the snippet" });
  }

  /** By the fields' names. */
  async set(values) {
    for (const [name, value] of Object.entries(values)) {
      const field = this.page.locator(`#builder [name=${name}]`);
      const isList = await field.evaluate(({ tagName }) => tagName === "SELECT");
      await (isList ? field.selectOption(value) : field.fill(value));
    }
  }

  tile([column, row]) {
    return this.page.getByLabel(`Column ${column}, row ${row}:`);
  }

  async middleOf(tile) {
    const { x, y, width, height } = await this.tile(tile).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async paint(brush, ...tiles) {
    await this.page.getByRole("radio", { name: brush }).check();
    for (const tile of tiles) await this.tile(tile).click();
  }

  /** What the grid shows, row after row. */
  drawing() {
    return this.page
      .locator("#drawing button")
      .evaluateAll((tiles) => tiles.map(({ value }) => value).join(""));
  }

  async isRefused(cause) {
    await expect(this.verdict).toContainText(cause);
    await expect(this.copy).toBeDisabled();
    await expect(this.snippet).toHaveValue("");
  }

  async workingSnippet() {
    await expect(this.copy).toBeEnabled();
    return this.snippet.inputValue();
  }

  async preview() {
    await expect(this.copy).toBeEnabled();
    return Player.of(this.page, this.page.locator("#preview iframe"));
  }
}

const test = base.extend({
  author: async ({ page, site }, use) => {
    await page.goto(`${site.url}builder/`);
    await use(new Author(page));
  },
});

test.use({ viewport: { width: 800, height: 900 } });

test("a drawn puzzle is copied only once it has something to prove, and works in a post", async ({
  page,
  site,
  author,
}) => {
  await author.set({
    level: "drawn",
    kind: "puzzle",
    columns: "3",
    rows: "2",
    dialect: "html",
    base: "blog",
  });
  await author.paint("Mine", [1, 1], [3, 1]);
  await author.isRefused("open some tiles");
  await author.paint("Open", [2, 2]);
  await author.isRefused("nothing to prove");
  await author.tile([1, 2]).dragTo(author.tile([3, 2]));
  expect(await (await author.preview()).rows()).toEqual(["...", "121"]);

  const html = await author.workingSnippet();
  await author.set({ dialect: "hugo" });
  await expect(author.snippet).toHaveValue(
    '{{< isomines kind="puzzle" >}}\n*.*\nooo\n{{< /isomines >}}',
  );
  await page.goto(site.page(html));
  await expect((await start(page)).caption).toContainText("3 tiles can be worked out");
});

test("a lesson is drawn with its numbers and signs, previewed, and handed out fenced", async ({
  page,
  author,
}) => {
  await author.set({ level: "drawn", kind: "figure", columns: "3", rows: "2", caption: "Look." });
  await author.paint("Mine", [1, 1]);
  await author.paint("Flag", [3, 1]);
  await author.paint("Open", [1, 2], [2, 2], [3, 2]);
  await expect(page.locator("#drawing button")).toHaveText(["", "", "", "1", "2", "1"]);
  await author.paint("Ring", [2, 2], [1, 2], [1, 2]);
  await author.paint("Letter", [1, 1], [2, 1], [3, 1]);
  await page.keyboard.press("Control+z");
  await author.paint("Blue", [2, 1]);
  await expect(author.tile([2, 1])).toHaveAccessibleName(/turf, Marked B, Shaded blue/);
  expect(await author.workingSnippet()).toBe(
    "```mines\nkind: figure\nrings: 1,1\nletters: A=0,0 B=1,0\nshade: blue 1,0\ncaption: Look.\n*.F\nooo\n```",
  );
  await page.locator("#preview").scrollIntoViewIfNeeded();
  await expect(page.locator("#preview").getByRole("img")).toHaveAccessibleName(/Marked B/);
  await expect(page.locator("iframe")).toHaveCount(0);

  await author.set({ kind: "puzzle", explanation: "Because." });
  expect(await author.workingSnippet()).toContain("explanation: Because.");
  await page.locator("#poster").scrollIntoViewIfNeeded();
  await expect(page.locator("#poster text")).toHaveText(["1", "1", "2", "A", "B"]);
  await author.set({ rings: "5,5" });
  await author.isRefused("no tile at 5,5");

  const block = "```mines\nkind: figure\nrings: 0,1\ncaption: Old.\n*.\noo\n```";
  await author.set({ level: "pasted", game: block });
  expect(await author.workingSnippet()).toBe(block);
});

test("a pasted replay takes a comment on each move", async ({ page, author }) => {
  const record =
    "Isomines record 1\nBoard: mines1-5x4-3-63jfb23o0r2ln\n0.000 open 0,0\n1.250 flag 0,2";
  await author.set({ level: "pasted" });
  await author.isRefused("Paste a board");
  await author.set({ game: `${record}\n2.0 open 9,9` });
  await author.isRefused("Line 5: Move 3 cannot be played");
  await author.set({ game: mines("convert --to link", record), kind: "figure", commented: "2" });
  await page.getByLabel("Your comment").pressSequentially("A sure flag.");
  await author.set({ commented: "1" });
  await expect(page.getByLabel("Your comment")).toHaveValue("");
  await author.set({ comment: "First.", move: "2" });
  expect(await author.workingSnippet()).toMatch(
    /move: 2\n.*open 0,0\n# First.\n1.250 flag 0,2\n# A sure flag.\n/s,
  );
  await expect((await author.preview()).frame.locator(".comment")).toHaveText("A sure flag.");
});

test("a size or a mode that cannot be played is refused with its cause", async ({ author }) => {
  await author.set({ mode: "daily", dialect: "html" });
  expect(await author.workingSnippet()).toContain('level="beginner" daily="1"');
  await author.set({ level: "custom" });
  await author.isRefused("only in the four levels");
  await author.set({ mode: "classic", rows: "7.5" });
  await author.isRefused("Rows must be a whole number");
  await author.set({ rows: "" });
  await author.isRefused("Rows must be a whole number");
  await author.set({ columns: "3", rows: "3" });
  await author.isRefused("at least 10 tiles, not 9");
  await author.set({ columns: "256" });
  await author.isRefused("1 to 255, not 256");
  await author.set({ columns: "5", mines: "7" });
  await author.isRefused("1 to 6");

  await author.set({ columns: "4e1", rows: "7.0", mines: "020" });
  expect(await author.workingSnippet()).toContain('columns="40" rows="7" mines="20"');
  const player = await author.preview();
  expect(await player.state()).toMatchObject({ width: 40, height: 7, mines: 20 });
  await expect(player.alert).toHaveCount(0);
});

test("a drawing is handed out as it was drawn, or refused with its cause", async ({ author }) => {
  await author.set({ level: "drawn", columns: "40", rows: "2" });
  expect(await (await author.preview()).state()).toMatchObject({ width: 40, height: 2, mines: 6 });
  await author.set({ columns: "51" });
  await author.isRefused("up to 50 columns");
  await author.set({ columns: "3", rows: "3" });
  await author.isRefused(/^[^:]*at least 10 tiles.*paint the mines yourself/);

  // A row of gaps is not the underline of the `mines:` above it.
  await author.set({ rows: "6" });
  await author.paint("Gap", [1, 1], [2, 1], [3, 1]);
  expect(await (await author.preview()).rows()).toEqual(["---", ...Array(5).fill("...")]);

  await author.set({ rows: "2" });
  await author.paint("Open", [1, 2], [2, 2]);
  await author.isRefused("paint some mines too");
  await author.paint("Mine", [3, 2]);
  await author.isRefused("nothing to play");
  await author.paint("Turf", [2, 2], [1, 2]);
  expect(await author.workingSnippet()).toContain("\n---\n..*\n");
});

test("a base path is read as its author meant it, or refused", async ({ page, author }) => {
  await author.set({ dialect: "html" });
  await author.workingSnippet();
  for (const [typed, path] of [
    ["", "/"],
    ["blog", "/blog/"],
    ["/v1.2/my blog", "/v1.2/my%20blog/"],
    ["https://example.com", "/"],
    ["//example.com:8080/a/b", "/a/b/"],
    ["https://example.com/blog/", "/blog/"],
  ]) {
    await author.set({ base: typed });
    expect(await author.workingSnippet(), typed).toContain(` src="${path}game-assets/`);
  }
  await expect(page.locator("#base-note")).toContainText("needs only /blog/");
  for (const typed of [
    "example.com/blog",
    "../",
    "C:\\site",
    "/blog/?page=2",
    "/blog/index.html",
  ]) {
    await author.set({ base: typed });
    await expect(page.locator("#base-note"), typed).toContainText("your site’s folder");
    await expect(author.copy).toBeDisabled();
    await expect(author.snippet).toHaveValue("");
  }
  await author.set({ dialect: "jekyll" });
  expect(await author.workingSnippet()).toBe('{% include isomines.html level="beginner" %}');
});

test("the preview has the snippet's attributes, and neither leaves a save nor resumes one", async ({
  page,
  author,
}) => {
  await author.set({ mode: "no-guess" });
  expect(await author.workingSnippet()).toBe("```mines\nlevel: beginner\nmode: no-guess\n```");
  await author.set({ mode: "hard", view: "iso", theme: "dark", dialect: "astro" });
  const player = await author.preview();
  const attributes = await page
    .locator("#preview iso-mines")
    .evaluate((game) => [...game.attributes].map(({ name, value }) => `${name}="${value}"`));
  const expected = 'level="beginner" logic="hard" view="iso" theme="dark"';
  expect(await author.workingSnippet()).toBe(`<IsoMines ${expected} />`);
  expect(attributes.join(" ")).toBe(`${expected} save="off"`);

  await player.click([4, 4], "right");
  expect(tilesOf(await player.rows(), /F/)).toEqual([[4, 4]]);
  await page.reload();
  expect(tilesOf(await (await author.preview()).rows(), /F/)).toEqual([]);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test("nothing is copied until the preview has opened it", async ({ page, author }) => {
  await author.workingSnippet();
  await page.route("**/game-assets/*/index.html*", (route) => route.abort());
  await author.set({ level: "expert" });
  expect(await author.copy.isDisabled()).toBe(true);
  await author.isRefused("The preview did not start");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  expect(await author.workingSnippet()).toContain("level: expert");
});

test("a drag paints its whole row, and nothing moves", async ({ page, author }) => {
  await author.set({ level: "drawn", rows: "3" });
  await author.workingSnippet();
  const places = () => Promise.all([author.middleOf([1, 1]), author.copy.boundingBox()]);
  const before = await places();
  await author.tile([1, 1]).hover();
  await page.mouse.down();
  for (const column of [2, 3, 7]) {
    await page.mouse.move((await author.middleOf([column, 1])).x, before[0].y);
    expect(await places()).toEqual(before);
  }
  await page.mouse.up();
  await author.tile([1, 2]).hover();
  expect(await author.drawing()).toBe("*******".padEnd(21, "."));

  // A click takes its own paint off again.
  await author.tile([2, 1]).click();
  await page.getByRole("button", { name: "Clear" }).click();
  for (const row of [".......", "*.*****", "*******"]) {
    expect(await author.drawing()).toBe(row.padEnd(21, "."));
    await page.getByRole("button", { name: "Undo" }).click();
  }
  expect(await author.drawing()).toBe(".".repeat(21));
});

test("the grid is painted by keyboard, and is one stop for Tab", async ({ page, author }) => {
  await author.set({ level: "drawn", columns: "3", rows: "2" });
  await author.tile([1, 1]).click();
  for (const key of ["ArrowRight", "ArrowDown", "ArrowDown", "Space", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  expect(await author.drawing()).toBe("*...**");
  await page.keyboard.press("Shift+Tab");
  await expect(page.getByRole("button", { name: "Clear" })).toBeFocused();

  await author.set({ kind: "puzzle" });
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).include("#builder").analyze()).violations).toEqual([]);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger paints the tiles, and scrolls by the numbers", async ({ page, author }) => {
    await author.set({ level: "drawn", columns: "20", rows: "2" });
    await author.tile([1, 1]).evaluate((tile) => tile.scrollIntoView({ block: "center" }));
    const hand = await fingers(page);
    const corner = await author.middleOf([1, 1]);
    await hand.slide([corner], [await author.middleOf([6, 1])]);
    await hand.tap(await author.middleOf([3, 2]));
    const drawn = "******".padEnd(20, ".") + "..*".padEnd(20, ".");
    await expect.poll(() => author.drawing()).toBe(drawn);
    await author.workingSnippet();
    expect(await author.middleOf([1, 1])).toEqual(corner);

    await hand.slide([{ x: 300, y: corner.y - 30 }], [{ x: 100, y: corner.y - 30 }]);
    await expect.poll(async () => (await author.middleOf([1, 1])).x).toBeLessThan(0);
    expect(await author.drawing()).toBe(drawn);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("the form and the drawing survive a reload and Back, in their own tab", async ({
  context,
  page,
  site,
  author,
}) => {
  await author.set({ level: "drawn", columns: "4", rows: "2", dialect: "hugo" });
  await author.paint("Mine", [1, 1], [4, 2]);
  await author.paint("Gap", [2, 1]);
  await author.set({ columns: "3" });
  const snippet = await author.workingSnippet();

  const other = new Author(await context.newPage());
  await other.page.goto(`${site.url}builder/`);
  await other.set({ level: "expert" });
  await other.page.close();

  await page.reload();
  expect(await author.workingSnippet()).toBe(snippet);
  await page.getByRole("link", { name: "Field Notes" }).click();
  await page.goBack();
  expect(await author.workingSnippet()).toBe(snippet);
  await expect(page.getByRole("radio", { name: "Gap" })).toBeChecked();
  await author.set({ columns: "4" });
  expect(await author.drawing()).toBe("*-.....*");
});

test("a stored draft opens, one that cannot is set aside, and a lack of storage is told", async ({
  page,
  author,
}) => {
  const note = page.locator("#draft-note");
  const reloadWith = async (text) => {
    await page.evaluate((item) => sessionStorage.setItem(...item), [DRAFT_KEY, text]);
    await page.reload();
  };
  await reloadWith(fixtureText("builder-draft.json"));
  expect(await author.workingSnippet()).toBe(
    '{{< isomines kind="puzzle" view="flat" >}}\n*.*\nooo\n{{< /isomines >}}',
  );

  for (const text of ['{"version":2}', '{"version":1,"fields":{"rows":7}}', "{"]) {
    await reloadWith(text);
    await expect(note).toContainText("could not be read");
    await author.set({ level: "casual" });
    expect(await page.evaluate(() => Object.values(sessionStorage))).toContain(text);
  }

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await author.set({ level: "expert" });
  await expect(note).toContainText("not storing your draft");
});
