//! Jobs as they come from outside.

use chess_engine::{Answer, Job, LEVELS, Task, answer};
use chess_rules::{Game, Move, Position, Square};

use crate::support::{game, job, play};

#[test]
fn a_job_that_makes_no_sense_has_no_answer() {
    let start = Game::new(Position::standard());
    let illegal = Move::new(Square::new(4, 1), Square::new(4, 4));
    let in_check = game("4r1k1/8/8/8/8/8/8/4K3 w - - 0 1", "");
    for bad in [
        job(&start, play(0, 0)),
        job(&start, play(LEVELS + 1, 0)),
        job(&start, Task::Judge { played: illegal }),
        job(&start, Task::Judge { played: Move::NULL }),
        job(&start, Task::Advise { given: Some(illegal) }),
        Job { moves: vec![illegal], ..job(&start, play(1, 0)) },
        Job { moves: vec![Move::NULL], ..job(&in_check, play(1, 0)) },
        job(&game("7k/5K2/6Q1/8/8/8/8/8 b - - 0 1", ""), play(1, 0)),
    ] {
        assert_eq!(answer(&bad), None, "{bad:?}");
    }
}

#[test]
fn a_null_move_passes_the_turn() {
    let job = Job { moves: vec![Move::NULL], ..job(&Game::new(Position::standard()), play(3, 0)) };
    assert!(
        Position::standard().after(Move::NULL).legal_moves().contains(answer(&job).unwrap().chosen)
    );
}

#[test]
fn damaged_bytes_are_refused_or_get_an_answer_that_crosses_back() {
    let game = game("r3k2r/ppp2ppp/2n5/8/1b1p4/5N2/PPP1PPPP/R2QK2R w KQkq - 0 1", "c2c3 a7a6 e2e4");
    let bytes = job(&game, play(1, 7)).to_bytes();
    let (mut answered, mut refused) = (0, 0);
    for bit in 0..8 * bytes.len() {
        let mut damaged = bytes.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        match Job::from_bytes(&damaged).as_ref().and_then(answer) {
            Some(answer) => {
                assert_eq!(Answer::from_bytes(&answer.to_bytes()), Some(answer));
                answered += 1;
            }
            None => refused += 1,
        }
    }
    assert!(answered > 0 && refused > answered);
}
