//! A game as its setup and its inputs. Saves and links are records, and hold no score: that is
//! worked out by playing them. docs/territory-embedding.md has the format.

use std::fmt::{self, Display};
use std::iter;

use serde::Serialize;

use crate::{Arena, Direction, Game, Input, MOST_TICKS, Place, Setup};

const NAME: &str = "territory";
const VERSION: u32 = 1;
/// 9999-12-31.
const LAST_DAY: u32 = 2_932_896;
const LETTERS: [(char, Input); 6] = [
    ('W', Input::Wait),
    ('U', Input::Go(Direction::Up)),
    ('R', Input::Go(Direction::Right)),
    ('D', Input::Go(Direction::Down)),
    ('L', Input::Go(Direction::Left)),
    ('C', Input::Cancel),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RecordError {
    /// From a later release.
    Newer,
    /// Its end is missing, or it has not as many ticks as it says.
    CutShort,
    /// Its stage, seed, pace or arena cannot be read.
    BadSetup,
    BadInputs,
    /// It has more ticks than a game can have.
    TooLong,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    setup: Setup,
    /// Whether any of it was played step by step, with time to think.
    pub is_stepped: bool,
    /// Each input, with the ticks that it lasts.
    inputs: Vec<(Input, u32)>,
    ticks: u32,
}

impl Record {
    pub fn new(setup: Setup) -> Self {
        Self { setup, is_stepped: false, inputs: Vec::new(), ticks: 0 }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Adds one tick.
    pub fn push(&mut self, input: Input) {
        self.ticks += 1;
        match self.inputs.last_mut() {
            Some((last, ticks)) if *last == input => *ticks += 1,
            _ => self.inputs.push((input, 1)),
        }
    }

    /// One for each tick.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.inputs.iter().flat_map(|&(input, ticks)| iter::repeat_n(input, ticks as usize))
    }

    /// The game after its last tick.
    pub fn play(&self) -> Game {
        let mut game = Game::new(&self.setup);
        for input in self.inputs() {
            game.tick(input);
        }
        game
    }

    /// Whether a text is meant as a record, of any version.
    pub fn is_meant_by(text: &str) -> bool {
        version_of(&cleaned(text)).is_some()
    }

    /// Letter case and white space do not matter.
    ///
    /// # Errors
    /// When the text is not a whole record of this version.
    pub fn read(text: &str) -> Result<Self, RecordError> {
        let text = cleaned(text);
        match version_of(&text) {
            Some(VERSION) => {}
            Some(2..) => return Err(RecordError::Newer),
            _ => return Err(RecordError::BadSetup),
        }
        // A sentence that ends in a link leaves its full stop there.
        let fields: Vec<&str> = text.trim_end_matches('.').splitn(7, '.').collect();
        let [_, number, seed, pace, place, inputs, ticks] = fields[..] else {
            return Err(RecordError::CutShort);
        };
        let mut record = Self::new(read_setup(number, seed, place).ok_or(RecordError::BadSetup)?);
        record.is_stepped = match pace {
            "live" => false,
            "step" => true,
            _ => return Err(RecordError::BadSetup),
        };
        record.read_inputs(inputs)?;
        if ticks.parse() != Ok(record.ticks) {
            return Err(RecordError::CutShort);
        }
        Ok(record)
    }

    fn read_inputs(&mut self, mut text: &str) -> Result<(), RecordError> {
        while let Some(typed) = text.chars().next() {
            let known = LETTERS.iter().find(|(letter, _)| letter.eq_ignore_ascii_case(&typed));
            let &(_, input) = known.ok_or(RecordError::BadInputs)?;
            let digits = text[1..].bytes().take_while(u8::is_ascii_digit).count();
            let ticks: u32 = text[1..=digits].parse().map_err(|_| RecordError::BadInputs)?;
            if ticks > MOST_TICKS - self.ticks {
                return Err(RecordError::TooLong);
            }
            (0..ticks).for_each(|_| self.push(input));
            text = &text[1 + digits..];
        }
        Ok(())
    }
}

fn cleaned(text: &str) -> String {
    let is_kept = |character: &char| !character.is_whitespace() && *character != '\u{feff}';
    text.chars().filter(is_kept).map(|character| character.to_ascii_lowercase()).collect()
}

/// A title such as "Territory 1." over an arena's rows has no stage after it.
fn version_of(text: &str) -> Option<u32> {
    let (version, rest) = text.strip_prefix(NAME)?.split_once('.')?;
    version.parse().ok().filter(|_| rest.starts_with(|first: char| first.is_ascii_digit()))
}

fn read_setup(number: &str, seed: &str, place: &str) -> Option<Setup> {
    let number = number.parse().ok().filter(|&number| Setup::is_stage(number))?;
    let seed = seed.parse().ok()?;
    match place {
        "stage" => Some(Setup::of_stage(number, seed)),
        "daily" if seed > LAST_DAY => None,
        "daily" => Some(Setup::daily(seed)).filter(|setup| setup.number() == number),
        rows => Some(Setup::on_arena(Arena::read(&rows.replace('_', "/")).ok()?, number, seed)),
    }
}

impl Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let pace = if self.is_stepped { "step" } else { "live" };
        let place = match self.setup.place() {
            Place::Stage => "stage".into(),
            Place::Daily(_) => "daily".into(),
            Place::Typed(arena) => arena.to_text('_'),
        };
        write!(
            out,
            "{NAME}{VERSION}.{}.{}.{pace}.{place}.",
            self.setup.number(),
            self.setup.seed()
        )?;
        for &(input, ticks) in &self.inputs {
            let (letter, _) =
                LETTERS.iter().find(|(_, known)| *known == input).ok_or(fmt::Error)?;
            write!(out, "{letter}{ticks}")?;
        }
        write!(out, ".{}", self.ticks)
    }
}
