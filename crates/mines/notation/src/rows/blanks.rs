//! Finds blanks that were meant as empty open tiles. They are not read as such, because blanks at
//! the end of a line, and whole lines of them, do not survive being copied.

use super::glyphs::{Glyph, Spelled};

/// This much indentation marks a block of code.
const CODE_INDENT: u32 = 4;

/// The first row that has such a blank. `margin` is the indentation of the mine total.
pub fn find<'a>(rows: &'a [Spelled<'a>], margin: Option<u32>) -> Option<&'a Spelled<'a>> {
    let has_zeros = rows.iter().any(|row| row.symbols().any(|symbol| "0oO".contains(symbol)));
    if has_zeros || rows.len() < 2 {
        return None;
    }
    let pitch = if rows.iter().all(Spelled::is_spaced) { 2 } else { 1 };
    // Trimming takes the indentation off the first line of a text, and off no other.
    let is_trimmed = |row: &Spelled| row.line.number == 1 && row.line.indent == 0;
    let aligned: Vec<&Spelled> = rows.iter().filter(|row| !is_trimmed(row)).collect();
    let left = aligned.iter().map(|row| row.glyphs[0].column).min()?;

    let is_inset = |row: &Spelled| {
        let inset = margin.and_then(|margin| (row.line.indent as u32).checked_sub(margin));
        inset.is_some_and(|inset| (pitch..CODE_INDENT).contains(&inset))
            && row.glyphs[0].column == row.line.indent as u32
            && is_number(&row.glyphs[0])
    };
    if rows.iter().all(is_inset) {
        return rows.first();
    }
    let mut is_used = Vec::new();
    for glyph in aligned.iter().flat_map(|row| &row.glyphs) {
        is_used.resize(is_used.len().max(glyph.column as usize + 1), false);
        is_used[glyph.column as usize] = true;
    }
    let has_blank = |&(y, row): &(usize, &Spelled)| {
        let near = &rows[y.saturating_sub(1)..rows.len().min(y + 2)];
        let numbers = row.glyphs.iter().filter(|glyph| is_number(glyph));
        let mut before = numbers.filter_map(|glyph| glyph.column.checked_sub(pitch));
        before.any(|column| {
            column >= left
                && is_used.get(column as usize) == Some(&true)
                && within(row, column, pitch - 1).is_empty()
                // An empty tile touches only open ones.
                && near.iter().all(|row| within(row, column, pitch).iter().all(is_number))
        })
    };
    rows.iter().enumerate().find(has_blank).map(|(_, row)| row)
}

fn is_number(glyph: &Glyph) -> bool {
    glyph.symbol.is_ascii_digit() && !glyph.is_hidden
}

/// The glyphs no further than `reach` from `column`.
fn within<'a>(row: &'a Spelled, column: u32, reach: u32) -> &'a [Glyph] {
    let start = row.glyphs.partition_point(|glyph| glyph.column + reach < column);
    let end = row.glyphs.partition_point(|glyph| glyph.column <= column + reach);
    &row.glyphs[start..end]
}
