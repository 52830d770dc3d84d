// `isomines bake` on pages and feeds of every shape. `fenced-sites.spec.ts` has real sites.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../../web/build/paths.ts";
import { boxStyle } from "../../web/embed/attributes.ts";
import { GAMES } from "../../web/games/index.ts";
import { isomines, write } from "../support/builds.ts";
import { expect, test } from "../support/fixtures.ts";
import { start } from "../support/player.ts";
import { GAME, PLACE, PLAY } from "../support/server.ts";

const SITE = "https://example.org/blog/";
const BLOCK = "kind: figure\ncaption: &lt;i&gt; ]]&gt;\n*.\noo";
const CODE = `<pre><code class="language-mines">${BLOCK}</code></pre>`;
const escaped = (html) => html.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const bake = (folder, ...flags) => isomines(["bake", folder, ...flags]);

test("only embeds change, a second run changes nothing, and a new address replaces the old", ({
  folder,
}) => {
  const [before, after] = ["<!DOCTYPE html>\r\n<P CLASS=a>é &nbsp;", "<!-- <iso-mines> --><br>\n"];
  const element = `<iso-mines game="*.&#10;oo" style="color:red"><a href="/${PLAY}">Mine </a><a href="/${PLAY}">Play Isomines</a></iso-mines>`;
  write(folder, { "a/b.html": before + element + CODE + after, "other.html": "<p>None</p>" });
  const text = () => readFileSync(join(folder, "a/b.html"), "utf8");

  expect(bake(folder).output).toMatch(
    /without --site.*\nBaked 2 boards, and changed 1 file|Baked 2 boards, and changed 1 file.\n.*without --site/s,
  );
  const relative = text();
  expect(relative).toContain(`href="../${PLAY}#game=`);
  expect([
    relative.startsWith(before),
    relative.endsWith(after),
    relative.includes("Mine "),
  ]).toEqual([true, true, true]);
  expect(relative.match(/Play Isomines/g)).toHaveLength(2);
  bake(folder, "--site", "https://example.org/blog");
  expect(text()).toBe(relative.replaceAll('href="../', `href="${SITE}`));
  expect(bake(folder, "--site", SITE).output).toBe("Baked 2 boards, and changed 0 files.\n");
});

test("every kind of feed gets images that exist, and so does what a sanitiser has left", async ({
  page,
  folder,
}) => {
  const link = `<div><a href="/blog/${PLAY}?kind=figure#game=*.%0Aoo">Play Isomines</a></div>`;
  const others = '<iso-town players="2"></iso-town>';
  const feeds = {
    "rss.xml": `<rss><item><content:encoded xmlns:content="c"><![CDATA[${CODE}]]></content:encoded></item></rss>`,
    "a/atom.xml": `<feed><entry><content type="html">${escaped(CODE)}</content></entry></feed>`,
    "xhtml.atom": `<feed><entry><content type="xhtml"><div>${CODE}</div></content></entry></feed>`,
    "classless.xml": `<rss><item><description>${escaped(`<pre><code>${BLOCK}</code></pre>`)}</description></item></rss>`,
    "link.xml": `<rss><item><description>${escaped(link)}</description></item></rss>`,
    "summary.xml": `<rss><item><description>See. Play Isomines And so on.</description><link>${SITE}post.html</link></item></rss>`,
    "feed.json": JSON.stringify({
      version: "https://jsonfeed.org/version/1.1",
      items: [{ content_html: CODE }],
    }),
  };
  const lookalikes = [
    `<p><a href="/${PLAY}">Play Isomines</a></p><pre>a: b</pre>`,
    '<div><a href="https://other.example/play/chess/">Play Chess</a></div>',
    '<iso-mines level="beginner"/><p>The rest.</p>',
  ];
  const plainText = `<summary>${escaped("Write <iso-mines></iso-mines>.")}</summary>`;
  const untouched = `<feed>${plainText}<content type="html">${escaped(lookalikes.join(""))}</content></feed>`;
  write(folder, {
    ...feeds,
    "post.html": CODE.replace("*.\n", "*.<br>"),
    "plain.xml": untouched,
    "town.xml": `<rss><description>${escaped(others)}</description></rss>`,
  });
  bake(folder);
  bake(folder, "--site", SITE);
  expect(bake(folder, "--site", SITE).output).toContain("changed 0 files");
  expect(readFileSync(join(folder, "plain.xml"), "utf8")).toBe(untouched);
  expect(readFileSync(join(folder, "town.xml"), "utf8")).toContain(
    `${SITE}game-assets/town/preview.jpg`,
  );

  for (const name of Object.keys(feeds)) {
    const { src, alt, href, caption } = await page.evaluate(
      (text) => {
        const parse = (source, type) => new DOMParser().parseFromString(source, type);
        const content =
          text.startsWith("<") && parse(text, "text/xml").querySelector("entry > *, item > *");
        const markup = content?.firstElementChild ? content.innerHTML : content?.textContent;
        const entry = parse(content ? markup : JSON.parse(text).items[0].content_html, "text/html");
        const { src, alt } = entry.querySelector("img");
        return {
          src,
          alt,
          href: entry.querySelector("a").href,
          caption: entry.querySelector("figcaption").textContent,
        };
      },
      readFileSync(join(folder, name), "utf8"),
    );
    expect(existsSync(join(folder, src.replace(SITE, ""))), name).toBe(true);
    expect(alt).toContain("Row 2: 1, 1.");
    expect(href).toBe(`${SITE}${PLAY}?kind=figure#game=*.%0Aoo`);
    expect(caption).toBe(name === "link.xml" ? "Play Isomines" : "<i> ]]> Play Isomines");
  }
});

