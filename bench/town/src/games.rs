//! Whole games between computers.

use std::ops::Range;

use fastrand::Rng;
use town_rules::{Action, Level, Seat, State, VERSION};

/// The cards and the players were tuned on seeds below this one.
const FIRST_SEED: u32 = 1_000_000_000;

#[derive(Clone, Copy)]
pub enum Contestant {
    /// Takes any of its choices, each as often.
    Random,
    Bot(Level),
}

pub const EASY: Contestant = Contestant::Bot(Level::Easy);
pub const HARD: Contestant = Contestant::Bot(Level::Hard);

impl Contestant {
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Bot(level) => level.name(),
        }
    }
}

pub fn seeds(games: u32) -> Range<u32> {
    FIRST_SEED..FIRST_SEED + games
}

/// The last state. `watch` is shown each action, with the state before it.
pub fn play(table: &[Contestant], seed: u32, mut watch: impl FnMut(&State, Seat, Action)) -> State {
    let mut state = State::new(VERSION, table.len() as u8, seed);
    let mut random = Rng::with_seed(seed.into());
    loop {
        let Some(seat) = state.awaited().next() else { return state };
        let action = match table[usize::from(seat)] {
            Contestant::Random => random.choice(state.choices(seat)),
            Contestant::Bot(level) => town_bots::choose(&state.view(Some(seat)), level),
        };
        let action = action.expect("an awaited seat has a move");
        watch(&state, seat, action);
        state.play_in_place(seat, &action, &mut Vec::new()).expect("the move is legal");
    }
}

pub fn outcome(table: &[Contestant], seed: u32) -> State {
    play(table, seed, |_, _, _| {})
}

/// 1 for a win, and a fraction for a shared one.
pub fn win_share(end: &State, seat: Seat) -> f64 {
    let winners = end.winners();
    if winners.contains(&seat) { 1.0 / winners.len() as f64 } else { 0.0 }
}
