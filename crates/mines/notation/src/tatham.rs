//! Game IDs of Mines in Simon Tatham's puzzle collection: `WxH:X,Y,` and a bitmap in hex.

use rules::{Board, FREE_TILES, Shape, TileKey};
use sha1_smol::Sha1;

use crate::losses::Losses;
use crate::pace::Pace;
use crate::text::{self, Line, put};
use crate::{Problem, WriteError, grid};

/// The largest board's ID is shorter, even in a URL.
const LONGEST_ID: usize = 50_000;

/// The ID on this line, whether bare, after a label or in a URL. `is_alone` says that the text has
/// no other line.
pub async fn find(line: Line<'_>, is_alone: bool, pace: &mut Pace) -> Option<String> {
    for word in text::words(line.text) {
        pace.read(word).await;
        // Among other lines, `1##` and `1:..*` are rows.
        let is_row = !is_alone && word.chars().all(|symbol| "012345678#*F".contains(symbol));
        let is_row = is_row || (word.contains(['.', '*']) && !word.contains(['/', 'x', 'X']));
        if word.len() <= LONGEST_ID
            && !is_row
            && let Some(id) = as_id(word, line)
        {
            return Some(id);
        }
    }
    None
}

fn as_id(word: &str, line: Line) -> Option<String> {
    let is_url = word.contains('/');
    let id = if is_url { word.split_once('#')?.1 } else { word };
    let id = text::unescape(id).to_ascii_lowercase();
    let (parameters, description) = id.split_once([':', '#']).unwrap_or((&id, ""));
    let is_parameter = |symbol: char| symbol.is_ascii_digit() || matches!(symbol, 'x' | 'n' | 'a');
    let is_sized = parameters.starts_with(|first: char| first.is_ascii_digit())
        && parameters.chars().all(is_parameter);
    // A title may hold a size or a time of day, so each needs more to count as an ID.
    let is_whole = word.len() == line.text.len() || is_url;
    let is_id = match description {
        "" => is_whole && parameters.contains('n'),
        _ => is_whole || parameters.contains('x'),
    };
    (is_sized && is_id).then_some(id)
}

/// Reads an ID that [`find`] returned.
pub fn read(id: &str) -> Result<Board, Problem> {
    let layout = id.split_once(':').filter(|(_, description)| !description.starts_with('r'));
    let (parameters, description) = layout.ok_or(Problem::TathamSeed)?;
    let (width, rest) = text::split_digits(parameters);
    let height = rest.strip_prefix('x').map_or(width, |rest| text::split_digits(rest).0);
    let side = |digits| text::count(digits).ok_or_else(|| text::bad_value(parameters));
    let (width, height) = (side(width)?, side(height)?);
    let shape = Shape::rectangle(width, height)?;

    let (start, bitmap) = description.rsplit_once(',').unwrap_or(("", description));
    let hex = bitmap.strip_prefix(['m', 'u']).unwrap_or(bitmap);
    let mut bytes = text::hex_bytes(&mut hex.chars())?;
    let area = width * height;
    if hex.len() != area.div_ceil(4) {
        return Err(Problem::DataLength { found: hex.len(), expected: area.div_ceil(4) });
    }
    if bitmap.starts_with('m') {
        unmask(&mut bytes, area);
    }
    let is_mine = |&tile: &TileKey| {
        let index = grid::index(tile, width);
        bytes[index / 8] & 0x80 >> (index % 8) != 0
    };
    let board = Board::laid(shape.clone(), &shape.keys().filter(is_mine).collect::<Vec<_>>())?;
    if start.is_empty() {
        return Ok(board);
    }
    let start = text::tile(start).ok_or_else(|| text::bad_value(start))?;
    Ok(board.with_start(start)?)
}

/// Undoes the two Feistel rounds that keep a player from seeing the layout by accident.
fn unmask(bytes: &mut [u8], bits: usize) {
    let spare_bits = bytes.len() * 8 - bits;
    let (front, back) = bytes.split_at_mut(bytes.len() / 2);
    mask(back, front);
    // The spare bits were zero when the front was masked, and must be so again.
    back[back.len() - 1] &= 0xff << spare_bits;
    mask(front, back);
}

/// XORs `target` with SHA-1(`key` + "0"), SHA-1(`key` + "1") and so on.
fn mask(target: &mut [u8], key: &[u8]) {
    let keyed = Sha1::from(key);
    for (counter, chunk) in target.chunks_mut(sha1_smol::DIGEST_LENGTH).enumerate() {
        let mut hash = keyed.clone();
        hash.update(counter.to_string().as_bytes());
        for (byte, mask) in chunk.iter_mut().zip(hash.digest().bytes()) {
            *byte ^= mask;
        }
    }
}

pub fn write(board: &Board, losses: &mut Losses) -> Result<String, WriteError> {
    losses.require_bare_layout(board)?;
    let shape = board.shape();
    let (width, height) = (shape.width(), shape.height());
    let area = shape.tile_count();
    if area <= FREE_TILES {
        return Err(WriteError::TathamLimits);
    }
    let mut id = format!("{width}x{height}");
    // Mines checks the parameters even when a layout follows, and its default of no guessing
    // does not suit a narrow board.
    if width.min(height) <= 2 {
        id.push('a');
    }
    id.push(':');
    if let Some(TileKey { x, y }) = board.start() {
        put!(id, "{x},{y},");
    }
    id.push('u');
    let mut digits = vec![0; area.div_ceil(4)];
    for index in board.mines().into_iter().map(|mine| grid::index(mine, width.into())) {
        digits[index / 4] |= 8 >> (index % 4);
    }
    id.extend(digits.into_iter().map(text::digit));
    Ok(id)
}
