//! What the host chose, and the board that a seed makes of it.

use room::{Line, Words};
use rules::{Board, Mode, Shape};
use serde::{Deserialize, Serialize};
use solver::{Generator, Progress};

/// Every page deals the board by itself and at a stroke, so it must be quick to find.
const SIDES: std::ops::RangeInclusive<u32> = 5..=40;
const MOST_MINES_PERCENT: u32 = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Contest {
    /// All on one board.
    Coop,
    /// Each on a copy of it.
    Race,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    contest: Contest,
    width: u32,
    height: u32,
    mines: u32,
}

impl Contest {
    fn name(self) -> &'static str {
        match self {
            Self::Coop => "coop",
            Self::Race => "race",
        }
    }
}

impl Setup {
    /// None for a board that is too small, too large or too dense for a room.
    pub fn new(contest: Contest, width: u32, height: u32, mines: u32) -> Option<Self> {
        let fits = SIDES.contains(&width)
            && SIDES.contains(&height)
            && (1..=width * height * MOST_MINES_PERCENT / 100).contains(&mines);
        fits.then_some(Self { contest, width, height, mines })
    }

    /// As `race 16 16 40`.
    pub fn write(&self) -> String {
        Line::new(self.contest.name())
            .number(self.width)
            .number(self.height)
            .number(self.mines)
            .end()
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut words = Words(text);
        let name = words.word();
        let contest = [Contest::Coop, Contest::Race].into_iter().find(|it| it.name() == name)?;
        Self::new(contest, words.number()?, words.number()?, words.number()?)
    }

    pub fn contest(&self) -> Contest {
        self.contest
    }

    /// Before its mines are laid.
    pub fn blank_board(&self) -> Option<Board> {
        let shape = Shape::rectangle(self.width as usize, self.height as usize).ok()?;
        Board::unlaid(shape, self.mines as usize).ok()
    }

    /// It needs no guess from its start, in the middle.
    pub(crate) fn deal(&self, seed: u64) -> Option<Board> {
        let blank = self.blank_board()?;
        let start = blank.shape().centre();
        let mut generator = Generator::new(&blank, start, Mode::NoGuess, seed);
        loop {
            match generator.advance() {
                Progress::Working(_) => {}
                Progress::GaveUp => return None,
                Progress::Done(mines) => {
                    return Board::laid(blank.shape().clone(), &mines).ok()?.with_start(start).ok();
                }
            }
        }
    }
}
