//! A state with the way that led to it.

use crate::{Action, Event, Refusal, Seat, Setup, State};

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    setup: Setup,
    state: State,
    turns: Vec<Turn>,
}

/// One action that was taken.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Turn {
    pub seat: Seat,
    pub action: Action,
    pub log: Vec<Event>,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        Self { setup, state: setup.first_state(), turns: Vec::new() }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Where among the turns that seat's lies, after `number` earlier ones of its own.
    pub fn place_of(&self, seat: Seat, number: usize) -> Option<usize> {
        (0..self.turns.len()).filter(|&place| self.turns[place].seat == seat).nth(number)
    }

    /// # Errors
    /// The reason why the action is not allowed. Then nothing has changed.
    pub fn play(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let mut log = Vec::new();
        self.state.play_in_place(seat, &action, &mut log)?;
        self.turns.push(Turn { seat, action, log });
        Ok(())
    }

    /// The game as it was after that many turns.
    pub fn up_to(&self, count: usize) -> Self {
        let mut game = Self::new(self.setup);
        for turn in self.turns.iter().take(count) {
            // It was allowed the first time.
            _ = game.play(turn.seat, turn.action);
        }
        game
    }
}
