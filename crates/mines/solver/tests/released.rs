//! A program written against the first release: every public item, with its signature and traits.
//! It passes by compiling. Each enum is matched and each struct is built in full, so that a new
//! variant or field fails too. Never edit what is here.

// Spelling each signature out is the point.
#![allow(clippy::type_complexity)]

use std::error::Error;
use std::fmt::Debug;

use isomines_solver::{
    Chance, Generator, Hint, Impossible, Judgement, MoveVerdict, Odds, Progress, Reason, Reviewer,
    Verdict, daily_seed, explain, hint, judge, odds,
};
use rules::{Board, Game, Level, Mode, Move, Position, Record, TileKey, TimedMove};
use serde::Serialize;

fn _functions(known: &Odds, reviewer: &mut Reviewer) {
    let _: fn(u32, Level) -> (u64, TileKey) = daily_seed;
    let _: fn(&Board, TileKey, Mode, u64) -> Generator = Generator::new;
    let _: fn(&mut Generator) -> Progress = Generator::advance;
    let _: fn(&Position) -> Result<Option<Hint>, Impossible> = hint;
    let _: fn(&Position, TileKey) -> Result<Option<Hint>, Impossible> = explain;
    let _: fn(&Position) -> Result<Odds, Impossible> = odds;
    let _: fn(&Odds, TileKey) -> Option<Chance> = Odds::chance;
    let _: fn(Chance) -> f64 = Chance::risk;
    let _: fn(&Position, Move) -> Judgement = judge;
    let _: fn(&Record) -> Reviewer = Reviewer::new;
    let _: fn(Game, Vec<TimedMove>) -> Reviewer = Reviewer::from_game;
    let _: Option<(TileKey, Chance)> = known.tiles().next();
    let _: bool = known.exact;
    let _: Option<Judgement> = Iterator::next(reviewer);
}

fn _structs(tile: TileKey, reason: Reason) {
    let _: Impossible = Impossible;
    let _ = Hint {
        tile,
        verdict: Verdict::Safe,
        clues: vec![tile],
        uses_total: false,
        reason,
        known_mines: vec![tile],
        also: vec![tile],
        region: vec![tile],
        wrong_flag: false,
    };
    let _ = Judgement {
        verdict: MoveVerdict::Proven,
        risk: 0_f64,
        exact: true,
        safe_tile: Some(tile),
        cleared: 0_f32,
    };
}

fn _variants(progress: Progress, chance: Chance, reason: Reason) {
    let _: Vec<TileKey> = match progress {
        Progress::Done(mines) => mines,
        Progress::Working(0_f32) => Vec::new(),
        Progress::Working(_) | Progress::GaveUp => Vec::new(),
    };
    let _: f64 = match chance {
        Chance::Between(risk) => risk,
        Chance::Safe | Chance::Mine => 0.0,
    };
    match reason {
        Reason::Satisfied { number } | Reason::Crowded { number } => {
            let _: u8 = number;
        }
        Reason::PairSafe { first, second, shared, elsewhere } => {
            let _: [u8; 4] = [first, second, shared, elsewhere];
        }
        Reason::PairMine { first, second, shared, needs } => {
            let _: [u8; 4] = [first, second, shared, needs];
        }
        Reason::Set { count, ways } => {
            let _: (usize, Option<u32>) = (count, ways);
        }
        Reason::Total { left, fewest, most } => {
            let _: [usize; 3] = [left, fewest, most];
        }
        Reason::Guess { risk, exact } => {
            let _: (f64, bool) = (risk, exact);
        }
    }
}

fn _plain_variants(verdict: Verdict, move_verdict: MoveVerdict) {
    let (Verdict::Safe | Verdict::Mine | Verdict::Guess) = verdict;
    let (MoveVerdict::Proven
    | MoveVerdict::ForcedGuess
    | MoveVerdict::NeedlessGuess
    | MoveVerdict::Start
    | MoveVerdict::Flag
    | MoveVerdict::Undo) = move_verdict;
}

fn _traits() {
    fn shareable<T: Send + Sync + Unpin>() {}
    fn cloneable<T: Clone + Debug + Send + Sync + Unpin>() {}
    fn comparable<T: Clone + Debug + PartialEq + Send + Sync + Unpin>() {}
    fn copyable<T: Copy + Debug + PartialEq + Send + Sync + Unpin>() {}
    fn exact<T: Eq>() {}
    fn serializable<T: Serialize>() {}
    fn error<T: Error>() {}

    shareable::<(Generator, Reviewer)>();
    cloneable::<Odds>();
    comparable::<(Hint, Progress)>();
    copyable::<(Chance, Impossible, Judgement, MoveVerdict, Reason, Verdict)>();
    exact::<(Impossible, MoveVerdict, Verdict)>();
    serializable::<(Hint, Judgement, MoveVerdict, Reason, Verdict)>();
    error::<Impossible>();
}
