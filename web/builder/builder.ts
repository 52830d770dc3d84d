// An embed builder: a game's own form, a live element, and the snippet for both.

import { type Dialect, type Options, snippet } from "../embed/snippet.ts";
import { byId, html, setChildren } from "../shell/dom.ts";
import type { GameInfo } from "../shell/game-info.ts";
import { copyText } from "../shell/ui/files.ts";

/** The preview waits this long for typing or painting to stop. */
const PREVIEW_DELAY_MILLIS = 250;

/** The attributes that a form describes, or what must change before there is anything to embed. */
export type Reading = { options: Options } | { problem: string };

export function fieldOf(form: HTMLFormElement, name: string): string {
  return String(new FormData(form).get(name) ?? "").trim();
}

/** `read` is called after each change to the form, and may show or hide its fields. */
export function startBuilder(info: GameInfo, form: HTMLFormElement, read: () => Reading): void {
  const output = byId<HTMLTextAreaElement>("snippet");
  let previewed: string | undefined;
  let previewTimer = 0;

  /** Undefined clears it. */
  function preview(options: Options | undefined): void {
    const description = JSON.stringify(options ?? null);
    if (description === previewed) return;
    previewed = description;
    const tag = info.tag as keyof HTMLElementTagNameMap;
    setChildren(byId("preview"), options && html(tag, { ...options, start: "visible" }));
  }

  function snippetFor(options: Options): string {
    const base = fieldOf(form, "base").replace(/^\/?/, "/").replace(/\/?$/, "/");
    const place = { info, slug: form.dataset.slug ?? info.slug, base };
    return snippet(fieldOf(form, "dialect") as Dialect, options, place);
  }

  function update(): void {
    const reading = read();
    const options = "options" in reading ? reading.options : undefined;
    byId("problem").textContent = "problem" in reading ? reading.problem : "";
    byId<HTMLButtonElement>("copy").disabled = !options;
    output.value = options ? snippetFor(options) : "";
    byId("copied").textContent = "";
    clearTimeout(previewTimer);
    const delay = previewed === undefined ? 0 : PREVIEW_DELAY_MILLIS;
    previewTimer = window.setTimeout(() => preview(options), delay);
  }

  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  byId("copy").addEventListener("click", async () => {
    output.select();
    byId("copied").textContent = (await copyText(output.value))
      ? "Copied."
      : "The browser would not copy it. It is selected, so copy it by hand.";
  });
  update();
}
