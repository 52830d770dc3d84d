//! Writes a game in PGN's export format.

use std::mem::take;

use chess_rules::{Color, Position};

use super::{comment, tag};
use crate::text::words;
use crate::{NodeId, Score, fen, san};

/// The tags that the standard wants first, each with its value for unknown.
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];
/// These follow from the starting position.
const DERIVED: [&str; 3] = ["Variant", "SetUp", "FEN"];
const LONGEST_LINE: usize = 79;

/// Whether it is one of the tags that are written whether the score has them or not.
pub(super) fn is_automatic(name: &str) -> bool {
    let mut automatic = ROSTER.iter().map(|(name, _)| name).chain(&DERIVED);
    automatic.any(|other| other.eq_ignore_ascii_case(name))
}

pub fn write(score: &Score) -> String {
    let mut text = String::new();
    write_tags(score, &mut text);
    text.push('\n');
    let mut writer =
        Writer { score, line_start: text.len(), text, needs_number: true, opens_variation: false };
    writer.comment(&comment::write(score.node(Score::ROOT)));
    writer.line_after(Score::ROOT, *score.start());
    writer.word(score.result());
    writer.text.push('\n');
    writer.text
}

fn write_tags(score: &Score, text: &mut String) {
    for (name, unknown) in ROSTER {
        tag::write(name, score.tags.get(name).unwrap_or(unknown), text);
    }
    for (name, value) in score.tags.iter() {
        if !is_automatic(name) {
            tag::write(name, value, text);
        }
    }
    let start = score.start();
    if start.setup().is_chess960 {
        tag::write("Variant", "Chess960", text);
    }
    if *start != Position::standard() {
        tag::write("SetUp", "1", text);
        tag::write("FEN", &fen::write(start), text);
    }
}

struct Writer<'a> {
    score: &'a Score,
    text: String,
    line_start: usize,
    /// Whether something has come between a move of Black's and the number before it.
    needs_number: bool,
    /// Whether the next word begins a variation.
    opens_variation: bool,
}

impl Writer<'_> {
    fn line_after(&mut self, mut parent: NodeId, mut position: Position) {
        let score = self.score;
        while let Some(node) = score.next(parent) {
            self.one_move(node, &position);
            for variation in score.children(parent).skip(1) {
                self.opens_variation = true;
                self.needs_number = true;
                self.one_move(variation, &position);
                self.line_after(variation, position.after(score.node(variation).played));
                self.text.push(')');
                self.needs_number = true;
            }
            position.play_unchecked(score.node(node).played);
            parent = node;
        }
    }

    fn one_move(&mut self, id: NodeId, position: &Position) {
        let node = self.score.node(id);
        self.comment(node.notes().map_or("", |notes| &notes.preface));
        let mut word = String::new();
        let is_white = position.turn() == Color::White;
        if is_white || self.needs_number {
            word = u32::from(position.setup().move_number).to_string();
            word.push_str(if is_white { ". " } else { "... " });
        }
        word.push_str(&san::write(position, node.played));
        self.word(&word);
        self.needs_number = false;
        for &glyph in node.notes().map_or(&[][..], |notes| &notes.glyphs) {
            self.word(&["$", &u32::from(glyph).to_string()].concat());
        }
        self.comment(&comment::write(node));
    }

    fn comment(&mut self, text: &str) {
        for (index, word) in words(text).enumerate() {
            self.word(&[if index == 0 { "{" } else { "" }, word].concat());
        }
        if !text.is_empty() {
            self.text.push('}');
            self.needs_number = true;
        }
    }

    fn word(&mut self, word: &str) {
        let column = self.text.len() - self.line_start;
        // At the start of a line, readers take these for a tag and for an escape.
        let may_start_line = !word.starts_with(['[', '%']);
        let opening = if take(&mut self.opens_variation) { "(" } else { "" };
        if column > 0 && column + 1 + opening.len() + word.len() > LONGEST_LINE && may_start_line {
            self.text.push('\n');
            self.line_start = self.text.len();
        } else if column > 0 {
            self.text.push(' ');
        }
        self.text.push_str(opening);
        self.text.push_str(word);
    }
}
