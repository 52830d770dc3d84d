// The files that the author is free to change: a game's play page and its component.

import { join, posix } from "node:path";
import { boxStyle } from "../embed/attributes.ts";
import { embedHtml, shortcodeOf } from "../embed/snippet.ts";
import { GAMES } from "../games/index.ts";
import type { GameInfo } from "../shell/game-info.ts";
import { type Tree, textAt } from "./files.ts";
import type { Component, Generator } from "./generators.ts";
import type { Layout } from "./sites/layout.ts";
import type { Target } from "./targets.ts";

/** Replaces each `@name@`. */
export function fillIn(template: string, values: Record<string, string>): string {
  return template.replace(/@(\w+)@/g, (_, name: string) => {
    const value = values[name];
    if (value === undefined) throw new Error(`a template has the unknown blank @${name}@`);
    return value;
  });
}

function boxesOf(info: GameInfo): Record<string, string> {
  return Object.fromEntries(Object.entries(info.boxes).map(([kind, box]) => [kind, boxStyle(box)]));
}

/** A table as text that every template language can split: `name=value|name=value`. */
function asPairs(table: Record<string, string>): string {
  return Object.entries(table)
    .map(([name, value]) => `${name}=${value}`)
    .join("|");
}

function componentText(template: string, component: Component, info: GameInfo): string {
  const everyGame = GAMES.map((game) => ({
    shortcode: shortcodeOf(game),
    tag: game.tag,
    title: game.title,
    slug: game.slug,
    parameters: game.parameters,
    boxes: boxesOf(game),
  }));
  return fillIn(template, {
    tag: info.tag,
    component: info.component,
    slug: info.slug,
    parameters: asPairs(info.parameters),
    boxes: asPairs(boxesOf(info)),
    box: boxStyle(info.boxes.play),
    games: JSON.stringify(everyGame, undefined, 2),
    html: embedHtml({ tag: info.tag, title: info.title, ...component.blanks }).join(""),
  });
}

/** `from` is the built package. */
export function editableFiles(
  { from, generator, layout }: { from: string; generator: Generator; layout: Layout },
  { info, slug }: Target,
): Tree {
  const template = (name: string): string => textAt(join(from, "templates", name));
  const { title, description } = info;
  const playPage = fillIn(template("play.html"), { slug, title, description });
  const files: Tree = new Map();
  files.set(posix.join(layout.staticFolder, "play", slug, "index.html"), Buffer.from(playPage));
  const { component } = generator;
  if (!component) return files;
  for (const [templateName, name] of Object.entries(component.files(info))) {
    const text = componentText(template(templateName), component, info);
    files.set(posix.join(layout.componentFolder, name), Buffer.from(text));
  }
  return files;
}
