//! The move list. It grows with the game, so it is in no report.

use chess_notation::{NodeId, Score, san};
use chess_rules::{Color, Position};
use serde::Serialize;

use crate::table::Table;
use crate::{Heading, Verdict};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Listing {
    pub heading: Heading,
    /// The comment before the first move.
    pub introduction: String,
    /// In the order of PGN: a move, its variations, and then what follows it.
    pub moves: Vec<ListedMove>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ListedMove {
    pub node: usize,
    /// How many variations it lies within.
    pub depth: usize,
    pub opens_variation: bool,
    pub number: u16,
    pub color: Color,
    pub san: String,
    pub glyphs: Vec<u8>,
    pub preface: String,
    pub comment: String,
    pub verdict: Option<Verdict>,
}

impl ListedMove {
    /// `before` is the position in which it was played.
    pub(crate) fn new(score: &Score, node: NodeId, before: &Position) -> Self {
        let notes = score.node(node).notes().cloned().unwrap_or_default();
        Self {
            node,
            depth: 0,
            opens_variation: false,
            number: before.setup().move_number,
            color: before.turn(),
            san: san::write(before, score.node(node).played),
            glyphs: notes.glyphs,
            preface: notes.preface,
            comment: notes.comment,
            verdict: None,
        }
    }
}

impl Listing {
    pub(crate) fn of(Table { score, review, .. }: &Table) -> Self {
        let mut moves = Vec::new();
        list_line(score, Score::ROOT, *score.start(), 0, &mut moves);
        if let Some(review) = review {
            for (ply, listed) in (1..).zip(moves.iter_mut().filter(|listed| listed.depth == 0)) {
                listed.verdict = review.finding_at(ply).map(|finding| finding.verdict);
            }
        }
        let introduction = score.node(Score::ROOT).notes().map(|notes| notes.comment.clone());
        Self { heading: Heading::of(score), introduction: introduction.unwrap_or_default(), moves }
    }
}

fn list_line(
    score: &Score,
    mut parent: NodeId,
    mut position: Position,
    depth: usize,
    moves: &mut Vec<ListedMove>,
) {
    while let Some(node) = score.next(parent) {
        moves.push(ListedMove { depth, ..ListedMove::new(score, node, &position) });
        for variation in score.children(parent).skip(1) {
            let first = ListedMove::new(score, variation, &position);
            moves.push(ListedMove { depth: depth + 1, opens_variation: true, ..first });
            let after = position.after(score.node(variation).played);
            list_line(score, variation, after, depth + 1, moves);
        }
        position.play_unchecked(score.node(node).played);
        parent = node;
    }
}
