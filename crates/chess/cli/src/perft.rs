//! `isochess perft`.

use std::io::{Write, stdout};

use anyhow::{Context, Result};
use chess_notation::{fen, uci};
use chess_rules::{Position, perft};

#[derive(clap::Args)]
pub struct Options {
    /// In quotes, or `startpos`. Chess960 rights may be KQkq or file letters
    fen: String,
    /// In plies
    #[arg(value_parser = clap::value_parser!(u8).range(..=15))]
    depth: u8,
}

pub fn run(options: &Options) -> Result<()> {
    let position = read_position(&options.fen)?;
    let mut out = stdout().lock();
    let Some(depth) = options.depth.checked_sub(1) else { return Ok(writeln!(out, "1")?) };
    let mut total = 0;
    for legal in position.legal_moves().to_vec() {
        let nodes = perft(&position.after(legal), depth);
        writeln!(out, "{} {nodes}", uci::write(&position, legal))?;
        total += nodes;
    }
    Ok(writeln!(out, "{total}")?)
}

/// Test suites give Chess960 positions with no word of it, so every right that could be one counts.
fn read_position(text: &str) -> Result<Position> {
    if text == "startpos" {
        return Ok(Position::standard());
    }
    let ordinary = fen::read(text).context("bad FEN")?;
    let shuffled = fen::read_chess960(text)?;
    Ok(if ordinary.repeats(&shuffled) { ordinary } else { shuffled })
}
