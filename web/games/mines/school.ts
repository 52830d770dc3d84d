// The school: lessons, puzzles and drills. This is a chunk, with a wasm of its own.

import type { Track } from "bridge/mines-school";
import { closeDialog } from "../../shell/ui/dialog.ts";
import { adoptSheet } from "../../shell/ui/sheet.ts";
import { fetchWasm, instantiate } from "../../shell/wasm.ts";
import { inPageLanguage } from "../../shell/words/page-language.ts";
import type { Page, Show } from "./page.ts";
import { createClassroom } from "./school/classroom.ts";
import { showHall } from "./school/hall.ts";
import { openNotebook } from "./school/notebook.ts";
import styles from "./school/school.css?text";
import { en } from "./school/words/en.ts";
import { ja } from "./school/words/ja.ts";
import { ko } from "./school/words/ko.ts";

export interface School {
  open(place?: "drills"): Promise<void>;
  show: Show;
}

export async function start(page: Page): Promise<School> {
  await instantiate(await fetchWasm());
  adoptSheet(styles);
  const words = inPageLanguage({ en, ko, ja });
  const notebook = openNotebook(page);
  const classroom = createClassroom(page, words, notebook, open);

  function begin(track: Track): void {
    closeDialog(page.board);
    classroom.begin(track);
  }

  async function open(place?: "drills"): Promise<void> {
    document.body.classList.add("waiting");
    await notebook.catchUp();
    document.body.classList.remove("waiting");
    const overview = notebook.overview();
    if (place === "drills" && overview.drillsDue > 0) begin("drills");
    else showHall(page, words, overview, begin);
  }

  return { open, show: classroom.show };
}
