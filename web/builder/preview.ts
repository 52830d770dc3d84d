// The live embed. It is also the judge: only the game knows whether it can play what it is given.

import { boxFor, boxStyle, isDiagram } from "../embed/attributes.ts";
import type { GameElement } from "../embed/element.ts";
import type { Options } from "../embed/fence.ts";
import { html } from "../shell/dom.ts";
import type { GameInfo } from "../shell/game-info.ts";

/** It waits this long for typing or painting to stop. */
const DELAY_MILLIS = 250;

/** The attributes that a form describes, and what must change before they are worth trying. */
export interface Reading {
  options: Options;
  problem?: string;
  /** Whether it is only a picture, which the game's inspector has found no fault in. */
  isStill?: boolean;
}

/** The game's state as it opened, or why it did not. */
export type Outcome<State> = { state: State } | { failure: string };

export interface Preview<State> {
  /** Options with a problem are not worth trying. The box keeps their size. */
  show(reading: Reading): void;
  /** Undefined until the game has opened what was last shown. */
  outcome(): Outcome<State> | undefined;
}

export function createPreview<State>(
  info: GameInfo,
  box: HTMLElement,
  posterBox: HTMLElement,
  onOutcome: () => void,
): Preview<State> {
  let wanted: string | undefined;
  let outcome: Outcome<State> | undefined;
  let current: GameElement<State> | undefined;
  let timer = 0;

  /** With a save, it would resume a game that no reader will see. */
  function elementFor(options: Options): GameElement<State> {
    return html(info.tag as "div", {
      ...options,
      save: "off",
    }) as HTMLElement as GameElement<State>;
  }

  function open({ options, isStill }: Reading): void {
    const element = elementFor(options);
    box.replaceChildren(element);
    if (isStill) return;
    posterBox.replaceChildren(elementFor({ ...options, start: undefined }));
    const settle = (settled: Outcome<State>): void => {
      if (element !== current) return;
      outcome = settled;
      onOutcome();
    };
    current = element;
    // The event also comes when the game starts after its own Try again.
    const onReady = (event: Event): void => settle({ state: (event as CustomEvent).detail });
    element.addEventListener("isomines:ready", onReady, { once: true });
    element.state().catch(({ message }: Error) => settle({ failure: message }));
  }

  return {
    show(reading) {
      const { options, problem, isStill } = reading;
      const description = JSON.stringify([options, !problem, isStill]);
      if (description === wanted) return;
      const delay = wanted === undefined ? 0 : DELAY_MILLIS;
      wanted = description;
      outcome = undefined;
      current = undefined;
      box.style.cssText = boxStyle(boxFor(info, options.kind, options.game));
      clearTimeout(timer);
      posterBox.style.cssText = box.style.cssText;
      posterBox.replaceChildren();
      // A picture is its own poster.
      posterBox
        .closest("section")
        ?.toggleAttribute("hidden", isStill || isDiagram(options.kind, options.game));
      if (problem) box.replaceChildren();
      else if (customElements.get(info.tag)) timer = window.setTimeout(() => open(reading), delay);
      else outcome = { failure: "Its script did not load. Reload the page." };
    },
    outcome: () => outcome,
  };
}
