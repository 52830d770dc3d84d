//! `mines review`.

use anyhow::{Result, bail};
use notation::Content;
use rules::TimedMove;
use serde_json::json;
use solver::{Judgement, MoveVerdict, Reviewer};

use crate::input::Source;
use crate::output::{Output, percent, tile_name};

pub fn run(source: &Source, out: &mut Output) -> Result<()> {
    let Content::Record(record) = source.only_document()?.content else {
        bail!("there are no moves to review; give a record, a link or a replay file");
    };
    let mut verdicts = Vec::new();
    for (&timed, judgement) in record.moves.iter().zip(Reviewer::new(&record)) {
        verdicts.push(judgement.verdict);
        out.progress(verdicts.len() as f64 / record.moves.len() as f64);
        if out.is_json {
            out.json(json!({
                "seconds": seconds(timed),
                "move": timed.action.name(),
                "tile": timed.action.tile(),
                "verdict": name(judgement.verdict),
                "risk": judgement.risk,
                "exact": judgement.exact,
                "safe_tile": judgement.safe_tile,
            }))?;
        } else {
            out.line(&line(timed, judgement))?;
        }
    }
    if out.is_json {
        return Ok(());
    }
    let count = |wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count();
    let proven = count(MoveVerdict::Proven);
    let forced = count(MoveVerdict::ForcedGuess);
    let needless = count(MoveVerdict::NeedlessGuess);
    out.line(&format!("Proven: {proven}. Forced guesses: {forced}. Needless guesses: {needless}."))
}

fn seconds(timed: TimedMove) -> f64 {
    f64::from(timed.millis) / 1000.0
}

fn name(verdict: MoveVerdict) -> &'static str {
    match verdict {
        MoveVerdict::Proven => "proven",
        MoveVerdict::ForcedGuess => "forced-guess",
        MoveVerdict::NeedlessGuess => "needless-guess",
        MoveVerdict::Start => "start",
        MoveVerdict::Flag => "flag",
        MoveVerdict::Undo => "undo",
    }
}

fn line(timed: TimedMove, Judgement { verdict, risk, exact, safe_tile, .. }: Judgement) -> String {
    let mut comment = match verdict {
        MoveVerdict::Flag | MoveVerdict::Undo => String::new(),
        _ => name(verdict).replace('-', " "),
    };
    if risk > 0.0 {
        comment += &format!(", risk {}{}", if exact { "" } else { "about " }, percent(risk));
    }
    if let Some(tile) = safe_tile {
        comment += &format!("; {} was safe", tile_name(tile));
    }
    let tile = timed.action.tile().map(tile_name).unwrap_or_default();
    format!("{:8.3}  {:5} {tile:7}  {comment}", seconds(timed), timed.action.name())
        .trim_end()
        .into()
}
