//! Row and column labels, and list bullets.
//!
//! No board can have an edge that counts up from end to end, since its corner would need more
//! mines than it has neighbours. So taking labels off never spoils a board that could be played.

use super::glyphs::{Glyph, Spelled};
use crate::{Fault, Remedy};

#[derive(Clone, Copy)]
struct Label {
    /// `A` is 1.
    value: u32,
    is_letter: bool,
    /// Whether it could as well be a tile.
    is_like_tile: bool,
}

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

/// Takes off the labels that are set apart from the tiles, and refuses those that are not.
pub fn remove(rows: &mut Vec<Spelled>) -> Result<(), Fault> {
    let mut rulers = Vec::new();
    for is_top in [true, false] {
        let index = if is_top { 0 } else { rows.len() - 1 };
        if rows.len() > 1 && is_ruler(&rows[index]) {
            rulers.push((is_top, rows.remove(index)));
        }
    }
    let ruler_length = rulers.first().and_then(|(_, line)| ruler(line)).map(|labels| labels.len());
    remove_bullets(rows);
    let is_ruler_short = ruler_length.is_some_and(|length| length < rows[0].len());
    let has_left = remove_side(rows, Side::Left, is_ruler_short);
    let has_right = remove_side(rows, Side::Right, has_left);

    let (width, is_spaced) = (rows[0].len(), rows[0].is_spaced());
    for (is_top, line) in rulers {
        let labels = ruler(&line).unwrap_or_default();
        let is_apart = has_left
            || has_right
            || line.is_spaced() != is_spaced
            || labels.iter().any(|label| !label.is_like_tile);
        if labels[0].is_letter || (is_apart && labels.len() == width) {
            continue;
        }
        if labels.len() != width || (is_top && is_long(width, is_spaced)) {
            return Err(line.line.not_understood().advise(Remedy::Labels));
        }
        rows.insert(if is_top { 0 } else { rows.len() }, line);
    }
    let left_edge = rows.iter().map(|row| label(&row.glyphs[..1]));
    let counts_up = left_edge.collect::<Option<Vec<_>>>().is_some_and(|edge| count_up(&edge));
    if counts_up && is_long(rows.len(), is_spaced) {
        return Err(rows[0].line.not_understood().advise(Remedy::Labels));
    }
    Ok(())
}

/// Anything shorter, such as `123`, is taken for tiles, and so for an impossible position.
fn is_long(length: usize, is_spaced: bool) -> bool {
    length >= if is_spaced { 3 } else { 4 }
}

pub fn is_label(word: &[Glyph]) -> bool {
    label(word).is_some()
}

/// Whether the line labels the columns.
pub fn is_ruler(line: &Spelled) -> bool {
    ruler(line).is_some()
}

/// A number or a letter, and perhaps a `.`, `:` or `)`.
fn label(word: &[Glyph]) -> Option<Label> {
    let is_marked = ".:)".contains(word.last()?.symbol);
    let name = &word[..word.len() - usize::from(is_marked)];
    if name.is_empty() || name.len() > 3 || name.iter().any(|glyph| glyph.is_hidden) {
        return None;
    }
    if let [Glyph { symbol, .. }] = name
        && symbol.is_ascii_alphabetic()
    {
        let value = symbol.to_digit(36)? - 9;
        return Some(Label { value, is_letter: true, is_like_tile: false });
    }
    let value =
        name.iter().try_fold(0, |value, glyph| Some(value * 10 + glyph.symbol.to_digit(10)?))?;
    Some(Label { value, is_letter: false, is_like_tile: word.len() == 1 && value < 9 })
}

fn ruler(line: &Spelled) -> Option<Vec<Label>> {
    let labels: Option<Vec<Label>> = match line.words().nth(1) {
        Some(_) => line.words().map(label).collect(),
        None => line.glyphs.chunks(1).map(label).collect(),
    };
    labels.filter(|labels| count_up(labels))
}

/// From 0 or 1. Labels of one digit go on from 9 to 0.
fn count_up(labels: &[Label]) -> bool {
    let [first, _, ..] = labels else { return false };
    let is_in_place = |(label, value): (&Label, u32)| {
        label.is_letter == first.is_letter && (label.value == value || label.value == value % 10)
    };
    first.value <= 1 && labels.iter().zip(first.value..).all(is_in_place)
}

/// True when that side had labels. `is_expected` says that other labels call for them.
fn remove_side(rows: &mut [Spelled], side: Side, is_expected: bool) -> bool {
    let mut labels = Vec::new();
    let mut is_apart = is_expected;
    for row in rows.iter() {
        let mut words: Vec<&[Glyph]> = row.words().collect();
        if let Side::Right = side {
            words.reverse();
        }
        let (Some(label), [outer, inner, rest @ ..]) = (label(words[0]), &words[..]) else {
            return false;
        };
        let distance = |a: &[Glyph], b: &[Glyph]| a[0].column.abs_diff(b[0].column);
        let has_wider_gap =
            rest.first().is_some_and(|next| distance(outer, inner) > distance(inner, next));
        is_apart |= !label.is_like_tile || inner.len() > 1 || has_wider_gap;
        labels.push(label);
    }
    let counts_up = count_up(&labels);
    labels.reverse();
    if !is_apart || !(counts_up || count_up(&labels)) {
        return false;
    }
    for row in rows {
        let length = |word: Option<&[Glyph]>| word.map_or(0, <[Glyph]>::len);
        let kept = match side {
            Side::Left => length(row.words().next())..row.len(),
            Side::Right => 0..row.len() - length(row.words().next_back()),
        };
        row.glyphs = row.glyphs[kept].to_vec();
    }
    true
}

/// `- ....*` is an item of a list, and not a row that begins with a hole.
fn remove_bullets(rows: &mut [Spelled]) {
    let bullet = rows[0].glyphs[0].symbol;
    let is_item = |row: &Spelled| match row.words().collect::<Vec<_>>()[..] {
        [[first], [_, _, ..]] => first.symbol == bullet,
        _ => false,
    };
    if "-*+•".contains(bullet) && rows.len() > 1 && rows.iter().all(is_item) {
        for row in rows {
            row.glyphs.remove(0);
        }
    }
}
