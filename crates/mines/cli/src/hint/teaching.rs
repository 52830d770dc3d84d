//! The name of a hint's pattern and the steps of its proof, in English.

use rules::{Position, TileKey};
use serde_json::{Value, json};
use solver::Hint;
use tutor::{Inference, Step};

use super::tile_list;

/// What follows a hint's sentence.
pub fn lines(position: &Position, hint: &Hint) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(named) = tutor::pattern(position, hint) {
        let reduced = if named.reduced { ", once the flags are taken off" } else { "" };
        let name = json!(named.pattern);
        lines.push(format!("This is the {} pattern{reduced}.", name.as_str().unwrap_or_default()));
    }
    for (index, step) in tutor::walk(position, hint).iter().enumerate() {
        lines.push(format!("{}. {}", index + 1, text(step)));
    }
    lines
}

pub fn steps(position: &Position, hint: &Hint) -> Vec<Value> {
    let to_json = |step: &Step| {
        let tiles: Vec<TileKey> = step.latest().collect();
        json!({ "inference": step.inference, "clues": step.clues, "tiles": tiles, "text": text(step) })
    };
    tutor::walk(position, hint).iter().map(to_json).collect()
}

fn text(step: &Step) -> String {
    let clues = tile_list(&step.clues);
    let tiles = tile_list(&step.latest().collect::<Vec<_>>());
    match step.inference {
        Inference::Suppose { mine: true } => format!("Suppose that {tiles} were a mine."),
        Inference::Suppose { mine: false } => format!("Suppose that {tiles} were safe."),
        Inference::Follows { number, mine: true } => {
            format!("Then the {number} at {clues} would need a mine on {tiles}.")
        }
        Inference::Follows { number, mine: false } => {
            format!("Then the {number} at {clues} would be full, and {tiles} safe.")
        }
        Inference::FirstCase => format!("There are two cases. First, try a mine on {tiles}."),
        Inference::OtherCase => format!("That case fails, so {tiles} would be safe."),
        Inference::Breaks { number, over } => {
            format!(
                "But the {number} at {clues} would touch too {} mines.",
                if over { "many" } else { "few" }
            )
        }
        Inference::OverTotal { left: ..0, .. } => "But that is more mines than are left.".into(),
        Inference::OverTotal { mines, left } => {
            format!("But {clues} would need {mines} more, with only {left} left.")
        }
        Inference::UnderTotal { mines, left } => {
            format!("But the closed tiles could take only {mines} more, with {left} left.")
        }
    }
}
