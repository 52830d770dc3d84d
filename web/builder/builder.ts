// An embed builder: a game's own form, a live element, and a snippet once that element works.

import type { Options } from "../embed/fence.ts";
import { type Dialect, snippet } from "../embed/snippet.ts";
import { byId } from "../shell/dom.ts";
import type { GameInfo } from "../shell/game-info.ts";
import { copyText } from "../shell/ui/files.ts";
import { readBasePath } from "./base-path.ts";
import { keepDraft } from "./draft.ts";
import { fieldOf, showChosenParts } from "./fields.ts";
import { createPreview, type Reading } from "./preview.ts";

/** A game's half of its builder. */
export interface GameForm<State> {
  /** Called after each change to the form. */
  read(): Reading;
  /** What the state of the game, as it opens, shows to be wrong. */
  problemIn(state: State): string | undefined;
}

interface Verdict {
  kind: "checking" | "works" | "problem";
  text: string;
}

/** Returns the way to read the form again, when something other than its fields has changed. */
export function startBuilder<State>(
  info: GameInfo,
  form: HTMLFormElement,
  game: GameForm<State>,
): () => void {
  const output = byId<HTMLTextAreaElement>("snippet");
  const preview = createPreview<State>(info, byId("preview"), byId("poster"), update);

  function verdictOn(reading: Reading): Verdict {
    if (reading.problem) return { kind: "problem", text: reading.problem };
    if (reading.isStill) return { kind: "works", text: "The figure works. The preview shows it." };
    const outcome = preview.outcome();
    if (!outcome) return { kind: "checking", text: "Trying it in the preview…" };
    const problem =
      "state" in outcome
        ? game.problemIn(outcome.state)
        : `The preview did not start, so this is untried. ${outcome.failure}`;
    if (problem) return { kind: "problem", text: problem };
    return { kind: "works", text: "The board works. Try it in the preview." };
  }

  function showSnippet(options: Options, verdict: Verdict): void {
    const dialect = fieldOf(form, "dialect") as Dialect | "markdown";
    // A generator knows its own base path.
    const base = readBasePath(dialect === "html" ? fieldOf(form, "base") : "/");
    const slug = form.dataset.slug ?? info.slug;
    const works = verdict.kind === "works" && "path" in base;
    output.value = works ? snippet(dialect, options, { info, slug, base: base.path }) : "";
    output.placeholder = "path" in base ? verdict.text : "Correct the base path first.";
    byId<HTMLButtonElement>("copy").disabled = !works;
    byId("copied").textContent = "";
    say("base-note", "path" in base ? (base.note ?? "") : base.problem);
    byId("base-note").classList.toggle("problem", "problem" in base);
  }

  function update(): void {
    showChosenParts(form);
    const reading = game.read();
    preview.show(reading);
    const verdict = verdictOn(reading);
    byId("verdict").className = verdict.kind;
    say("verdict", verdict.text);
    showSnippet(reading.options, verdict);
  }

  keepDraft(form, info.id, (warning) => say("draft-note", warning));
  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  byId("copy").addEventListener("click", async () => {
    output.select();
    byId("copied").textContent = (await copyText(output.value))
      ? "Copied."
      : "The browser would not copy it. It is selected, so copy it by hand.";
  });
  update();
  return update;
}

/** Only on a change, or a screen reader would repeat it at every key. */
function say(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
