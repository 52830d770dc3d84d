//! Town's benchmarks: whether the cards are fair, and how well and how fast the computers play.

mod balance;
mod figures;
mod games;
mod levels;
mod tally;
mod thinking;

use anyhow::{Result, bail, ensure};

const USAGE: &str = "usage:
  balance [GAMES]    seats, cards and money, in four-player games of hard against hard
  levels [GAMES]     hard, easy and random against each other, and alone
  thinking [GAMES]   the time of a decision";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (name, games) = match &arguments[..] {
        [name] => (name, None),
        [name, games] => (name, Some(games.parse()?)),
        _ => bail!(USAGE),
    };
    ensure!(games != Some(0), "there must be at least one game");
    match name.as_str() {
        "balance" => balance::measure(games.unwrap_or(2000)),
        "levels" => levels::measure(games.unwrap_or(2000)),
        "thinking" => thinking::measure(games.unwrap_or(200)),
        _ => bail!(USAGE),
    }
    Ok(())
}
