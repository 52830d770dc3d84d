//! The link, `replay1-WxH-MINES-DIGITS`: a whole record in one word.

use rules::{Move, Record, TileKey, TimedMove};

use crate::bits::{Reader, Writer};
use crate::checked_game::CheckedGame;
use crate::line::{Decoder, Encoder};
use crate::{MAX_INPUT, Problem, record};

pub const NAME: &str = "replay";

/// Golomb orders. Moves tend to be about half a second and a tile or two apart.
const PAUSE_ORDER: u32 = 9;
const STEP_ORDER: u32 = 2;
const COUNT_ORDER: u32 = 3;

pub fn write(record: &Record) -> String {
    let mut code = Encoder::new(NAME, record.board.shape(), record.board.mine_count());
    code.board(&record.board);
    let bits = &mut code.bits;
    bits.golomb(record.wasted_clicks, COUNT_ORDER);
    bits.golomb(record.tags.len() as u32, COUNT_ORDER);
    for (name, value) in &record.tags {
        write_text(bits, name);
        write_text(bits, value);
    }
    bits.golomb(record.moves.len() as u32, COUNT_ORDER);
    let mut clock = 0;
    let mut cursor = TileKey::default();
    for &TimedMove { millis, action } in &record.moves {
        bits.golomb(millis.saturating_sub(clock), PAUSE_ORDER);
        clock = clock.max(millis);
        let kind = match action {
            Move::Open(_) => 0,
            Move::Flag(_) => 1,
            Move::Chord(_) => 2,
            Move::Undo => 3,
        };
        bits.rice(kind, 0);
        if let Some(tile) = action.tile() {
            write_step(bits, i32::from(tile.x) - i32::from(cursor.x));
            write_step(bits, i32::from(tile.y) - i32::from(cursor.y));
            cursor = tile;
        }
    }
    code.finish()
}

pub fn read(word: &str) -> Result<Record, Problem> {
    let mut code = Decoder::new(NAME, word)?;
    let mut checked = CheckedGame::new(code.board()?);
    let mut bits = code.bits;
    // What the same game would take as a record, so that a link is no way round the size limit.
    let mut room = MAX_INPUT;
    let mut spend = |bytes| -> Result<(), Problem> {
        room = room.checked_sub(bytes).ok_or(Problem::TooLarge)?;
        Ok(())
    };

    let wasted_clicks = bits.golomb(COUNT_ORDER)?;
    let mut tags = Vec::new();
    for _ in 0..bits.golomb(COUNT_ORDER)? {
        let name = read_text(&mut bits)?;
        let value = read_text(&mut bits)?;
        spend(record::tag_line(&name, &value).len())?;
        tags.push((name, value));
    }
    let move_count = bits.golomb(COUNT_ORDER)?;
    spend((move_count as usize).saturating_mul(record::LONGEST_MOVE))?;
    let mut millis = 0u32;
    let mut cursor = TileKey::default();
    for _ in 0..move_count {
        millis = millis.checked_add(bits.golomb(PAUSE_ORDER)?).ok_or(Problem::Damaged)?;
        let action = match bits.rice(0, 3)? {
            0 => Move::Open(read_tile(&mut bits, &mut cursor)?),
            1 => Move::Flag(read_tile(&mut bits, &mut cursor)?),
            2 => Move::Chord(read_tile(&mut bits, &mut cursor)?),
            _ => Move::Undo,
        };
        checked.play(action, millis)?;
    }
    bits.finish()?;
    Ok(Record { wasted_clicks, tags, ..checked.game().record().clone() })
}

/// Moves `cursor` from the last tile to the next, and returns it.
fn read_tile(bits: &mut Reader, cursor: &mut TileKey) -> Result<TileKey, Problem> {
    let dx = read_step(bits)?;
    let dy = read_step(bits)?;
    *cursor = cursor.offset(dx, dy).ok_or(Problem::Damaged)?;
    Ok(*cursor)
}

/// Zigzag: 0, -1, 1, -2, 2 become 0, 1, 2, 3, 4.
fn write_step(bits: &mut Writer, step: i32) {
    bits.golomb((step << 1 ^ step >> 31) as u32, STEP_ORDER);
}

fn read_step(bits: &mut Reader) -> Result<i32, Problem> {
    let zigzag = i32::from(u16::try_from(bits.golomb(STEP_ORDER)?).or(Err(Problem::Damaged))?);
    Ok(zigzag >> 1 ^ -(zigzag & 1))
}

fn write_text(bits: &mut Writer, text: &str) {
    bits.golomb(text.len() as u32, COUNT_ORDER);
    for byte in text.bytes() {
        bits.fixed(byte.into(), 8);
    }
}

fn read_text(bits: &mut Reader) -> Result<String, Problem> {
    let mut bytes = Vec::new();
    for _ in 0..bits.golomb(COUNT_ORDER)? {
        bytes.push(bits.fixed(8)? as u8);
    }
    String::from_utf8(bytes).or(Err(Problem::Damaged))
}
