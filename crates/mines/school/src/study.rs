//! Finds the moments of a finished game that are worth meeting again.

use rules::{Cell, Game, Move, Position, Record, TileKey};
use solver::{Hint, MoveVerdict, Reviewer};

use crate::cut::{Cut, FEWEST_TILES, Window};
use crate::{Cause, Drill, Exercise, Topic, obvious};

/// From one game, so that a bad day does not bury the player.
const MOST_GUESSES: usize = 3;
const MOST_HESITATIONS: usize = 2;
/// A hesitation is at least this long, and so many times the game's usual pause.
const SHORTEST_HESITATION_MILLIS: u32 = 4000;
const TIMES_THE_USUAL: u32 = 4;
/// The review of a longer game would hold up the page.
const MOST_MOVES: usize = 3000;
const MOST_ANSWERS: usize = 12;
/// Of a drill's windows, the first with no more answers than this is taken.
const FEW_ANSWERS: usize = 6;

/// The drills of one game, the latest guess first. `id` and `played_at` are as on the shelf.
pub fn study(record: &Record, id: &str, played_at: u64) -> Vec<Drill> {
    if record.moves.len() > MOST_MOVES {
        return Vec::new();
    }
    let verdicts: Vec<_> = Reviewer::new(record).collect();
    let guesses = verdicts.iter().enumerate().rev();
    let guesses = guesses.filter(|(_, judgement)| judgement.verdict == MoveVerdict::NeedlessGuess);
    let guesses = guesses
        .take(MOST_GUESSES)
        .map(|(index, judgement)| (index, Cause::Guess, judgement.safe_tile));
    let hesitations = hesitations(record).into_iter().map(|index| (index, Cause::Hesitation, None));

    let mut drills: Vec<Drill> = Vec::new();
    for (index, cause, safe_tile) in guesses.chain(hesitations) {
        let Some(exercise) = exercise_before(record, index, safe_tile) else { continue };
        let drill = Drill::new(&exercise, cause, id, index, played_at);
        // Several guesses in a row may have passed over one safe tile.
        if !drills.iter().any(|other| other.id == drill.id || other.text == drill.text) {
            drills.push(drill);
        }
    }
    drills
}

/// The indices of the moves that came after the longest pauses.
fn hesitations(record: &Record) -> Vec<usize> {
    let pause =
        |index: usize| record.moves[index].millis.saturating_sub(record.moves[index - 1].millis);
    let mut moves: Vec<usize> = (1..record.moves.len()).collect();
    moves.sort_by_key(|&index| std::cmp::Reverse(pause(index)));
    let usual = moves.get(moves.len() / 2).map_or(0, |&index| pause(index));
    let shortest = SHORTEST_HESITATION_MILLIS.max(usual.saturating_mul(TIMES_THE_USUAL));
    moves.retain(|&index| pause(index) >= shortest && record.moves[index].action != Move::Undo);
    moves.truncate(MOST_HESITATIONS);
    moves
}

/// Around the proof of the tile that was played, if it had one, or else of the tile that was missed.
fn exercise_before(record: &Record, index: usize, safe_tile: Option<TileKey>) -> Option<Exercise> {
    let mut position = Game::replay(record, index).ok()?.position();
    // The player's own flags may be wrong, or may be none.
    for (tile, _) in position.clone().tiles().filter(|(_, cell)| !cell.is_open()) {
        position.set(tile, Cell::Closed);
    }
    obvious::flag_mines(&mut position);
    let played = record.moves[index].action.tile()?;
    let chorded = position.closed_around(played);
    let tiles = [played].into_iter().chain(safe_tile).chain(chorded);
    let proof = tiles.filter_map(|tile| solver::explain(&position, tile).ok()?).next()?;
    position.set(proof.tile, Cell::Closed);
    cut_around(&proof, &position, record)
}

/// The widest cut that still asks for the same reasoning, and for little else.
fn cut_around(proof: &Hint, position: &Position, record: &Record) -> Option<Exercise> {
    let topic = Topic::of(position, proof);
    let cut = Cut {
        position,
        board: &record.board,
        is_for_counting: topic == Topic::Counting,
        most_answers: MOST_ANSWERS,
        fewest_tiles: 0,
        fewest_closed: 0,
        least_percent: 0,
    };
    let tiles = [&[proof.tile], &proof.clues[..]].concat();
    let margins = [[2; 4], [2, 2, 1, 1], [1, 1, 2, 2], [2, 1, 1, 2], [1, 2, 2, 1], [1; 4], [3; 4]];
    let windows = margins.into_iter().filter_map(|margins| Window::around(&tiles, margins));
    let exercises = windows.filter_map(|window| {
        let tile = window.place(proof.tile)?;
        cut.exercise(window).filter(|exercise| exercise.answers.contains(&tile))
    });
    exercises.min_by_key(|exercise| {
        let is_scrap = exercise.position.shape.tile_count() < FEWEST_TILES;
        (exercise.topic != topic, is_scrap, exercise.answers.len().max(FEW_ANSWERS))
    })
}
