//! MVF, of Minesweeper Clone 0.97, 2006 and 2007: a header, the layout, the name, and events
//! whose bits are shuffled.

use rules::tag;

use super::bytes::Bytes;
use super::recording::{Claim, Held, Recording};
use crate::Flaw;
use crate::pace::Pace;

pub const PROGRAM: &[u8] = b"Minesweeper Clone";

/// Where the last digit of the copyright's year is, which tells the versions apart.
const YEAR_DIGIT: usize = 27;

/// Where the date is in the changed 0.97 that starts with two zeros.
const CHANGED_START: usize = 7;

// Modes.
const SEEN_BEFORE: u8 = 3;
const CHEAT: u8 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Version {
    V097,
    /// And 2006.
    V2007,
}

impl Version {
    fn event_bytes(self) -> usize {
        if self == Self::V097 { 5 } else { 6 }
    }
}

/// The length of the program's name, and its first letter.
pub fn has_signature(file: &[u8]) -> bool {
    file.starts_with(b"\x11M")
}

pub fn fits(file: &[u8]) -> bool {
    // A month, a day and the high byte of a year.
    let has_date = matches!(file.get(CHANGED_START..), Some([1..=12, 0..=31, 7 | 8, ..]));
    has_signature(file) || (file.starts_with(&[0, 0]) && has_date)
}

pub async fn read(file: &[u8], pace: &mut Pace) -> Result<Recording, Flaw> {
    let (version, start) = match file.get(YEAR_DIGIT) {
        _ if !has_signature(file) => (Version::V097, CHANGED_START),
        Some(b'5' | b'8') => (Version::V097, 74),
        Some(b'6' | b'7') => (Version::V2007, 71),
        Some(_) => return Err(Flaw::UnknownVersion),
        None => return Err(Flaw::CutShort),
    };
    let mut bytes = Bytes::new(file);
    bytes.take(start)?;
    let (month, day, year) = (bytes.byte()?, bytes.byte()?, bytes.number(2)?);
    let [hour, minute, second, _level, mode] = bytes.array()?;
    let _time = bytes.take(3)?;
    let mut claim = Claim::Nothing;
    if version == Version::V097 {
        let (bv3, solved_bv3, _clicks) = (bytes.number(2)?, bytes.number(2)?, bytes.take(6)?);
        if bv3 > 0 && solved_bv3 == bv3 {
            claim = Claim::Won;
        }
    }
    let marks = bytes.byte()? != 0;

    let mut recording = Recording::new(bytes.board(1)?);
    recording.claim = claim;
    recording.marks = marks;
    recording.set_player(bytes.counted(1)?, b"");
    recording.set_program(PROGRAM);
    recording
        .set_timestamp(&format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}"));
    match mode {
        SEEN_BEFORE => recording.set_tag(tag::RETRIED, "yes"),
        CHEAT => recording.set_tag(tag::ASSISTED, "yes"),
        _ => {}
    }

    let size = version.event_bytes();
    let places = bit_places(bytes.number(2)? as f64, size);
    let count = bytes.count(3)?;
    let mut held = Held::default();
    for event in bytes.take(count * size)?.chunks_exact(size) {
        let (next, pixel, millis) = read_event(unshuffle(event, &places), version);
        held.change_to(next).try_for_each(|input| recording.push(input, pixel, millis))?;
        pace.spend(places.len()).await;
    }
    Ok(recording)
}

/// Where each bit of an event is, lowest first. The key gives a digit to every place, and the
/// places are in the order of their digits.
fn bit_places(key: f64, event_bytes: usize) -> Vec<usize> {
    let (a, b) = (key.sqrt(), (key + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let values =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let digit = |place: usize| {
        let number = (values[place / 8].abs() * 1e8).round() as u32;
        number / 10_u32.pow(7 - place as u32 % 8) % 10
    };
    let with_digit = |wanted| (0..8 * event_bytes).filter(move |&place| digit(place) == wanted);
    (0..10).flat_map(with_digit).collect()
}

fn unshuffle(event: &[u8], places: &[usize]) -> i64 {
    let bit = |place: usize| i64::from(event[place / 8] >> (place % 8) & 1);
    places.iter().rev().fold(0, |bits, &place| bits << 1 | bit(place))
}

/// The buttons, the pixel and the time.
fn read_event(mut bits: i64, version: Version) -> (Held, [i64; 2], i64) {
    let mut take = |count: u32| {
        let value = bits & ((1 << count) - 1);
        bits >>= count;
        value
    };
    let held = Held { right: take(1) == 1, middle: take(1) == 1, left: take(1) == 1 };
    match version {
        Version::V097 => {
            let (y, x, hundredths, seconds) = (take(9), take(9), take(7), take(10));
            (held, [x, y], seconds * 1000 + hundredths * 10)
        }
        Version::V2007 => {
            let (y, x, millis) = (take(11) - 32, take(11) - 32, take(22));
            (held, [x, y], millis)
        }
    }
}
