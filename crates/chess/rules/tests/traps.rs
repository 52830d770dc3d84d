//! The rules that programs get wrong, one position each.

use chess_notation::san::SanError;
use chess_notation::{fen, san};
use chess_rules::{Color, Game, Reason, Role, Status};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn game(start: &str, moves: &str) -> Game {
    let mut game = Game::new(fen::read(start).unwrap());
    for text in moves.split_whitespace() {
        game.play(san::read(game.position(), text).unwrap()).unwrap();
    }
    game
}

#[test]
fn an_en_passant_that_is_illegal_does_not_spoil_a_repetition() {
    let start = "6k1/1p2p1rp/rP1pR3/2pP1pP1/p1P2P1P/R5K1/8/8 b - - 0 1";
    assert_eq!(game(start, "h5 Rh6 Rh7 Re6 Rg7 Rh6 Rh7 Re6").status(), Status::Playing);
    assert_eq!(game(start, "h5 Rh6 Rh7 Re6 Rg7 Rh6 Rh7 Re6 Rg7").status(), Status::Threefold);
}

#[test]
fn a_lost_right_makes_another_position() {
    let start = "r3k3/8/8/8/8/8/8/R3K3 w Qq - 0 1";
    let shuffle = "Rb1 Rb8 Ra1 Ra8 ";
    assert_eq!(game(start, &shuffle.repeat(2)).status(), Status::Playing);
    assert_eq!(game(start, &shuffle.repeat(3)).status(), Status::Threefold);
}

#[test]
fn repetition_is_claimed_at_three_and_automatic_at_five() {
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ";
    assert!(game(START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6").claiming_move().is_none());
    let almost = game(START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    assert_eq!(san::write(almost.position(), almost.claiming_move().unwrap()), "Ng8");
    assert_eq!(game(START, &shuffle.repeat(3)).status(), Status::Threefold);
    assert_eq!(game(START, &shuffle.repeat(4)).status(), Status::Fivefold);
}

#[test]
fn mate_comes_before_the_move_counts() {
    let after = |plies: u16, played| {
        game(&format!("8/8/2p5/3b1K1k/4p3/4PpR1/5P2/8 w - - {plies} 113"), played).status()
    };
    assert_eq!(after(99, "Rh3"), Status::Checkmate);
    assert_eq!(after(149, "Rh3"), Status::Checkmate);
    assert_eq!(after(98, "Rg1"), Status::Playing);
    assert_eq!(after(99, "Rg1"), Status::FiftyMoves);
    assert_eq!(after(149, "Rg1"), Status::SeventyFiveMoves);
    assert_eq!(after(149, "Rxf3"), Status::Playing);
}

#[test]
fn stalemate_and_dead_positions_are_draws() {
    assert_eq!(game("7k/5K2/8/6Q1/8/8/8/8 w - - 0 1", "Qg6").status(), Status::Stalemate);
    for (ranks, is_dead) in [
        ("8/8", true),
        ("N7/8", true),
        ("B7/1b6", true),
        ("B7/b7", false),
        ("NN6/8", false),
        ("N7/n7", false),
        ("P7/8", false),
    ] {
        let status = game(&format!("7k/8/8/8/{ranks}/8/5K2 w - - 0 1"), "").status();
        assert_eq!(status == Status::Dead, is_dead, "{ranks}");
    }
}

#[test]
fn a_lone_minor_piece_can_mate_if_the_enemy_has_something_to_be_walled_in_by() {
    for (start, can_mate) in [
        ("8/8/8/8/1B6/p7/8/k1K5 b", true),
        ("8/8/8/8/1B6/r7/8/k1K5 b", false),
        ("8/8/8/8/1N6/r7/8/k1K5 b", true),
        ("8/8/8/q7/1N6/8/8/k1K5 b", false),
    ] {
        assert_eq!(game(start, "").position().board().can_mate(Color::White), can_mate, "{start}");
    }
}

#[test]
fn taking_a_rook_takes_its_right() {
    let after = game("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", "Rxa8+");
    assert_eq!(fen::write(after.position()), "R3k2r/8/8/8/8/8/8/4K2R b Kk - 0 1");
}

#[test]
fn en_passant_takes_a_pawn() {
    let played = game(START, "e4 a6 e5 d5 exd6");
    let (before, last) = played.history().next_back().unwrap();
    assert_eq!(before.captured_by(last), Some(Role::Pawn));
}

#[test]
fn each_illegal_move_has_its_reason() {
    let crowded = "4rrk1/pbbp2p1/1ppnp3/3n1pqp/3N1PQP/1PPNP3/PBBP2P1/4RRK1 w Ff - 0 1";
    for (start, attempt, reason, square) in [
        ("8/8/8/8/k2Pp2Q/8/8/3K4 b - d3 0 1", "exd3", Reason::NothingToTake, "d3"),
        ("4k3/8/8/8/1b6/2N5/8/4K1N1 w", "Nd5", Reason::Pinned, "b4"),
        ("4k3/8/8/8/1b6/8/8/4K1N1 w", "Nf3", Reason::InCheck, "b4"),
        ("4k3/8/8/8/1b6/8/8/4K1N1 w", "Kd2", Reason::IntoCheck, "d2"),
        (crowded, "O-O-O", Reason::CastlingBlocked, "e1"),
        (crowded, "O-O", Reason::NoCastlingRight, "g1"),
        ("4kr2/8/8/8/8/8/8/4K2R w K", "e1g1", Reason::CastlingThroughCheck, "f1"),
        ("3kr3/8/8/8/8/8/8/4K2R w K", "O-O", Reason::CastlingInCheck, "e8"),
        ("4k3/8/8/8/8/8/8/4K2R w K", "Kg1", Reason::OutOfReach, "g1"),
        ("7k/P7/8/8/8/8/8/4K3 w", "a8", Reason::MustPromote, "a8"),
        ("7k/P7/8/8/8/8/8/4K3 w", "a8=K", Reason::MustPromote, "a8"),
        (START, "e4=Q", Reason::CannotPromote, "e4"),
        (START, "Bc4", Reason::Blocked, "e2"),
        (START, "Nd2", Reason::OwnPiece, "d2"),
        (START, "e5", Reason::OutOfReach, "e5"),
        (START, "e7e5", Reason::OpponentsPiece, "e7"),
        (START, "e4e5", Reason::NoPiece, "e4"),
        ("4k3/8/8/8/8/2N5/8/4K1N1 w", "Ne2", Reason::Ambiguous, "e2"),
    ] {
        let Err(SanError::Illegal(refusal)) = san::read(game(start, "").position(), attempt) else {
            panic!("{attempt} is not refused in {start}");
        };
        assert_eq!(
            (refusal.reason, refusal.square.to_string().as_str()),
            (reason, square),
            "{attempt}"
        );
    }
}

#[test]
fn a_forced_mate_is_found_only_within_its_length() {
    let position = *game("kbK5/pp6/1P6/8/8/8/8/R7 w", "").position();
    assert_eq!(position.mate_within(1), None);
    assert_eq!(san::write(&position, position.mate_within(2).unwrap()), "Ra6");
    let stalemating = *game("7k/5K2/8/6Q1/8/8/8/8 w", "").position();
    assert!(!stalemating.forces_mate(san::read(&stalemating, "Qf5").unwrap(), 2));
}
