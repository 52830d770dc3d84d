// What a build says of the faults in what it has published.

import { relative } from "node:path";
import type { Baker } from "../baker.ts";
import { checkFiles } from "../check.ts";
import { type Finding, findingText } from "../faults.ts";

/**
 * The published pages decide, so that a draft cannot stop a build. But an author needs the line in
 * the post, so each fault is looked for in the sources too.
 */
function located({ findings, games }: Baker, sources: () => string[]): Finding[] {
  if (findings.length === 0) return [];
  const keyOf = ({ message, isFenced }: Finding): string => `${isFenced} ${message}`;
  const published = new Set(findings.map(keyOf));
  const inSources = checkFiles(sources(), games).findings.filter((found) =>
    published.has(keyOf(found)),
  );
  const placed = new Set(inSources.map(keyOf));
  const all = [...inSources, ...findings.filter((found) => !placed.has(keyOf(found)))];
  return all.map((found) => ({ ...found, file: relative(".", found.file) }));
}

/** It throws for a faulty fenced board, and warns of any other embed. */
export function judge(baker: Baker, sources: () => string[], warn: (text: string) => void): void {
  const findings = located(baker, sources);
  for (const finding of findings) if (!finding.isFenced) warn(findingText(finding));
  const failures = findings.filter(({ isFenced }) => isFenced).map(findingText);
  if (failures.length === 0) return;
  const error = new Error(`A fenced board has a fault:\n${failures.join("\n")}`);
  // The fault is in the post, and a trace through this file would only hide it.
  error.stack = "";
  throw error;
}
