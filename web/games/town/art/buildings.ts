// Finds the drawing of a card. The poster imports its few directly, and so leaves out the rest.

import { BERRY, PLANK, SLATE, STRAW, TEAL, TERRACOTTA, VIOLET } from "./palette.ts";
import { house } from "./solids.ts";
import { architect, cottages, crane, joinery, masons } from "./suits/building.ts";
import { garden, granary, orchard, pasture, vineyard } from "./suits/farming.ts";
import { foundry, ironworks, kiln, sawmill, workshop } from "./suits/industry.ts";
import { bank, clockTower, lighthouse, station, windmill } from "./suits/landmark.ts";
import { goods, meadow } from "./suits/other.ts";
import {
  allotments,
  fair,
  festival,
  guild,
  hall,
  home,
  library,
  market,
  school,
  stall,
  surveyor,
  tavern,
  yard,
} from "./suits/public.ts";
import { bakery, emporium, inn, theatre } from "./suits/trade.ts";

export type Suit = "farming" | "industry" | "building" | "trade" | "landmark" | "public" | "goods";

const ROOFS: Record<Suit, string> = {
  farming: STRAW,
  industry: SLATE,
  building: TERRACOTTA,
  trade: BERRY,
  landmark: VIOLET,
  public: TEAL,
  goods: PLANK,
};

const DRAWINGS: Record<string, () => SVGElement> = {
  garden,
  orchard,
  pasture,
  granary,
  vineyard,
  workshop,
  sawmill,
  kiln,
  foundry,
  ironworks,
  joinery,
  masons,
  architect,
  crane,
  cottages,
  bakery,
  inn,
  theatre,
  emporium,
  windmill,
  station,
  "clock-tower": clockTower,
  bank,
  lighthouse,
  library,
  hall,
  yard,
  school,
  allotments,
  stall,
  surveyor,
  market,
  tavern,
  fair,
  guild,
  festival,
  home,
  goods,
  meadow,
};

/** With no ground, around the centre of a plot. An unknown id gets a plain house. */
export function drawBuilding(id: string, suit: Suit): SVGElement {
  const draw = Object.hasOwn(DRAWINGS, id) ? DRAWINGS[id] : undefined;
  return draw?.() ?? house(ROOFS[suit], 26, 18, 13);
}
