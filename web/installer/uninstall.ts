// Removes what the installer wrote and nobody changed.

import { toJson } from "./files.ts";
import type { Changes } from "./install.ts";
import { ownershipOf, RECEIPT, readReceipt, remove, writeWhole } from "./receipt.ts";

const SLUG_IN_PATH = /(?:^|\/)(?:game-assets|play)\/([a-z0-9-]+)\//;

/** Without a slug, every game goes. The component goes with the last one. */
export function uninstall(site: string, slug?: string, dryRun = false): Changes {
  const receipt = readReceipt(site);
  const all = Object.keys(receipt.files);
  const slugOf = (path: string): string | undefined => SLUG_IN_PATH.exec(path)?.[1];
  const chosen = all.filter((path) => slug === undefined || slugOf(path) === slug);
  if (chosen.length === 0)
    throw new Error(`${site} has no record of ${slug ?? "an installed game"} in ${RECEIPT}`);
  const othersStay = all.some((path) => slugOf(path) && !chosen.includes(path));
  const leaving = othersStay ? chosen : all;

  const withOwner = (owner: string): string[] =>
    leaving.filter((path) => ownershipOf(site, receipt, path) === owner);
  const changes = { written: [], removed: withOwner("ours"), kept: withOwner("theirs") };
  if (dryRun) return changes;
  for (const path of changes.removed) remove(site, path);
  for (const path of leaving) delete receipt.files[path];
  if (othersStay) writeWhole(site, RECEIPT, toJson(receipt));
  else remove(site, RECEIPT);
  return changes;
}
