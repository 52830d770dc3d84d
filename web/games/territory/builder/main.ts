// The entry point of territory's embed builder.

import { startBuilder } from "../../../builder/builder.ts";
import { byId } from "../../../shell/dom.ts";
import { TERRITORY } from "../info.ts";
import { createTerritoryForm } from "./form.ts";

const form = byId<HTMLFormElement>("builder");
startBuilder(TERRITORY, form, createTerritoryForm(form));
