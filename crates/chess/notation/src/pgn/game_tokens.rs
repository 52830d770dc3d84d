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

    /// Whether the token that the lexer has just read is still of this game.
    fn admits(&mut self, token: &Token) -> bool {
        let is_after_blank_line = self.lexer.breaks > 1;
        match *token {
            Token::Comment(_) if self.result.is_some() && is_after_blank_line => return false,
            Token::Comment(_) => {}
            _ if self.result.is_some() => return false,
            Token::Tag(_) => return false,
            _ if self.lexer.breaks > 0 && is_at_fen(self.lexer) => return false,
            Token::Number { is_first: true }
                if is_after_blank_line && self.has_moves && self.depth == 0 =>
            {
                return false;
            }
            Token::Move(_) => self.has_moves = true,
            Token::Open => self.depth += 1,
            Token::Close => self.depth = self.depth.saturating_sub(1),
            Token::Result(result) if self.depth == 0 => self.result = Some(result),
            _ => {}
        }
        true
    }
}

impl<'a> Iterator for GameTokens<'a> {
    type Item = Token<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Token<'a>> {
        let before = self.lexer.rest;
        let token = self.lexer.next();
        if let Some(token) = &token
            && self.admits(token)
        {
            return Some(*token);
        }
        self.lexer.rest = before;
        None
    }
}

fn is_at_fen(mut lexer: Lexer) -> bool {
    // Most lines begin with a move number, and need not be read twice.
    let is_numbered = matches!(lexer.from_token.as_bytes(), [_, b'.', ..] | [_, _, b'.', ..]);
    !is_numbered && bare_fen(lexer.retake_line()).is_some()
}
