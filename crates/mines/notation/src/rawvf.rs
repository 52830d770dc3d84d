//! RAWVF, the replay text of the ranking sites: a header, the layout, then raw mouse events.

use rules::{Board, Game, Level, Move, Record, Shape, TileKey, TimedMove, first_opening, tag};

use crate::grid::{self, Grid};
use crate::losses::Losses;
use crate::mouse::{Input, Mouse, Settings};
use crate::pace::Pace;
use crate::text::{self, Line, Seconds, put};
use crate::{Content, Loss, Problem, ReadError, WriteError, comments};

/// Pixels to a tile. Some readers ignore a header that says otherwise.
const SQUARE: u32 = 16;

pub const PROGRAM: &str = "Program";
pub const TIMESTAMP: &str = "Timestamp";

/// Header fields that become tags.
const TAGS: [&str; 3] = [tag::PLAYER, PROGRAM, TIMESTAMP];

/// Our own header field, as in `Comment3: …` for the third move. Other programs pass over it.
const COMMENT: &str = "Comment";

const CODES: [(&str, Input); 8] = [
    ("lc", Input::LeftDown),
    ("sc", Input::ShiftLeftDown),
    ("lr", Input::LeftUp),
    ("rc", Input::RightDown),
    ("rr", Input::RightUp),
    ("mc", Input::MiddleDown),
    ("mr", Input::MiddleUp),
    ("mt", Input::ToggleMarks),
];

/// The header fields that are read, besides [`TAGS`].
const FIELDS: [&str; 7] =
    ["Width", "Height", "Mines", "SquareSize", "Marks", "QuestionMarks", "SuperClick"];

