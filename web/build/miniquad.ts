// miniquad's `gl.js` as a module: only the functions that a wasm imports, and nothing run on import.

import { transform } from "esbuild";
import ts from "typescript";

/** miniquad's own loop would take focus, the wheel and Tab. The page asks for each frame instead. */
const SILENCED = ["run_animation_loop", "sapp_schedule_update"];

const EXPORTS = `
export const env = importObject.env;
export function attach(exports) { wasm_exports = exports; wasm_memory = exports.memory; }`;

/** The `env: { … }` that holds every function for the wasm. */
function findEnv(node: ts.Node): ts.ObjectLiteralExpression | undefined {
  const isEnv = ts.isPropertyAssignment(node) && node.name.getText() === "env";
  if (isEnv && ts.isObjectLiteralExpression(node.initializer)) return node.initializer;
  return ts.forEachChild(node, findEnv);
}

export interface Miniquad {
  source: string;
  /** The names that it supplies. */
  names: string[];
}

/** Each function that is `wanted` is supplied under its place in `numbered`. */
export async function trimMiniquad(
  script: string,
  wanted: string[],
  numbered: string[],
): Promise<Miniquad> {
  const env = findEnv(ts.createSourceFile("gl.js", script, ts.ScriptTarget.Latest, true));
  if (!env) throw new Error("miniquad's gl.js has no `env` object");
  const kept = new Map<string, string>();
  for (const property of env.properties) {
    const name = property.name?.getText() ?? "";
    if (wanted.includes(name)) {
      const afterName = SILENCED.includes(name) ? "() {}" : property.getText().slice(name.length);
      const value = ts.isShorthandPropertyAssignment(property) ? `: ${name}` : afterName;
      kept.set(name, `${numbered.indexOf(name)}${value}`);
    }
  }
  const before = script.slice(0, env.getStart());
  const trimmed = `${before}{${[...kept.values()].join(",")}}${script.slice(env.end)}${EXPORTS}`;
  // A step of its own, since esbuild drops unused functions only from a module's top level.
  const { code } = await transform(trimmed, { format: "iife", globalName: "miniquad" });
  return {
    source: `export function loadMiniquad() { ${code}; return miniquad; }`,
    names: [...kept.keys()],
  };
}
