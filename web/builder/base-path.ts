// The base path, as an author types it.

/** A path with a slash at each end, or why there is none. `note` tells of a part that was unused. */
export type BasePath = { path: string; note?: string } | { problem: string };

const FULL_URL = /^(https?:)?\/\/[^/]+/i;
/** Such as `example.com/blog`, `../` or `C:\site`. */
const UNCLEAR_START = /^[^/]*[.:]/;
const NOT_A_FOLDER = /[?#\\]|\/\/|\.html?$/i;

export function readBasePath(typed: string): BasePath {
  const rest = typed.replace(FULL_URL, "");
  if (UNCLEAR_START.test(rest) || NOT_A_FOLDER.test(rest)) {
    return {
      problem:
        "The base path is your site’s folder: /blog/ for https://example.com/blog/, or just /.",
    };
  }
  const slashed = rest.replace(/^\/?/, "/").replace(/\/?$/, "/");
  const { pathname: path } = new URL(slashed, location.origin);
  if (rest === typed) return { path };
  return { path, note: `The snippet needs only ${path}, so it also works in a local preview.` };
}
