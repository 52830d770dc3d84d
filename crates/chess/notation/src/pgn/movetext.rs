//! Builds one game's tree from its tokens, checking each move.

use std::mem::take;

use chess_rules::Position;

use super::lexer::Token;
use super::{Problem, comment};
use crate::alphabet::Alphabet;
use crate::san::{self, SanError, Written};
use crate::text::append;
use crate::{NodeId, Score};

/// How far one line has come.
#[derive(Clone, Copy)]
struct Line {
    node: NodeId,
    position: Position,
    /// Before its last move, which is where a variation starts. None until it has a move.
    previous: Option<Position>,
}

pub(super) struct Movetext<'a> {
    score: Score,
    alphabet: Alphabet,
    line: Line,
    /// The lines that the open variations interrupt.
    outer_lines: Vec<Line>,
    /// After a bracket, a comment is about the move that comes next.
    follows_bracket: bool,
    prefaces: Vec<&'a str>,
}

impl<'a> Movetext<'a> {
    pub fn new(start: Position, alphabet: Alphabet) -> Self {
        Self {
            score: Score::new(start),
            alphabet,
            line: Line { node: Score::ROOT, position: start, previous: None },
            outer_lines: Vec::new(),
            follows_bracket: false,
            prefaces: Vec::new(),
        }
    }

    /// Where the next move is due.
    pub fn position(&self) -> &Position {
        &self.line.position
    }

    pub fn is_in_variation(&self) -> bool {
        !self.outer_lines.is_empty()
    }

    pub fn add(&mut self, token: Token<'a>) -> Result<(), Problem> {
        match token {
            Token::Move(written) => return self.add_move(written),
            Token::Open => return self.open_variation(),
            Token::Close => {
                self.line = self.outer_lines.pop().ok_or(Problem::Brackets)?;
                self.follows_bracket = true;
            }
            Token::Comment(text) if self.follows_bracket => self.prefaces.push(text),
            Token::Comment(text) => comment::read(text, self.score.node_mut(self.line.node)),
            Token::Glyph(number) if self.line.previous.is_some() => {
                self.score.node_mut(self.line.node).notes_mut().glyphs.push(number);
            }
            Token::UnclosedComment => return Err(Problem::UnclosedComment),
            Token::Unknown => return Err(Problem::Unreadable),
            Token::Glyph(_) | Token::Number { .. } | Token::Result(_) | Token::Tag(_) => {}
        }
        Ok(())
    }

    fn add_move(&mut self, written: Written) -> Result<(), Problem> {
        let legal = match san::resolve(&self.line.position, written, self.alphabet) {
            Ok(legal) => legal,
            Err(SanError::Illegal(refusal)) => return Err(Problem::Illegal { refusal }),
            Err(SanError::ForeignLetter) => return Err(Problem::UnknownLetters),
            Err(SanError::Unreadable) => return Err(Problem::Unreadable),
        };
        if self.score.move_count() == Score::MOST_MOVES {
            return Err(Problem::TooManyMoves);
        }
        self.line.node = self.score.add(self.line.node, legal);
        self.line.previous = Some(self.line.position);
        self.line.position.play_unchecked(legal);
        if take(&mut self.follows_bracket) && !self.prefaces.is_empty() {
            self.read_prefaces();
            let notes = self.score.node_mut(self.line.node).notes_mut();
            append(&mut notes.preface, &take(&mut notes.comment));
        }
        Ok(())
    }

    fn read_prefaces(&mut self) {
        for text in take(&mut self.prefaces) {
            comment::read(text, self.score.node_mut(self.line.node));
        }
    }

    fn open_variation(&mut self) -> Result<(), Problem> {
        let (Some(position), Some(node)) = (self.line.previous, self.score.parent(self.line.node))
        else {
            return Err(Problem::Brackets);
        };
        if self.outer_lines.len() == Score::MOST_DEPTH {
            return Err(Problem::TooDeep);
        }
        self.outer_lines.push(self.line);
        self.line = Line { node, position, previous: None };
        self.follows_bracket = true;
        Ok(())
    }

    pub fn finish(mut self) -> Score {
        // No move came for them, so they are about the last one.
        self.read_prefaces();
        self.score
    }
}
