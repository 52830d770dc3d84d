// The entry point of Town's embed builder.

import { startBuilder } from "../../../builder/builder.ts";
import { byId } from "../../../shell/dom.ts";
import { TOWN } from "../info.ts";
import { createTownForm } from "./form.ts";

const form = byId<HTMLFormElement>("builder");
startBuilder(TOWN, form, createTownForm(form));
