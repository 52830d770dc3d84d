// The files that the author is free to change: play pages, components, hooks and plugins.

import { join, posix } from "node:path";
import { escapeUTF8 } from "entities/escape";
import { boxStyle } from "../embed/attributes.ts";
import { attributesOf } from "../embed/fence.ts";
import { embedHtml, shortcodeOf } from "../embed/snippet.ts";
import { GAMES } from "../games/index.ts";
import type { GameInfo } from "../shell/game-info.ts";
import { type Tree, textAt } from "./files.ts";
import type { Component, ComponentFile, Generator } from "./generators.ts";
import { type Layout, siteUrlOf } from "./sites/layout.ts";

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

/** What every template may use, whichever game it is for. */
function sharedBlanks({ blanks }: Component): Record<string, string> {
  const everyGame = GAMES.map((game) => ({
    shortcode: shortcodeOf(game),
    tag: game.tag,
    title: game.title,
    slug: game.slug,
    parameters: game.parameters,
    boxes: boxesOf(game),
  }));
  return {
    games: JSON.stringify(everyGame, undefined, 2),
    html: embedHtml({ tag: "", title: "", ...blanks }).join(""),
  };
}

function gameBlanks(
  { blanks }: Component,
  info: GameInfo,
  fenceSlug: string,
): Record<string, string> {
  return {
    id: info.id,
    tag: info.tag,
    component: info.component,
    slug: info.slug,
    fenceSlug,
    attributes: attributesOf(info).join(" "),
    parameters: asPairs(info.parameters),
    boxes: asPairs(boxesOf(info)),
    box: boxStyle(info.boxes.play),
    html: embedHtml({ tag: info.tag, title: info.title, ...blanks }).join(""),
  };
}

export interface Destination {
  /** The built package: `games/` and `templates/`. */
  from: string;
  site: string;
  generator: Generator;
  layout: Layout;
}

/** `@@name@@` stands for the whole of another template. */
function templateOf({ from }: Destination, name: string): string {
  const read = (file: string): string => textAt(join(from, "templates", file));
  return read(name).replace(/@@([\w.-]+)@@/g, (_, part: string) => read(part));
}

function filled(
  destination: Destination,
  files: ComponentFile[],
  blanks: Record<string, string>,
): Tree {
  const tree: Tree = new Map();
  for (const { template, name, folder } of files) {
    const place = folder === "root" ? "." : destination.layout[folder];
    if (place === undefined) continue;
    tree.set(
      posix.join(place, name),
      Buffer.from(fillIn(templateOf(destination, template), blanks)),
    );
  }
  return tree;
}

export function sharedFiles(destination: Destination): Tree {
  const { component } = destination.generator;
  return component ? filled(destination, component.shared, sharedBlanks(component)) : new Map();
}

/** `fenceSlug` is the installation that a fenced board uses. */
export function componentFiles(destination: Destination, info: GameInfo, fenceSlug: string): Tree {
  const { component } = destination.generator;
  if (!component) return new Map();
  return filled(destination, component.files(info), gameBlanks(component, info, fenceSlug));
}

export interface PlayPage {
  slug: string;
  title: string;
  description: string;
  /** Paths in the game's folder: its script and style sheet without their endings, and a picture. */
  script: string;
  preview?: string;
}

export function playPage(destination: Destination, page: PlayPage): Tree {
  const { layout } = destination;
  const { slug, script, preview } = page;
  const root = siteUrlOf(layout) ?? "../../";
  const template = templateOf(destination, "play.html");
  const text = fillIn(
    preview ? template : template.replace(/^.*(og:image|twitter:card).*\n/gm, ""),
    {
      slug,
      script,
      title: escapeUTF8(page.title),
      description: escapeUTF8(page.description),
      preview: escapeUTF8(`${root}game-assets/${slug}/${encodeURI(preview ?? "")}`),
    },
  );
  return new Map([
    [posix.join(layout.staticFolder, "play", slug, "index.html"), Buffer.from(text)],
  ]);
}
