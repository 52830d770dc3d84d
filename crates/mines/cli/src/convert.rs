//! `mines convert`.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use notation::{Format, Written};

use crate::input::Source;
use crate::odds::is_impossible;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// What to write. Whatever it cannot hold is named on standard error
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = format_parser())]
    to: Format,
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    let names = PossibleValuesParser::new(Format::ALL.map(Format::name));
    names.try_map(|name| Format::from_name(&name).ok_or("no such format"))
}

pub fn run(&Options { ref source, to }: &Options, out: &mut Output) -> Result<()> {
    let is_binary = to == Format::Mbf;
    ensure!(
        !is_binary || !io::stdout().is_terminal(),
        "mbf is binary; redirect it, or use mbf-hex"
    );
    let content = source.only_document()?.content;
    let written = notation::write(&content, to);
    let Written { mut bytes, losses } =
        written.with_context(|| format!("cannot write {}", to.name()))?;
    if is_impossible(&content) {
        eprintln!("mines: warning: the position is impossible: {}", solver::Impossible);
    }
    for loss in losses {
        eprintln!("mines: warning: {loss}");
    }
    if !is_binary && !bytes.ends_with(b"\n") {
        bytes.push(b'\n');
    }
    out.bytes(&bytes)
}
