//! Moves as two squares, such as `e2e4` and `e7e8q`, which is how engines write them.

use chess_rules::{Move, Position, Role, Square};

/// None unless it is a legal move. Castling may be `e1g1` or `e1h1`.
pub fn read(position: &Position, text: &str) -> Option<Move> {
    let from = Square::named(text.get(..2)?)?;
    let to = Square::named(text.get(2..4)?)?;
    let role = match text.as_bytes()[4..] {
        [] => Role::Pawn,
        [letter] => Role::from_letter(letter.into())?,
        _ => return None,
    };
    let attempt = position.move_meant(from, to).promoting(role);
    position.legal_moves().contains(attempt).then_some(attempt)
}

/// Castling is the king's own move in ordinary chess, and its move onto the rook in Chess960.
pub fn write(position: &Position, legal: Move) -> String {
    if legal == Move::NULL {
        return "0000".into();
    }
    let to = if position.setup().is_chess960 { legal.to() } else { position.destination(legal) };
    let mut text = String::new();
    legal.from().push_name(&mut text);
    to.push_name(&mut text);
    if let Some(role) = legal.promotion() {
        text.push(role.letter().to_ascii_lowercase());
    }
    text
}
