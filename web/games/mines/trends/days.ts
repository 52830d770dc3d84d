// Days as the daily board counts them, from 1970-01-01 in UTC, and dates as people read them.

const MILLIS_IN_A_DAY = 86_400_000;

export function dayOf(timestamp: number): number {
  return Math.floor(timestamp / MILLIS_IN_A_DAY);
}

export function startOf(day: number): Date {
  return new Date(day * MILLIS_IN_A_DAY);
}

/** The first day of the month that comes `months` after this day's. */
export function firstOfMonth(day: number, months = 0): number {
  const date = startOf(day);
  return dayOf(date.setUTCMonth(date.getUTCMonth() + months, 1));
}

export function dayText(day: number, options: Intl.DateTimeFormatOptions): string {
  const { lang } = document.documentElement;
  return startOf(day).toLocaleDateString(lang, { ...options, timeZone: "UTC" });
}

/** In the player's own time zone. */
export function dateText(timestamp: number): string {
  return new Date(timestamp).toLocaleDateString(document.documentElement.lang, {
    dateStyle: "medium",
  });
}
