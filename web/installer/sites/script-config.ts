// Configs in JavaScript or TypeScript. They are parsed and never run, since they may need packages
// that are not installed.

import { parse } from "@babel/parser";
import type { Node, ObjectExpression, Statement } from "@babel/types";
import { textAt } from "../files.ts";
import { UnclearConfig } from "./layout.ts";

/** The top-level settings. One that is computed, or is no string, has the value undefined. */
export type ScriptSettings = Map<string, string | undefined>;

const ASSIGNED_PROPERTY = /(?<=\w\.)\w+(?=\s*(?:\?\?|\|\||\+)?=[^=])/g;

interface Script {
  path: string;
  /** What each top-level constant and function stands for. */
  names: Map<string, Node>;
}

function statementsOf(path: string): Statement[] {
  try {
    return parse(textAt(path), {
      sourceType: "unambiguous",
      plugins: ["typescript", "deprecatedImportAssert"],
    }).program.body;
  } catch (error) {
    throw new UnclearConfig(`${path} cannot be read: ${(error as Error).message}`);
  }
}

/** The names that a statement declares, each with its value. */
function declaredBy(statement: Node | null | undefined): [string, Node][] {
  if (statement?.type === "ExportNamedDeclaration") return declaredBy(statement.declaration);
  if (statement?.type === "FunctionDeclaration" && statement.id) {
    return [[statement.id.name, statement]];
  }
  if (statement?.type !== "VariableDeclaration" || statement.kind !== "const") return [];
  return statement.declarations.flatMap(({ id, init }): [string, Node][] =>
    id.type === "Identifier" && init ? [[id.name, init]] : [],
  );
}

/** Such as `module.exports`. Empty for an expression of any other kind. */
function dottedName(node: Node): string {
  if (node.type === "Identifier") return node.name;
  if (node.type !== "MemberExpression") return "";
  return `${dottedName(node.object)}.${dottedName(node.property)}`;
}

/** The default export, or Eleventy's `config` export. */
function exportedBy(statement: Statement): Node | undefined {
  if (statement.type === "ExportDefaultDeclaration") return statement.declaration;
  if (statement.type === "ExportNamedDeclaration") {
    return new Map(declaredBy(statement)).get("config");
  }
  if (statement.type !== "ExpressionStatement") return undefined;
  const { expression } = statement;
  if (expression.type !== "AssignmentExpression") return undefined;
  const isExport = /^module\.exports(\.config)?$/.test(dottedName(expression.left));
  return isExport ? expression.right : undefined;
}

/** What is left of an expression without its types, constants' names and `defineConfig`. */
function unwrap(node: Node, script: Script): Node {
  let inner: Node | undefined;
  if (node.type === "TSAsExpression" || node.type === "TSSatisfiesExpression") {
    inner = node.expression;
  } else if (node.type === "Identifier") {
    inner = script.names.get(node.name);
  } else if (node.type === "CallExpression" && dottedName(node.callee) === "defineConfig") {
    inner = node.arguments[0];
  }
  return inner ? unwrap(inner, script) : node;
}

function textOf(wrapped: Node, script: Script): string | undefined {
  const node = unwrap(wrapped, script);
  if (node.type === "StringLiteral") return node.value;
  const isPlainTemplate = node.type === "TemplateLiteral" && node.expressions.length === 0;
  return isPlainTemplate ? (node.quasis[0]?.value.cooked ?? undefined) : undefined;
}

function unclear(node: Node, { path }: Script): UnclearConfig {
  return new UnclearConfig(`${path} computes its settings, at line ${node.loc?.start.line}`);
}

function settingsOfObject(object: ObjectExpression, script: Script): ScriptSettings {
  const entries = object.properties.flatMap((property): [string, string | undefined][] => {
    if (property.type === "SpreadElement") return [...settingsOf(property.argument, script)];
    if (property.computed) throw unclear(property, script);
    const { key } = property;
    const value = property.type === "ObjectProperty" ? textOf(property.value, script) : undefined;
    return [[key.type === "StringLiteral" ? key.value : dottedName(key), value]];
  });
  return new Map(entries);
}

/** Whatever one of several alternatives sets counts as computed. */
function settingsOfEither(alternatives: Node[], script: Script): ScriptSettings {
  const names = alternatives.flatMap((node) => [...settingsOf(node, script).keys()]);
  return new Map(names.map((name) => [name, undefined]));
}

function settingsOf(wrapped: Node, script: Script): ScriptSettings {
  const node = unwrap(wrapped, script);
  switch (node.type) {
    case "ObjectExpression":
      return settingsOfObject(node, script);
    case "ConditionalExpression":
      return settingsOfEither([node.consequent, node.alternate], script);
    case "LogicalExpression":
      if (node.operator !== "&&") throw unclear(node, script);
      return settingsOfEither([node.right], script);
    case "ArrowFunctionExpression":
    case "FunctionDeclaration":
    case "FunctionExpression":
      return settingsOf(node.body, script);
    case "BlockStatement": {
      const names = new Map([...script.names, ...node.body.flatMap(declaredBy)]);
      const result = node.body.find((statement) => statement.type === "ReturnStatement")?.argument;
      return result ? settingsOf(result, { ...script, names }) : new Map();
    }
    default:
      throw unclear(node, script);
  }
}

/** With no path, there are no settings. */
export function readScript(path?: string): ScriptSettings {
  if (path === undefined) return new Map();
  const statements = statementsOf(path);
  const script: Script = { path, names: new Map(statements.flatMap(declaredBy)) };
  const exported = statements.flatMap((statement) => exportedBy(statement) ?? []);
  if (exported.length === 0 && statements.length > 0) {
    throw new UnclearConfig(`${path} has no default export to read settings from`);
  }
  const settings = new Map(exported.flatMap((node) => [...settingsOf(node, script)]));
  // A line such as `config.base = …` may change a setting afterwards.
  for (const [name] of textAt(path).matchAll(ASSIGNED_PROPERTY)) settings.set(name, undefined);
  return settings;
}

/** Undefined when the setting is computed. */
export function settingOr(
  settings: ScriptSettings,
  name: string,
  usual: string,
): string | undefined {
  return settings.has(name) ? settings.get(name) : usual;
}
