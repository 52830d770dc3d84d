//! A game as text: a heading, and then a line for each action. `/` also ends a line.
//!
//! ```text
//! town 1 players 2 bots 1 level easy seed 7
//! 1 send library
//! 2 send allotments
//! ```

use serde::Serialize;

use crate::{Action, Game, Level, Refusal, Setup, VERSION};

/// In bytes. A long game for four takes about 6,000.
pub const LONGEST_RECORD: usize = 100_000;
/// An error quotes this many characters of its line.
const LONGEST_QUOTE: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct RecordError {
    pub fault: Fault,
    /// From 1, with its text. It is 0 for a fault of the whole.
    pub line: u32,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Fault {
    TooLarge,
    NoHeading,
    /// A later release wrote it.
    Newer,
    BadHeading,
    Unreadable,
    Illegal {
        refusal: Refusal,
    },
}

impl Game {
    /// Lines before the heading, blank ones and those that begin with `#` are passed over. A move
    /// that names no seat is by the first who is awaited.
    ///
    /// # Errors
    /// The first line that cannot be read or played.
    pub fn read(text: &str) -> Result<Self, RecordError> {
        let whole = |fault| RecordError { fault, line: 0, text: String::new() };
        if text.len() > LONGEST_RECORD {
            return Err(whole(Fault::TooLarge));
        }
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let mut game: Option<Self> = None;
        for (line, typed) in (1..).zip(text.split('\n')) {
            if typed.trim_ascii().starts_with('#') {
                continue;
            }
            for part in typed.split(['/', '\r']) {
                let lowered = part.to_ascii_lowercase();
                let words: Vec<_> = lowered.split([' ', '\t', '\u{a0}']).collect();
                let words: Vec<_> = words.into_iter().filter(|word| !word.is_empty()).collect();
                let outcome = match &mut game {
                    Some(game) => game.read_move(&words),
                    None => read_heading(&words).map(|setup| game = setup.map(Self::new)),
                };
                if let Err(fault) = outcome {
                    let text = part.trim_ascii().chars().take(LONGEST_QUOTE).collect();
                    return Err(RecordError { fault, line, text });
                }
            }
        }
        game.ok_or(whole(Fault::NoHeading))
    }

    pub fn write(&self) -> String {
        let Setup { version, players, bots, level, seed } = self.setup();
        let number = |number: u32| number.to_string();
        let mut text = ["town ", &number(version), " players ", &number(players.into())].concat();
        text += &[" bots ", &number(bots.into()), " level ", level.name()].concat();
        text += &[" seed ", &number(seed)].concat();
        for turn in self.turns() {
            text += &["\n", &number(u32::from(turn.seat) + 1), " ", &turn.action.write()].concat();
        }
        text
    }

    fn read_move(&mut self, words: &[&str]) -> Result<(), Fault> {
        let Some((first, rest)) = words.split_first() else { return Ok(()) };
        let (seat, words) = match first.parse::<u32>() {
            Ok(number @ 1..=4) => (number as u8 - 1, rest),
            _ => (self.state().awaited().next().unwrap_or(0), words),
        };
        let mut text = String::new();
        for word in words {
            text += word;
            text += " ";
        }
        let action = Action::read(&text).ok_or(Fault::Unreadable)?;
        self.play(seat, action).map_err(|refusal| Fault::Illegal { refusal })
    }
}

/// None for a line that is no heading, such as a title.
fn read_heading(words: &[&str]) -> Result<Option<Setup>, Fault> {
    let ["town", version, pairs @ ..] = words else { return Ok(None) };
    let Ok(version) = version.parse::<u32>() else { return Ok(None) };
    if version > VERSION {
        return Err(Fault::Newer);
    }
    let setup = read_terms(pairs).filter(|_| version > 0).ok_or(Fault::BadHeading)?;
    Ok(Some(Setup { version, ..setup }))
}

fn read_terms(pairs: &[&str]) -> Option<Setup> {
    let (mut players, mut bots, mut seed, mut level) = (None, None, None, Level::default());
    for pair in pairs.chunks(2) {
        let value = pair.get(1)?;
        let number = value.parse::<u32>().ok();
        match pair[0] {
            "players" => players = Some(u8::try_from(number?).ok()?),
            "bots" => bots = Some(u8::try_from(number?).ok()?),
            "seed" => seed = Some(number?),
            "level" => level = Level::named(value)?,
            _ => return None,
        }
    }
    Setup::new(players?, bots.unwrap_or(players?.saturating_sub(1)), level, seed?)
}
