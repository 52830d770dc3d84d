//! MBF: width, height, a 16-bit mine count, then each mine's x and y. As bytes or as hex.

use rules::{Board, Shape, TileKey};

use crate::losses::Losses;
use crate::pace::Pace;
use crate::text::{self, Line};
use crate::{Loss, Problem, WriteError};

const HEADER: usize = 4;

/// Bytes of text. The fullest board takes less, even with two spaces after each pair of digits.
const LONGEST_HEX: usize = 600_000;

fn expected_length(bytes: &[u8]) -> usize {
    match *bytes {
        [_, _, high, low, ..] => HEADER + 2 * usize::from(u16::from_be_bytes([high, low])),
        _ => HEADER,
    }
}

/// MBF has no signature, so this is the only sign of one.
pub fn has_fitting_length(bytes: &[u8]) -> bool {
    bytes.len() == expected_length(bytes)
}

/// Whether the bytes could be an MBF file that is cut short or has something appended.
pub fn has_fitting_start(bytes: &[u8]) -> bool {
    let [width, height, 0, _, mines @ ..] = bytes else { return false };
    let listed = mines.chunks_exact(2).take((expected_length(bytes) - HEADER) / 2);
    *width > 0
        && mines.len() < 1024
        && listed.into_iter().all(|xy| xy[0] < *width && xy[1] < *height)
}

pub fn read(bytes: &[u8]) -> Result<Board, Problem> {
    if !has_fitting_length(bytes) {
        return Err(Problem::DataLength { found: bytes.len(), expected: expected_length(bytes) });
    }
    let shape = Shape::rectangle(bytes[0].into(), bytes[1].into())?;
    let mines = bytes[HEADER..].chunks_exact(2).map(|xy| TileKey::new(xy[0], xy[1]));
    Ok(Board::laid(shape, &mines.collect::<Vec<_>>())?)
}

/// None unless the lines, between any title and any closing sentence, are MBF in hex.
pub async fn read_hex(lines: &[Line<'_>], pace: &mut Pace) -> Option<Result<Board, Problem>> {
    let is_hex = |line: &Line| line.symbols().all(|symbol| symbol.is_ascii_hexdigit());
    let is_pairs = |line: &Line| text::words(line.text).all(|word| word.len() <= 2);
    let may_start =
        |line: Line| line.text.len() <= LONGEST_HEX && (is_hex(&line) || is_pairs(&line));
    let body = text::without_closing(&lines[pace.position(lines, &may_start).await?..], &|line| {
        is_pairs(&line)
    });
    let length: usize = body.iter().map(|line| line.text.len()).sum();
    // Typed rows may start with column numbers, and go on with dots and stars.
    if length > LONGEST_HEX || pace.any(body, &|line| line.text.contains('*')).await {
        return None;
    }
    let digits = || body.iter().flat_map(|line| line.symbols());
    let bytes = text::hex_bytes(&mut digits());
    pace.spend(length).await;
    // Rows of digits and flags are hex too. Only a fitting length or spaced pairs tell them apart.
    let pairs = body.iter().flat_map(|line| text::words(line.text)).filter(|word| word.len() == 2);
    let is_spaced =
        body.iter().all(is_pairs) && pairs.take(HEADER).count() == HEADER && is_hex(&body[0]);
    pace.spend(length).await;
    match bytes {
        Ok(bytes) if digits().count() % 2 == 1 => {
            let found = bytes.len() - 1;
            let expected = expected_length(&bytes);
            is_spaced.then_some(Err(Problem::DataLength { found, expected }))
        }
        Ok(bytes) => (is_spaced || has_fitting_length(&bytes)).then(|| read(&bytes)),
        Err(problem) => is_spaced.then_some(Err(problem)),
    }
}

pub fn write(board: &Board, losses: &mut Losses) -> Result<Vec<u8>, WriteError> {
    losses.require_bare_layout(board)?;
    losses.note(Loss::Start, board.start().is_some());
    let [high, low] = (board.mine_count() as u16).to_be_bytes();
    let mut bytes = vec![board.shape().width(), board.shape().height(), high, low];
    bytes.extend(board.mines().iter().flat_map(|mine| [mine.x, mine.y]));
    Ok(bytes)
}

pub fn write_hex(board: &Board, losses: &mut Losses) -> Result<String, WriteError> {
    let mut out = String::new();
    for byte in write(board, losses)?.into_iter().map(u32::from) {
        out.extend([text::digit(byte >> 4), text::digit(byte & 15), ' ']);
    }
    out.pop();
    Ok(out)
}
