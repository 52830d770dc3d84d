//! The mine total and the start, in the ways that people write them.

use rules::TileKey;

use super::glyphs::narrow;
use crate::text::{self, Line};
use crate::{Fault, Problem, Remedy};

const TOTAL_NAMES: [&str; 7] = ["mines", "mine", "bombs", "bomb", "지뢰", "地雷", "爆弾"];
/// Words and counters that may stand beside the total, and add nothing.
const FILLERS: [&str; 9] = ["total", "count", "number", "of", "총", "수", "개", "数", "個"];
const PUNCTUATION: &str = ":=,;()\"";
/// A longer line is a sentence.
const LONGEST: usize = 300;

#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    Total(usize),
    Start(TileKey),
}

/// How sure it is that a line is a field, and not a title. A surer line wins.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Form {
    /// `Mines 3`, which may as well number a puzzle.
    Bare,
    /// `3 mines`, `Mines = 3`.
    Loose,
    /// `mines: 3`.
    Exact,
}

#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub value: Value,
    pub form: Form,
    pub line: Line<'a>,
}

impl<'a> Field<'a> {
    /// None for a line that is no field.
    pub fn of(line: Line<'a>) -> Result<Option<Self>, Fault> {
        let field = |value, form| Ok(Some(Self { value, form, line }));
        if let Some(value) = line.field("mines") {
            let count = line.value(value, count).map_err(|error| error.advise(Remedy::Total))?;
            return field(Value::Total(count), Form::Exact);
        }
        if let Some(value) = line.field("start") {
            let tile = line.value(value, tile).map_err(|error| error.advise(Remedy::Start))?;
            return field(Value::Start(tile), Form::Exact);
        }
        let Some(words) = words(line.text.trim_start_matches("- ")) else { return Ok(None) };
        let is_name = |word: &String| TOTAL_NAMES.contains(&word.as_str());
        let is_bare = line.text.chars().all(|c| c.is_ascii_alphanumeric() || c == ' ');
        let total = |digits: &str| text::count(digits).map(Value::Total);
        let (value, form) = match &words[..] {
            [name, digits] if is_name(name) && is_bare => (total(digits), Form::Bare),
            [name, digits] | [digits, name] if is_name(name) => (total(digits), Form::Loose),
            [name, ..] if name == "start" => {
                (tile(&words[1..].join(",")).map(Value::Start), Form::Loose)
            }
            _ => return Ok(None),
        };
        value.map_or(Ok(None), |value| field(value, form))
    }

    /// Puts this field in `slot`, unless a surer one is there.
    pub fn keep_in(self, slot: &mut Option<Self>) -> Result<(), Fault> {
        match *slot {
            Some(other) if other.form > self.form => {}
            Some(other) if other.form == self.form && self.form != Form::Bare => {
                if self.form == Form::Exact || other.value != self.value {
                    return Err(Problem::Several.at(self.line.number).into());
                }
            }
            _ => *slot = Some(self),
        }
        Ok(())
    }
}

fn count(value: &str) -> Option<usize> {
    // A spreadsheet writes 3 as 3.0.
    let value = value.trim_end_matches([',', ';']).trim_end_matches(".0");
    text::count(value).or_else(|| text::count(&words(value)?.join(" ")))
}

fn tile(value: &str) -> Option<TileKey> {
    text::tile(value).or_else(|| text::tile(&words(value)?.join(",")))
}

/// The runs of letters and the runs of digits, in lower case and without fillers. None for text
/// with any other sign than plain punctuation.
fn words(text: &str) -> Option<Vec<String>> {
    if text.len() > LONGEST {
        return None;
    }
    // Any other dot or star may be a tile.
    let text = text.strip_suffix('.').filter(|rest| !rest.ends_with(' ')).unwrap_or(text);
    let text = if text.starts_with("**") { text.replacen("**", " ", 2) } else { text.into() };
    let symbols: Vec<char> = text.chars().map(|c| narrow(c).to_ascii_lowercase()).collect();
    let is_between = |symbol: &char| text::is_blank(*symbol) || PUNCTUATION.contains(*symbol);
    let mut words = Vec::new();
    for piece in symbols.split(is_between) {
        for run in piece.chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit()) {
            if !run.iter().all(|symbol| symbol.is_ascii_digit() || text::is_letter(*symbol)) {
                return None;
            }
            let word: String = run.iter().collect();
            if !FILLERS.contains(&word.as_str()) {
                words.push(word.trim_end_matches(['数', '수']).into());
            }
        }
    }
    Some(words)
}
