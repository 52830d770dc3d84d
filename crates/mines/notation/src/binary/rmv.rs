//! RMV, of Viennasweeper, in versions 1 and 2: the lengths of its sections, then the sections.

use super::bytes::Bytes;
use super::recording::{Claim, Recording, button_input};
use crate::Flaw;
use crate::mouse::Input;
use crate::pace::Pace;

const SIGNATURE: &[u8] = b"*rmv";

/// Version 1 counts pixels from the window's corner. This is the board's.
const CORNER: [i64; 2] = [12, 56];

#[derive(Clone, Copy, PartialEq)]
enum Version {
    One,
    Two,
}

pub fn fits(file: &[u8]) -> bool {
    file.starts_with(SIGNATURE)
}

pub async fn read(file: &[u8], pace: &mut Pace) -> Result<Recording, Flaw> {
    let mut bytes = Bytes::new(file);
    bytes.take(SIGNATURE.len())?;
    let version = match bytes.count(2)? {
        1 => Version::One,
        2 => Version::Two,
        _ => return Err(Flaw::UnknownVersion),
    };
    let Sections { program, mut player, mut board, mut early_flags, properties, events } =
        Sections::read(&mut bytes, version)?;

    let timestamp = board.number(4)?;
    let mut recording = Recording::new(board.board(0)?);
    // The name comes first. One of the fields after it is a secret token.
    if player.count(2)? > 0 {
        recording.set_player(player.counted(1)?, b"");
    }
    recording.set_program(program.rest());
    recording.set_timestamp(&timestamp.to_string());
    read_properties(properties, version, &mut recording)?;
    if !early_flags.rest().is_empty() {
        for tile in early_flags.tiles(0)? {
            recording.push_on_tile(Input::EarlyFlag, Some(tile), 0)?;
        }
    }
    read_events(events, version, &mut recording, pace).await?;
    Ok(recording)
}

/// Those that are of use.
struct Sections<'a> {
    program: Bytes<'a>,
    player: Bytes<'a>,
    board: Bytes<'a>,
    early_flags: Bytes<'a>,
    properties: Bytes<'a>,
    events: Bytes<'a>,
}

impl<'a> Sections<'a> {
    fn read(bytes: &mut Bytes<'a>, version: Version) -> Result<Self, Flaw> {
        // The program's number in version 2, and the file's size, which that version gets wrong.
        bytes.take(if version == Version::One { 4 } else { 6 })?;
        let result = if version == Version::One { bytes.count(2)? } else { 0 };
        let (program, player, board) = (bytes.count(2)?, bytes.count(2)?, bytes.count(2)?);
        let (early_flags, properties) = (bytes.count(2)?, bytes.count(2)?);
        let extensions = if version == Version::Two { bytes.count(2)? } else { 0 };
        let (events, checksum) = (bytes.count(4)?, bytes.count(2)?);

        bytes.take(result)?;
        let (program, player) = (bytes.section(program)?, bytes.section(player)?);
        let (board, early_flags) = (bytes.section(board)?, bytes.section(early_flags)?);
        let properties = bytes.section(properties)?;
        bytes.take(extensions)?;
        let events = bytes.section(events)?;
        bytes.take(checksum)?;
        Ok(Self { program, player, board, early_flags, properties, events })
    }
}

fn read_properties(
    mut bytes: Bytes,
    version: Version,
    recording: &mut Recording,
) -> Result<(), Flaw> {
    let [marks, _no_flags, mode, _level] = bytes.array()?;
    recording.marks = marks != 0;
    if version == Version::Two {
        let [_bv3_low, _bv3_high, square] = bytes.array()?;
        if square == 0 {
            return Err(bytes.bad(1));
        }
        recording.square = square;
    }
    recording.set_mode(mode.into())
}

async fn read_events(
    mut bytes: Bytes<'_>,
    version: Version,
    recording: &mut Recording,
    pace: &mut Pace,
) -> Result<(), Flaw> {
    loop {
        pace.spend(Pace::EVENT).await;
        let unused = match (bytes.byte()?, version) {
            (code @ 1..=7, _) => {
                let millis = bytes.number(3)?;
                let _buttons = bytes.byte()?;
                let pixel = match version {
                    Version::One => [bytes.number(2)? - CORNER[0], bytes.number(2)? - CORNER[1]],
                    Version::Two => [bytes.signed()?, bytes.signed()?],
                };
                if let Some(input) = button_input(code) {
                    recording.push(input, pixel, millis)?;
                }
                0
            }
            // A change of the timestamp.
            (0, Version::One) => 4,
            // A tile's new look, which the rules work out for themselves.
            (9..=14 | 18..=27, _) => 2,
            // A short move. The next press or release has its own time and place.
            (28, Version::Two) => 2,
            (15 | 17, _) => return Ok(()),
            (16, _) => {
                recording.claim = Claim::Won;
                return Ok(());
            }
            _ => return Err(bytes.bad(1)),
        };
        bytes.take(unused)?;
    }
}
