// How a choice in Settings goes on winning over the URL, after a reload.

import { dropParameter } from "../framing.ts";
import { PREFIX, withStorage } from "./store.ts";

export interface Overruling {
  /** `parameter` is the setting's name in the URL. */
  overrule(name: string, parameter: string): void;
  isOverruled(name: string): boolean;
}

/** A page of its own drops the parameter from its URL. */
export function overrulingByUrl(): Overruling {
  return { overrule: (_name, parameter) => dropParameter(parameter), isOverruled: () => false };
}

/** An embed's URL is made anew by its host each time, so the tab remembers, for all its embeds. */
export function overrulingByTab(): Overruling {
  const keyOf = (name: string): string => `${PREFIX}overruled:${name}`;
  return {
    overrule(name, parameter) {
      dropParameter(parameter);
      withStorage(() => sessionStorage.setItem(keyOf(name), ""));
    },
    isOverruled: (name) => withStorage(() => keyOf(name) in sessionStorage) ?? false,
  };
}
