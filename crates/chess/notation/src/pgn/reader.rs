//! Finds the games of a file, and the language of each.

use std::ops::Range;

use chess_rules::Position;

use super::game_tokens::GameTokens;
use super::heading::{read_tags, start_of};
use super::lexer::{Lexer, Token};
use super::movetext::Movetext;
use super::{Fault, Problem};
use crate::Score;
use crate::alphabet::Alphabet;
use crate::text::words;

/// A fault quotes this many characters.
const LONGEST_QUOTE: usize = 24;

/// One game of a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// With a fault, the game up to there.
    pub score: Score,
    pub fault: Option<Fault>,
    /// The bytes of the file that hold it.
    pub span: Range<usize>,
}

/// The games of a file, one at a time. A fault in one does not harm the next. A FEN on a line of
/// its own stands for the tag, so a bare FEN is a game with no moves.
#[derive(Clone)]
pub struct Reader<'a> {
    length: usize,
    lexer: Lexer<'a>,
    games: usize,
    /// The last game's, which is tried first.
    alphabet: Alphabet,
}

/// One game's moves, as one alphabet reads them.
struct Reading<'a> {
    score: Score,
    fault: Option<Fault>,
    /// Past the game's last token, even if there was a fault.
    lexer: Lexer<'a>,
    result: Option<&'static str>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { length: text.len(), lexer: Lexer::new(text), games: 0, alphabet: Alphabet::ENGLISH }
    }

    fn offset(&self) -> usize {
        self.length - self.lexer.rest.len()
    }

    fn read_moves(&self, start: Position, alphabet: Alphabet) -> Reading<'a> {
        let mut movetext = Movetext::new(start, alphabet);
        let mut tokens = GameTokens::new(self.lexer);
        let mut fault = None;
        while let Some(token) = tokens.next() {
            if fault.is_none()
                && let Err(problem) = movetext.add(token)
            {
                let word = words(tokens.lexer.from_token).next().unwrap_or_default();
                let offset = self.length - tokens.lexer.from_token.len();
                fault = Some(self.fault(problem, movetext.position(), word, offset));
            }
        }
        if fault.is_none() && movetext.is_in_variation() {
            fault = Some(self.fault(Problem::Brackets, movetext.position(), "(", self.offset()));
        }
        Reading { score: movetext.finish(), fault, lexer: tokens.lexer, result: tokens.result }
    }

    /// Only a language that has all of the game's letters is tried, so that none is misread.
    fn read_in_own_language(&mut self, start: Position) -> Reading<'a> {
        let first = self.read_moves(start, self.alphabet);
        if first.fault.is_none() {
            return first;
        }
        let letters = self.piece_letters();
        if Alphabet::ENGLISH.covers(&letters) {
            let mut english = self.read_moves(start, Alphabet::ENGLISH);
            let is_french =
                letters == b"R" && self.read_moves(start, Alphabet::FRENCH).fault.is_none();
            if is_french {
                english.blame(Problem::AmbiguousLetters);
            }
            self.alphabet = Alphabet::ENGLISH;
            return english;
        }

        let mut best: Option<Reading> = None;
        for alphabet in Alphabet::FOREIGN.into_iter().filter(|alphabet| alphabet.covers(&letters)) {
            let reading = self.read_moves(start, alphabet);
            match &best {
                Some(other) if other.score.move_count() > reading.score.move_count() => {}
                Some(other) if other.score.move_count() == reading.score.move_count() => {
                    if other.score != reading.score {
                        return self.read_until_foreign(start, Problem::AmbiguousLetters);
                    }
                }
                _ => {
                    self.alphabet = alphabet;
                    best = Some(reading);
                }
            }
        }
        best.unwrap_or_else(|| self.read_until_foreign(start, Problem::UnknownLetters))
    }

    fn read_until_foreign(&self, start: Position, problem: Problem) -> Reading<'a> {
        let mut reading = self.read_moves(start, Alphabet::ENGLISH);
        reading.blame(problem);
        reading
    }

    /// Each once.
    fn piece_letters(&self) -> Vec<u8> {
        let mut letters = Vec::new();
        for token in GameTokens::new(self.lexer) {
            let Token::Move(written) = token else { continue };
            for letter in written.letters() {
                if !letters.contains(&letter) {
                    letters.push(letter);
                }
            }
        }
        letters
    }

    fn fault(&self, problem: Problem, position: &Position, text: &str, offset: usize) -> Fault {
        Fault {
            problem,
            game: self.games,
            move_number: position.setup().move_number,
            turn: position.turn(),
            text: text.trim_end_matches(')').chars().take(LONGEST_QUOTE).collect(),
            offset,
        }
    }
}

impl Reading<'_> {
    /// Puts a move's fault down to the letters, if a letter can be its cause.
    fn blame(&mut self, problem: Problem) {
        if let Some(fault) = &mut self.fault
            && matches!(fault.problem, Problem::Illegal { .. } | Problem::UnknownLetters)
            && (fault.problem == Problem::UnknownLetters || fault.text.starts_with('R'))
        {
            fault.problem = problem;
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let from = self.offset();
        if self.games == 0 && self.lexer.rest.bytes().take(64).any(|byte| byte == 0) {
            self.games = 1;
            self.lexer = Lexer::new("");
            let start = Position::standard();
            let fault = Some(self.fault(Problem::NotText, &start, "", 0));
            return Some(Entry { score: Score::new(start), fault, span: 0..self.length });
        }
        let mut tags = read_tags(&mut self.lexer);
        if tags.iter().len() == 0 {
            // Comments alone are no game.
            let mut ahead = self.lexer;
            ahead.find(|token| !matches!(token, Token::Comment(_)))?;
        }
        self.games += 1;

        let mut reading = match start_of(&tags) {
            Ok(start) => self.read_in_own_language(start),
            Err(problem) => {
                let start = Position::standard();
                let variant = tags.get("Variant").unwrap_or_default();
                let fault = self.fault(problem, &start, variant, from);
                let passed = self.read_moves(start, self.alphabet);
                Reading { score: Score::new(start), fault: Some(fault), ..passed }
            }
        };
        self.lexer = reading.lexer;
        let tagged = Lexer::new(tags.get("Result").unwrap_or_default()).next();
        let result = match (reading.result, tagged) {
            (None | Some("*"), Some(Token::Result(result))) => result,
            (ending, _) => ending.unwrap_or("*"),
        };
        tags.set("Result", result.into());
        reading.score.tags = tags;
        Some(Entry { score: reading.score, fault: reading.fault, span: from..self.offset() })
    }
}
