//! The record: a game as readable text, with its tags, its board and one move on each line.

use percent_encoding::percent_encode_byte;
use rules::{Board, Move, Record, TimedMove};

use crate::checked_game::CheckedGame;
use crate::text::{self, Line, Seconds, put};
use crate::{Content, Problem, ReadError, line};

const VERSION: u32 = 1;

/// The bytes of the longest line that a move can take.
pub const LONGEST_MOVE: usize = "4294967.295 chord 254,254\n".len();

/// The version, if this is the line that starts a record.
pub fn version(line: Line) -> Option<u32> {
    let rest = text::strip_prefix(line.text, "isomines")?;
    text::number(text::strip_prefix(text::trim(rest), "record")?)
}

pub fn write(record: &Record) -> String {
    RecordWriter::default().write(record)
}

/// Writes one game as a [record](crate::Format::Record) after every move, and encodes only what
/// is new since the last time.
#[derive(Clone, Debug, Default)]
pub struct RecordWriter {
    /// The board that `board_line` encodes.
    board: Option<Board>,
    board_line: String,
    move_lines: String,
    move_count: usize,
}

impl RecordWriter {
    /// `record` must begin with the moves of the record that was written last.
    pub fn write(&mut self, record: &Record) -> String {
        if self.board.as_ref() != Some(&record.board) {
            self.board_line = line::write_board(&record.board);
            self.board = Some(record.board.clone());
        }
        for &TimedMove { millis, action } in record.moves.iter().skip(self.move_count) {
            put!(self.move_lines, "{} {}", Seconds(millis), action.name());
            if let Some(tile) = action.tile() {
                put!(self.move_lines, " {},{}", tile.x, tile.y);
            }
            self.move_lines.push('\n');
        }
        self.move_count = record.moves.len();

        let mut out = format!("Isomines record {VERSION}\n");
        for (name, value) in &record.tags {
            out += &tag_line(name, value);
        }
        put!(out, "Board: {}\n", self.board_line);
        if record.wasted_clicks > 0 {
            put!(out, "Wasted: {}\n", record.wasted_clicks);
        }
        out.push('\n');
        out + &self.move_lines
    }
}

/// `[Name "value"]`, as in chess.
pub fn tag_line(name: &str, value: &str) -> String {
    let name = escape(name, text::is_blank);
    format!("[{name} \"{}\"]\n", escape(value, |_| false))
}

/// Percent-encodes only what would break the line, so that names stay readable in any script.
fn escape(text: &str, is_special: fn(char) -> bool) -> String {
    let mut out = String::new();
    for symbol in text.chars() {
        if symbol.is_control() || matches!(symbol, '%' | '"') || is_special(symbol) {
            let mut buffer = [0; 4];
            out.extend(symbol.encode_utf8(&mut buffer).bytes().map(percent_encode_byte));
        } else {
            out.push(symbol);
        }
    }
    out
}

/// Reads the lines after `first`, which names the version.
pub fn read(first: Line, lines: &[Line]) -> Result<Record, ReadError> {
    if let Some(found) = version(first).filter(|&found| found > VERSION) {
        return Err(Problem::NewerVersion { found }.at(first.number));
    }
    let no_board = Problem::Missing { field: "Board" };
    let mut checked = None;
    let mut tags = Vec::new();
    let mut wasted_clicks = 0;
    for &line in lines {
        let on_this_line = |problem: Problem| problem.at(line.number);
        if line.text.starts_with('[') {
            tags.push(read_tag(line.text).ok_or_else(|| line.not_understood())?);
        } else if let Some(value) = line.field("wasted") {
            wasted_clicks = line.value(value, text::number)?;
        } else if version(line).is_some() || (line.field("board").is_some() && checked.is_some()) {
            return Err(on_this_line(Problem::Several));
        } else if let Some(value) = line.field("board") {
            match line::read(value).map_err(on_this_line)? {
                Content::Board(board) => checked = Some(CheckedGame::new(board)),
                _ => return Err(line.not_understood()),
            }
        } else if !line.text.starts_with('#') {
            let timed = read_move(line.text).ok_or_else(|| line.not_understood())?;
            let checked = checked.as_mut().ok_or_else(|| on_this_line(no_board.clone()))?;
            checked.play(timed.action, timed.millis).map_err(on_this_line)?;
        }
    }
    let checked = checked.ok_or(no_board)?;
    Ok(Record { wasted_clicks, tags, ..checked.game().record().clone() })
}

fn read_tag(line: &str) -> Option<(String, String)> {
    let (name, rest) = line.strip_prefix('[')?.strip_suffix(']')?.split_once('"')?;
    let value = rest.trim_end_matches(text::is_blank).strip_suffix('"')?;
    Some((text::unescape(text::trim(name)).into(), text::unescape(value).into()))
}

fn read_move(line: &str) -> Option<TimedMove> {
    let (time, rest) = line.split_once(text::is_blank)?;
    let after = |name| text::strip_prefix(text::trim(rest), name);
    let tile_after = |name| text::tile(after(name)?);
    let action = if let Some(tile) = tile_after("open") {
        Move::Open(tile)
    } else if let Some(tile) = tile_after("flag") {
        Move::Flag(tile)
    } else if let Some(tile) = tile_after("chord") {
        Move::Chord(tile)
    } else if after("undo").is_some_and(str::is_empty) {
        Move::Undo
    } else {
        return None;
    };
    Some(TimedMove { millis: text::millis(time)?, action })
}
