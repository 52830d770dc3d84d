// The paints of the town, as they look in full light. art.css shades them.

export const STRAW = "#fc5";
export const SLATE = "#69c";
export const TERRACOTTA = "#e84";
export const BERRY = "#d46";
export const VIOLET = "#97d";
export const TEAL = "#2aa";

export const WHITE = "#fff";
export const PLASTER = "#fec";
export const STONE = "#ccc";
export const BRICK = "#c76";
export const PLANK = "#eb8";
export const TIMBER = "#a75";
export const IRON = "#556";
export const SAND = "#eda";
export const LEAF = "#384";
export const SHOOT = "#ad6";
export const WATER = "#8de";
export const FIRE = "#fa3";
