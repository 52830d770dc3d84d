//! Rows in their plainest form. Anything that needs judgement is left to the loose reader.

use super::{ALPHABET, Rows};
use crate::text::{self, Line};
use crate::{Content, Problem, ReadError, grid};

pub fn read(lines: &[Line]) -> Result<Content, ReadError> {
    let mut typed = Rows::default();
    for &line in lines {
        if let (Some(value), None) = (line.field("mines"), typed.total) {
            typed.total = Some((line.value(value, text::count)?, line.number));
        } else if let (Some(value), None) = (line.field("start"), typed.start) {
            typed.start = Some((line.value(value, text::tile)?, line.number));
        } else {
            typed.lines.push(line);
        }
    }
    let is_even = lines.iter().all(|line| line.indent == lines[0].indent);
    if !are_plain(&typed.lines, is_even) {
        return Err(Problem::Unrecognised.into());
    }
    typed.content()
}

/// `is_even` says that every line of the text has the same indentation.
fn are_plain(rows: &[Line], is_even: bool) -> bool {
    let Some(first) = rows.first() else { return false };
    let width = first.symbols().count();
    let is_spaced = first.text.len() > width && rows.len() > 1;
    let is_plain = |(index, row): (usize, &Line)| {
        let is_in_place = |(column, byte): (usize, u8)| match column % 2 {
            1 if is_spaced => byte == b' ',
            _ => grid::is_in(ALPHABET, byte.into()),
        };
        let may_follow_zeros = !is_even && row.text.as_bytes()[0].is_ascii_digit();
        row.number == first.number + index
            && row.text.bytes().enumerate().all(is_in_place)
            && !may_follow_zeros
    };
    let left_edge = &mut rows.iter().flat_map(|row| row.symbols().next());
    rows.iter().enumerate().all(is_plain)
        && !may_be_labels(&mut first.symbols())
        && !may_be_labels(left_edge)
}

fn may_be_labels(edge: &mut dyn Iterator<Item = char>) -> bool {
    let start = [edge.next(), edge.next(), edge.next()];
    matches!(start, [Some('0'), Some('1'), Some('2')] | [Some('1'), Some('2'), Some('3')])
}
