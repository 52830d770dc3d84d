//! Rows that share one line, as a minifier or a sentence leaves them.

use super::fields::Field;
use super::glyphs::{Spelled, are_tiles};
use crate::text::{self, Line};
use crate::{Fault, Remedy};

/// What people type for a line break.
const BREAKS: [&str; 3] = ["/", "\\n", "<br>"];

/// More pieces than this are no board.
const MOST_PIECES: usize = 300;

/// One line of this many spaced tiles is more likely a board that has lost its line breaks.
const DOUBTFUL_WIDTH: usize = 16;

/// Splits a line at its written breaks, or else around its fields.
pub fn pieces(line: Line) -> Vec<Line> {
    let piece = |text| Line { text: text::trim(text), indent: 0, ..line };
    let is_part = |&piece: &Line| {
        matches!(Field::of(piece), Ok(Some(_))) || are_tiles(&Spelled::of(piece).glyphs)
    };
    for mark in BREAKS {
        let pieces: Vec<Line> = line.text.splitn(MOST_PIECES, mark).map(piece).collect();
        if pieces.len() > 1 && pieces.iter().all(is_part) {
            return pieces;
        }
    }
    let mut pieces = Vec::new();
    let mut rest = line.text;
    for _ in ["mines", "start"] {
        let Some([before, field, after]) = split_at_field(rest) else { break };
        pieces.extend([piece(before), piece(field)]);
        rest = after;
    }
    pieces.push(piece(rest));
    pieces
}

/// The text before the first `mines: N` or `start: X,Y`, that field, and the text after it.
fn split_at_field(text: &str) -> Option<[&str; 3]> {
    let colon = text.find(':')?;
    let start = colon.checked_sub("mines".len())?;
    let name = text.get(start..colon)?.to_ascii_lowercase();
    fn after_number(text: &str) -> &str {
        text::split_digits(text.trim_start()).1
    }
    let after = match name.as_str() {
        "mines" => after_number(&text[colon + 1..]),
        "start" => after_number(after_number(&text[colon + 1..]).strip_prefix(',')?),
        _ => return None,
    };
    let parts = [&text[..start], &text[start..text.len() - after.len()], after];
    (after.is_empty() || after.starts_with(text::is_blank)).then_some(parts)
}

/// The rows of a board that has only this line: its words, unless they are single tiles.
pub fn rows(only: Spelled) -> Result<Vec<Spelled>, Fault> {
    let doubt = || Err(only.line.not_understood().advise(Remedy::OneLine));
    if !are_tiles(&only.glyphs) {
        return Ok(vec![only]);
    }
    if only.is_spaced() {
        return if only.len() < DOUBTFUL_WIDTH { Ok(vec![only]) } else { doubt() };
    }
    let mut rows = Vec::new();
    for word in only.words() {
        let mut glyphs = word.to_vec();
        glyphs.iter_mut().for_each(|glyph| glyph.column -= word[0].column);
        rows.push(Spelled { line: Line { indent: 0, ..only.line }, glyphs });
    }
    if rows.iter().all(|row| row.len() == rows[0].len()) { Ok(rows) } else { doubt() }
}
