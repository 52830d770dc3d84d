//! Positions to tune on, from games that the engine plays against itself.

use std::io::{BufWriter, Write, stdout};

use anyhow::Result;
use chess_engine::{Engine, Limits};
use chess_notation::fen;
use chess_rules::{Color, Game, Position, Role, Status};
use fastrand::Rng;

use crate::matches::winner;

/// Random moves at the start make every game different, and many of them uneven.
const RANDOM_PLIES: usize = 8;
/// One game in so many is Chess960.
const CHESS960_ODDS: u32 = 8;
/// A lead at which the game is given as won, in hundredths of a pawn.
const DECISIVE: i16 = 1000;

/// Each line is `FEN;score;result`, with the score and the result (0, 0.5 or 1) for White.
pub fn print(seed: u64, games: u32, nodes: u64) -> Result<()> {
    let mut rng = Rng::with_seed(seed);
    let mut output = BufWriter::new(stdout().lock());
    for _ in 0..games {
        let (samples, winner) = play(random_opening(&mut rng), nodes);
        let result = winner.map_or(0.5, |winner| f32::from(winner == Color::White));
        for (position, score) in samples {
            writeln!(output, "{};{score};{result}", fen::write_standalone(&position))?;
        }
    }
    Ok(output.flush()?)
}

fn random_opening(rng: &mut Rng) -> Game {
    let is_chess960 = rng.u32(..CHESS960_ODDS) == 0;
    let start = if is_chess960 { Position::chess960(rng.u16(..960)) } else { Position::standard() };
    let mut game = Game::new(start);
    for _ in 0..RANDOM_PLIES {
        if let Some(legal) = rng.choice(game.position().legal_moves().to_vec()) {
            game.play_unchecked(legal);
        }
    }
    game
}

fn play(mut game: Game, nodes: u64) -> (Vec<(Position, i16)>, Option<Color>) {
    let mut engine = Engine::new(1 << 20);
    let mut samples = Vec::new();
    while game.status() == Status::Playing
        && let Some(report) = engine.search(&game, Limits::nodes(nodes), &mut ())
    {
        let position = *game.position();
        let score = if position.turn() == Color::White { report.score } else { -report.score };
        if score.abs() >= DECISIVE {
            return (samples, Some(if score > 0 { Color::White } else { Color::Black }));
        }
        // The weights are not asked about exchanges, and other rules score the drawish endings.
        let is_quiet = !position.is_check()
            && position.captured_by(report.best).is_none()
            && report.best.promotion().is_none();
        let leader = if score > 0 { Color::White } else { Color::Black };
        let has_pawn = !position.board().pieces(leader, Role::Pawn).is_empty();
        if is_quiet && has_pawn && position.setup().quiet_plies < 20 {
            samples.push((position, score));
        }
        game.play_unchecked(report.best);
    }
    (samples, winner(&game))
}
