// Configs in YAML, TOML or JSON.

import { extname } from "node:path";
import { parse as parseToml } from "smol-toml";
import { parseAllDocuments } from "yaml";
import { textAt } from "../files.ts";
import { UnclearConfig } from "./layout.ts";

export type Table = Record<string, unknown>;

function parseYaml(text: string): unknown {
  // Jekyll takes the first document, merges `<<` keys, and lets a repeated key win.
  const [first] = parseAllDocuments(text, { merge: true, uniqueKeys: false, logLevel: "silent" });
  if (first?.errors[0]) throw first.errors[0];
  return first?.toJS();
}

/** With no path, or an empty file, there are no settings. */
export function readTable(path?: string): Table {
  if (path === undefined) return {};
  const text = textAt(path).replace(/^\uFEFF/, "");
  try {
    if (extname(path) === ".toml") return parseToml(text);
    return asTable(extname(path) === ".json" ? JSON.parse(text) : parseYaml(text));
  } catch (error) {
    throw new UnclearConfig(`${path} cannot be read: ${(error as Error).message.trim()}`);
  }
}

export function asTable(value: unknown): Table {
  return typeof value === "object" && value !== null ? (value as Table) : {};
}

/** Undefined for `null`, and for anything else that is no text. A folder may be named `2024`. */
export function asText(value: unknown): string | undefined {
  return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
}

/** A setting that takes one text or a list of them. */
export function asTexts(value: unknown): string[] {
  return [value].flat().flatMap((item) => asText(item) ?? []);
}
