// The rules of docs/architecture.md that a program can check.

import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import ts from "typescript";
import { ROOT } from "../../web/build/paths.ts";
import { GAMES } from "../../web/games/index.ts";
import { listFiles } from "../../web/installer/files.ts";
import { expect, test } from "../support/fixtures.ts";

const WEB = join(ROOT, "web");
const FILES = listFiles(WEB).filter((path) => /\.(ts|css)$/.test(path) && !path.endsWith(".d.ts"));
const MODULES = FILES.filter((path) => path.endsWith(".ts"));
const ENTRY_POINT =
  /^shell\/(boot|play\/(play|slash))\.ts$|^embed\/\w+-in-page\.ts$|^games\/(\w+\/)*(main|worker|elements?)\.ts$/;
const isTool = (path) => /^(build|installer|posts|relay)\//.test(path);
const textOf = (path) => readFileSync(join(WEB, path), "utf8");

/** Of types too, which the bundler would not show. */
function importsOf(path) {
  const names = path.endsWith(".css")
    ? [...textOf(path).matchAll(/@import "(.+)"/g)].map(([, name]) => name)
    : ts.preProcessFile(textOf(path)).importedFiles.map(({ fileName }) => fileName);
  return names.map((name) =>
    name.startsWith(".") ? posix.join(posix.dirname(path), name.replace(/\?.*/, "")) : name,
  );
}

const GRAPH = new Map(FILES.map((path) => [path, importsOf(path)]));

/** Each import of a game, or of the list of games, from where it is not allowed. */
function trespasses(graph) {
  const gameOf = (path) => /^(?:games|bridge)\/(?!room$)([a-z]+)(?:[/-]|$)/.exec(path)?.[1];
  const isList = (path) => /^games\/\w+\.ts$/.test(path);
  const isAllowed = (from, to) => {
    if (to === "games/index.ts") return isTool(from);
    if (from === "games/index.ts" && gameOf(to)) return to.endsWith("/info.ts");
    return !gameOf(to) || gameOf(to) === gameOf(from) || isList(from);
  };
  return [...graph].flatMap(([from, targets]) =>
    targets.filter((to) => !isAllowed(from, to)).map((to) => `${from} → ${to}`),
  );
}

/** The files that are on a circle, or that lead to one. */
function inCircles(graph) {
  const left = new Map(graph);
  let size = 0;
  while (size !== left.size) {
    size = left.size;
    for (const [path, targets] of left) {
      if (!targets.some((target) => left.has(target))) left.delete(path);
    }
  }
  return [...left.keys()];
}

function withImport(from, to) {
  return new Map([...GRAPH, [from, [...(GRAPH.get(from) ?? []), to]]]);
}

test("the shell imports no game, and no game another", () => {
  expect(trespasses(GRAPH)).toEqual([]);
  const forbidden = [
    ["shell/loop.ts", "games/mines/page.ts"],
    ["shell/loop.ts", "bridge/mines"],
    ["embed/element.ts", "games/index.ts"],
    ["installer/cli.ts", "games/mines/info.ts"],
    ["games/chess/main.ts", "games/mines/poster.ts"],
  ];
  for (const [from, to] of forbidden) {
    expect(trespasses(withImport(from, to))).toEqual([`${from} → ${to}`]);
  }
});

test("no modules import each other in a circle", () => {
  expect(inCircles(GRAPH)).toEqual([]);
  expect(inCircles(withImport("shell/dom.ts", "shell/shell.ts"))).toContain("shell/dom.ts");
});

/** Whether a module, outside its functions, calls anything or looks at the browser. */
function hasEffects(text) {
  const GLOBALS = ["window", "document", "location", "history", "localStorage", "navigator"];
  const isEffect = (node) => {
    if (ts.isFunctionLike(node) || ts.isClassElement(node) || ts.isTypeElement(node)) return false;
    const acts = ts.isCallLikeExpression(node) || ts.isExpressionStatement(node);
    const looks = ts.isIdentifier(node) && GLOBALS.includes(node.text);
    return acts || looks || ts.isAwaitExpression(node) || Boolean(ts.forEachChild(node, isEffect));
  };
  return isEffect(ts.createSourceFile("module.ts", text, ts.ScriptTarget.Latest));
}

test("only an entry point does anything when it is imported", () => {
  const imported = MODULES.filter((path) => !isTool(path) && !ENTRY_POINT.test(path));
  expect(imported.filter((path) => hasEffects(textOf(path)))).toEqual([]);
  const effects = ["const a = location.hash", "export const b = new Set()", "const c = { d: e() }"];
  expect(effects.filter(hasEffects)).toEqual(effects);
});

test("no module keeps a variable of its own", () => {
  const withVariables = MODULES.filter((path) => /^(export )?(let|var) /m.test(textOf(path)));
  expect(withVariables).toEqual(["shell/boot.ts"]);
});

test("no two games share a name, or a place in storage", () => {
  for (const field of ["id", "slug", "tag", "component", "crate"]) {
    expect(new Set(GAMES.map((game) => game[field])).size, field).toBe(GAMES.length);
  }
  for (const { id, savePrefix } of GAMES) {
    expect(savePrefix).toBe(id === "mines" ? "game" : `${id}:game`);
  }
});
