// What the build, the installer, the element, storage and the builder know of a game. Data only.

export interface GameInfo extends ElementInfo {
  /** Names its folders in `web/games`, `crates` and `tests`, and is the value of `--game`. */
  id: string;
  /** Its name in URLs, unless the author chooses another. */
  slug: string;
  /** The Cargo package that becomes its wasm. */
  crate: string;
  /** For each chunk that has a wasm of its own: the name of its file, and that package. */
  chunkCrates: Record<string, string>;
  /** Whether it has rooms. Its chunk `room` then gets their wasm. */
  hasRooms?: boolean;
  /** Whether a code block with its id as the language becomes an embed. Its inspector draws it. */
  hasFence?: boolean;
  /** Whether it draws with macroquad. */
  canvas: boolean;
  description: string;
  /** Its Astro component. In lower case, its shortcode in the other generators. */
  component: string;
  /** Its saves have the keys `isomines:<savePrefix>:…`. A new game takes `<id>:game`. */
  savePrefix: string;
  /** The attributes in the snippet that the installer prints. */
  example: Record<string, string>;
}

/** All that the element needs. A game may keep it apart, so that `embed.js` carries no more. */
export interface ElementInfo {
  /** Its custom element. */
  tag: string;
  title: string;
  /** The element's attributes that the game is given, each with its URL parameter. */
  parameters: Record<string, string>;
  /** The colours that an author can set, as `--isomines-<name>`. */
  colours: string[];
  /**
   * The element's size for each `kind`, and for a `diagram`. Height follows from width, so nothing
   * shifts on load.
   */
  boxes: { play: Box; [kind: string]: Box };
}

export interface Box {
  /** As CSS writes it, such as `4/3`. */
  ratio: string;
  /** In pixels. On a low screen, both give way. */
  minHeight: number;
  maxHeight: number;
}
