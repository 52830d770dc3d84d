//! FEN: a position on one line. Chess960's rights may be `KQkq` or the rooks' files.

use std::fmt;

use chess_rules::{Bitboard, Board, Color, Piece, Position, Role, Setup, SetupError, Square, Wing};
use serde::Serialize;

/// The field that cannot be read, or what is wrong with the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum FenError {
    Placement,
    Turn,
    Castling,
    EnPassant,
    Counters,
    #[serde(untagged)]
    Setup(SetupError),
}

/// Fields after the first may be missing. A right or an en passant square that is impossible is
/// dropped. It is Chess960 if its rights are file letters, or are all four and fit no other game.
///
/// # Errors
/// When a field cannot be read, or the position cannot be played.
pub fn read(text: &str) -> Result<Position, FenError> {
    read_as(text, false)
}

/// For a position that is known to be from Chess960, where `KQkq` mean the outermost rooks.
///
/// # Errors
/// As for [`read`].
pub fn read_chess960(text: &str) -> Result<Position, FenError> {
    read_as(text, true)
}

fn read_as(text: &str, is_chess960: bool) -> Result<Position, FenError> {
    let mut fields =
        text.split([' ', '\t', '\r', '\n', '\u{a0}']).filter(|field| !field.is_empty());
    let mut next_or = |default| match fields.next() {
        Some("–" | "—") => "-",
        field => field.unwrap_or(default),
    };
    let board = read_placement(next_or("")).ok_or(FenError::Placement)?;
    let turn = match next_or("w") {
        "w" | "W" => Color::White,
        "b" | "B" => Color::Black,
        _ => return Err(FenError::Turn),
    };
    let rights = next_or("-");
    let en_passant = match next_or("-") {
        "-" => None,
        name => Some(Square::named(name).ok_or(FenError::EnPassant)?),
    };
    let (Ok(quiet_plies), Ok(move_number), "") =
        (next_or("0").parse(), next_or("1").parse(), next_or(""))
    else {
        return Err(FenError::Counters);
    };
    let mut setup = Setup {
        board,
        turn,
        castling_rooks: Bitboard::EMPTY,
        en_passant,
        quiet_plies,
        move_number,
        is_chess960,
    };
    read_rights(rights, &mut setup)?;
    Position::from_setup(setup).map_err(FenError::Setup)
}

fn read_placement(text: &str) -> Option<Board> {
    let mut board = Board::default();
    let (mut file, mut rank) = (0, 7_u8);
    for symbol in text.strip_suffix('/').unwrap_or(text).bytes() {
        match symbol {
            b'/' if file == 8 => {
                file = 0;
                rank = rank.checked_sub(1)?;
            }
            b'1'..=b'8' if file < 8 => file += symbol - b'0',
            _ if file < 8 => {
                board.put(Square::new(file, rank), Piece::from_letter(symbol.into())?);
                file += 1;
            }
            _ => return None,
        }
    }
    (file == 8 && rank == 0).then_some(board)
}

fn read_rights(text: &str, setup: &mut Setup) -> Result<(), FenError> {
    let mut corners = Bitboard::EMPTY;
    for letter in text.bytes().filter(|&letter| letter != b'-') {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        let wing = match letter.to_ascii_lowercase() {
            b'k' => Wing::King,
            b'q' => Wing::Queen,
            file @ b'a'..=b'h' => {
                setup.castling_rooks |= Bitboard::of(Square::new(file - b'a', color.rank(0)));
                setup.is_chess960 = true;
                continue;
            }
            _ => return Err(FenError::Castling),
        };
        corners |= Bitboard::of(wing.corner(color));
        if let Some(rook) = outermost_rook(&setup.board, color, wing) {
            setup.castling_rooks |= Bitboard::of(rook);
        }
    }
    setup.is_chess960 |= has_shuffled_start(setup);
    if !setup.is_chess960 {
        setup.castling_rooks = corners;
    }
    Ok(())
}

/// Whether the kings and all four castling rooks face each other, off their ordinary squares.
/// Less than that is more likely a `KQkq` that someone forgot to change.
fn has_shuffled_start(setup: &Setup) -> bool {
    let rooks = setup.castling_rooks;
    let kings = setup.board.by_role(Role::King);
    let is_mirrored = |squares: Bitboard| squares.0 == squares.0.swap_bytes();
    let is_ordinary = rooks == Setup::standard().castling_rooks && kings.meets(Bitboard::file(4));
    rooks.len() == 4 && is_mirrored(rooks) && is_mirrored(kings) && !is_ordinary
}

fn outermost_rook(board: &Board, color: Color, wing: Wing) -> Option<Square> {
    let king = (board.pieces(color, Role::King) & Bitboard::rank(color.rank(0))).first()?;
    let rooks = board.pieces(color, Role::Rook) & wing.beside(king);
    if wing == Wing::King { rooks.last() } else { rooks.first() }
}

/// All six fields. A right is a file letter only where `K` or `Q` would mean another rook.
pub fn write(position: &Position) -> String {
    write_with(position, false)
}

/// For where nothing else says that it is Chess960: with file letters, if [`read`] needs them.
pub fn write_standalone(position: &Position) -> String {
    let text = write(position);
    if read(&text) == Ok(*position) { text } else { write_with(position, true) }
}

fn write_with(position: &Position, always_files: bool) -> String {
    let setup = position.setup();
    let mut text = String::new();
    write_placement(&setup.board, &mut text);
    text.push_str(if setup.turn == Color::White { " w " } else { " b " });
    for color in Color::ALL {
        for wing in Wing::ALL {
            let Some(rook) = position.castling_rook(color, wing) else { continue };
            let is_outermost = outermost_rook(&setup.board, color, wing) == Some(rook);
            let letter = match wing {
                _ if always_files || !is_outermost => rook.file_letter(),
                Wing::King => 'k',
                Wing::Queen => 'q',
            };
            text.push(if color == Color::White { letter.to_ascii_uppercase() } else { letter });
        }
    }
    text.push_str(if setup.castling_rooks.is_empty() { "- " } else { " " });
    match setup.en_passant {
        Some(square) => square.push_name(&mut text),
        None => text.push('-'),
    }
    for counter in [setup.quiet_plies, setup.move_number] {
        text.push(' ');
        text.push_str(&u32::from(counter).to_string());
    }
    text
}

fn write_placement(board: &Board, text: &mut String) {
    for rank in (0..8).rev() {
        let mut gap = 0;
        for file in 0..8 {
            let piece = board.piece_at(Square::new(file, rank));
            gap += u8::from(piece.is_none());
            if gap > 0 && (piece.is_some() || file == 7) {
                text.push(char::from(b'0' + gap));
                gap = 0;
            }
            if let Some(piece) = piece {
                text.push(piece.letter());
            }
        }
        if rank > 0 {
            text.push('/');
        }
    }
}

impl fmt::Display for FenError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Placement => "a FEN needs eight ranks of eight squares, in the letters KQRBNP",
            Self::Turn => "the side to move must be w or b",
            Self::Castling => "castling rights must be -, or among KQkq, or file letters",
            Self::EnPassant => "the en passant field must be - or a square",
            Self::Counters => "a FEN ends with two whole numbers, up to 65535",
            Self::Setup(error) => return error.fmt(formatter),
        })
    }
}

impl std::error::Error for FenError {}
