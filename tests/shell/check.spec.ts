// `isomines check`, and the rules of a fenced board.

import { join } from "node:path";
import { DIST, ROOT } from "../../web/build/paths.ts";
import { readFence, writeFence } from "../../web/embed/fence.ts";
import { snippet } from "../../web/embed/snippet.ts";
import { embedsInSource } from "../../web/posts/source.ts";
import { isomines, write } from "../support/builds.ts";
import { CHESS_PLACE } from "../support/chess.ts";
import { expect, test } from "../support/fixtures.ts";
import { PLACE } from "../support/server.ts";
import { fence } from "../support/sites.ts";

const PUZZLE = ["mines: 3", "...", "...", "121"];
const RECORD = ["Isomines record 1", "Board: mines1-5x4-3-63jfb23o0r2ln", "0.000 open 0,0"];
const MATE = "7k/8/8/8/8/8/R7/1R2K3 w - - 0 1";
const DIALECTS = {
  astro: "mdx",
  eleventy: "md",
  hugo: "md",
  jekyll: "md",
  html: "html",
  markdown: "md",
};

/** Each has its text, the line of its one fault, and the cause. */
const FAULTS = [
  [fence("mines", "kind: figure", "", "*..", "", "..", "..."), 6, "This row has 2 tiles, not 3"],
  [fence("mines", "kind: figure", "mines: 1", "..", "31"), 3, "o layout"],
  [fence("mines", "*.", "21"), 3, "shows 2, but touches 1 mine"],
  [fence("mines", "kind: puzzle", "mines: 1", "..", "11"), 3, "nothing to prove"],
  [fence("mines", "kind: puzzle"), 1, "needs a position"],
  [fence("mines", RECORD, "", "1.000 open 9,9"), 6, "Move 2 cannot be played"],
  [fence("mines", "move: 2", RECORD), 2, "the game has 1 move"],
  [fence("mines", "level: begginer"), 2, "Did you mean “beginner”"],
  [fence("mines", "level: expert", "kidn: play"), 3, "no attribute “kidn”. Did you mean “kind”"],
  [fence("mines", "width: 9"), 2, "Did you mean “columns”"],
  [fence("mines", "columns: nine"), 2, "not a valid columns"],
  [fence("mines", "level: beginner", "mines: 80"), 1, "must be 1 to 72"],
  [fence("mines", "theme: drak"), 2, "Did you mean “dark”"],
  [fence("mines", "start: visble"), 2, "Did you mean “visible”"],
  [fence("mines", "onclick: alert(1)"), 2, "no attribute “onclick”"],
  [fence("mines", "kind: figure", "rings: 0,0 3,0", PUZZLE), 3, "no tile at 3,0"],
  [fence("mines", "shade: bleu 0,0", PUZZLE), 2, "Did you mean “blue”"],
  [fence("mines", "letters: A", PUZZLE), 2, "“A” has no tile after it"],
  [fence("mines", "explanation: So.", PUZZLE), 2, "Only a puzzle"],
  [fence("mines", PUZZLE, "kind: puzzle"), 6, "Write “kind: …”, above the board"],
  [fence("mines", PUZZLE, "captoin: So."), 6, "Write “caption: …”"],
  [fence("mines", "kind=puzzle", PUZZLE), 2, "Write “kind: …”"],
  [fence("mines", "mines: 3", "kind puzzle", PUZZLE.slice(1)), 3, "Write “kind: …”"],
  [fence("chess", "side = black", "1. e4 {", "move: on } e5"), 2, "Write “side: …”"],
  [fence("mines", "caption: A line that", "  goes on.", PUZZLE), 3, "begin it with “caption:” too"],
  [fence("mines", "shade: 0,0 blue", PUZZLE), 2, "“blue” has no tile after it"],
  [fence("mines", "kind: puzzle", "explain: So.", PUZZLE), 3, "Did you mean “explanation”"],
  [fence("mines", "save: of"), 2, "Did you mean “off”"],
  [`<div markdown="1">\n${fence("mines", "level: x")}\n</div>`, 3, "not a valid level"],
  ['<iso-mines level="casual" />\n\nThe rest.', 1, "needs a </iso-mines>"],
  [fence("mines kind=puzzle", PUZZLE), 1, "on lines inside the block"],
  [fence("mine", "kind: puzzle", PUZZLE), 1, "Did you mean “mines”"],
  [fence("chess", '[White "é"]', "", "1. e4 {é} e5", "2. Ke3 Nc6"), 5, "move 2. Ke3: illegal"],
  [fence("chess", "1. e4 e5 *", '[Event "b"]', "1. e5 *"), 4, "Game 2, move 1. e5"],
  [fence("chess", '[Event "a"]', '[FEN "8/8/8 w"]', "1. e4"), 3, "eight ranks"],
  [fence("chess", "kind: figure", "kk6/8/8/8/8/8/8/K7 w"), 3, "exactly one king"],
  [fence("chess", "kind: puzzle", "7k/8/8/8/8/8/8/KR6 w - - 0 1"), 3, "needs its solution"],
  [fence("chess", "side: blak", MATE), 2, "Did you mean “black”"],
  [fence("chess", "move: 3", "1. e4 e5"), 2, "has 2 half-moves"],
  ['Text\n\n<iso-mines\n  class="wide"\n  mode="clasic"></iso-mines>', 5, "Did you mean “classic”"],
  ['<iso-mines><script type="text/plain">\n*..\n..\n</script></iso-mines>', 3, "This row has 2"],
  ["<iso-mine></iso-mine>", 1, "Did you mean <iso-mines>"],
  [
    '<iframe src="/game-assets/isometric-minesweeper/index.html?level=exprt"></iframe>',
    1,
    "“expert”",
  ],
  ['<iso-territory game="####\n#?##"></iso-territory>', 2, "for land"],
  ['<iso-town game="town 1 players 1 seed 11\nuse kiln"></iso-town>', 2, "Kiln"],
  ['<IsoMines\n levle={"expert"}\n game={board} />', 2, "Did you mean “level”"],
];

