//! `mines`: the pure crates from a terminal. `docs/cli.md` describes each command.

mod convert;
mod generate;
mod hint;
mod input;
mod inspect;
mod json;
mod odds;
mod output;
mod review;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::input::Source;
use crate::output::Output;

/// Generate, solve, convert and review minesweeper games.
#[derive(Parser)]
#[command(name = "mines", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print JSON Lines, for scripts
    #[arg(long, global = true)]
    json: bool,
}

const EXAMPLES: &str = "\
Tiles are X,Y: column then row, from 0 at the top left.

Examples:
  mines generate --level expert --seed 7 | mines convert --to line
  printf 'mines: 2\\n...\\n121\\n' | mines hint
  mines review game.avf";

#[derive(Subcommand)]
enum Command {
    /// Make boards, by default ones that never need a guess
    Generate(generate::Options),
    /// Give each closed tile's chance of being a mine (flags count as closed)
    Odds(Source),
    /// Give the simplest next step, and the reason for it
    Hint(hint::Options),
    /// Show what a board or replay holds: its layout, 3BV and result
    Inspect(Source),
    /// Write a board, position or game in another format
    Convert(convert::Options),
    /// Mark each move of a game as proven, a forced guess or a needless guess
    Review(Source),
}

fn main() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    // The output is gone by the end of this statement, and its progress bar with it.
    let outcome = run(command, &mut Output::new(json));
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // `mines generate --count 1000 | head` has not failed.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("mines: {error:#}");
    ExitCode::FAILURE
}

fn run(command: Command, out: &mut Output) -> anyhow::Result<()> {
    match command {
        Command::Generate(options) => generate::run(&options, out),
        Command::Odds(source) => odds::run(&source, out),
        Command::Hint(options) => hint::run(&options, out),
        Command::Inspect(source) => inspect::run(&source, out),
        Command::Convert(options) => convert::run(&options, out),
        Command::Review(source) => review::run(&source, out),
    }
}
