// The package's types: what `import type {} from "isomines"` gives an author.

export * from "./mines/element.ts";
