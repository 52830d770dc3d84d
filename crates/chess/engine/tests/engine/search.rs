//! The search at full strength.

use chess_engine::{Engine, Limits, Report, Watcher};
use chess_rules::{Game, Move, Position, Status};

use crate::support::{game, legal};

fn search(game: &Game, nodes: u64) -> Report {
    Engine::new(1 << 20).search(game, Limits::nodes(nodes), &mut ()).unwrap()
}

#[test]
fn it_keeps_to_its_limits() {
    let start = Game::new(Position::standard());
    assert_eq!(search(&start, 5000).nodes, 5000);
    assert_eq!(search(&start, 0).depth, 1);

    struct UntilDepth(u8);
    impl Watcher for UntilDepth {
        fn should_deepen(&mut self, report: &Report, line: &[Move]) -> bool {
            assert_eq!(line[0], report.best);
            report.depth < self.0
        }
    }
    assert_eq!(Engine::new(0).search(&start, Limits::NONE, &mut UntilDepth(4)).unwrap().depth, 4);
}

#[test]
fn it_finds_the_one_good_move() {
    for (why, fen, moves, best) in [
        ("a knight forks", "8/2q1P1k1/8/8/8/8/P7/7K w - - 0 1", "", "e7e8n"),
        ("the pawns break through", "7k/ppp5/8/PPP5/8/8/8/7K w - - 0 1", "", "b5b6"),
        ("mate beats the fifty moves", "8/8/2p5/3b1K1k/4p3/4PpR1/5P2/8 w - - 99 113", "", "g3h3"),
        ("a pawn restarts the count", "8/8/4k3/8/8/8/P7/R3K3 w - - 99 80", "", "a2"),
        (
            "a third repetition saves the game",
            "6k1/8/8/q7/8/8/8/6NK b - - 0 1",
            "a5a4 g1f3 a4a5 f3g1 a5a4 g1f3 a4a5",
            "f3g1",
        ),
    ] {
        let game = game(fen, moves);
        let found = chess_notation::uci::write(game.position(), search(&game, 70_000).best);
        assert!(found.starts_with(best), "{why}, but it played {found}");
    }
}

#[test]
fn it_castles_in_chess960_when_that_mates() {
    let game = game("2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1", "");
    let castling = legal(&game, "b1a1");
    assert_eq!((search(&game, 1000).best, search(&game, 1000).mate_in()), (castling, Some(1)));
}

#[test]
fn it_wins_the_simple_endings() {
    for pieces in ["8/Q3K3", "8/R3K3", "8/2B1KB2", "PP6/4K3"] {
        let mut game = game(&format!("8/8/4k3/8/8/8/{pieces} w - - 0 1"), "");
        while game.status() == Status::Playing {
            game.play(search(&game, 20_000).best).unwrap();
        }
        assert_eq!(game.status(), Status::Checkmate, "{pieces}");
    }
}
