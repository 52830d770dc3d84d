//! Endless puzzles. Each is cut from a generated game, at a place where its topic came up.

use rules::{Board, Cell, Game, Logic, Mode, Move, Position, Random, Shape, TileKey};
use solver::{Generator, Verdict};

use crate::cut::{Cut, FEWEST_TILES, Window};
use crate::obvious::{self, Number};
use crate::{Exercise, Topic};

const SIDE: usize = 11;
const FEWEST_CLOSED: usize = 4;
const MOST_ANSWERS: usize = 7;
/// A scrap that is mostly holes does not look like a game.
const LEAST_PERCENT: usize = 75;
/// A puzzle's topic is the nearest to a rating this far off, at most.
const SPREAD: i32 = 200;

/// One that suits a player of this rating.
pub fn puzzle_at(rating: i32, random: &mut Random) -> Exercise {
    // So that the strongest get more than the one hardest topic.
    let rating = rating.min(Topic::Counting.rating());
    let wanted = rating - SPREAD + random.below(2 * SPREAD as usize) as i32;
    let topics = Topic::provable().iter().copied();
    let topic = topics.min_by_key(|topic| (topic.rating() - wanted).abs());
    puzzle_on(topic.unwrap_or(Topic::OneNumber), random)
}

/// Guessing has no puzzles, and gets one of counting.
pub fn puzzle_on(topic: Topic, random: &mut Random) -> Exercise {
    let topic = topic.min(Topic::Counting);
    loop {
        if let Some(exercise) = new_game(topic, random).and_then(|game| search(game, topic, random))
        {
            return exercise;
        }
    }
}

fn new_game(topic: Topic, random: &mut Random) -> Option<Game> {
    // Flat walls come often on a sparse board, and tangles on a dense one.
    let mines = if topic < Topic::Reduction { 19 } else { 25 };
    let board = Board::unlaid(Shape::rectangle(SIDE, SIDE).ok()?, mines).ok()?;
    let first = TileKey::new(random.below(SIDE) as u8, random.below(SIDE) as u8);
    let logic = if topic >= Topic::Chain { Logic::Hard } else { Logic::Medium };
    let seed = random.below(1 << 30) as u64;
    let mut generator = Generator::with_logic(&board, first, Mode::NoGuess, logic, seed);
    let mines = loop {
        match generator.advance() {
            solver::Progress::Working(_) => {}
            solver::Progress::Done(mines) => break mines,
            solver::Progress::GaveUp => return None,
        }
    };
    let mut game = Game::new(board);
    game.lay_mines(&mines, first).ok()?;
    game.play(Move::Open(first), 0).ok()?;
    Some(game)
}

/// Plays the game in rounds of all that is obvious, and looks for the topic before each.
fn search(mut game: Game, topic: Topic, random: &mut Random) -> Option<Exercise> {
    while !game.status().is_over() {
        let bare = game.position();
        let mut position = bare.clone();
        obvious::flag_mines(&mut position);
        let numbers = obvious::numbers(&position);
        let mut moves = obvious_moves(&bare, &position, &numbers);
        let mut places = match topic {
            Topic::OneNumber | Topic::Corner => single_numbers(&bare, topic),
            _ => lines_of(topic, &numbers),
        };
        if moves.is_empty() {
            let hint = solver::hint(&position).ok()??;
            let action = if hint.verdict == Verdict::Mine { Move::Flag } else { Move::Open };
            moves.push(action(hint.tile));
            if Topic::of(&position, &hint) == topic {
                let closed = position.tiles().filter(|&(_, cell)| cell == Cell::Closed);
                let counted = closed.map(|(tile, _)| tile).filter(|_| hint.uses_total);
                places.push(counted.chain([hint.tile]).chain(hint.clues).collect());
            }
        }

        let cut = Cut {
            position: if topic <= Topic::Corner { &bare } else { &position },
            board: &game.record().board,
            is_for_counting: topic == Topic::Counting,
            most_answers: MOST_ANSWERS,
            fewest_tiles: FEWEST_TILES,
            fewest_closed: FEWEST_CLOSED,
            least_percent: LEAST_PERCENT,
        };
        // The rarest topics get more than one window at each place.
        let tries = if matches!(topic, Topic::OneTwoTwoOne | Topic::Counting) { 4 } else { 1 };
        for place in places.iter().flat_map(|place| std::iter::repeat_n(place, tries)) {
            let margins = [(); 4].map(|()| 1 + random.below(2) as u8);
            let exercise = Window::around(place, margins).and_then(|window| cut.exercise(window));
            if let Some(exercise) = exercise.filter(|exercise| exercise.topic == topic) {
                return Some(exercise);
            }
        }
        for action in moves {
            // A cascade may have opened it already.
            let _ = game.play(action, 0);
        }
    }
    None
}

fn obvious_moves(bare: &Position, flagged: &Position, numbers: &[Number]) -> Vec<Move> {
    let is_new = |&(tile, cell): &(TileKey, Cell)| cell.is_flag() && !bare.is_flagged(tile);
    let flags = flagged.tiles().filter(is_new).map(|(tile, _)| Move::Flag(tile));
    let full = numbers.iter().filter(|number| number.need == 0);
    flags.chain(full.map(|number| Move::Chord(number.tile))).collect()
}

/// The numbers that have no tiles but their mines. Only a corner may be a 1.
fn single_numbers(position: &Position, topic: Topic) -> Vec<Vec<TileKey>> {
    let fits = |number: &&Number| {
        number.need == number.room && (number.shown == 1) == (topic == Topic::Corner)
    };
    obvious::numbers(position).iter().filter(fits).map(|number| vec![number.tile]).collect()
}

/// The rows and columns of numbers that look as if they had the topic. Only a cut can tell.
fn lines_of(topic: Topic, numbers: &[Number]) -> Vec<Vec<TileKey>> {
    let undecided_at = |tile| numbers.iter().find(|number| number.tile == tile && number.need > 0);
    let mut lines = Vec::new();
    for first in numbers {
        for (dx, dy) in [(1, 0), (0, 1)] {
            let next = |step| undecided_at(first.tile.offset(dx * step, dy * step)?);
            let line: Vec<&Number> = (0..4).map_while(next).collect();
            let length = length_of(topic, &line);
            if length > 0 {
                lines.push(line[..length].iter().map(|number| number.tile).collect());
            }
        }
    }
    lines
}

/// How many numbers at the start of a line make the pattern. 0 if they do not.
fn length_of(topic: Topic, line: &[&Number]) -> usize {
    let [first, second, ..] = line else { return 0 };
    let shows = |pattern: &[usize]| {
        let mut numbers = line.iter().zip(pattern);
        line.len() >= pattern.len() && numbers.all(|(at, &n)| at.shown == n && at.need == n)
    };
    let is_reduced = first.need < first.shown || second.need < second.shown;
    let (needs, rooms) = (first.need + second.need, first.room.abs_diff(second.room));
    match topic {
        Topic::OneOne if shows(&[1, 1]) && rooms > 0 => 2,
        Topic::OneTwo if shows(&[1, 2]) || shows(&[2, 1]) => 2,
        Topic::OneTwoOne if shows(&[1, 2, 1]) => 3,
        Topic::OneTwoTwoOne if shows(&[1, 2, 2, 1]) => 4,
        Topic::Reduction if is_reduced && needs <= 3 => 2,
        Topic::Hole if first.need == second.need && rooms >= 2 => 2,
        Topic::Pair if needs > 3 => 2,
        _ => 0,
    }
}
