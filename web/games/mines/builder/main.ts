// The embed builder: a form, a live <iso-mines>, and the snippet for both.

import { type Dialect, type Options, snippet } from "../../../embed/snippet.ts";
import { byId, html, setChildren } from "../../../shell/dom.ts";
import { Drawing } from "./drawing.ts";

const SETTLE_MILLIS = 250;
/** The first click and its neighbours. */
const FREE_TILES = 9;

const form = byId<HTMLFormElement>("builder");
const output = byId<HTMLTextAreaElement>("snippet");
const field = (name: string): string => String(new FormData(form).get(name) ?? "").trim();
const drawing = new Drawing(byId("drawing"), () => field("brush"));

/** The words in `data-for` that apply now. */
function situation(): string[] {
  const level = field("level");
  const isShape = level === "drawn" && !drawing.text.includes("*");
  return [
    level === "drawn" || level === "custom" ? level : "level",
    isShape ? "shape" : "",
    field("dialect"),
  ];
}

function chosenOptions(applies: string[]): Options {
  const pick = (...names: string[]): Options =>
    Object.fromEntries(names.map((name) => [name, field(name)]).filter(([, value]) => value));
  const look = pick("view", "theme", "lang", "start");
  const mode = field("mode") === "classic" ? pick("mode") : {};
  if (applies.includes("level"))
    return { ...pick("level"), ...(field("mode") === "daily" ? { daily: "1" } : mode), ...look };
  if (applies.includes("custom")) return { ...pick("columns", "rows", "mines"), ...mode, ...look };
  if (!applies.includes("shape")) return { ...pick("kind"), ...look, game: drawing.text };
  // Without mines, nothing can be open yet.
  return {
    ...pick("kind"),
    ...mode,
    ...look,
    game: `mines: ${field("mines")}\n${drawing.text.replaceAll("o", ".")}`,
  };
}

/** What must change before there is anything to embed. The preview tells of subtler faults. */
function problemWith(applies: string[]): string {
  if (
    applies.includes("drawn") &&
    field("kind") &&
    !(/\*/.test(drawing.text) && /o/.test(drawing.text))
  )
    return "Paint some mines, then open some tiles beside them. Their numbers are the clues.";
  const tiles = applies.includes("drawn")
    ? drawing.text.replace(/[-\n]/g, "").length
    : Number(field("columns")) * Number(field("rows"));
  form.querySelector("[name=mines]")?.setAttribute("max", String(Math.max(tiles - FREE_TILES, 0)));
  const bad = form.querySelector<HTMLInputElement>("label:not([hidden]) input:invalid");
  return bad ? `${bad.parentElement?.textContent?.trim()}: ${bad.validationMessage}` : "";
}

let previewed = "";
let previewTimer = 0;

/** Undefined clears it. */
function preview(options?: Options): void {
  if (JSON.stringify([options]) === previewed) return;
  previewed = JSON.stringify([options]);
  setChildren(byId("preview"), options && html("iso-mines", { ...options, start: "visible" }));
}

function update(): void {
  drawing.resize(Number(field("columns")), Number(field("rows")));
  const applies = situation();
  for (const part of form.querySelectorAll<HTMLElement>("[data-for]")) {
    part.hidden = !part.dataset.for?.split(" ").some((word) => applies.includes(word));
  }
  const problem = problemWith(applies);
  byId("problem").textContent = problem;
  byId<HTMLButtonElement>("copy").disabled = !!problem;
  const options = problem ? undefined : chosenOptions(applies);
  const place = {
    slug: form.dataset.slug ?? "",
    base: field("base").replace(/^\/?/, "/").replace(/\/?$/, "/"),
  };
  output.value = options ? snippet(field("dialect") as Dialect, options, place) : "";
  byId("copied").textContent = "";
  clearTimeout(previewTimer);
  previewTimer = window.setTimeout(() => preview(options), previewed ? SETTLE_MILLIS : 0);
}

form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
byId("copy").addEventListener("click", async () => {
  output.select();
  try {
    await navigator.clipboard.writeText(output.value);
    byId("copied").textContent = "Copied.";
  } catch {
    byId("copied").textContent =
      "The browser would not copy it. It is selected, so copy it by hand.";
  }
});
update();
