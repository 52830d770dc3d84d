//! Advice, and the two scores of a move that was played.

use chess_engine::{Answer, Idea, MATE, Task};
use chess_rules::Game;

use crate::claims::can_mate_within;
use crate::support::{ask, game, legal, wild_game};

fn judge(fen: &str, moves: &str, played: &str) -> Answer {
    let game = game(fen, moves);
    ask(&game, Task::Judge { played: legal(&game, played) })
}

#[test]
fn the_two_scores_agree_with_the_best_move_and_with_every_short_mate() {
    let (mut agreements, mut mates) = (0, 0);
    for seed in 0..4 {
        let whole = wild_game(seed);
        let mut game = Game::new(*whole.start());
        for (ply, &played) in whole.moves().iter().enumerate() {
            if ply % 16 == 0 || ply + 5 >= whole.moves().len() {
                let answer = ask(&game, Task::Judge { played });
                assert!(answer.played_score <= answer.score, "{answer:?}");
                if answer.chosen == played {
                    assert_eq!(answer.played_score, answer.score);
                    agreements += 1;
                }
                if let Some(moves) = (1..=3).find(|&moves| can_mate_within(game.position(), moves))
                {
                    assert_eq!(answer.score, MATE + 1 - 2 * i16::from(moves));
                    assert!(game.position().forces_mate(answer.chosen, moves));
                    mates += 1;
                }
            }
            game.play_unchecked(played);
        }
    }
    assert!(agreements > 0 && mates > 0);
}

#[test]
fn a_queen_that_is_given_away_is_a_blunder_and_a_sound_move_is_not() {
    let fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    let loss = |answer: Answer| answer.score - answer.played_score;
    assert!(loss(judge(fen, "d1h5 b8c6", "h5f7")) > 500);
    assert!(loss(judge(fen, "", "b1c3")) < 50);
}

#[test]
fn mate_and_stalemate_are_scored_as_such() {
    let fen = "7k/5K2/8/8/8/8/8/6Q1 w - - 0 1";
    for mate in ["g1g7", "g1g8", "g1h1"] {
        let answer = judge(fen, "", mate);
        assert_eq!((answer.score, answer.played_score), (MATE - 1, MATE - 1));
        assert_eq!(answer.chosen, legal(&game(fen, ""), mate));
    }
    let answer = judge(fen, "", "g1g6");
    assert_eq!((answer.score, answer.played_score), (MATE - 1, 0));
    assert_eq!(judge("r5k1/8/8/8/8/8/5PPP/7K w - - 0 1", "", "f2f3").played_score, 2 - MATE);
}

#[test]
fn a_second_occurrence_is_no_draw_and_a_third_is() {
    let fen = "6k1/5ppp/8/8/8/8/2N2PPP/6K1 w - - 0 1";
    let round = "g1h1 g8h8 h1g1 h8g8";
    assert!(judge(fen, round, "g1h1").played_score > 150);
    assert_eq!(judge(fen, &format!("{round} {round}"), "g1h1").played_score, 0);
}

#[test]
fn a_mate_by_zugzwang_is_advised() {
    // After the rook's quiet sacrifice Black would be safe, if only it could pass.
    let game = game("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "");
    let answer = ask(&game, Task::Advise { given: None });
    assert_eq!(answer.chosen, legal(&game, "a1a6"));
    assert_eq!(answer.point.unwrap().idea, Idea::MateInTwo);
}
