//! Matches in pairs of games: each opening is played twice, with the colours swapped.

use anyhow::Result;
use chess_rules::{Color, Game, Status};

use crate::openings;
use crate::players::{FullStrength, Level, Player, Stockfish};

const NODES: u64 = 70_000;
const SKILL: u8 = 7;

pub fn strength(stockfish: &str, games: usize) -> Result<()> {
    let mut peer = Stockfish::start(stockfish, SKILL)?;
    println!("{NODES} nodes a move, against {} at Skill Level {SKILL}", peer.name);
    play_match(&mut FullStrength::new(NODES), &mut peer, games)?.print("Isomines", Some(50.0));
    Ok(())
}

pub fn level(level: u8, games: usize) -> Result<()> {
    let mut upper = Level { level, seed: 0 };
    let mut lower = Level { level: level.saturating_sub(1), seed: 1 << 16 };
    play_match(&mut upper, &mut lower, games)?.print(&format!("level {level}"), Some(70.0));
    Ok(())
}

/// Ties the ladder to an opponent that players know.
pub fn anchor(stockfish: &str, level: u8, games: usize) -> Result<()> {
    let results =
        play_match(&mut Level { level, seed: 0 }, &mut Stockfish::start(stockfish, 0)?, games)?;
    results.print(&format!("level {level}"), None);
    Ok(())
}

#[derive(Default)]
struct Results {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Results {
    fn print(&self, name: &str, target: Option<f64>) {
        let Self { wins, draws, losses } = *self;
        let games = f64::from(wins + draws + losses);
        let mean = (f64::from(wins) + f64::from(draws) / 2.0) / games;
        let variance = (f64::from(wins) + f64::from(draws) / 4.0) / games - mean * mean;
        // Twice the standard error, which is about a 95% interval.
        let (percent, margin) = (100.0 * mean, 200.0 * (variance / games).sqrt());
        let verdict = match target {
            Some(target) if percent >= target => format!(" (target {target}%, met)"),
            Some(target) => format!(" (target {target}%, MISSED)"),
            None => String::new(),
        };
        println!(
            "  {name}: {percent:.1}% ± {margin:.1} over {games} games, \
             +{wins} ={draws} -{losses}{verdict}"
        );
    }
}

fn play_match(ours: &mut impl Player, theirs: &mut impl Player, games: usize) -> Result<Results> {
    let mut results = Results::default();
    for opening in openings::generate(games.div_ceil(2))? {
        for side in Color::ALL {
            ours.start_game()?;
            theirs.start_game()?;
            let mut game = opening.clone();
            // Every game is played out, and a draw is claimed as soon as it can be.
            while game.status() == Status::Playing {
                let is_ours = game.position().turn() == side;
                game.play(if is_ours { ours.choose(&game) } else { theirs.choose(&game) }?)?;
            }
            match winner(&game) {
                None => results.draws += 1,
                Some(winner) if winner == side => results.wins += 1,
                Some(_) => results.losses += 1,
            }
        }
    }
    Ok(results)
}

pub fn winner(game: &Game) -> Option<Color> {
    game.position().is_checkmate().then(|| !game.position().turn())
}
