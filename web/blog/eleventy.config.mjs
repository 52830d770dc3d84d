// The build copies this folder and runs `isomines install` on the copy, which adds isomines.cjs.
import isomines from "./isomines.cjs";

/** The descriptors of the games that were built, each with its slug and shortcode. */
const games = JSON.parse(process.env.ISOMINES_BLOG_GAMES);

/** The minesweeper's came first, and keeps its path. */
function builderOf({ id, title }) {
  if (id === "mines") return { id, name: "Minesweeper", path: "builder/" };
  return { id, name: title, path: `builder/${id}/` };
}

/** Lets posts leave the slug out of the installer's shortcodes. */
function addSlugs(text) {
  return text.replace(/\{% (\w+?)(Board)? '/g, (opening, shortcode) => {
    const game = games.find((candidate) => candidate.shortcode === shortcode);
    return game ? `${opening}slug="${game.slug}" ` : opening;
  });
}

function byPath(one, other) {
  return one.inputPath.localeCompare(other.inputPath);
}

export default function configure(config) {
  // A local preview has no address yet, and its links are relative.
  const site = process.env.ISOMINES_BLOG_SITE ?? null;
  config.addPlugin(isomines, { site });
  config.addGlobalData("site", site);
  config.addGlobalData("games", games);
  config.addCollection("post", (pages) =>
    games.flatMap(({ id }) => pages.getFilteredByGlob(`${id}/posts/*.md`).sort(byPath)),
  );
  config.addPassthroughCopy("*.css");
  config.addPassthroughCopy("builders");
  config.addGlobalData("layout", "page.liquid");
  config.addGlobalData("slugs", Object.fromEntries(games.map(({ id, slug }) => [id, slug])));
  config.addGlobalData("builders", games.map(builderOf));
  // The way to the site's root from a page, so that the site works under any base path.
  config.addFilter("root", (url) => "../".repeat(url.split("/").length - 2) || "./");
  config.addFilter("timestamp", (date) => date.toISOString());
  config.addPreprocessor("slug", "md,liquid", (_data, text) => addSlugs(text));
}
