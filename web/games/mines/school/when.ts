// A time as people say it: "in 3 days", "10 minutes ago".

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export function fromNow(time: number): string {
  const format = new Intl.RelativeTimeFormat(document.documentElement.lang);
  const millis = time - Date.now();
  const length = Math.abs(millis);
  if (length >= DAY / 2) return format.format(Math.round(millis / DAY), "day");
  if (length >= HOUR) return format.format(Math.round(millis / HOUR), "hour");
  const minutes = Math.max(1, Math.round(length / MINUTE));
  return format.format(millis > 0 ? minutes : -minutes, "minute");
}
