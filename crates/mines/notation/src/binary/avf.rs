//! AVF, of Minesweeper Arbiter and FreeSweeper: the layout, a text header, the events and a text
//! footer, with filler of no stated length between them.

use rules::{Board, Shape, TileKey};

use super::bytes::Bytes;
use super::recording::Recording;
use crate::Flaw;
use crate::mouse::Input;
use crate::pace::Pace;

const FREESWEEPER: u8 = 0;
const MARKS_ON: u8 = 17;
const MOVE: u8 = 1;
const EVENT: usize = 8;

/// With the carriage return after it.
const CHECKSUM: usize = 17;

/// Far more than any file has between two of its parts.
const LONGEST_FILLER: usize = 1000;

/// A file is known by its header. One that ends before it is known by its mines.
pub fn fits(file: &[u8]) -> bool {
    let mut bytes = Bytes::new(file);
    let Ok([width, height, count]) = read_size(&mut bytes) else { return false };
    let (mines, rest) = bytes.rest().split_at(bytes.rest().len().min(2 * count));
    let is_inside = |at: u8, side| (1..=side).contains(&usize::from(at));
    let is_mine = |yx: &[u8]| is_inside(yx[0], height) && is_inside(yx[1], width);
    find_header(rest).is_some() || (mines.len() >= 8 && mines.chunks_exact(2).all(is_mine))
}

pub async fn read(file: &[u8], pace: &mut Pace) -> Result<Recording, Flaw> {
    let mut bytes = Bytes::new(file);
    let [width, height, count] = read_size(&mut bytes)?;
    let tile = |yx: &[u8]| TileKey::new(yx[1].wrapping_sub(1), yx[0].wrapping_sub(1));
    let mines: Vec<TileKey> = bytes.take(2 * count)?.chunks_exact(2).map(tile).collect();
    let mut recording = Recording::new(Board::laid(Shape::rectangle(width, height)?, &mines)?);

    let filler = skip_filler(&mut bytes, find_header)?;
    recording.marks = filler.iter().nth_back(1) == Some(&MARKS_ON);
    // Of its fields, only the start is kept. The time in it is sometimes wrong.
    let start = bytes.until(b"]")?.split(|&byte| byte == b'|').find(|field| field.contains(&b':'));
    skip_filler(&mut bytes, |rest| find_events(rest, width))?;
    let mut events = Bytes::new(file);
    events.take(file.len() - bytes.rest().len())?;
    let mut event_count = 0;
    while read_event(&mut bytes)?.is_some() {
        event_count += 1;
        pace.spend(EVENT).await;
    }

    bytes.until(b"cs=")?;
    let is_freesweeper = file[0] == FREESWEEPER;
    let thousandths = if is_freesweeper { bytes.take(event_count)? } else { &[] };
    bytes.take(CHECKSUM)?;
    if is_freesweeper {
        bytes.until(b"\r")?;
    }
    read_footer(&mut bytes, &mut recording)?;
    recording.set_timestamp(&String::from_utf8_lossy(start.unwrap_or_default()));

    // Only now are the times whole.
    let mut thousandths = thousandths.iter().map(|byte| i64::from(byte & 15));
    while let Some(Event { input, pixel, millis }) = read_event(&mut events)? {
        let millis = millis + thousandths.next().unwrap_or(0);
        if let Some(input) = input {
            recording.push(input, pixel, millis)?;
        }
        pace.spend(EVENT).await;
    }
    Ok(recording)
}

/// Width, height and mines.
fn read_size(bytes: &mut Bytes) -> Result<[usize; 3], Flaw> {
    bytes.take(5)?;
    match bytes.byte()? {
        3 => Ok([8, 8, 10]),
        4 => Ok([16, 16, 40]),
        5 => Ok([30, 16, 99]),
        6 => Ok([bytes.count(1)? + 1, bytes.count(1)? + 1, bytes.count(2)?]),
        _ => Err(bytes.bad(1)),
    }
}

/// Takes all before the place that `find` gives.
fn skip_filler<'a>(
    bytes: &mut Bytes<'a>,
    find: impl Fn(&[u8]) -> Option<usize>,
) -> Result<&'a [u8], Flaw> {
    match find(bytes.rest()) {
        Some(length) => bytes.take(length),
        None if bytes.rest().len() < LONGEST_FILLER => Err(Flaw::CutShort),
        None => Err(bytes.bad(0)),
    }
}

/// The filler may hold a `[` too.
fn find_header(rest: &[u8]) -> Option<usize> {
    rest.windows(3)
        .take(LONGEST_FILLER)
        .position(|piece| matches!(piece, [b'[', b'0'..=b'9', b'|']))
}

/// The first event is in the first second, and on the board.
fn find_events(rest: &[u8], width: usize) -> Option<usize> {
    let is_code = |code| code == MOVE || button_input(code).is_some();
    rest.windows(EVENT + 1).take(LONGEST_FILLER).position(|piece| match *piece {
        [_, 0 | 1, 1, ..] => true,
        // Past 512 pixels, filler can look the same.
        [code, x_high, 1, .., next] => {
            usize::from(x_high) * 16 < width && is_code(code) && is_code(next)
        }
        _ => false,
    })
}

struct Event {
    /// None for a move.
    input: Option<Input>,
    pixel: [i64; 2],
    millis: i64,
}

/// None at the end of the list.
fn read_event(bytes: &mut Bytes) -> Result<Option<Event>, Flaw> {
    let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
        bytes.array()?;
    let join = |high, low| i64::from(u16::from_be_bytes([high, low]));
    // Seconds count from 1.
    let seconds = join(seconds_high, seconds_low) - 1;
    if seconds < 0 {
        return Ok(None);
    }
    let input = button_input(code);
    if input.is_none() && code != MOVE {
        return Err(bytes.bad(EVENT));
    }
    let pixel = [join(x_high, x_low), join(y_high, y_low)];
    Ok(Some(Event { input, pixel, millis: seconds * 1000 + i64::from(hundredths) * 10 }))
}

fn button_input(code: u8) -> Option<Input> {
    match code {
        3 => Some(Input::LeftDown),
        11 => Some(Input::ShiftLeftDown),
        5 | 21 => Some(Input::LeftUp),
        9 => Some(Input::RightDown),
        17 | 145 => Some(Input::RightUp),
        33 => Some(Input::MiddleDown),
        65 | 193 => Some(Input::MiddleUp),
        _ => None,
    }
}

/// Lines of settings, which the oldest files lack, then the player, then the program.
fn read_footer(bytes: &mut Bytes, recording: &mut Recording) -> Result<(), Flaw> {
    let mut line = bytes.until(b"\r")?;
    while line.starts_with(b"RealTime:") || line.starts_with(b"Skin:") {
        line = bytes.until(b"\r")?;
    }
    recording.set_player(line, b"");
    recording.set_program(bytes.rest().split(|&byte| byte == b'\r').next().unwrap_or_default());
    Ok(())
}