pub async fn is_rawvf(lines: &[Line<'_>], pace: &mut Pace) -> bool {
    let is_any = |line: Line, names: [&str; 2]| names.iter().any(|name| line.field(name).is_some());
    let is_body =
        |line: Line| is_any(line, ["board", "events"]) || split_event(line.text).is_some();
    pace.any(lines, &|line| line.field("rawvf_version").is_some()).await
        || (pace.any(lines, &|line| is_any(line, ["width", "height"])).await
            && pace.any(lines, &is_body).await)
}

pub async fn read(lines: &[Line<'_>], pace: &mut Pace) -> Result<Content, ReadError> {
    // Some programs leave out `Board:` and some `Events:`, so the rows are known by their look.
    let is_row = |line: Line| line.symbols().all(|symbol| symbol == '0' || symbol == '*');
    let first_row = match pace.position(lines, &|line| line.field("board") == Some("")).await {
        Some(label) => label + 1,
        None => pace.position(lines, &is_row).await.ok_or(Problem::Missing { field: "Board" })?,
    };
    let (above, rest) = lines.split_at(first_row);
    let ends_rows = |line: Line| line.field("events").is_some() || has_time(line.text);
    let (rows, events) = rest.split_at(pace.position(rest, &ends_rows).await.unwrap_or(rest.len()));
    let rows = text::without_closing(rows, &|_| false);
    let mut header = Vec::new();
    for name in FIELDS.into_iter().chain(TAGS) {
        let index = pace.position(above, &|line| line.field(name).is_some()).await;
        header.extend(index.map(|index| above[index]));
    }

    let field = |name| header.iter().find_map(|&line| Some((line, line.field(name)?)));
    let number = |name| {
        let (line, value) = field(name).ok_or(Problem::Missing { field: name })?;
        line.value(value, text::count)
    };
    let is_on = |name| field(name).is_some_and(|(_, value)| value.eq_ignore_ascii_case("on"));
    let board = read_board(rows, number("Width")?, number("Height")?)?;
    grid::check_total(&board, number("Mines")?)?;
    let square = match field("SquareSize") {
        Some((line, value)) => line.value(value, |size| text::number(size).filter(|&n| n > 0))?,
        None => SQUARE,
    };
    let marks = is_on("Marks") || is_on("QuestionMarks");
    let mut mouse = Mouse::new(board, Settings { marks, super_click: is_on("SuperClick") });
    for &line in events {
        pace.read(line.text).await;
        if line.field("width").is_some() {
            return Err(Problem::Several.at(line.number));
        }
        // Other lines say what the board did, which the rules work out for themselves.
        let Some((time, input, rest)) = split_event(line.text) else { continue };
        let tile = match input {
            Input::ToggleMarks => None,
            _ => read_tile(rest, square).ok_or_else(|| line.not_understood())?,
        };
        let millis = line.value(time, signed_millis)?;
        let before = mouse.changes();
        mouse.handle(input, tile, millis).map_err(|problem| problem.at(line.number))?;
        pace.spend(mouse.changes() - before).await;
    }

    let mut record = mouse.finish()?;
    if record.moves.is_empty() {
        return Ok(Content::Board(record.board));
    }
    for name in TAGS {
        if let Some((_, value)) = field(name).filter(|(_, value)| !value.is_empty()) {
            record.set_tag(name, value);
        }
    }
    for &line in above {
        pace.read(line.text).await;
        record.tags.extend(read_comment(line));
    }
    Ok(Content::Record(record))
}

fn read_comment(line: Line) -> Option<(String, String)> {
    let (place, comment) = text::strip_prefix(line.text, COMMENT)?.split_once(':')?;
    Some((comments::tag_name(text::count(place)?), text::trim(comment).into()))
}

fn read_board(rows: &[Line], width: usize, height: usize) -> Result<Board, ReadError> {
    Shape::rectangle(width, height)?;
    if rows.len() != height {
        return Err(Problem::RowCount { found: rows.len(), expected: height }.into());
    }
    Grid::read(rows, width, "*012345678.")?.board("*", "")
}

/// Whether a line starts with a time and goes on with a word.
fn has_time(line: &str) -> bool {
    let mut words = text::words(line);
    let starts_with_letter = |word: &str| word.starts_with(|c: char| c.is_ascii_alphabetic());
    words.next().and_then(signed_millis).is_some() && words.next().is_some_and(starts_with_letter)
}

/// The time, the input and the rest of a line that presses or releases something.
fn split_event(line: &str) -> Option<(&str, Input, &str)> {
    let (time, rest) = line.split_once(text::is_blank)?;
    let (code, rest) = text::trim(rest).split_at_checked(2)?;
    let (_, input) = CODES.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(code))?;
    let is_word = !rest.starts_with(|next: char| next.is_ascii_alphabetic());
    is_word.then_some((time, input, rest))
}

fn signed_millis(time: &str) -> Option<i64> {
    match time.strip_prefix('-') {
        Some(time) => text::millis(time).map(|millis| -i64::from(millis)),
        None => text::millis(time).map(i64::from),
    }
}

/// The tile under `(PX PY)`. Programs disagree on the column and row before it.
///
/// None if the event is malformed, and `Some(None)` if the pointer is off every board.
fn read_tile(event: &str, square: u32) -> Option<Option<TileKey>> {
    let (_, rest) = event.split_once('(')?;
    let (pixels, _) = rest.split_once(')')?;
    let mut pixels = text::words(pixels);
    let x = read_coordinate(pixels.next()?, square)?;
    let y = read_coordinate(pixels.next()?, square)?;
    match (x, y) {
        (Some(x), Some(y)) => Some(Some(TileKey { x, y })),
        _ => Some(None),
    }
}

fn read_coordinate(word: &str, square: u32) -> Option<Option<u8>> {
    let pixel = text::number(word.trim_start_matches('-'))?;
    if word.starts_with('-') {
        return Some(None);
    }
    Some(u8::try_from(pixel / square).ok())
}

pub fn write(record: &Record, losses: &mut Losses) -> Result<String, WriteError> {
    let board = &record.board;
    losses.require_bare_layout(board)?;
    let game = Game::replay(record, usize::MAX).or(Err(WriteError::IllegalMove))?;
    let moves: Vec<TimedMove> = game.final_line().collect();
    let starts_mid_game = !board.opened().is_empty() || !board.flagged().is_empty();
    if starts_mid_game && !moves.is_empty() {
        return Err(WriteError::StartsMidGame);
    }
    losses.note(Loss::Start, board.start().is_some() && board.start() != first_opening(&moves));
    losses.note(Loss::Undos, moves.len() < record.moves.len());
    losses.note(Loss::WastedClicks, record.wasted_clicks > 0);
    // Without its undone moves, a game's comments would stand at other moves.
    let keeps_comments = !moves.is_empty() && moves.len() == record.moves.len();
    let is_kept = |name: &str| {
        TAGS.iter().any(|kept| kept.eq_ignore_ascii_case(name))
            || (keeps_comments && comments::comment_place(name).is_some())
    };
    losses.note(Loss::Tags, !record.tags.iter().all(|(name, _)| is_kept(name)));

    let mut out = write_header(&game, moves.last().map_or(0, |last| last.millis));
    if keeps_comments {
        for (place, comment) in comments::comments(record) {
            put!(out, "{COMMENT}{place}: {}\n", on_one_line(comment));
        }
    }
    out += "Board:\n";
    grid::write(&mut out, board.shape(), &|tile| if board.is_mine(tile) { '*' } else { '0' });
    out += "Events:\n";
    for TimedMove { millis, action } in moves {
        let (button, tile) = match action {
            Move::Open(tile) => ("l", tile),
            Move::Flag(tile) => ("r", tile),
            Move::Chord(tile) => ("m", tile),
            Move::Undo => continue,
        };
        let time = Seconds(millis);
        let (x, y) = (u32::from(tile.x), u32::from(tile.y));
        let (across, down) = (x * SQUARE + SQUARE / 2, y * SQUARE + SQUARE / 2);
        for phase in ["c", "r"] {
            put!(out, "{time} {button}{phase} {} {} ({across} {down})\n", x + 1, y + 1);
        }
    }
    Ok(out)
}

fn on_one_line(value: &str) -> String {
    value.chars().map(|c| if c.is_control() { ' ' } else { c }).collect()
}

fn write_header(game: &Game, millis: u32) -> String {
    let record = game.record();
    let shape = record.board.shape();
    let mines = record.board.mine_count();
    let mut out = String::from("RawVF_Version: Rev6\n");
    for name in TAGS {
        let default = if name == PROGRAM { Some("Isomines") } else { None };
        if let Some(value) = record.tag(name).or(default) {
            put!(out, "{name}: {}\n", on_one_line(value));
        }
    }
    // The ranking sites' beginner is 8x8, not our 9x9.
    let level = match Level::of(&record.board) {
        Some(Level::Intermediate) => "Intermediate",
        Some(Level::Expert) => "Expert",
        _ if (shape.width(), shape.height(), mines) == (8, 8, 10) => "Beginner",
        _ => "Custom",
    };
    // UPK, for unfair prior knowledge, is their word for a game that cannot be ranked.
    let had_help = record.is_assisted() || record.tag(tag::RETRIED).is_some();
    let mode = if had_help { "UPK" } else { "Classic" };
    put!(out, "Level: {level}\nWidth: {}\nHeight: {}\n", shape.width(), shape.height());
    put!(out, "Mines: {mines}\nMarks: Off\nTime: {}\n", Seconds(millis));
    put!(out, "BBBV: {}\nMode: {mode}\n", game.measures().bv3);
    out
}
