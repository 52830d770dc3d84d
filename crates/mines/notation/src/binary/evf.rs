//! EVF, of Metasweeper, in versions 0 to 4: a header, strings, a bit for each tile, and events.

use rules::{Board, Shape, TileKey};

use super::bytes::Bytes;
use super::recording::{Claim, Held, Recording, button_input};
use crate::Flaw;
use crate::mouse::Input;
use crate::pace::Pace;

const NEWEST: u8 = 4;

/// A file that starts with a higher number is taken for no EVF at all.
const FORESEEN: u8 = 8;

const SMALLEST_SQUARE: u8 = 5;

// Bits of the summary.
const COMPLETED: u8 = 0x80;
const TRANSCODED: u8 = 0x08;
const RESERVED: u8 = 0x07;

/// A bit of the settings.
const MARKS_OFF: u8 = 0x80;

struct Header {
    version: u8,
    summary: u8,
    settings: u8,
    height: usize,
    width: usize,
    mines: usize,
    square: u8,
    mode: usize,
}

impl Header {
    fn read(bytes: &mut Bytes) -> Result<Self, Flaw> {
        let version = bytes.byte()?;
        Ok(Self {
            version,
            summary: bytes.byte()?,
            settings: if version >= 3 { bytes.byte()? } else { MARKS_OFF },
            height: bytes.count(1)?,
            width: bytes.count(1)?,
            mines: bytes.count(2)?,
            square: bytes.byte()?,
            mode: bytes.count(2)?,
        })
    }

    fn is_transcoded(&self) -> bool {
        self.summary & TRANSCODED != 0
    }
}

pub fn fits(file: &[u8]) -> bool {
    Header::read(&mut Bytes::new(file)).is_ok_and(|header| {
        header.version <= FORESEEN
            && header.summary & RESERVED == 0
            && header.mines < header.width * header.height
            && header.square >= SMALLEST_SQUARE
            && matches!(header.mode, 0..=255 | 0xffff)
    })
}

pub async fn read(file: &[u8], pace: &mut Pace) -> Result<Recording, Flaw> {
    let mut bytes = Bytes::new(file);
    let header = Header::read(&mut bytes)?;
    if header.version > NEWEST {
        return Err(Flaw::UnknownVersion);
    }
    let _bv3 = bytes.take(2)?;
    let about = if header.version == 4 {
        About::read(&mut bytes, &header)?
    } else {
        About::read_older(&mut bytes, &header)?
    };

    let mut recording = Recording::new(read_board(&mut bytes, &header)?);
    recording.set_player(about.player, about.encoding);
    recording.set_program(about.program);
    if let Some(micros) = about.start_micros {
        recording.set_timestamp(&(micros / 1_000_000).to_string());
    }
    recording.set_mode(header.mode)?;
    recording.square = header.square;
    // Metasweeper's own files say that marks are on, and are played without them.
    recording.marks = header.is_transcoded() && header.settings & MARKS_OFF == 0;
    if header.summary & COMPLETED != 0 {
        recording.claim = Claim::Won;
    }
    if header.version == 4 {
        read_events(&mut bytes, &mut recording, pace).await?;
    } else {
        read_older_events(&mut bytes, &mut recording, pace).await?;
    }
    Ok(recording)
}

/// What is kept of the strings. The contest, the unique id and the device's UUID are private.
struct About<'a> {
    program: &'a [u8],
    player: &'a [u8],
    encoding: &'a [u8],
    start_micros: Option<u64>,
}

impl<'a> About<'a> {
    fn read(bytes: &mut Bytes<'a>, header: &Header) -> Result<Self, Flaw> {
        let (_millis, _country) = (bytes.take(4)?, bytes.take(2)?);
        let (start, _end) = (bytes.array()?, bytes.take(8)?);
        let program = string(bytes)?;
        let mut encoding: &[u8] = b"";
        if header.is_transcoded() {
            let _transcoder = string(bytes)?;
            encoding = string(bytes)?;
        }
        let (player, _contest, _unique_id) = (string(bytes)?, string(bytes)?, string(bytes)?);
        let _uuid = bytes.counted(2)?;
        Ok(Self { program, player, encoding, start_micros: Some(u64::from_be_bytes(start)) })
    }

