// The entry point of the minesweeper's embed builder.

import { startBuilder } from "../../../builder/builder.ts";
import { byId } from "../../../shell/dom.ts";
import { MINES } from "../info.ts";
import { createMinesForm } from "./form.ts";

const form = byId<HTMLFormElement>("builder");
startBuilder(MINES, form, createMinesForm(form));
