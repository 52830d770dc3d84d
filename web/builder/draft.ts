// Keeps what is in the form across a reload or Back. Each tab has its own, so two cannot mix.

import { PREFIX, withStorage } from "../shell/storage/store.ts";
import { parse, type StoredFormat } from "../shell/storage/stored-format.ts";
import { controlOf, namesIn } from "./fields.ts";

interface Draft {
  fields: Record<string, string>;
}

const FORMAT: StoredFormat<Draft> = {
  version: 1,
  isValid: ({ fields }) => Object.values(fields).every((value) => typeof value === "string"),
};

const UNREADABLE = "Your last draft could not be read, so this is a new one.";
const UNKEPT = "This browser is not storing your draft, so a reload will lose it.";

/** Fills the form from its draft, and stores each change from then on. */
export function keepDraft(form: HTMLFormElement, game: string, warn: (text: string) => void): void {
  const key = `${PREFIX}builder:${game}`;

  function put(name: string, text: string): void {
    try {
      sessionStorage.setItem(name, text);
    } catch {
      warn(UNKEPT);
    }
  }

  function restore(): void {
    const text = withStorage(() => sessionStorage.getItem(key));
    if (!text) return;
    const parsed = parse(text, FORMAT);
    if ("value" in parsed) {
      fill(form, parsed.value);
    } else {
      warn(UNREADABLE);
      sessionStorage.removeItem(key);
      put(`${PREFIX}aside:${Date.now()}:${key}`, text);
    }
  }

  restore();
  // By now a browser may have put its own memory of the fields over the draft. `autocomplete="off"`
  // would stop that, but WebKit empties such a form on Back.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) restore();
    form.dispatchEvent(new Event("input"));
  });
  form.addEventListener("input", () => {
    const pairs = namesIn(form).map((name) => [name, controlOf(form, name).value]);
    put(key, JSON.stringify({ version: FORMAT.version, fields: Object.fromEntries(pairs) }));
  });
}

function fill(form: HTMLFormElement, { fields }: Draft): void {
  for (const name of namesIn(form)) {
    const control = controlOf(form, name);
    const usual = control.value;
    control.value = fields[name] ?? usual;
    // A list goes blank on a value that it does not have.
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.value = usual;
  }
}
