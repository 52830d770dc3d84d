//! Where one game ends and the next begins.

use super::heading::bare_fen;
use super::lexer::{Lexer, Token};

/// The tokens of one game's moves. They end after its result, or where another game begins.
pub(super) struct GameTokens<'a> {
    pub lexer: Lexer<'a>,
    depth: usize,
    has_moves: bool,
    pub result: Option<&'static str>,
}

impl<'a> GameTokens<'a> {
    pub fn new(lexer: Lexer<'a>) -> Self {
        Self { lexer, depth: 0, has_moves: false, result: None }
    }
}

impl<'a> Iterator for GameTokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut ahead = self.lexer;
        let token = ahead.next()?;
        let is_after_blank_line = ahead.breaks > 1;
        match token {
            Token::Comment(_) if self.result.is_some() && is_after_blank_line => return None,
            Token::Comment(_) => {}
            _ if self.result.is_some() => return None,
            Token::Tag(_) => return None,
            _ if ahead.breaks > 0 && is_at_fen(ahead) => return None,
            Token::Number { is_first: true }
                if is_after_blank_line && self.has_moves && self.depth == 0 =>
            {
                return None;
            }
            Token::Move(_) => self.has_moves = true,
            Token::Open => self.depth += 1,
            Token::Close => self.depth = self.depth.saturating_sub(1),
            Token::Result(result) if self.depth == 0 => self.result = Some(result),
            _ => {}
        }
        self.lexer = ahead;
        Some(token)
    }
}

fn is_at_fen(mut lexer: Lexer) -> bool {
    // Nearly every line is of moves, and has no slash.
    let line = lexer.retake_line();
    line.as_bytes().contains(&b'/') && bare_fen(line).is_some()
}
