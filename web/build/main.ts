// The steps of `./build.sh`, `./build.sh serve` and `./build.sh package`.

import { parseArgs } from "node:util";
import { DEFAULT_SLUG } from "../embed/embedding.ts";
import { checkSlug } from "../installer/install.ts";
import { DEFAULT_PORT, serve } from "../installer/serve.ts";
import { buildBlog } from "./blog.ts";
import { replaceFolder } from "./folders.ts";
import { buildGame } from "./game.ts";
import { writePackage, writeTypes } from "./package.ts";
import { DIST, LIB } from "./paths.ts";
import { buildWasm } from "./wasm.ts";

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { slug: { type: "string" }, port: { type: "string" } },
  });
  const [command, extra] = positionals;
  if (extra) throw new Error(`unexpected argument "${extra}"`);
  const slug = checkSlug(values.slug ?? DEFAULT_SLUG);

  const game = await buildGame(buildWasm());
  await replaceFolder(LIB, async (draft) => {
    await writePackage(draft, game);
    writeTypes(draft);
  });
  if (command === "package") return;
  await replaceFolder(DIST, (draft) => buildBlog(draft, slug));
  console.log("Built dist/");
  if (command === "serve")
    console.log(`The demo blog is at ${await serve(DIST, values.port ?? DEFAULT_PORT)}`);
}

await main().catch((error: Error) => {
  console.error(`build.sh: ${error.message}`);
  process.exit(1);
});
