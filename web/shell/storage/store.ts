// localStorage for a guest: it may be blocked or full, and nothing in it is silently overwritten.

import type { Kept } from "../protocol.ts";

export const PREFIX = "isomines:";

export type Trouble =
  { kind: "unsaved" | "savedAgain" } | { kind: "setAside"; newer: boolean; text: string };

/** What storage would not take. It outlives `reload`, and a host element holds it across moves. */
export const kept: Kept = { ...history.state?.kept };
// Once only: at a later reload it would be stale, and hide what storage has taken since.
if (history.state?.kept) history.replaceState({ kept: {} }, "");

/** Keys whose unreadable value could not be copied aside, and so must stay as it is. */
const frozen = new Set<string>();
const troubles: Trouble[] = [];
const listeners: ((trouble: Trouble) => void)[] = [];

/** The listener also hears what happened before it came. */
export function onTrouble(listener: (trouble: Trouble) => void): void {
  listeners.push(listener);
  for (const trouble of troubles) listener(trouble);
}

function tell(trouble: Trouble): void {
  if (trouble.kind === "setAside") troubles.push(trouble);
  for (const listener of listeners) listener(trouble);
}

/** Undefined when storage throws. */
export function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function put(key: string, text: string): boolean {
  const stored = withStorage((storage) => {
    storage.setItem(key, text);
    return true;
  });
  return stored ?? false;
}

export function reload(): void {
  history.replaceState({ kept }, "");
  location.reload();
}

export type Parsed<Value> = { value: Value } | { newer: boolean };

/** A stored JSON object with a version. */
export interface Format<Value> {
  version: number;
  isValid(value: Value): boolean;
}

export function parse<Value>(text: string, format: Format<Value>): Parsed<Value> {
  try {
    const value = JSON.parse(text);
    const readable = value.version === format.version && format.isValid(value);
    return readable ? { value } : { newer: value.version > format.version };
  } catch {
    return { newer: false };
  }
}

export class Slot<Value extends object> {
  readonly key: string;
  readonly #format: Format<Value>;

  constructor(name: string, format: Format<Value>) {
    this.key = PREFIX + name;
    this.#format = format;
  }

  #text(): string | undefined {
    if (this.key in kept || frozen.has(this.key)) return kept[this.key];
    return withStorage((storage) => storage.getItem(this.key)) ?? undefined;
  }

  read(): Value | undefined {
    const text = this.#text();
    if (text === undefined) return undefined;
    const parsed = parse(text, this.#format);
    if ("value" in parsed) return parsed.value;
    this.setAside(parsed.newer);
    return undefined;
  }

  write(value: Value): void {
    const text = JSON.stringify({ ...value, version: this.#format.version });
    if (frozen.has(this.key) || !put(this.key, text)) {
      kept[this.key] = text;
      tell({ kind: "unsaved" });
    } else if (this.key in kept) {
      delete kept[this.key];
      tell({ kind: "savedAgain" });
    }
  }

  /** Moves an unreadable value out of the way. */
  setAside(newer: boolean): void {
    const text = this.#text() ?? "";
    delete kept[this.key];
    if (put(`${PREFIX}aside:${Date.now()}:${this.key}`, text)) {
      withStorage((storage) => storage.removeItem(this.key));
    } else {
      frozen.add(this.key);
    }
    tell({ kind: "setAside", newer, text });
  }
}
