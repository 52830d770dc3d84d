// Places in a file's text, and changes to it.

export type Span = [start: number, end: number];
export type Edit = [...Span, replacement: string];

export interface Lines {
  /** The number of the line, from 1, that has this offset. */
  at(offset: number): number;
  /** The offset at which a line begins, counted from 0. */
  startOf(index: number): number;
  /** The numbers of the lines of a span, from the first that is not blank. */
  of(span: Span): number[];
}

export function linesOf(text: string): Lines {
  const starts = [0, ...[...text.matchAll(/\r\n?|\n/g)].map((end) => end.index + end[0].length)];

  function at(offset: number): number {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  return {
    at,
    startOf: (index) => starts[index] ?? text.length,
    of([start, end]) {
      const first = at(start + Math.max(text.slice(start, end).search(/\S/), 0));
      return Array.from({ length: at(end) - first + 1 }, (_, index) => first + index);
    },
  };
}

/** Whether it has a template's expression. A chess comment may well have `{%`, but not closed. */
export function hasExpression(text: string): boolean {
  return /\{\{[^{\n]*\}\}|\{%[^{\n]*%\}/.test(text);
}

/** The edits must not overlap. */
export function edited(text: string, edits: Edit[]): string {
  let result = "";
  let done = 0;
  for (const [start, end, replacement] of edits.toSorted((one, other) => one[0] - other[0])) {
    result += text.slice(done, start) + replacement;
    done = end;
  }
  return result + text.slice(done);
}

export function spansOf(text: string, pattern: RegExp): Span[] {
  return [...text.matchAll(pattern)].map((found) => [found.index, found.index + found[0].length]);
}

/** With spaces in those spans, so that all else keeps its offset and its line. */
export function blanked(text: string, spans: Span[]): string {
  const blank = ([start, end]: Span): Edit => [
    start,
    end,
    text.slice(start, end).replace(/\S/g, " "),
  ];
  return edited(text, spans.map(blank));
}
