//! Moves in algebraic notation, such as `Nf3`, `exd8=Q+` and `O-O`.

mod written;

use std::fmt;

use chess_rules::{Bitboard, Move, Position, Reason, Refusal, Role, Square, Wing};

pub(crate) use self::written::Written;
use self::written::{Sign, Step};
use crate::alphabet::Alphabet;
use crate::text::{is_space, trim};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SanError {
    Unreadable,
    /// It names a piece by a letter of another language.
    ForeignLetter,
    Illegal(Refusal),
}

/// One move in English letters or figurines. Long forms such as `g1f3` and `Ng1-f3` read too.
///
/// # Errors
/// When it is no move, or no legal one.
pub fn read(position: &Position, text: &str) -> Result<Move, SanError> {
    let is_decoration = |symbol| is_space(symbol) || "+#!?†‡".contains(symbol);
    match Written::at_start_of(trim(text)) {
        Some((Written::Null, _)) | None => Err(SanError::Unreadable),
        Some((written, rest)) => match rest.trim_matches(is_decoration) {
            "" | "e.p." | "ep" => resolve(position, written, Alphabet::ENGLISH),
            _ => Err(SanError::Unreadable),
        },
    }
}

pub(crate) fn resolve(
    position: &Position,
    written: Written,
    alphabet: Alphabet,
) -> Result<Move, SanError> {
    let role_of = |sign| match sign {
        Some(Sign::Letter(letter)) => {
            alphabet.role(letter).map(Some).ok_or(SanError::ForeignLetter)
        }
        Some(Sign::Figurine(role)) => Ok(Some(role)),
        None => Ok(None),
    };
    let found = match written {
        Written::Castling(wing) => position.castling_move(wing),
        Written::Null => match position.checkers().first() {
            Some(checker) => Err(Refusal::new(Reason::InCheck, Role::King, checker)),
            None => Ok(Move::NULL),
        },
        Written::Step(step) => find(
            position,
            step,
            role_of(step.piece)?,
            role_of(step.promotion)?.unwrap_or(Role::Pawn),
        ),
    };
    found.map_err(SanError::Illegal)
}

fn find(
    position: &Position,
    step: Step,
    named: Option<Role>,
    promotion: Role,
) -> Result<Move, Refusal> {
    let to = step.to;
    if let (Some(file), Some(rank)) = (step.from_file, step.from_rank) {
        let from = Square::new(file, rank);
        if let Some(role) = named.filter(|&role| position.board().role_at(from) != Some(role)) {
            return Err(Refusal::new(Reason::OutOfReach, role, to));
        }
        let attempt = position.move_meant(from, to).promoting(promotion);
        return position.check(attempt).map(|()| attempt);
    }

    let role = named.unwrap_or(Role::Pawn);
    let mut origins = step.from_rank.map_or(Bitboard::FULL, Bitboard::rank);
    if let Some(file) = step.from_file.or((role == Role::Pawn).then_some(to.file())) {
        origins &= Bitboard::file(file);
    }
    let movers = position.movers_to(role, to) & origins;
    let Some(from) = movers.first() else {
        if step.may_be_bishop {
            let step = Step { from_file: None, may_be_bishop: false, ..step };
            return find(position, step, Some(Role::Bishop), promotion);
        }
        return Err(best_refusal(position, role, origins, to));
    };
    if movers.has_several() {
        return Err(Refusal::new(Reason::Ambiguous, role, to));
    }
    let attempt = Move::new(from, to).promoting(promotion);
    if promotion != Role::Pawn || (role == Role::Pawn && Bitboard::BACK_RANKS.has(to)) {
        position.check(attempt)?;
    }
    Ok(attempt)
}

/// Of the pieces that the writer may have meant, the reason of the one that comes nearest.
fn best_refusal(position: &Position, role: Role, origins: Bitboard, to: Square) -> Refusal {
    let nearness = |refusal: Refusal| match refusal.reason {
        Reason::OutOfReach => 0,
        Reason::Blocked => 1,
        _ => 2,
    };
    let mut best = Refusal::new(Reason::OutOfReach, role, to);
    for from in position.board().pieces(position.turn(), role) & origins {
        if let Err(refusal) = position.check(Move::new(from, to))
            && nearness(refusal) > nearness(best)
        {
            best = refusal;
        }
    }
    best
}

/// The move must be legal, or the null move, which is `--`.
pub fn write(position: &Position, legal: Move) -> String {
    let (from, to) = (legal.from(), legal.to());
    let Some(role) = position.board().role_at(from).filter(|_| legal != Move::NULL) else {
        return "--".into();
    };
    let mut text = String::new();
    if let Some(wing) = position.castling_wing(legal) {
        text.push_str(if wing == Wing::King { "O-O" } else { "O-O-O" });
    } else {
        let takes = position.captured_by(legal).is_some();
        if role != Role::Pawn {
            text.push(role.letter());
            distinguish(from, position.movers_to(role, to) ^ Bitboard::of(from), &mut text);
        } else if takes {
            text.push(from.file_letter());
        }
        if takes {
            text.push('x');
        }
        to.push_name(&mut text);
        if let Some(role) = legal.promotion() {
            text.push('=');
            text.push(role.letter());
        }
    }
    let after = position.after(legal);
    if after.is_check() {
        text.push(if after.is_checkmate() { '#' } else { '+' });
    }
    text
}

/// By its file if that is enough, or else by its rank, or else by both.
fn distinguish(from: Square, rivals: Bitboard, text: &mut String) {
    let shares_file = rivals.meets(Bitboard::file(from.file()));
    let shares_rank = rivals.meets(Bitboard::rank(from.rank()));
    if !rivals.is_empty() && (!shares_file || shares_rank) {
        text.push(from.file_letter());
    }
    if shares_file {
        text.push(from.rank_digit());
    }
}

impl fmt::Display for SanError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unreadable => formatter.write_str("that is not a move"),
            Self::ForeignLetter => formatter.write_str("the piece letters are K, Q, R, B and N"),
            Self::Illegal(refusal) => refusal.fmt(formatter),
        }
    }
}

impl std::error::Error for SanError {}
