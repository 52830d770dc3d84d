// The entry point of chess's embed builder.

import { startBuilder } from "../../../builder/builder.ts";
import { byId } from "../../../shell/dom.ts";
import { CHESS } from "../info.ts";
import { createChessForm } from "./form.ts";

const form = byId<HTMLFormElement>("builder");
startBuilder(CHESS, form, createChessForm(form));
