// `isomines add`: an author's own built game, with a manifest and a play page.

import { readFileSync } from "node:fs";
import { isAbsolute, join, relative } from "node:path";
import { type Changes, type Delivery, deliver } from "./delivery.ts";
import { OWN_GAME } from "./manifest.ts";
import { readOwnBuild } from "./own-build.ts";
import { playPage } from "./templates.ts";

/** The play page's script and style sheet. They lie among the author's files, hence the name. */
const SCRIPT = "isomines-play";

export interface Addition {
  folder: string;
  slug: string;
  /** For the play page. By default, those of the build's own `index.html`. */
  title?: string;
  description?: string;
}

export function add(delivery: Delivery, addition: Addition): Changes {
  const { folder, slug } = addition;
  const fromBuild = relative(folder, delivery.site);
  if (!fromBuild.startsWith("..") && !isAbsolute(fromBuild)) {
    throw new Error(
      `${folder} holds the site itself. The game's build comes first: add FOLDER SITE`,
    );
  }
  const build = readOwnBuild(folder, delivery.layout, slug);
  const taken = [...build.files.keys()].find((path) => path.startsWith("isomines-"));
  if (taken)
    throw new Error(`${join(folder, taken)} has a name that isomines keeps for its own files`);

  const scripts = ["js", "css"].map((ending): [string, Buffer] => {
    const name = `${SCRIPT}.${ending}`;
    return [name, readFileSync(join(delivery.from, "templates", name))];
  });
  const title = addition.title ?? build.title ?? slug;
  const description = addition.description ?? build.description ?? `${title}, in your browser.`;
  const editable = playPage(delivery, {
    slug,
    title,
    description,
    script: SCRIPT,
    preview: build.preview,
  });
  const game = new Map([...scripts, ...build.files]);
  return deliver(delivery, [
    { id: OWN_GAME, slug, game, relays: [], scripts: new Map(), editable },
  ]);
}