function check(folder, files, path = "") {
  const { status, output } = isomines(["check", join(write(folder, files), path)]);
  return { status, lines: output.replaceAll(`${folder}/`, "").trim().split("\n") };
}

test("each fault is named with its file, its line and its cause, however the file was saved", ({
  folder,
}) => {
  const savings = {
    plain: (text) => text,
    windows: (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    utf16: (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
    quoted: (text) => (text.startsWith("`") ? text.replace(/^/gm, "> ") : text),
  };
  const nameOf = (saving, index) => `${saving}/${String(index).padStart(2, "0")}.md`;
  const cases = Object.keys(savings).flatMap((saving) =>
    FAULTS.map((fault, index) => [
      nameOf(saving, index),
      savings[saving](fault[0]),
      ...fault.slice(1),
    ]),
  );
  const { status, lines } = check(folder, Object.fromEntries(cases));
  expect(status).toBe(1);
  for (const [name, , line, cause] of cases) {
    expect
      .soft(
        lines.filter((text) => text.startsWith(name)),
        name,
      )
      .toEqual([expect.stringMatching(`^${name}:${line}: .*${cause}`)]);
  }
});

test("a faulty row is found at its line in each generator's own form", ({ folder }) => {
  const files = Object.entries(DIALECTS).map(([dialect, ending]) => [
    `${dialect}.${ending}`,
    `A post.\n\n${snippet(dialect, { kind: "figure", game: "*...\n....\n...\n...." }, PLACE)}\n`,
  ]);
  const { lines } = check(folder, Object.fromEntries(files));
  for (const [name, text] of files) {
    const line = text.split("\n").indexOf("...") + 1;
    expect(lines).toContainEqual(expect.stringContaining(`${name}:${line}: This row has 3 tiles`));
  }
  expect(lines.at(-1)).toContain("found 6 faults");
});

test("what the builder writes is read back as it was meant", () => {
  const options = {
    kind: "figure",
    caption: "One, two: a/b > c",
    game: "1. e4 {% {{ `a` $b \\n } e5",
  };
  for (const [dialect, ending] of Object.entries(DIALECTS)) {
    const [embed, another] = embedsInSource(
      `a.${ending}`,
      snippet(dialect, options, CHESS_PLACE),
      new Map(),
    );
    expect([another, embed.isComputed ?? false], dialect).toEqual([undefined, false]);
    expect(
      { ...embed.options, game: embed.options.game.trim(), style: undefined },
      dialect,
    ).toEqual(options);
  }
});

test("any attributes and board survive a fenced block", () => {
  const pieces = ["a", ": ", '"', "'", "```", "#", "mines: 3", "é", "<b>"];
  let seed = 16;
  const pick = (items) => {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length];
  };
  for (let round = 0; round < 500; round++) {
    const options = {
      caption: `${pick(pieces)}${pick(pieces)}x${pick(pieces)}.`.trim(),
      start: "visible",
      game: pick([
        "start: 1,1\n*..\n...",
        PUZZLE.join("\n"),
        "5x4:0,0,u08202",
        "https://a.example/#game=b",
        "RawVF_Version: Rev6\nLevel: Custom",
      ]),
    };
    const [embed] = embedsInSource("a.md", writeFence("mines", options), new Map());
    expect(embed.options).toEqual(options);
  }
  expect(writeFence("mines", { caption: '"A"' })).toContain("caption: “A”");
  expect(readFence("mines: 5\nlevel: casual").options).toEqual({ mines: "5", level: "casual" });
});

test("examples, comments, fragments and computed values are no faults", ({ folder }) => {
  const bad = '<iso-mines level="x"></iso-mines> <IsoMines level="x" />';
  const { status, lines } = check(folder, {
    "a.md": [
      `\`${bad}\``,
      `    ${bad}`,
      `<!-- ${bad} -->`,
      fence("html", bad),
      `\`\`\`\`md\n${fence("mines", "x: y")}\n\`\`\`\``,
      fence("less", "a: b"),
      `{% highlight html %}\n${bad}\n{% endhighlight %}`,
      `{% comment %}\n${fence("mines", "x: y")}\n{% endcomment %}`,
      fence("mines", "caption: A", "3 mines", "oo..", "..**", "...*"),
      fence("mines", "caption: A", RECORD, "# seed: of doubt"),
      "{% raw %}{% isomines 'level=\"x\"' %}{% endraw %}",
      fence("chess", "kind: figure", "8/8/8/3N4/8/8/8/8"),
    ].join("\n\n"),
    "b.astro": '<IsoMines {...props} client:load /><iso-mines level={level} data-a="b" />',
    "c.liquid":
      '<iso-mines {% if a %}level="{{ a }}"{% endif %}></iso-mines>{% include isomines.html level=page.level %}',
  });
  expect(lines).toEqual([
    expect.stringContaining("4 embeds could not be opened"),
    "Checked 7 embeds in 3 files, and found no fault.",
  ]);
  expect(status).toBe(0);
});

test("a site's source is checked without its output, against the games that it has", ({
  folder,
}) => {
  write(folder, { "_config.yml": "", "_site/a.html": '<iso-mines level="x"></iso-mines>' });
  isomines(["install", folder]);
  const post = {
    "a.md": `${fence("chess", MATE)}\n\n${fence("mines", "slug: isometric-minesweper")}`,
  };
  expect(check(folder, post).lines).toEqual([
    expect.stringMatching(/^a.md:1: .*--game chess/),
    expect.stringMatching(/^a.md:6: .*Did you mean “isometric-minesweeper”/),
    expect.stringContaining("found 2 faults"),
  ]);
  expect(check(folder, {}, "_site/a.html").status).toBe(1);
  expect(check(folder, {}, "nowhere").lines).toEqual([expect.stringContaining("is not a folder")]);
});

test("the demo blog has no fault, as source or as built", () => {
  for (const folder of [join(ROOT, "web/blog"), DIST]) {
    expect(isomines(["check", folder]).output).toMatch(/Checked \d\d embeds .* no fault/);
  }
});
