//! What comes before a game's moves: tags, a bare FEN, and titles that someone typed.

use chess_rules::{Position, Setup};

use super::Problem;
use super::fault::MOST_TAGS;
use super::lexer::{Lexer, Token};
use super::writer::is_automatic;
use crate::san::Written;
use crate::text::{trim, words};
use crate::{Tags, fen};

/// Reads the tags, and passes over any titles among them.
pub(super) fn read_tags(lexer: &mut Lexer) -> Tags {
    let mut tags = Tags::default();
    loop {
        let mut ahead = *lexer;
        let Some(token) = ahead.next() else { return tags };
        if let Token::Tag(tag) = token {
            // A game may be tags and nothing else. Its end shows when its first tag comes again.
            let is_first = |(name, _): (&str, &str)| name.eq_ignore_ascii_case(tag.name);
            if tags.iter().next().is_some_and(is_first) && ahead.breaks > 1 {
                return tags;
            }
            if !has_too_many(&tags) {
                tags.set(tag.name, tag.value());
            }
        } else {
            let line = ahead.retake_line();
            if let Some(fen) = bare_fen(line) {
                if tags.get("FEN").is_some() {
                    return tags;
                }
                tags.set("FEN", fen.into());
            } else if !is_title(*lexer, line, ahead) {
                return tags;
            }
        }
        *lexer = ahead;
    }
}

/// Those that writing adds do not count, so that whatever was read can be written and read again.
fn has_too_many(tags: &Tags) -> bool {
    let counted = tags.iter().filter(|(name, _)| !is_automatic(name));
    tags.iter().len() > MOST_TAGS && counted.count() > MOST_TAGS
}

pub(super) fn start_of(tags: &Tags) -> Result<Position, Problem> {
    if has_too_many(tags) {
        return Err(Problem::TooManyTags);
    }
    let variant = tags.known("Variant").unwrap_or("chess");
    let mentions = |words: &[&str]| {
        let is_at = |part: &[u8], word: &str| part.eq_ignore_ascii_case(word.as_bytes());
        words
            .iter()
            .any(|word| variant.as_bytes().windows(word.len()).any(|part| is_at(part, word)))
    };
    let is_chess960 = mentions(&["960", "fis", "freestyle"]);
    let is_ordinary = variant.eq_ignore_ascii_case("chess")
        || mentions(&["standard", "normal", "classic", "position"]);
    if !is_chess960 && !is_ordinary {
        return Err(Problem::Variant);
    }
    let start = match (tags.known("FEN"), is_chess960) {
        (Some(text), true) => fen::read_chess960(text),
        (Some(text), false) => fen::read(text),
        (None, true) => Ok(Position::chess960(Setup::STANDARD_NUMBER)),
        (None, false) => Ok(Position::standard()),
    };
    start.map_err(|error| Problem::BadFen { error })
}

/// A FEN with a rank too many or too few counts too, so that it is refused as one.
pub(super) fn bare_fen(line: &str) -> Option<&str> {
    let is_label = line.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("fen"));
    let fen = if is_label { line.get(3..)?.trim_start_matches(':') } else { line };
    let fen = trim(fen).trim_matches('"');
    let placement = words(fen).next()?;
    let is_plain = placement.bytes().all(|byte| byte == b'/' || byte.is_ascii_alphanumeric());
    (is_plain && placement.bytes().filter(|&byte| byte == b'/').count() >= 4).then_some(fen)
}

/// Whether a line before the moves is only words. `at` is before it, and `after` past it.
fn is_title(mut at: Lexer, line: &str, mut after: Lexer) -> bool {
    let opens_moves = match at.next() {
        Some(Token::Number { .. }) if at.from_token.starts_with("1.") => true,
        Some(Token::Number { .. }) => matches!(at.next(), Some(Token::Move(_) | Token::Comment(_))),
        Some(Token::Result(_)) => words(line).nth(1).is_none(),
        Some(Token::Move(chess_move)) => chess_move != Written::Null,
        Some(Token::Comment(_)) => !matches!(at.next(), Some(Token::Tag(_))),
        token => matches!(token, Some(Token::UnclosedComment)),
    };
    // Moves after a word that is none are a fault, unless they only name the game that follows.
    let has_move = || Lexer::new(line).any(|token| matches!(token, Token::Move(Written::Step(_))));
    let mut introduces =
        || matches!(after.next(), Some(Token::Tag(_) | Token::Number { is_first: true }));
    !opens_moves && (!has_move() || introduces())
}
