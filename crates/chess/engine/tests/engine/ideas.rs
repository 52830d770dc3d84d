//! An example of each idea, and moves that only look like one.

use chess_engine::{Idea, Task};

use crate::support::{ask, game, legal};

/// The idea, and the pieces that it names, as in `Ke8 Ra8`.
fn point(fen: &str, text: &str) -> (Idea, String) {
    let game = game(fen, "");
    let given = legal(&game, text);
    let answer = ask(&game, Task::Advise { given: Some(given) });
    assert_eq!(answer.chosen, given);
    let point = answer.point.unwrap();
    let pieces = point.first.into_iter().chain(point.second);
    let names: Vec<_> = pieces.map(|(role, square)| format!("{}{square}", role.letter())).collect();
    (point.idea, names.join(" "))
}

#[test]
fn each_idea_is_found_with_its_pieces() {
    use Idea::*;
    for (fen, text, idea, pieces) in [
        ("7k/8/6K1/8/8/8/8/R7 w - - 0 1", "a1a8", MateInOne, ""),
        ("7k/8/5K2/8/8/8/8/R7 w - - 0 1", "f6g6", MateInTwo, ""),
        ("r5k1/5ppp/8/8/8/2b5/4Q3/4R1K1 w - - 0 1", "e2e8", MateInTwo, ""),
        ("r5k1/5Npp/8/8/8/1Q6/6PP/6K1 w - - 0 1", "f7h6", MateInThree, ""),
        ("7k/8/8/8/8/8/6P1/r6K w - - 0 1", "h1h2", OnlyMove, ""),
        ("4k3/8/8/3n4/8/8/8/3RK3 w - - 0 1", "d1d5", TakesUndefended, "Nd5"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1", "e5d6", TakesUndefended, "Pd5"),
        ("4k3/4p3/5n2/8/8/8/1B6/4R1K1 w - - 0 1", "b2f6", TakesUndefended, "Nf6"),
        ("4k3/8/4p3/3r4/8/2N5/8/4K3 w - - 0 1", "c3d5", TakesBigger, "Rd5"),
        ("r3k3/8/8/3N4/8/8/6P1/4K3 w - - 0 1", "d5c7", Fork, "Ke8 Ra8"),
        ("4k3/8/2n1n3/8/3P4/8/8/7K w - - 0 1", "d4d5", Fork, "Ne6 Nc6"),
        ("4k3/8/2n5/8/8/8/6P1/4KB2 w - - 0 1", "f1b5", Pin, "Nc6 Ke8"),
        ("4q3/8/8/4k3/8/8/8/R5K1 w - - 0 1", "a1e1", Skewer, "Ke5 Qe8"),
        ("r5k1/8/8/8/8/8/5PPP/6K1 w - - 0 1", "h2h3", StopsMate, ""),
        ("4k3/8/8/3p4/4N3/8/6P1/4K3 w - - 0 1", "e4g3", Saves, "Ne4"),
        ("3rk3/8/8/8/3N4/8/2P5/4K3 w - - 0 1", "c2c3", Saves, "Nd4"),
        ("6k1/5ppp/8/8/8/8/8/1R4K1 w - - 0 1", "b1a1", ThreatensMate, ""),
        ("8/P7/8/5k2/8/8/8/4K3 w - - 0 1", "a7a8q", Promotes, ""),
        ("4r1k1/8/8/8/8/8/8/4K3 w - - 0 1", "e1d2", EscapesCheck, ""),
        ("4k3/8/4p3/3n4/8/2N5/1P6/4K3 w - - 0 1", "c3d5", Takes, "Nd5"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "a1a8", Checks, ""),
        ("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", Castles, ""),
        (START, "g1f3", Develops, ""),
        (START, "e2e4", TakesCentre, ""),
        ("4k3/7p/8/P7/8/8/8/4K3 w - - 0 1", "a5a6", PushesPassedPawn, ""),
        (START, "a2a3", Quiet, ""),
    ] {
        assert_eq!(point(fen, text), (idea, pieces.into()), "{text} in {fen}");
    }
}

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

#[test]
fn an_empty_threat_is_not_the_point() {
    for (why, fen, text, idea) in [
        ("the knight is lost", "r2bk3/8/8/3N4/8/8/6P1/4K3 w - - 0 1", "d5c7", Idea::Checks),
        ("the bishop is lost", "4k3/8/p1n5/8/8/8/6P1/4KB2 w - - 0 1", "f1b5", Idea::Develops),
        ("the pin is old", "4k3/8/2n5/1B6/8/8/6P1/4K3 w - - 0 1", "b5a4", Idea::Quiet),
        ("the mate only waits", "r5k1/8/8/8/6N1/8/5PPP/6K1 w - - 0 1", "g4f6", Idea::Checks),
    ] {
        assert_eq!(point(fen, text).0, idea, "{why}");
    }
}
