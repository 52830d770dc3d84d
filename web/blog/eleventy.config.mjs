// The build copies this folder and runs `isomines install` on the copy, which adds isomines.cjs.
import isomines from "./isomines.cjs";

const slug = process.env.ISOMINES_SLUG;

export default function configure(config) {
  config.addPlugin(isomines);
  config.addPassthroughCopy("blog.css");
  config.addPassthroughCopy("builder.js");
  config.addGlobalData("layout", "page.liquid");
  config.addGlobalData("slug", slug);
  // The way to the site's root from a page, so that the site works under any base path.
  config.addFilter("root", (url) => "../".repeat(url.split("/").length - 2) || "./");
  // Lets posts leave the slug out of the installer's shortcodes.
  config.addPreprocessor("slug", "md,liquid", (_data, text) =>
    text.replace(/\{% (isomines\w*) '/g, `{% $1 'slug="${slug}" `),
  );
}
