//! `isochess`: the pure chess crates from a terminal. `docs/chess-formats.md` describes it.

mod inspect;
mod perft;
mod uci;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Count moves, check PGN files, and run the engine.
#[derive(Parser)]
#[command(name = "isochess", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Count the ways to play a number of plies, for each first move and in all
    Perft(perft::Options),
    /// Check every game of a PGN file, and show where its main line ends
    Inspect(inspect::Options),
    /// Run the engine at full strength, for a program that speaks UCI
    Uci,
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Perft(options) => perft::run(&options),
        Command::Inspect(options) => inspect::run(&options),
        Command::Uci => uci::run(),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // `isochess inspect games.pgn | head` has not failed.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("isochess: {error:#}");
    ExitCode::FAILURE
}
