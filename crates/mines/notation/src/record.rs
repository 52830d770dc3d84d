//! The record: a game as readable text, with its tags, its board and one move on each line.

use percent_encoding::percent_encode_byte;
use rules::{Board, Move, Record, TimedMove};

use crate::checked_game::CheckedGame;
use crate::pace::Pace;
use crate::text::{self, Line, Seconds, put};
use crate::{Content, Problem, ReadError, comments, line};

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
        let mut body = String::new();
        let mut unwritten = self.move_lines.as_str();
        let mut written_count = 0;
        for (name, value) in &record.tags {
            match comments::comment_place(name) {
                Some(place)
                    if (written_count..=self.move_count).contains(&place) && fits(value) =>
                {
                    while written_count < place {
                        let (line, rest) = unwritten.split_once('\n').unwrap_or_default();
                        put!(body, "{line}\n");
                        unwritten = rest;
                        written_count += 1;
                    }
                    put!(body, "# {value}\n");
                }
                _ => out += &tag_line(name, value),
            }
        }
        put!(out, "Board: {}\n", self.board_line);
        if record.wasted_clicks > 0 {
            put!(out, "Wasted: {}\n", record.wasted_clicks);
        }
        put!(out, "\n{body}{unwritten}");
        out
    }
}

/// Whether a comment would be read back from a `#` line. Any other is written as the tag it is.
fn fits(comment: &str) -> bool {
    comment_in(comment) == Some(comment) && !comment.chars().any(char::is_control)
}

/// From what follows a `#`. A move that was commented out is nothing for readers.
fn comment_in(rest: &str) -> Option<&str> {
    let comment = text::trim(rest.trim_start_matches('#'));
    (!comment.is_empty() && read_move(comment).is_none()).then_some(comment)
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
pub async fn read(
    first: Line<'_>,
    lines: &[Line<'_>],
    pace: &mut Pace,
) -> Result<Record, ReadError> {
    let mut reader = Reader::new(first)?;
    for &line in text::without_closing(lines, &is_part_of_record) {
        let before = reader.changes();
        reader.read(line)?;
        pace.read(line.text).await;
        pace.spend(reader.changes() - before).await;
    }
    reader.finish()
}

/// Whether a line that starts with a word belongs to a record, even as a move with no time.
fn is_part_of_record(line: Line) -> bool {
    let starts = ["open", "flag", "chord", "undo", "board", "wasted", "isomines"];
    starts.iter().any(|start| text::strip_prefix(line.text, start).is_some())
}

/// Takes a record a line at a time.
pub struct Reader {
    checked: Option<CheckedGame>,
    tags: Vec<(String, String)>,
    wasted_clicks: u32,
    /// How many moves came before the latest comment, if that is the last of `tags`.
    comment_place: Option<usize>,
}

const NO_BOARD: Problem = Problem::Missing { field: "Board" };

impl Reader {
    /// `first` names the version.
    pub fn new(first: Line) -> Result<Self, ReadError> {
        if let Some(found) = version(first).filter(|&found| found > VERSION) {
            return Err(Problem::NewerVersion { found }.at(first.number));
        }
        Ok(Self { checked: None, tags: Vec::new(), wasted_clicks: 0, comment_place: None })
    }

    pub fn read(&mut self, line: Line) -> Result<(), ReadError> {
        let on_this_line = |problem: Problem| problem.at(line.number);
        let (before, comment) = line.text.split_once('#').unwrap_or((line.text, ""));
        // Moves come first, since nearly every line is one.
        if let Some(timed) = read_move(before) {
            let checked = self.checked.as_mut().ok_or_else(|| on_this_line(NO_BOARD))?;
            checked.play(timed.action, timed.millis).map_err(on_this_line)?;
            self.add_comment(comment);
        } else if before.is_empty() {
            self.add_comment(comment);
        } else if line.text.starts_with('[') {
            self.comment_place = None;
            self.tags.push(read_tag(line.text).ok_or_else(|| line.not_understood())?);
        } else if let Some(value) = line.field("wasted") {
            self.wasted_clicks = line.value(value, text::number)?;
        } else if let (Some(value), None) = (line.field("board"), &self.checked) {
            match line::read(value).map_err(on_this_line)? {
                Content::Board(board) => self.checked = Some(CheckedGame::new(board)),
                _ => return Err(line.not_understood()),
            }
        } else if version(line).is_some() || line.field("board").is_some() {
            return Err(on_this_line(Problem::Several));
        } else {
            return Err(line.not_understood());
        }
        Ok(())
    }

    /// One above the board speaks of the file, and not of the game.
    fn add_comment(&mut self, rest: &str) {
        let (Some(checked), Some(comment)) = (&self.checked, comment_in(rest)) else { return };
        let place = checked.game().record().moves.len();
        match self.tags.last_mut() {
            Some((_, earlier)) if self.comment_place == Some(place) => put!(*earlier, " {comment}"),
            _ => self.tags.push((comments::tag_name(place), comment.into())),
        }
        self.comment_place = Some(place);
    }

    pub fn changes(&self) -> usize {
        self.checked.as_ref().map_or(0, CheckedGame::changes)
    }

    pub fn finish(self) -> Result<Record, ReadError> {
        let Self { checked, tags, wasted_clicks, .. } = self;
        Ok(Record { wasted_clicks, tags, ..checked.ok_or(NO_BOARD)?.game().record().clone() })
    }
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
