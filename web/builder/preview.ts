// The live embed. It is also the judge: only the game knows whether it can play what it is given.

import { boxFor, boxStyle } from "../embed/attributes.ts";
import type { GameElement } from "../embed/element.ts";
import type { Options } from "../embed/snippet.ts";
import { html } from "../shell/dom.ts";
import type { GameInfo } from "../shell/game-info.ts";

/** It waits this long for typing or painting to stop. */
const DELAY_MILLIS = 250;

/** The game's state as it opened, or why it did not. */
export type Outcome<State> = { state: State } | { failure: string };

export interface Preview<State> {
  /** `isPlayable` is false for options that are not worth trying. The box keeps their size. */
  show(options: Options, isPlayable: boolean): void;
  /** Undefined until the game has opened what was last shown. */
  outcome(): Outcome<State> | undefined;
}

export function createPreview<State>(
  info: GameInfo,
  box: HTMLElement,
  onOutcome: () => void,
): Preview<State> {
  let wanted: string | undefined;
  let outcome: Outcome<State> | undefined;
  let current: GameElement<State> | undefined;
  let timer = 0;

  function open(options: Options): void {
    // With a save, it would resume a game that no reader will see.
    const attributes = { ...options, save: "off" };
    const element = html(info.tag as "div", attributes) as HTMLElement as GameElement<State>;
    const settle = (settled: Outcome<State>): void => {
      if (element !== current) return;
      outcome = settled;
      onOutcome();
    };
    current = element;
    box.replaceChildren(element);
    // The event also comes when the game starts after its own Try again.
    const onReady = (event: Event): void => settle({ state: (event as CustomEvent).detail });
    element.addEventListener("isomines:ready", onReady, { once: true });
    element.state().catch(({ message }: Error) => settle({ failure: message }));
  }

  return {
    show(options, isPlayable) {
      const description = JSON.stringify([options, isPlayable]);
      if (description === wanted) return;
      const delay = wanted === undefined ? 0 : DELAY_MILLIS;
      wanted = description;
      outcome = undefined;
      current = undefined;
      box.style.cssText = boxStyle(boxFor(info, options.kind, options.game));
      clearTimeout(timer);
      if (!isPlayable) box.replaceChildren();
      else if (customElements.get(info.tag)) timer = window.setTimeout(() => open(options), delay);
      else outcome = { failure: "Its script did not load. Reload the page." };
    },
    outcome: () => outcome,
  };
}