    fn read_older(bytes: &mut Bytes<'a>, header: &Header) -> Result<Self, Flaw> {
        let _millis = bytes.take(3)?;
        let (program, player) = (string(bytes)?, string(bytes)?);
        let (_contest, _unique_id) = (string(bytes)?, string(bytes)?);
        let (start, _end, _country) = (string(bytes)?, string(bytes)?, string(bytes)?);
        if header.version >= 2 {
            let _uuid = string(bytes)?;
        }
        let start_micros = String::from_utf8_lossy(start).parse().ok();
        Ok(Self { program, player, encoding: b"", start_micros })
    }
}

fn string<'a>(bytes: &mut Bytes<'a>) -> Result<&'a [u8], Flaw> {
    bytes.until(b"\0")
}

fn read_board(bytes: &mut Bytes, header: &Header) -> Result<Board, Flaw> {
    let shape = Shape::rectangle(header.width, header.height)?;
    let bits = bytes.take(shape.tile_count().div_ceil(8))?;
    let is_mine = |&(index, _): &(usize, TileKey)| bits[index / 8] & (0x80 >> (index % 8)) != 0;
    let mines: Vec<TileKey> = shape.keys().enumerate().filter(is_mine).map(|mine| mine.1).collect();
    if mines.len() != header.mines {
        return Err(Flaw::BadLayout);
    }
    Ok(Board::laid(shape, &mines)?)
}

/// Each event has its steps in time and place from the one before.
async fn read_events(
    bytes: &mut Bytes<'_>,
    recording: &mut Recording,
    pace: &mut Pace,
) -> Result<(), Flaw> {
    for _ in 0..bytes.count(2)? {
        let _metric_name = string(bytes)?;
    }
    let mut held = Held::default();
    let (mut millis, mut x, mut y) = (0, 0, 0);
    loop {
        pace.spend(Pace::EVENT).await;
        match bytes.byte()? {
            0 => return bytes.counted(2).map(|_checksum| ()),
            code @ 1..=12 => {
                millis += bytes.number(1)?;
                x += bytes.signed()?;
                y += bytes.signed()?;
                push_mouse_event(recording, &mut held, code, [x, y], millis)?;
            }
            // The game's state.
            81..=99 => millis += bytes.number(1)?,
            // A tile's new look.
            100..=121 => {
                millis += bytes.number(1)?;
                bytes.take(2)?;
            }
            // A metric's index, and its value as a number or a string.
            code @ (200 | 201) => {
                millis += bytes.number(1)?;
                bytes.take(2)?;
                let _value = if code == 200 { bytes.take(8)? } else { string(bytes)? };
            }
            // A pause that is too long for one byte.
            255 => millis += bytes.number(2)?,
            _ => return Err(bytes.bad(1)),
        }
    }
}

async fn read_older_events(
    bytes: &mut Bytes<'_>,
    recording: &mut Recording,
    pace: &mut Pace,
) -> Result<(), Flaw> {
    let mut held = Held::default();
    loop {
        pace.spend(Pace::EVENT).await;
        match bytes.byte()? {
            0 => return bytes.take(32).map(|_checksum| ()),
            255 => return Ok(()),
            code @ 1..=12 => {
                let millis = bytes.number(3)?;
                let pixel = [bytes.number(2)?, bytes.number(2)?];
                push_mouse_event(recording, &mut held, code, pixel, millis)?;
            }
            _ => return Err(bytes.bad(1)),
        }
    }
}

/// Codes 9 to 12 mean a press or a release according to what is held.
fn push_mouse_event(
    recording: &mut Recording,
    held: &mut Held,
    code: u8,
    pixel: [i64; 2],
    millis: i64,
) -> Result<(), Flaw> {
    let next = match code {
        2 | 3 => Held { left: code == 2, ..*held },
        4 | 5 => Held { right: code == 4, ..*held },
        6 | 7 => Held { middle: code == 6, ..*held },
        8 => return recording.push(Input::EarlyFlag, pixel, millis),
        9 => Held { left: true, right: true, ..*held },
        10 => Held { left: !held.left, ..*held },
        11 => Held { right: !held.right, ..*held },
        12 => Held { middle: !held.middle, ..*held },
        _ => return Ok(()),
    };
    let mut changes = held.change_to(next);
    match button_input(code) {
        // A release counts even if its press came before the recording began.
        Some(input) => recording.push(input, pixel, millis),
        None => changes.try_for_each(|input| recording.push(input, pixel, millis)),
    }
}
