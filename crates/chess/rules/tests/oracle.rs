//! Seeded random games, ordinary and Chess960, beside cozy-chess.

use std::collections::BTreeSet;

use chess_notation::fen;
use chess_rules::{Bitboard, Game, Move, Position, Reason, Role, Square, Status, perft};
use cozy_chess::{Board, GameStatus};
use fastrand::Rng;

fn name(played: Move) -> String {
    let promotion = played.promotion().map(|role| role.letter().to_ascii_lowercase());
    format!("{}{}{}", played.from(), played.to(), String::from_iter(promotion))
}

fn their_moves(board: &Board) -> Vec<cozy_chess::Move> {
    let mut moves = Vec::new();
    board.generate_moves(|some| {
        moves.extend(some);
        false
    });
    moves
}

/// Calls `check` at every position of some random games.
fn in_random_games(games: u64, mut check: impl FnMut(&Game, &Board, &mut Rng)) {
    for seed in 0..games {
        let mut random = Rng::with_seed(seed);
        let (start, mut board) = match random.u16(..1920) {
            960.. => (Position::standard(), Board::default()),
            number => (Position::chess960(number), Board::chess960_startpos(number.into())),
        };
        let mut game = Game::new(start);
        while game.moves().len() < 300 && game.position().setup().quiet_plies < 100 {
            check(&game, &board, &mut random);
            let Some(played) = random.choice(game.position().legal_moves().to_vec()) else { break };
            game.play(played).unwrap();
            board.play(name(played).parse().unwrap());
        }
    }
}

#[test]
fn moves_checks_and_endings_agree() {
    let (mut castlings, mut en_passants, mut mates) = (0, 0, 0);
    in_random_games(400, |game, board, _| {
        let position = game.position();
        let (text, moves) = (fen::write(position), position.legal_moves());
        let ours: BTreeSet<String> = moves.to_vec().into_iter().map(name).collect();
        assert_eq!(ours, their_moves(board).iter().map(ToString::to_string).collect(), "{text}");
        assert_eq!(moves.len(), ours.len(), "{text}");
        assert_eq!(position.checkers().0, board.checkers().0, "{text}");
        assert_eq!(game.status() == Status::Checkmate, board.status() == GameStatus::Won);
        // Their FEN names an en passant square even when no pawn can take there.
        assert_eq!(fen::read_chess960(&format!("{board:#}")), fen::read_chess960(&text));
        let has_en_passant = moves.to_vec().into_iter().any(|legal| position.is_en_passant(legal));
        assert_eq!(position.setup().en_passant.is_some(), has_en_passant, "{text}");

        castlings += moves.to_vec().into_iter().filter_map(|m| position.castling_wing(m)).count();
        en_passants += usize::from(has_en_passant);
        mates += usize::from(position.is_checkmate());
    });
    assert!(castlings > 100 && en_passants > 50 && mates > 10, "the games must cover the rules");
}

#[test]
fn all_960_starts_agree() {
    for number in 0..960 {
        let theirs = format!("{:#}", Board::chess960_startpos(number.into()));
        assert_eq!(fen::read(&theirs), Ok(Position::chess960(number)));
    }
}

#[test]
fn perft_agrees_where_the_rules_are_hardest() {
    fn their_perft(board: &Board, depth: u8) -> u64 {
        let below = |played| {
            let mut next = board.clone();
            next.play_unchecked(played);
            their_perft(&next, depth - 1)
        };
        if depth == 0 { 1 } else { their_moves(board).into_iter().map(below).sum() }
    }
    for text in [
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w HAha - 0 1",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
        "1r2k1r1/1P4P1/8/8/8/8/1p4p1/1R2K1R1 w GBgb - 0 1",
        "5k1r/8/8/8/8/8/8/qR1K2R1 w GBh - 0 1",
    ] {
        let theirs = their_perft(&Board::from_fen(text, true).unwrap(), 3);
        assert_eq!(perft(&fen::read(text).unwrap(), 3), theirs, "{text}");
    }
}

#[test]
fn the_movers_to_a_square_are_those_of_the_legal_moves() {
    in_random_games(30, |game, _, _| {
        let position = game.position();
        let (board, moves) = (position.board(), position.legal_moves());
        for to in !board.by_color(position.turn()) {
            for role in Role::ALL {
                let pieces = board.pieces(position.turn(), role).into_iter();
                let expected: Vec<Square> =
                    pieces.filter(|&from| moves.targets_of(from).has(to)).collect();
                assert_eq!(Vec::from_iter(position.movers_to(role, to)), expected);
            }
        }
    });
}

#[test]
fn every_refusal_is_true_and_changes_nothing() {
    in_random_games(60, |game, board, random| {
        let position = *game.position();
        let own = Vec::from_iter(position.board().by_color(position.turn()));
        let from = *random.choice(&own).unwrap();
        for to in Bitboard::FULL {
            let attempt = Move::new(from, to);
            let mut tried = position;
            let outcome = tried.play(attempt);
            assert_eq!(outcome.is_ok(), board.is_legal(name(attempt).parse().unwrap()));
            let Err(refusal) = outcome else { continue };
            assert_eq!(tried, position);
            let square = refusal.square;
            let is_true = match refusal.reason {
                Reason::Pinned if position.is_en_passant(attempt) => true,
                Reason::Pinned => Bitboard(board.pinned().0).has(from) && !own.contains(&square),
                Reason::InCheck | Reason::CastlingInCheck => {
                    Bitboard(board.checkers().0).has(square)
                }
                Reason::Blocked | Reason::CastlingBlocked => {
                    position.board().occupied().has(square)
                }
                Reason::OwnPiece => own.contains(&square),
                Reason::IntoCheck => refusal.role == Role::King,
                Reason::NothingToTake => position.board().piece_at(square).is_none(),
                Reason::MustPromote => tried.play(attempt.promoting(Role::Queen)).is_ok(),
                _ => true,
            };
            assert!(is_true, "{}: {}: {refusal}", fen::write(&position), name(attempt));
        }
    });
}
