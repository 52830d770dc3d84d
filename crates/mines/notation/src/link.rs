//! The link, `replay1-WxH-MINES-DIGITS`: a whole record in one word.

use rules::{Move, Record, TileKey, TimedMove};

use crate::bits::{self, Writer};
use crate::checked_game::CheckedGame;
use crate::line::{Decoder, Encoder};
use crate::pace::Pace;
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

pub async fn read(word: &str, pace: &mut Pace) -> Result<Record, Problem> {
    let mut reader = Reader::new(word)?;
    let mut spent = 0;
    while reader.read_move()? {
        pace.spend(record::LONGEST_MOVE + reader.changes() - spent).await;
        spent = reader.changes();
    }
    reader.finish()
}

/// Takes a link a move at a time.
pub struct Reader<'a> {
    bits: bits::Reader<'a>,
    checked: CheckedGame,
    tags: Vec<(String, String)>,
    wasted_clicks: u32,
    moves_left: u32,
    cursor: TileKey,
}

impl<'a> Reader<'a> {
    /// Reads all that comes before the moves.
    pub fn new(word: &'a str) -> Result<Self, Problem> {
        let mut code = Decoder::new(NAME, word)?;
        let checked = CheckedGame::new(code.board()?);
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
        let moves_left = bits.golomb(COUNT_ORDER)?;
        spend((moves_left as usize).saturating_mul(record::LONGEST_MOVE))?;
        Ok(Self { bits, checked, tags, wasted_clicks, moves_left, cursor: TileKey::default() })
    }

    /// False when no move was left.
    pub fn read_move(&mut self) -> Result<bool, Problem> {
        let Self { bits, checked, cursor, moves_left, .. } = self;
        if *moves_left == 0 {
            return Ok(false);
        }
        *moves_left -= 1;
        let pause = bits.golomb(PAUSE_ORDER)?;
        let millis = checked.game().record().millis().checked_add(pause).ok_or(Problem::Damaged)?;
        let action = match bits.rice(0, 3)? {
            0 => Move::Open(read_tile(bits, cursor)?),
            1 => Move::Flag(read_tile(bits, cursor)?),
            2 => Move::Chord(read_tile(bits, cursor)?),
            _ => Move::Undo,
        };
        checked.play(action, millis)?;
        Ok(true)
    }

    pub fn changes(&self) -> usize {
        self.checked.changes()
    }

    pub fn finish(self) -> Result<Record, Problem> {
        let Self { bits, checked, tags, wasted_clicks, .. } = self;
        bits.finish()?;
        Ok(Record { wasted_clicks, tags, ..checked.game().record().clone() })
    }
}

/// Moves `cursor` from the last tile to the next, and returns it.
fn read_tile(bits: &mut bits::Reader, cursor: &mut TileKey) -> Result<TileKey, Problem> {
    let dx = read_step(bits)?;
    let dy = read_step(bits)?;
    *cursor = cursor.offset(dx, dy).ok_or(Problem::Damaged)?;
    Ok(*cursor)
}

/// Zigzag: 0, -1, 1, -2, 2 become 0, 1, 2, 3, 4.
fn write_step(bits: &mut Writer, step: i32) {
    bits.golomb((step << 1 ^ step >> 31) as u32, STEP_ORDER);
}

fn read_step(bits: &mut bits::Reader) -> Result<i32, Problem> {
    let zigzag = i32::from(u16::try_from(bits.golomb(STEP_ORDER)?).or(Err(Problem::Damaged))?);
    Ok(zigzag >> 1 ^ -(zigzag & 1))
}

fn write_text(bits: &mut Writer, text: &str) {
    bits.golomb(text.len() as u32, COUNT_ORDER);
    for byte in text.bytes() {
        bits.fixed(byte.into(), 8);
    }
}

fn read_text(bits: &mut bits::Reader) -> Result<String, Problem> {
    let mut bytes = Vec::new();
    for _ in 0..bits.golomb(COUNT_ORDER)? {
        bytes.push(bits.fixed(8)? as u8);
    }
    String::from_utf8(bytes).or(Err(Problem::Damaged))
}
