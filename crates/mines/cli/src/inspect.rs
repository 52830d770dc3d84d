//! `mines inspect`.

use anyhow::Result;
use notation::{Content, Recognised};
use rules::{Game, Record};
use serde_json::{Value, json};

use crate::input::Source;
use crate::odds::is_impossible;
use crate::output::{Object, Output, describe, describe_board};

pub fn run(source: &Source, out: &mut Output) -> Result<()> {
    source.documents(|found| {
        let facts = facts(found)?;
        if out.is_json { out.json(facts) } else { out.paragraph(&lines(&facts)) }
    })
}

fn facts(found: Recognised) -> Result<Object> {
    let format = found.format_name();
    let content = found.document.content;
    let is_impossible = is_impossible(&content);
    let mut facts = match content {
        Content::Position(seen) => describe(&seen.shape, seen.mine_count, seen.rows()),
        Content::Board(board) => game_facts(&Record::new(board), false)?,
        Content::Record(record) => game_facts(&record, true)?,
    };
    // With no layout there is no 3BV.
    facts.entry("bv3").or_insert(Value::Null);
    facts.insert("format".into(), format.into());
    if is_impossible {
        facts.insert("impossible".into(), true.into());
    }
    Ok(facts)
}

fn game_facts(record: &Record, is_played: bool) -> Result<Object> {
    let game = Game::replay(record, usize::MAX).map_err(|(_, refusal)| refusal)?;
    let board = &record.board;
    let measures = game.measures();
    let mut facts = describe_board(board);
    let mut add = |name: &str, value: Value| facts.insert(name.into(), value);
    if board.is_laid() {
        add("bv3", measures.bv3.into());
    }
    if is_played || !board.opened().is_empty() || !board.flagged().is_empty() {
        add("status", json!(game.status()));
        add("position", game.position().rows().into());
    }
    if is_played {
        add("seconds", (f64::from(measures.millis) / 1000.0).into());
        add("moves", record.moves.len().into());
        add("clicks", measures.clicks.into());
        let tags = record.tags.iter().filter(|(name, _)| notation::comment_place(name).is_none());
        add("tags", tags.cloned().collect());
    }
    Ok(facts)
}

/// The same facts for people: one on each line, and then the rows.
fn lines(facts: &Object) -> Vec<String> {
    let mut lines = Vec::new();
    for (name, value) in facts {
        if name == "rows" || name == "position" {
            continue;
        }
        match value {
            Value::Null => {}
            _ if name == "impossible" => lines.push(format!("impossible: {}", solver::Impossible)),
            // Quoted as in JSON, so that a file cannot send control codes to the terminal.
            Value::Object(tags) => {
                for (tag, text) in tags {
                    lines.push(format!("{}: {text}", tag.escape_debug()));
                }
            }
            Value::String(word) => lines.push(format!("{name}: {word}")),
            Value::Array(tile) => lines.push(format!("{name}: {},{}", tile[0], tile[1])),
            _ => lines.push(format!("{}: {value}", name.replace("bv3", "3BV"))),
        }
    }
    for rows in ["rows", "position"].into_iter().filter_map(|name| facts.get(name)?.as_array()) {
        lines.push(String::new());
        lines.extend(rows.iter().filter_map(Value::as_str).map(String::from));
    }
    lines
}
