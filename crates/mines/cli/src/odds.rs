//! `mines odds`.

use anyhow::Result;
use notation::Content;
use rules::{Cell, Position, TileKey};
use serde_json::Value;
use solver::{Chance, Impossible, Odds};

use crate::input::Source;
use crate::output::{Object, Output, grid, percent};

pub fn run(source: &Source, out: &mut Output) -> Result<()> {
    source.positions(|position, mut object| {
        // The input may be an earlier answer.
        object.retain(|name, _| !["odds", "exact", "impossible"].contains(&name.as_str()));
        match solver::odds(&position) {
            Err(Impossible) => impossible(object, out),
            Ok(odds) if out.is_json => {
                object.insert("odds".into(), numbers(&position, &odds));
                object.insert("exact".into(), odds.exact.into());
                out.json(object)
            }
            Ok(odds) => out.paragraph(&table(&position, &odds)),
        }
    })
}

/// Only a position can be: all else has a layout, or room for one.
pub fn is_impossible(content: &Content) -> bool {
    matches!(content, Content::Position(position) if solver::odds(position).is_err())
}

/// That a position is impossible is an answer, and not a failure.
pub fn impossible(mut object: Object, out: &mut Output) -> Result<()> {
    object.insert("impossible".into(), true.into());
    if out.is_json {
        out.json(object)
    } else {
        out.paragraph(&[format!("Impossible: {Impossible}.")])
    }
}

/// Only a certain tile is written as an integer.
fn numbers(position: &Position, odds: &Odds) -> Value {
    let number = |x, y| match odds.chance(TileKey { x, y }) {
        None => Value::Null,
        Some(Chance::Safe) => 0.into(),
        Some(Chance::Mine) => 1.into(),
        Some(Chance::Between(risk)) => risk.into(),
    };
    let row = |y| (0..position.shape.width()).map(|x| number(x, y)).collect::<Value>();
    (0..position.shape.height()).map(row).collect()
}

fn table(position: &Position, odds: &Odds) -> Vec<String> {
    let mut lines = grid(&position.shape, 4, |tile| match odds.chance(tile) {
        None => position.cell(tile).map_or(' ', Cell::symbol).into(),
        Some(Chance::Safe) => "safe".into(),
        Some(Chance::Mine) => "MINE".into(),
        Some(Chance::Between(risk)) => percent(risk),
    });
    if !odds.exact {
        lines.push("The percentages are estimates: this position is too tangled to count.".into());
    }
    lines
}
