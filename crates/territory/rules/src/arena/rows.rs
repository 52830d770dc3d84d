//! Reads an arena's rows as people type them.

use super::{ArenaError, LONGEST_SIDE};

const LAND: [char; 3] = ['#', 'x', 'X'];
/// Land too, if the text has none of the above.
const DOT: char = '.';
const WATER: char = '-';

/// True for land.
pub fn read(text: &str) -> Result<Vec<Vec<bool>>, ArenaError> {
    let mut rows: Vec<Vec<char>> = Vec::new();
    for (line, text) in lines_of_rows(text) {
        // A slash is a line break that fits in an attribute.
        for text in text.split('/').filter(|text| !text.trim().is_empty()) {
            let row = read_row(line, text)?;
            let expected = rows.first().map_or(row.len(), Vec::len);
            if row.len() > LONGEST_SIDE || rows.len() == LONGEST_SIDE {
                return Err(ArenaError::TooLarge { most: LONGEST_SIDE });
            }
            if row.len() != expected {
                return Err(ArenaError::Ragged { line, length: row.len(), expected });
            }
            rows.push(row);
        }
    }

    let has = |signs: &[char]| rows.iter().flatten().any(|sign| signs.contains(sign));
    if has(&LAND) && has(&[DOT]) && has(&[WATER]) {
        return Err(ArenaError::MixedSigns);
    }
    let land: &[char] = if has(&LAND) { &LAND } else { &[DOT] };
    Ok(rows.iter().map(|row| row.iter().map(|sign| land.contains(sign)).collect()).collect())
}

/// Each with its number. Blank lines, code fences, and a title with its underline are left out.
fn lines_of_rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    // An old Mac ends its lines with a carriage return alone.
    let lines = lines.flat_map(|line| line.split('\r')).map(str::trim);
    let is_filler =
        |line: &str| line.is_empty() || line.starts_with("```") || line.starts_with("~~~");
    let mut lines = (1..).zip(lines).filter(move |(_, line)| !is_filler(line)).peekable();
    if lines.next_if(|(_, line)| is_title(line)).is_some() {
        lines.next_if(|(_, line)| line.chars().all(|sign| sign == '-' || sign == '='));
    }
    lines
}

fn is_sign(character: char) -> bool {
    LAND.contains(&character) || character == DOT || character == WATER
}

/// Mostly words. A row with a slip in it is still a row, and so gets its error.
fn is_title(line: &str) -> bool {
    let signs = line.chars().filter(|&character| is_sign(character)).count();
    let mut others = line.chars().filter(|&sign| !is_sign(sign) && !sign.is_whitespace());
    let first = others.clone().next();
    // One letter over and over is a row in signs that we do not know.
    others.clone().count() > signs && others.any(|character| Some(character) != first)
}

fn read_row(line: usize, text: &str) -> Result<Vec<char>, ArenaError> {
    let row: Vec<char> = text.chars().filter(|character| !character.is_whitespace()).collect();
    if let Some(&character) = row.iter().find(|&&character| !is_sign(character)) {
        return Err(ArenaError::BadCharacter { line, character });
    }
    let groups = text.split_whitespace().count();
    let is_evenly_spaced = groups == row.len() && text.trim().chars().count() < 2 * row.len();
    if groups > 1 && !is_evenly_spaced {
        return Err(ArenaError::Gap { line });
    }
    Ok(row)
}
