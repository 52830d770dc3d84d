//! The game on the board, as text and as links.

use chess_notation::{Score, fen, pgn};
use chess_rules::Color;
use serde::Serialize;

use super::Session;
use crate::{ActivityKind, line};

/// For the play page.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Link {
    pub query: Vec<(&'static str, String)>,
    /// For `#game=`.
    pub game: String,
}

impl Session {
    pub fn fen(&self) -> String {
        fen::write_standalone(self.table.position())
    }

    /// With a review's marks, and its better moves as variations.
    pub fn pgn(&self) -> String {
        let mut score = self.table.score.clone();
        if let Some(result) = line::result_by_rules(&score.game_at(score.end())) {
            score.tags.set("Result", result.into());
        }
        for finding in self.table.review.iter().flat_map(|review| &review.findings) {
            let before = line::node_at_ply(&score, finding.ply - 1);
            let marked = line::node_at_ply(&score, finding.ply);
            let glyphs = &mut score.node_mut(marked).notes_mut().glyphs;
            if glyphs.is_empty() {
                glyphs.push(finding.verdict.glyph());
            }
            if score.child_by(before, finding.better).is_none() {
                score.add(before, finding.better);
            }
        }
        pgn::write(&score)
    }

    /// It opens at the shown move, or where its variation leaves the main line. A puzzle's link
    /// opens the puzzle.
    pub fn link_to_game(&self) -> Link {
        let table = &self.table;
        let (score, node) = match table.activity.puzzle() {
            Some(puzzle) => (&puzzle.solution, puzzle.start),
            None => (&table.score, table.at()),
        };
        let main_line = score.line_after(Score::ROOT);
        let ply = main_line.zip(score.path(node)).take_while(|(main, own)| main == own).count();
        let (mode, text) = match table.activity.kind() {
            ActivityKind::Puzzle => (("kind", "puzzle"), pgn::write(score)),
            _ => (("opponent", "none"), self.pgn()),
        };
        let mut link = self.link(mode, without_unknown_tags(&text));
        link.query.push(("move", (ply as u32).to_string()));
        link
    }

    pub fn link_to_position(&self) -> Link {
        self.link(("opponent", "none"), self.fen())
    }

    fn link(&self, (name, value): (&'static str, &str), game: String) -> Link {
        let mut query = vec![(name, value.into())];
        if self.table.bottom == Color::Black {
            query.push(("side", "black".into()));
        }
        Link { query, game }
    }
}

/// A link is shorter without them. The result stays, so that a game with no moves is still a game.
fn without_unknown_tags(text: &str) -> String {
    let is_unknown =
        |line: &str| line.ends_with(" \"?\"]\n") || line.ends_with("\"????.??.??\"]\n");
    text.split_inclusive('\n').filter(|line| !(line.starts_with('[') && is_unknown(line))).collect()
}
