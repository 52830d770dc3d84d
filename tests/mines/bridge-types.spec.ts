// The declarations that the build generates from Rust.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { BINDGEN, ROOT } from "../../web/build/paths.ts";
import { expect, test } from "../support/fixtures.ts";

const DECLARATIONS = ["mines", "mines-formats", "mines-results", "mines-school"].map((name) =>
  join(BINDGEN, name, "game.d.ts"),
);
const PAGE = ["web/games/mines/main.ts", "web/build/modules.d.ts"].map((path) => join(ROOT, path));

/** The type errors in `files`, with the declarations changed by `edit`. */
function errorsIn(files, edit = (text) => text, overrides = {}) {
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const options = { ...ts.parseJsonConfigFileContent(config, ts.sys, ROOT).options, ...overrides };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => (DECLARATIONS.includes(path) ? edit : String)(ts.sys.readFile(path));
  const program = ts.createProgram(files, { ...options, types: [] }, host);
  const errors = ts.getPreEmitDiagnostics(program);
  return errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "));
}

test("every type that crosses the bridge is declared, and none is `any`", () => {
  // The project's own check skips declaration files, where an unknown name would pass as `any`.
  expect(errorsIn(DECLARATIONS, undefined, { skipLibCheck: false })).toEqual([]);
  for (const path of DECLARATIONS) {
    const code = readFileSync(path, "utf8").replace(/\/\*[\s\S]*?\*\//g, "");
    // In quotes it is a depth of logic.
    expect(code).not.toMatch(/\bany\b(?!")/);
  }
});

test("a field or a variant that is renamed in Rust fails the type check", () => {
  expect(errorsIn(PAGE)).toEqual([]);
  const rename = (text) =>
    text.replace("minesLeft:", "flagsLeft:").replace('"classic"', '"random"');
  const errors = errorsIn(PAGE, rename).join("\n");
  expect(errors).toContain("'minesLeft' does not exist");
  expect(errors).toContain('"classic"');
});
