// The first script of a play page. It lies both beside the page and one folder up, so that the page
// finds it with or without its slash.

import { restoreSlash } from "../redirects.ts";

restoreSlash();
