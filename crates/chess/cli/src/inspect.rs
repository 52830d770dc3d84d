//! `isochess inspect`.

use std::fs::File;
use std::io::{BufWriter, Read, Write, stdin, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use chess_notation::pgn::{Entry, Reader};
use chess_notation::{decode, fen};
use serde_json::json;

const MOST_MEGABYTES: u64 = 64;

#[derive(clap::Args)]
pub struct Options {
    /// PGN or FEN. `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print JSON Lines, for scripts
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let path = &options.file;
    let bytes = read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let text = decode(&bytes);
    let mut out = BufWriter::new(stdout().lock());
    let mut games = 0;
    let mut faults = Vec::new();
    for entry in Reader::new(&text) {
        games += 1;
        if entry.fault.as_ref().is_none_or(|fault| fault.problem.leaves_a_game()) {
            writeln!(out, "{}", describe(&entry, games, options.json))?;
        }
        faults.extend(entry.fault.map(|fault| fault.to_string()));
    }
    out.flush()?;
    ensure!(games > 0, "found no game: there are no tags, no moves and no FEN");
    if !faults.is_empty() {
        bail!(faults.join("\nisochess: "));
    }
    Ok(())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(stdin()) } else { Box::new(File::open(path)?) };
    let most_bytes = MOST_MEGABYTES << 20;
    let mut bytes = Vec::new();
    source.take(most_bytes + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= most_bytes, "it is over the limit of {MOST_MEGABYTES} MB");
    Ok(bytes)
}

fn describe(Entry { score, fault, .. }: &Entry, number: usize, as_json: bool) -> String {
    let game = score.game_at(score.end());
    let (plies, fen, result) = (game.moves().len(), fen::write(game.position()), score.result());
    let status = json!(game.status());
    if !as_json {
        let name = |tag| score.tags.known(tag).unwrap_or("?").replace(char::is_control, "");
        let (white, black, status) = (name("White"), name("Black"), status.as_str().unwrap_or(""));
        return format!("{number}. {white} - {black}: {result}, {plies} plies, {status}\n   {fen}");
    }
    let moves = score.main_line_sans();
    let mut line =
        json!({ "plies": plies, "fen": fen, "result": result, "status": status, "moves": moves });
    if let Some(fault) = fault {
        line["error"] = fault.to_string().into();
    }
    line.to_string()
}
