//! Files of games for the readers, in the two forms that most collections have.

use anyhow::Result;
use chess_notation::{Score, pgn};
use chess_rules::{Color, Game, Position};
use fastrand::Rng;

use crate::matches::winner;
use crate::players::{Level, Player};

const GAMES: u32 = 1000;
/// People resign or agree a draw, so each game is cut off somewhere in this range of plies.
const PLIES: std::ops::Range<usize> = 40..130;
const CLOCK_MILLIS: u32 = 600_000;

pub struct Corpus {
    /// Tags and moves, as in a database of master games.
    pub plain: String,
    /// The same with a clock after each move, as a playing site exports them.
    pub clocked: String,
}

pub fn generate() -> Result<Corpus> {
    let mut rng = Rng::with_seed(0);
    let mut player = Level { level: 1, seed: 0 };
    let mut corpus = Corpus { plain: String::new(), clocked: String::new() };
    for round in 1..=GAMES {
        player.start_game()?;
        let mut game = Game::new(Position::standard());
        let plies = rng.usize(PLIES);
        while game.moves().len() < plies && !game.status().is_over() {
            game.play(player.choose(&game)?)?;
        }
        let mut score = score_of(&game, round, &mut rng);
        corpus.plain += &(pgn::write(&score) + "\n");
        add_clocks(&mut score, &mut rng);
        corpus.clocked += &(pgn::write(&score) + "\n");
    }
    Ok(corpus)
}

fn score_of(game: &Game, round: u32, rng: &mut Rng) -> Score {
    let mut score = Score::new(*game.start());
    for &played in game.moves() {
        score.add(score.move_count(), played);
    }
    let result = match winner(game) {
        Some(Color::White) => "1-0",
        Some(Color::Black) => "0-1",
        None => "1/2-1/2",
    };
    for (name, value) in [
        ("Event", "Beginners' Open".into()),
        ("Site", "Reykjavik ISL".into()),
        ("Date", format!("2001.03.{}", rng.u8(10..=31))),
        ("Round", round.to_string()),
        ("White", format!("Player, Number {}", rng.u16(..500))),
        ("Black", format!("Player, Number {}", rng.u16(500..1000))),
        ("Result", result.into()),
        ("WhiteElo", rng.u16(600..1200).to_string()),
        ("BlackElo", rng.u16(600..1200).to_string()),
        ("TimeControl", (CLOCK_MILLIS / 1000).to_string()),
    ] {
        score.tags.set(name, value);
    }
    score
}

fn add_clocks(score: &mut Score, rng: &mut Rng) {
    let mut clocks = [CLOCK_MILLIS; 2];
    for node in 1..=score.move_count() {
        clocks[node % 2] -= 1000 * rng.u32(..9);
        score.node_mut(node).clock = Some(clocks[node % 2]);
    }
}
