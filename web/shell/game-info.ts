// What the build, the installer, the element, storage and the builder know of a game. Data only.

export interface GameInfo {
  /** Names its folders in `web/games`, `crates` and `tests`, and is the value of `--game`. */
  id: string;
  /** Its name in URLs, unless the author chooses another. */
  slug: string;
  /** Its custom element. */
  tag: string;
  /** The Cargo package that becomes its wasm. */
  crate: string;
  /** For each chunk that has a wasm of its own: the name of its file, and that package. */
  chunkCrates: Record<string, string>;
  /** Whether it draws with macroquad. */
  canvas: boolean;
  title: string;
  description: string;
  /** Its Astro component. In lower case, its shortcode in the other generators. */
  component: string;
  /** Its saves have the keys `isomines:<savePrefix>:…`. A new game takes `<id>:game`. */
  savePrefix: string;
  /** The element's attributes that choose a game, each with its URL parameter. */
  parameters: Record<string, string>;
  /** The colours that an author can set, as `--isomines-<name>`. */
  colours: string[];
  /** The element's size for each `kind`. Height follows from width, so nothing shifts on load. */
  boxes: { play: Box; [kind: string]: Box };
  /** The attributes in the snippet that the installer prints. */
  example: Record<string, string>;
}

export interface Box {
  /** As CSS writes it, such as `4/3`. */
  ratio: string;
  /** In pixels. */
  minHeight: number;
  maxHeight: number;
}
