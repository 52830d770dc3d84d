// Where the build reads and writes.

import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const WORK = join(ROOT, ".build");
export const BINDGEN = join(WORK, "bindgen");
export const LIB = join(ROOT, "lib");
export const DIST = join(ROOT, "dist");