test("a faulty board is warned of and keeps a link, and bad input is refused", ({ folder }) => {
  const latin1 = Buffer.from(`\xe9${CODE}`, "latin1");
  write(folder, { "a.html": '\n<iso-mines game="*..&#10;.."></iso-mines>', "old.html": latin1 });
  const { status, output } = bake(folder, "--site", SITE);
  expect(status).toBe(0);
  expect(output).toMatch(/a\.html:2: This row has 2 tiles/);
  expect(output).toMatch(/old\.html:1: This is not UTF-8/);
  expect(readFileSync(join(folder, "old.html"))).toEqual(latin1);
  expect(readFileSync(join(folder, "a.html"), "utf8")).toMatch(/^(?!.*<svg).*>Play Isomines</s);

  expect(bake(folder, "--site", "example.org")).toEqual({
    status: 1,
    output: expect.stringContaining("must be like https://"),
  });
  const nested = bake(write(folder, { "blog/game-assets/isomines/embed.js": "" }));
  expect(nested.output).toContain(`Bake the folder with game-assets, ${join(folder, "blog")}`);
  expect(bake(write(folder, { "hugo.toml": "" })).output).toContain("is a site's source");
});

test("a baked picture is the one that the page would draw, and moves nothing as it is taken", async ({
  page,
  site,
  folder,
}) => {
  const figure =
    '<iso-mines kind="figure" view="flat" rings="0,1" shade="red 0,0" caption="A" game="*.&#10;oo"></iso-mines>';
  // In a paragraph, as Markdown would leave it.
  const post = `<!doctype html><script type="module" src="${GAME}embed.js"></script><p>${figure}<iso-mines style="${boxStyle(PLACE.info.boxes.play)}" game="*.&#10;.."></iso-mines></p><hr>`;
  isomines(["install", write(folder, { "baked.html": post }), "--generator", "html"]);
  bake(folder);
  site.root = write(folder, { "unbaked.html": post });
  const drawn = async (name) => {
    await page.goto(`${site.url}${name}.html`);
    return page
      .locator("figure")
      .getByRole("img")
      .evaluate(
        (svg) => svg.ariaLabel + svg.innerHTML.replace(/<path[^>]* d=""[^>]*><\/path>/g, ""),
      );
  };
  expect(await drawn("baked")).toBe(await drawn("unbaked"));

  const endOfPost = async () => {
    await page.goto(`${site.url}baked.html`);
    return (await page.locator("hr").boundingBox()).y;
  };
  const withElement = await endOfPost();
  expect((await (await start(page, 1)).state()).width).toBe(2);
  await page
    .locator("iso-mines")
    .first()
    .evaluate((element) => element.setAttribute("game", "*.\n.o"));
  await expect(page.locator("figure").getByRole("img")).toHaveAccessibleName(/Row 2: closed, 1/);
  await page.route("**/embed.js", (route) => route.abort());
  expect(await endOfPost()).toBeCloseTo(withElement, 0);
});

test("each play page has a title, a description and a preview image", async ({ page, site }) => {
  for (const { slug, title, description } of GAMES) {
    await page.goto(`${site.url}play/${slug}/`);
    const meta = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
    expect([await meta("title"), await meta("description")]).toEqual([
      `Play ${title}`,
      description,
    ]);
    const size = await page.evaluate(
      async (url) => {
        const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
        return [width, height];
      },
      await meta("image"),
    );
    expect(size).toEqual([1200, 630]);
  }
});

test("the demo blog's feed has every post, and a picture for every board", async ({ page }) => {
  const entries = await page.evaluate(
    (xml) => {
      const parse = (text, type) => new DOMParser().parseFromString(text, type);
      return [...parse(xml, "text/xml").querySelectorAll("entry content")].map(({ textContent }) =>
        [...parse(textContent, "text/html").querySelectorAll("img, iso-mines, iso-chess")].map(
          (image) => image.getAttribute("src"),
        ),
      );
    },
    readFileSync(join(DIST, "feed.xml"), "utf8"),
  );
  expect(entries.map((images) => images.length)).toEqual([2, 1, 1, 4, 4, 5, 2, 3]);
  expect(entries.flat().filter((src) => !existsSync(join(DIST, src)))).toEqual([]);
});
