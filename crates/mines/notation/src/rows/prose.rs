//! Tells rows from the titles, rules and sentences around them. When in doubt a line is a row, so
//! that a typo is reported and never dropped.

use super::glyphs::{Glyph, Spelled, are_tiles, is_stand_in, is_tile};
use super::{ALPHABET, labels};
use crate::{grid, text};

/// Whether the line is nothing but tiles, after any label.
pub fn is_surely_row(line: &Spelled) -> bool {
    are_tiles(after_label(line))
}

fn after_label<'a>(line: &'a Spelled) -> &'a [Glyph] {
    match line.words().next() {
        Some(word) if word.len() < line.len() && labels::is_label(word) => {
            &line.glyphs[word.len()..]
        }
        _ => &line.glyphs,
    }
}

/// Whether the line only draws a line: an underline, a border, or the head of a table.
pub fn is_rule(line: &Spelled) -> bool {
    line.symbols().all(|symbol| "-=+:~".contains(symbol) || ('─'..='╿').contains(&symbol))
}

/// `width` is that of the sure rows, if there are any.
pub fn could_be_row(line: &Spelled, width: Option<usize>) -> bool {
    is_surely_row(line)
        || labels::is_ruler(line)
        || is_mostly_tiles(line)
        || width.is_some_and(|width| {
            fits_board(line, width) || holds_row(line, width) || has_cells(line, width)
        })
}

fn count(line: &Spelled, test: impl Fn(char) -> bool) -> usize {
    line.symbols().filter(|&symbol| test(symbol)).count()
}

/// How many symbols plain rows do not have.
fn count_unusual(line: &Spelled) -> usize {
    count(line, |symbol| !grid::is_in(ALPHABET, symbol))
}

/// Both cases together are a sign of words, unless the letters stand apart.
fn is_one_case(line: &Spelled) -> bool {
    // Plain rows have `o` beside `F`.
    let lower = count(line, |symbol| symbol.is_ascii_lowercase() && symbol != 'o');
    line.is_spaced() || lower == 0 || count(line, |symbol| symbol.is_ascii_uppercase()) == 0
}

/// Whether it would be a row of any width but for a typo, or for another program's symbols.
fn is_mostly_tiles(line: &Spelled) -> bool {
    let borrowed = if is_one_case(line) { "_HMhm" } else { "_" };
    let is_foreign = |glyph: &&Glyph| !is_tile(glyph.symbol) && !borrowed.contains(glyph.symbol);
    let foreign = after_label(line).iter().filter(is_foreign).count();
    // The title `#1 (a)` has a stand-in too, but few of them.
    let typos_allowed = usize::from(count(line, is_stand_in) * 3 >= line.len());
    count_unusual(line) < 2
        || foreign <= typos_allowed
        || count(line, |c| c == '.') * 2 > line.len()
}

/// Whether it is as long as the rows, and unlike words.
fn fits_board(line: &Spelled, width: usize) -> bool {
    let length = line.len();
    if length == width
        && (count(line, |c| c == '.') * 3 >= length || count_unusual(line) * 2 <= length)
    {
        return true;
    }
    let label = usize::from(line.words().next().is_some_and(labels::is_label));
    let words = || line.words().skip(label);
    let is_shaped_as_row = words().count() == 1 || words().all(|word| word.len() == 1);
    let has_few_letters = count(line, |c| text::is_letter(c) && !is_tile(c)) == 0
        || (is_one_case(line) && foreign_kinds(line) * 2 < length);
    let is_mostly_signs = count(line, |c| is_tile(c) && !c.is_ascii_alphabetic()) * 2 > length;
    // Labels differ in length, and a row may have lost or gained a tile.
    let off_by = length.abs_diff(width);
    is_shaped_as_row && ((off_by <= label && has_few_letters) || (off_by <= 1 && is_mostly_signs))
}

fn foreign_kinds(line: &Spelled) -> usize {
    let mut kinds = Vec::new();
    for symbol in line.symbols().filter(|&symbol| !is_tile(symbol)) {
        if !kinds.contains(&symbol) {
            kinds.push(symbol);
        }
    }
    kinds.len()
}

/// Whether a whole row stands among other words, as in `....* <- the top`.
fn holds_row(line: &Spelled, width: usize) -> bool {
    let words: Vec<&[Glyph]> = line.words().collect();
    let is_signs =
        |word: &[Glyph]| are_tiles(word) && !word.iter().all(|g| g.symbol.is_ascii_lowercase());
    let mut runs = words.split(|word| !is_signs(word)).enumerate();
    runs.any(|(index, run)| {
        let symbols = || run.iter().flat_map(|word| word.iter().map(|glyph| glyph.symbol));
        // A short number, or one further on, is more likely a year, a count or a pattern's name.
        let is_clues = index == 0 && width > 4 && symbols().all(|symbol| symbol.is_ascii_digit());
        width > 2
            && symbols().count() == width
            && (is_clues || symbols().any(|symbol| symbol == '.'))
    })
}

/// Whether it is a spreadsheet's row of that width, even if some cells hold more than a tile.
fn has_cells(line: &Spelled, width: usize) -> bool {
    let cells = || line.line.text.split([',', ';', '\t']).map(text::trim);
    let starts_as_tile =
        |cell: &&str| cell.starts_with(|c: char| is_tile(c) && !text::is_letter(c));
    width > 2 && cells().count() == width && cells().filter(starts_as_tile).count() * 2 > width
}
