//! MVF, of Minesweeper Clone 0.96 and older: an MBF board, events, and a trailer. Nothing gives a
//! length, so only the game's ending can show that the file is whole.

use super::bytes::Bytes;
use super::mvf::PROGRAM;
use super::recording::{Claim, Held, Recording};
use crate::Flaw;
use crate::pace::Pace;

const EVENT: usize = 8;
const TIME: usize = 3;
const NAME: usize = 100;

/// Up to 0.76 the checksum is decimal digits. Later it is any bytes, between two that are no digits.
const DIGIT_CHECKSUM: usize = 10;
const LATER_CHECKSUM: usize = 22;

/// A board, two bytes, and an event in the first second.
pub fn fits(file: &[u8]) -> bool {
    let mut bytes = Bytes::new(file);
    bytes.board(0).is_ok() && matches!(bytes.rest(), [_, _, 0 | 1, 0..100, 0..8, _, _, _, _, _, ..])
}

pub async fn read(file: &[u8], pace: &mut Pace) -> Result<Recording, Flaw> {
    let mut bytes = Bytes::new(file);
    let mut recording = Recording::new(bytes.board(0)?);
    let [marks, _spare] = bytes.array()?;
    recording.marks = marks != 0;

    let (name, checksum) = trailer_lengths(file);
    let length = bytes.rest().len().checked_sub(TIME + name + checksum).ok_or(Flaw::CutShort)?;
    let events = bytes.take(length)?;
    let (seconds, hundredths) = (bytes.number(2)?, bytes.number(1)?);
    let end = seconds * 1000 + hundredths * 10;
    recording.claim = Claim::Over { millis: end };
    recording.set_player(bytes.take(name)?, b"");
    recording.set_program(PROGRAM);

    let mut held = Held::default();
    let (mut pixel, mut millis) = ([0, 0], 0);
    for event in events.chunks_exact(EVENT) {
        let mut event = Bytes::new(event);
        let (seconds, hundredths, buttons) = (event.number(1)?, event.number(1)?, event.byte()?);
        let time = seconds * 1000 + hundredths * 10;
        // The list may go on with what is left of another game.
        if !(millis..=end).contains(&time) {
            break;
        }
        (pixel, millis) = ([event.number(2)?, event.number(2)?], time);
        let next =
            Held { left: buttons & 1 != 0, middle: buttons & 2 != 0, right: buttons & 4 != 0 };
        held.change_to(next).try_for_each(|input| recording.push(input, pixel, millis))?;
        pace.spend(EVENT).await;
    }
    // The release that ends the game is not recorded.
    held.change_to(Held::default()).try_for_each(|input| recording.push(input, pixel, millis))?;
    Ok(recording)
}

/// Those of the name, which 0.76 added, and of the checksum.
fn trailer_lengths(file: &[u8]) -> (usize, usize) {
    let is_digit_at = |back: usize| file.iter().nth_back(back - 1).is_some_and(u8::is_ascii_digit);
    if !is_digit_at(1) && !is_digit_at(LATER_CHECKSUM) {
        return (NAME, LATER_CHECKSUM);
    }
    // Spaces pad a name.
    let has_name = file[..file.len().saturating_sub(DIGIT_CHECKSUM)].ends_with(b"   ");
    (if has_name { NAME } else { 0 }, DIGIT_CHECKSUM)
}
