// Ways for a loop to wait.

/** One loop sleeps on it, and anyone can wake that loop. */
export interface Bell {
  /** Until it rings, or until `millis` have passed. */
  wait(millis?: number): Promise<void>;
  ring(): void;
}

export function createBell(): Bell {
  let wake = (): void => {};
  return {
    wait: (millis) =>
      new Promise((resolve) => {
        const timer = millis === undefined ? undefined : setTimeout(resolve, millis);
        wake = () => {
          clearTimeout(timer);
          resolve();
        };
      }),
    ring: () => wake(),
  };
}

/** It doubles with each failure up to `most`, and varies, so that pages do not all retry at once. */
export function backOff(first: number, most: number, failures: number): number {
  return Math.min(first * 2 ** failures, most) * (0.75 + Math.random() / 2);
}
