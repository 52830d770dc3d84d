//! The squares that a piece attacks.
//!
//! Sliding pieces use obstruction difference: one subtraction finds the stretch of a line between
//! the nearest pieces on either side. It needs 2 kB of tables, where magic bitboards need 700.

use crate::{Bitboard, Color, Piece, Role, Square};

type Steps = [(i8, i8)];

const KNIGHT_STEPS: &Steps = &[(1, 2), (2, 1), (2, -1), (1, -2)];
/// A rank, a file and the two diagonals.
const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Where up to `reach` of one of the steps lead, forwards or backwards.
const fn reachable(square: usize, steps: &Steps, reach: i8) -> Bitboard {
    let mut squares = 0;
    let mut step = 0;
    while step < steps.len() {
        let mut times = -reach;
        while times <= reach {
            let file = (square % 8) as i8 + steps[step].0 * times;
            let rank = (square / 8) as i8 + steps[step].1 * times;
            if times != 0 && 0 <= file && file < 8 && 0 <= rank && rank < 8 {
                squares |= 1 << (rank * 8 + file);
            }
            times += 1;
        }
        step += 1;
    }
    Bitboard(squares)
}

const fn table(steps: &Steps, reach: i8) -> [Bitboard; 64] {
    let mut table = [Bitboard::EMPTY; 64];
    let mut square = 0;
    while square < 64 {
        table[square] = reachable(square, steps, reach);
        square += 1;
    }
    table
}

static KNIGHT: [Bitboard; 64] = table(KNIGHT_STEPS, 1);
static KING: [Bitboard; 64] = table(&DIRECTIONS, 1);
/// For each direction, the line through each square, without that square.
static LINES: [[Bitboard; 64]; 4] = [
    table(&[DIRECTIONS[0]], 7),
    table(&[DIRECTIONS[1]], 7),
    table(&[DIRECTIONS[2]], 7),
    table(&[DIRECTIONS[3]], 7),
];

#[inline]
fn slide(direction: usize, from: Square, occupied: Bitboard) -> Bitboard {
    let line = LINES[direction][from.index()].0;
    let lower_squares = Bitboard::of(from).0 - 1;
    let below = occupied.0 & line & lower_squares;
    let above = occupied.0 & line & !lower_squares;
    let nearest_below = (1 << 63) >> (below | 1).leading_zeros();
    // The borrow runs from the nearest piece below to the nearest above, and flips those bits.
    Bitboard(line & (above ^ above.wrapping_sub(nearest_below)))
}

#[inline]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    slide(0, from, occupied) | slide(1, from, occupied)
}

#[inline]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    slide(2, from, occupied) | slide(3, from, occupied)
}

/// What a rook attacks on an empty board.
#[inline]
pub fn straights(from: Square) -> Bitboard {
    LINES[0][from.index()] | LINES[1][from.index()]
}

/// What a bishop attacks on an empty board.
#[inline]
pub fn diagonals(from: Square) -> Bitboard {
    LINES[2][from.index()] | LINES[3][from.index()]
}

#[inline]
pub fn knight(from: Square) -> Bitboard {
    KNIGHT[from.index()]
}

#[inline]
pub fn king(from: Square) -> Bitboard {
    KING[from.index()]
}

/// What all these pawns attack together.
#[inline]
pub fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    pawns.forward(color).sideways()
}

pub fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawns(piece.color, Bitboard::of(from)),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => bishop(from, occupied) | rook(from, occupied),
        Role::King => king(from),
    }
}

/// The whole line through both squares, without `from`. Empty if there is none.
#[inline]
pub fn line(from: Square, through: Square) -> Bitboard {
    for lines in &LINES {
        if lines[from.index()].has(through) {
            return lines[from.index()];
        }
    }
    Bitboard::EMPTY
}

/// The squares strictly between two on one line. Empty if they are on none.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    let span = Bitboard((!0 << a.index()) ^ (!0 << b.index()));
    line(a, b) & span & !Bitboard::of(b)
}
