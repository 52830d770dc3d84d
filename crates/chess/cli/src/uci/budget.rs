//! How much a `go` command lets a search spend.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use chess_engine::Limits;
use chess_rules::Color;

/// Unless `movestogo` says, the time left is shared among so many moves.
const EXPECTED_MOVES: u64 = 30;
/// Kept back from the clock, for the move to reach it.
const LATENCY_MILLIS: u64 = 30;

/// The search ends at whichever of these comes first.
pub struct Budget {
    pub limits: Limits,
    /// No new depth is begun after this.
    pub usual_time: Duration,
    pub most_time: Duration,
    /// It has no limit, and keeps its move until it is told to stop.
    pub is_endless: bool,
}

impl Budget {
    pub fn read(words: &[&str], turn: Color) -> Result<Self> {
        let mut budget = Self {
            limits: Limits::NONE,
            usual_time: Duration::MAX,
            most_time: Duration::MAX,
            is_endless: false,
        };
        let (mut clock, mut increment, mut moves) = (None, 0, EXPECTED_MOVES);
        let is_counted = words.contains(&"nodes") || words.contains(&"depth");
        let mut words = words.iter();
        while let Some(&name) = words.next() {
            let mut value = || read_number(name, words.next());
            match (name, turn) {
                ("infinite", _) => budget.is_endless = true,
                ("nodes", _) => budget.limits.nodes = value()?,
                ("depth", _) => budget.limits.depth = value()?.min(Limits::MAX_DEPTH.into()) as u8,
                ("movetime", _) => budget.most_time = Duration::from_millis(value()?),
                ("movestogo", _) => moves = value()?.clamp(1, EXPECTED_MOVES),
                ("wtime", Color::White) | ("btime", Color::Black) => clock = Some(value()?),
                ("winc", Color::White) | ("binc", Color::Black) => increment = value()?,
                ("wtime" | "btime" | "winc" | "binc", _) => _ = value()?,
                _ => bail!("go does not take {name}"),
            }
        }
        if let Some(clock) = clock {
            budget.share_clock(clock, increment, moves);
        }
        budget.is_endless |= !is_counted && budget.most_time == Duration::MAX;
        Ok(budget)
    }

    /// The first two are in milliseconds.
    fn share_clock(&mut self, clock: u64, increment: u64, moves: u64) {
        let left = Duration::from_millis(clock.saturating_sub(LATENCY_MILLIS));
        let share = left / moves as u32 + Duration::from_millis(increment);
        // A depth takes about as long as all those before it, so this ends near the share.
        self.usual_time = share * 2 / 3;
        self.most_time = self.most_time.min(share * 3).min(left * 3 / 4);
    }
}

/// A clock that has run out may be given as negative, which counts as 0.
fn read_number(name: &str, word: Option<&&str>) -> Result<u64> {
    let number = word.and_then(|word| word.parse::<i64>().ok());
    Ok(number.with_context(|| format!("{name} needs a whole number"))?.max(0).unsigned_abs())
}
