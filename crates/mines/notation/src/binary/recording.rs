//! What every binary replay comes down to, and the game that follows from it.

use rules::{Board, Record, Status, TileKey, tag};

use crate::mouse::{Input, Mouse, Settings};
use crate::pace::Pace;
use crate::rawvf::{PROGRAM, TIMESTAMP};
use crate::{Content, EncodedName, Flaw, MAX_BUTTON_EVENTS, ReadOnlyFormat, Recognised};

/// Pixels to a tile, where the file does not say.
const SQUARE: u8 = 16;

/// Longer than any true name. A longer text is left out of the tags.
const LONGEST_TAG: usize = 1000;

/// The programs stop recording when the game ends. This allows for a button that is still down.
const MILLIS_AFTER_END: i64 = 1000;

/// What a file says of its game's end.
#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    Nothing,
    Won,
    /// Won or lost, at this time.
    Over {
        millis: i64,
    },
}

struct Event {
    input: Input,
    tile: Option<TileKey>,
    millis: i64,
}

pub struct Recording {
    board: Board,
    /// Pixels to a tile. Never 0.
    pub square: u8,
    pub marks: bool,
    pub claim: Claim,
    events: Vec<Event>,
    tags: Vec<(String, String)>,
    encoded_player: Option<EncodedName>,
}

impl Recording {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            square: SQUARE,
            marks: false,
            claim: Claim::Nothing,
            events: Vec::new(),
            tags: Vec::new(),
            encoded_player: None,
        }
    }

    /// `pixel` is from the board's top left corner.
    pub fn push(&mut self, input: Input, pixel: [i64; 2], millis: i64) -> Result<(), Flaw> {
        let tile = match pixel.map(|at| u8::try_from(at.div_euclid(self.square.into()))) {
            [Ok(x), Ok(y)] => Some(TileKey { x, y }),
            _ => None,
        };
        self.push_on_tile(input, tile, millis)
    }

    pub fn push_on_tile(
        &mut self,
        input: Input,
        tile: Option<TileKey>,
        millis: i64,
    ) -> Result<(), Flaw> {
        if self.events.len() == MAX_BUTTON_EVENTS {
            return Err(Flaw::TooLong);
        }
        self.events.push(Event { input, tile, millis });
        Ok(())
    }

    pub fn set_tag(&mut self, name: &str, value: &str) {
        if !value.is_empty() && value.len() <= LONGEST_TAG {
            self.tags.push((name.into(), value.into()));
        }
    }

    /// `label` is empty unless the file names an encoding.
    pub fn set_player(&mut self, name: &[u8], label: &[u8]) {
        let name = name.trim_ascii();
        match str::from_utf8(name) {
            Ok(name) if label.is_empty() || name.is_ascii() => self.set_tag(tag::PLAYER, name),
            _ if name.len() <= LONGEST_TAG => {
                let label = String::from_utf8_lossy(label).into();
                self.encoded_player = Some(EncodedName { bytes: name.into(), label });
            }
            _ => {}
        }
    }

    /// Keeps the program's name and version, without the notice after them.
    pub fn set_program(&mut self, text: &[u8]) {
        let text = String::from_utf8_lossy(text);
        let name = text.split("Copyright").next().unwrap_or_default();
        self.set_tag(PROGRAM, name.trim_end_matches([' ', '.']));
    }

    pub fn set_timestamp(&mut self, text: &str) {
        self.set_tag(TIMESTAMP, text);
    }

    /// Takes one of the modes that EVF and RMV share.
    pub fn set_mode(&mut self, mode: usize) -> Result<(), Flaw> {
        match mode {
            1 => self.set_tag(tag::RETRIED, "yes"),
            2 => self.set_tag(tag::ASSISTED, "yes"),
            11..=16 => return Err(Flaw::OtherRules),
            // The others differ only in how the mines came to lie where they do.
            _ => {}
        }
        Ok(())
    }

    pub async fn play(self, format: ReadOnlyFormat, pace: &mut Pace) -> Result<Recognised, Flaw> {
        // Some files are wrong about their question marks, which only the ending can show.
        let record = match self.play_with(self.marks, pace).await {
            Err(Flaw::WrongEnding) => self.play_with(!self.marks, pace).await?,
            outcome => outcome?,
        };
        if record.moves.is_empty() {
            return Ok(Recognised::read_only(Content::Board(record.board), format));
        }
        let content = Content::Record(Record { tags: self.tags, ..record });
        Ok(Recognised {
            encoded_player: self.encoded_player,
            ..Recognised::read_only(content, format)
        })
    }

    async fn play_with(&self, marks: bool, pace: &mut Pace) -> Result<Record, Flaw> {
        let mut mouse = Mouse::new(self.board.clone(), Settings { marks, super_click: false });
        let mut end = None;
        for &Event { input, tile, millis } in &self.events {
            if end.is_some_and(|end| millis > end + MILLIS_AFTER_END) {
                return Err(Flaw::WrongEnding);
            }
            let before = mouse.changes();
            mouse.handle(input, tile, millis).or(Err(Flaw::TooLong))?;
            end = end.or(mouse.status().is_over().then_some(millis));
            pace.spend(Pace::EVENT + mouse.changes() - before).await;
        }
        let is_as_claimed = match self.claim {
            Claim::Nothing => true,
            Claim::Won => mouse.status() == Status::Won,
            Claim::Over { millis } => {
                end.is_some_and(|end| (millis - end).abs() <= MILLIS_AFTER_END)
            }
        };
        if !is_as_claimed {
            return Err(Flaw::WrongEnding);
        }
        mouse.finish().or(Err(Flaw::BadLayout))
    }
}

/// The buttons that are down, for the formats that do not say what each event changes.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Held {
    pub left: bool,
    pub right: bool,
    pub middle: bool,
}

impl Held {
    /// The presses, and then the releases, that lead to `next`.
    pub fn change_to(&mut self, next: Self) -> impl Iterator<Item = Input> + use<> {
        let last = std::mem::replace(self, next);
        let changes = [
            (next.left && !last.left, Input::LeftDown),
            (next.right && !last.right, Input::RightDown),
            (next.middle && !last.middle, Input::MiddleDown),
            (last.left && !next.left, Input::LeftUp),
            (last.right && !next.right, Input::RightUp),
            (last.middle && !next.middle, Input::MiddleUp),
        ];
        changes.into_iter().filter_map(|(happens, input)| happens.then_some(input))
    }
}

/// The press or release for the codes that EVF and RMV share.
pub fn button_input(code: u8) -> Option<Input> {
    match code {
        2 => Some(Input::LeftDown),
        3 => Some(Input::LeftUp),
        4 => Some(Input::RightDown),
        5 => Some(Input::RightUp),
        6 => Some(Input::MiddleDown),
        7 => Some(Input::MiddleUp),
        _ => None,
    }
}
