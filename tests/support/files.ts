// Files for tests: those in tests/fixtures, and those that a player uploads.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../web/build/paths.ts";

export const fixturePath = (name) => join(ROOT, "tests/fixtures", name);
export const fixtureText = (name) => readFileSync(fixturePath(name), "utf8");
export const fixtureJson = (name) => JSON.parse(fixtureText(name));

/** The content is text or bytes. */
export const fileOf = (name, content, encoding = "utf8") => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content, encoding),
});
