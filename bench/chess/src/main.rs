//! The native half of the chess benchmarks, and the tuner. docs/chess-engine.md has the methods.

mod corpus;
mod fit;
mod jobs;
mod matches;
mod openings;
mod players;
mod reading;
mod self_play;

use anyhow::{Result, bail};

const USAGE: &str = "usage:
  strength STOCKFISH GAMES      a match against Skill Level 7
  level LEVEL GAMES             a match against the level below
  anchor STOCKFISH LEVEL GAMES  a match against Skill Level 0
  jobs                          print jobs for the engine's worker
  pgn FOLDER                    write two files of games there, and time reading them
  self-play SEED GAMES NODES    print positions, each with its score and its game's result
  fit FILE...                   print weights.rs, fitted to such positions";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["strength", stockfish, games] => matches::strength(stockfish, games.parse()?),
        ["level", level, games] => matches::level(level.parse()?, games.parse()?),
        ["anchor", stockfish, level, games] => {
            matches::anchor(stockfish, level.parse()?, games.parse()?)
        }
        ["jobs"] => jobs::print(),
        ["pgn", folder] => reading::measure(folder.as_ref()),
        ["self-play", seed, games, nodes] => {
            self_play::print(seed.parse()?, games.parse()?, nodes.parse()?)
        }
        ["fit", ref files @ ..] if !files.is_empty() => fit::print(files),
        _ => bail!(USAGE),
    }
}
