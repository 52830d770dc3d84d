// The entry point of `.isomines/boards.cjs`, which `install` copies into an Astro or Eleventy site.

export { astro } from "./astro.ts";
export { eleventy } from "./eleventy.ts";
