// Times, counts and sentences as people read them.

export function clockText(millis: number): string {
  const seconds = Math.floor(millis / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (amount: number): string => String(amount % 60).padStart(2, "0");
  const larger = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${larger}:${twoDigits(seconds)}`;
}

/** For English. */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Joins the sentences that are there. */
export function sentences(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** Joins the parts of a title that are there. */
export function phrases(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
