//! A position to solve, graded by its proof.

use notation::Content;
use rules::{Cell, Position, Shape, TileKey};
use solver::{Chance, Verdict};

use crate::Topic;

/// What a puzzle's rating gains beyond its hardest step.
const FOR_EACH_ANSWER: i32 = 15;
const FOR_EACH_OTHER_PATTERN: i32 = 70;
const FOR_EACH_CLUE_PAST_THREE: i32 = 80;

#[derive(Clone, Debug)]
pub struct Exercise {
    pub position: Position,
    /// That of its hardest step.
    pub topic: Topic,
    pub rating: i32,
    /// The tiles that can be proved.
    pub answers: Vec<TileKey>,
}

impl Exercise {
    /// Solves it as its hints would, the simplest step first. None if the game would refuse it.
    pub fn of(position: Position) -> Option<Self> {
        let answers = answers_of(&position)?;
        let mut left = answers.clone();
        let mut undecided = position.clone();
        let mut steps = Vec::new();
        while !left.is_empty() {
            let hint = tutor::simplest_proof(&undecided, &left)?;
            steps.push((Topic::of(&undecided, &hint), hint.clues.len()));
            let decided = [&[hint.tile], &hint.also[..]].concat();
            left.retain(|tile| !decided.contains(tile));
            if hint.verdict == Verdict::Safe {
                undecided = tutor::without(&undecided, &decided);
            } else {
                decided.iter().for_each(|&mine| undecided.set(mine, Cell::Flag));
            }
        }

        let hardest = steps.iter().copied().max_by_key(|&(topic, clues)| (topic.rating(), clues));
        let (topic, clues) = hardest.unwrap_or((Topic::Guessing, 0));
        let patterns = steps.iter().filter(|&&(topic, _)| topic > Topic::Corner).count();
        let rating = topic.rating()
            + FOR_EACH_ANSWER * answers.len().saturating_sub(1) as i32
            + FOR_EACH_OTHER_PATTERN * patterns.saturating_sub(1) as i32
            + FOR_EACH_CLUE_PAST_THREE * clues.saturating_sub(3) as i32;
        Some(Self { position, topic, rating, answers })
    }

    /// From a position line, or rows.
    pub fn read(text: &str) -> Option<Self> {
        match notation::read_common(text.as_bytes()).ok()?.content {
            Content::Position(position) => Self::of(position),
            Content::Board(_) | Content::Record(_) => None,
        }
    }

    /// As a position line.
    pub fn text(&self) -> String {
        Content::Position(self.position.clone()).to_text()
    }

    /// One of its eight turns and mirror images. The first is itself.
    pub fn turned(&self, turn: u32) -> Self {
        let [flips_x, flips_y, swaps] = [1, 2, 4].map(|bit| turn & bit != 0);
        let old = &self.position.shape;
        let moved = |TileKey { x, y }| {
            let x = if flips_x { old.width() - 1 - x } else { x };
            let y = if flips_y { old.height() - 1 - y } else { y };
            if swaps { TileKey::new(y, x) } else { TileKey::new(x, y) }
        };
        let cells: Vec<_> = self.position.tiles().map(|(tile, cell)| (moved(tile), cell)).collect();
        let answers = self.answers.iter().copied().map(moved).collect();
        match position_of(&cells, self.position.mine_count) {
            Some(position) => Self { position, answers, ..*self },
            None => self.clone(),
        }
    }
}

/// None if a flag cannot be proved, or the position cannot be counted.
fn answers_of(position: &Position) -> Option<Vec<TileKey>> {
    let odds = solver::odds(position).ok().filter(|odds| odds.exact)?;
    let mut answers = Vec::new();
    for (tile, chance) in odds.tiles() {
        match (position.is_flagged(tile), chance) {
            (false, Chance::Safe | Chance::Mine) => answers.push(tile),
            (true, Chance::Safe | Chance::Between(_)) => return None,
            _ => {}
        }
    }
    Some(answers)
}

/// Just these tiles, with holes between them.
pub(crate) fn position_of(cells: &[(TileKey, Cell)], mines: usize) -> Option<Position> {
    let width = usize::from(cells.iter().map(|(tile, _)| tile.x).max()?) + 1;
    let height = usize::from(cells.iter().map(|(tile, _)| tile.y).max()?) + 1;
    let index = |tile: TileKey| usize::from(tile.y) * width + usize::from(tile.x);
    let mut grid = vec![None; width * height];
    for &(tile, cell) in cells {
        grid[index(tile)] = Some(cell);
    }
    let shape = Shape::new(width, height, &|tile| grid[index(tile)].is_some()).ok()?;
    let cell = |entity| grid[index(shape.key(entity))].unwrap_or(Cell::Closed);
    Some(Position::new(shape.clone(), mines, cell))
}
