//! `mines hint`, and the English for each reason.

mod teaching;

use anyhow::Result;
use rules::{Cell, Position, TileKey};
use serde_json::{Value, json};
use solver::{Hint, Impossible, Reason, Verdict};

use crate::input::Source;
use crate::odds::impossible;
use crate::output::{Output, counted, grid, percent, tile_name};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// Also name the pattern, and take a long proof in steps
    #[arg(long)]
    teach: bool,
}

pub fn run(options: &Options, out: &mut Output) -> Result<()> {
    options.source.positions(|position, mut object| {
        // The input may be an earlier answer.
        object.retain(|name, _| !["hint", "impossible"].contains(&name.as_str()));
        match solver::hint(&position) {
            Err(Impossible) => impossible(object, out),
            Ok(hint) if out.is_json => {
                let mut answer = hint.as_ref().map_or(Value::Null, to_json);
                if let Some(hint) = hint.filter(|_| options.teach) {
                    answer["pattern"] =
                        json!(tutor::pattern(&position, &hint).map(|named| named.pattern));
                    answer["steps"] = teaching::steps(&position, &hint).into();
                }
                object.insert("hint".into(), answer);
                out.json(object)
            }
            Ok(Some(hint)) => {
                let mut lines = marked_grid(&position, &hint);
                lines.push(explanation(&hint));
                if options.teach {
                    lines.extend(teaching::lines(&position, &hint));
                }
                out.paragraph(&lines)
            }
            Ok(None) => out.paragraph(&["Nothing is left: every safe tile is open.".into()]),
        }
    })
}

fn to_json(hint: &Hint) -> Value {
    json!({
        "tile": hint.tile,
        "verdict": hint.verdict,
        "clues": hint.clues,
        "uses_total": hint.uses_total,
        "text": explanation(hint),
        "reason": hint.reason,
        "known_mines": hint.known_mines,
        "also": hint.also,
        "wrong_flag": hint.wrong_flag,
    })
}

/// The position, with the clues in round brackets and the tile in square ones.
fn marked_grid(position: &Position, hint: &Hint) -> Vec<String> {
    let mut is_clue = position.shape.components(|_| false);
    for entity in hint.clues.iter().filter_map(|&clue| position.shape.entity(clue)) {
        is_clue[entity] = true;
    }
    grid(&position.shape, 3, |tile| {
        let symbol = position.cell(tile).map_or(' ', Cell::symbol);
        match position.shape.entity(tile) {
            _ if tile == hint.tile => format!("[{symbol}]"),
            Some(entity) if is_clue[entity] => format!("({symbol})"),
            _ => format!("{symbol} "),
        }
    })
}

fn explanation(hint: &Hint) -> String {
    let tile = tile_name(hint.tile);
    let conclusion = match hint.verdict {
        Verdict::Safe if hint.wrong_flag => format!("So {tile} is safe, and its flag is wrong."),
        Verdict::Safe => format!("So {tile} is safe."),
        Verdict::Mine => format!("So {tile} is a mine."),
        Verdict::Guess => format!("The safest tile is {tile}."),
    };
    format!("{} {conclusion}", reason_text(hint))
}

fn reason_text(hint: &Hint) -> String {
    let clue = |index: usize, number| format!("{number} at {}", tile_name(hint.clues[index]));
    let mines = |count: usize| counted(count, "mine");
    let the = if hint.known_mines.is_empty() { "The" } else { "Flagged mines aside, the" };
    match hint.reason {
        Reason::Satisfied { number: 0 } => format!("The {} touches no mine.", clue(0, 0)),
        Reason::Satisfied { number } => {
            format!(
                "The {} already touches {}.",
                clue(0, number),
                counted(number.into(), "flagged mine")
            )
        }
        Reason::Crowded { number } => {
            format!(
                "The {} touches only {}.",
                clue(0, number),
                counted(number.into(), "closed tile")
            )
        }
        Reason::PairSafe { first, second, shared, .. } => format!(
            "{the} {} puts at least {} in the tiles that it shares with the {}, which needs no more.",
            clue(0, first),
            mines(shared.into()),
            clue(1, second),
        ),
        Reason::PairMine { first, second, shared, needs } => format!(
            "{the} {} allows at most {} in the tiles that it shares with the {}, which needs \
             {needs} and has only {}.",
            clue(0, first),
            mines(shared.into()),
            clue(1, second),
            counted((needs - shared).into(), "other tile"),
        ),
        Reason::Set { ways, .. } => {
            let ways = match ways {
                Some(1) => "Only one placing of mines fits".into(),
                Some(ways) => format!("{ways} placings of mines, all alike on this tile, fit"),
                None => "This tile is the same in every placing of mines that fits".into(),
            };
            format!("{ways} the numbers at {}.", tile_list(&hint.clues))
        }
        Reason::Total { left, fewest, most } => {
            let left = format!("{the} board has {} left", mines(left));
            let taken =
                if fewest == most { fewest.to_string() } else { format!("{fewest} to {most}") };
            match hint.clues[..] {
                [] if hint.verdict == Verdict::Mine => format!("{left}, and as many closed tiles."),
                [] => format!("{left}."),
                _ => format!(
                    "{left}, and {taken} must lie beside {}. Every placing that adds up agrees on \
                     this tile.",
                    tile_list(&hint.clues)
                ),
            }
        }
        Reason::Guess { risk, exact: true } => {
            format!("No tile can be proved safe, and the least risk is {}.", percent(risk))
        }
        Reason::Guess { risk, exact: false } => format!(
            "No safe tile was found within the work limit, and the least risk is about {}.",
            percent(risk)
        ),
    }
}

fn tile_list(tiles: &[TileKey]) -> String {
    let names: Vec<String> = tiles.iter().copied().map(tile_name).collect();
    match &names[..] {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join("; ")),
        _ => names.concat(),
    }
}
