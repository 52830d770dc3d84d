//! Positions for the tests, and a brute-force solver that shares no code with the real one.

// Each test file uses its own part of this.
#![allow(dead_code)]

use isomines_solver::{Generator, Progress};
use rules::{Board, Cell, Game, Mode, Move, Position, Random, Shape, TileKey};

pub fn key(x: u8, y: u8) -> TileKey {
    TileKey::new(x, y)
}

pub fn position(mines: usize, rows: &[&str]) -> Position {
    let symbol = |tile: TileKey| rows[usize::from(tile.y)].as_bytes()[usize::from(tile.x)];
    let shape = Shape::new(rows[0].len(), rows.len(), &|tile| symbol(tile) != b'-').unwrap();
    Position::new(shape.clone(), mines, |entity| match symbol(shape.key(entity)) {
        b'.' => Cell::Closed,
        b'F' => Cell::Flag,
        digit => Cell::Open(digit - b'0'),
    })
}

pub fn unlaid(width: usize, height: usize, mines: usize) -> Board {
    Board::unlaid(Shape::rectangle(width, height).unwrap(), mines).unwrap()
}

pub fn generate(board: &Board, first: TileKey, mode: Mode, seed: u64) -> Option<Vec<TileKey>> {
    let mut generator = Generator::new(board, first, mode, seed);
    loop {
        match generator.advance() {
            Progress::Working(share) => assert!((0.0..1.0).contains(&share)),
            Progress::Done(mines) => return Some(mines),
            Progress::GaveUp => return None,
        }
    }
}

/// A game after its first click.
pub fn opened(board: &Board, first: TileKey, mode: Mode, seed: u64) -> Game {
    let mut game = Game::new(board.clone());
    game.lay_mines(&generate(board, first, mode, seed).unwrap(), first).unwrap();
    game.play(Move::Open(first), 0).unwrap();
    game
}

/// Mines and open tiles strewn at random, which tangles the numbers far more than play does.
pub fn strewn(shape: Shape, mines: usize, open: usize, random: &mut Random) -> Game {
    let mut tiles: Vec<TileKey> = shape.keys().collect();
    random.choose_front(&mut tiles, mines + open);
    let board = Board::laid(shape, &tiles[..mines]).unwrap();
    Game::new(board.with_progress(&tiles[mines..mines + open], &[]).unwrap())
}

/// A position with at most 14 closed tiles, some holes, and flags both right and wrong.
pub fn small_position(random: &mut Random) -> Position {
    let (width, height) = (2 + random.below(6), 2 + random.below(3));
    let hole = key(random.below(9) as u8, random.below(4) as u8);
    let shape = Shape::new(width, height, &|tile| tile != hole).unwrap();
    let tiles = shape.tile_count();
    let closed = (tiles / 2 + random.below(tiles / 2)).clamp(2, 14);
    let game = strewn(shape, 1 + random.below(closed * 2 / 3), tiles - closed, random);
    let (mut position, flagging) = (game.position(), random.below(3));
    for (tile, cell) in game.position().tiles() {
        let rate = if game.record().board.is_mine(tile) { 8 } else { 1 };
        if !cell.is_open() {
            let is_flagged = random.below(20) < rate * flagging;
            position.set(tile, if is_flagged { Cell::Flag } else { Cell::Closed });
        }
    }
    position
}

pub fn closed_tiles(position: &Position) -> Vec<TileKey> {
    position.tiles().filter(|(_, cell)| !cell.is_open()).map(|(tile, _)| tile).collect()
}

pub fn open_tiles(position: &Position) -> Vec<TileKey> {
    position.tiles().filter(|(_, cell)| cell.is_open()).map(|(tile, _)| tile).collect()
}

/// Every layout of the closed tiles that fits some of what is known, as one bit for each tile.
pub struct Layouts {
    closed: Vec<TileKey>,
    pub fitting: Vec<u32>,
}

impl Layouts {
    pub fn of(position: &Position) -> Self {
        Self::given(position, &open_tiles(position), &[], true)
    }

    pub fn given(position: &Position, clues: &[TileKey], mines: &[TileKey], total: bool) -> Self {
        let mut layouts = Self { closed: closed_tiles(position), fitting: Vec::new() };
        let mut sums = vec![(layouts.bits(|tile| mines.contains(&tile)), mines.len())];
        for &clue in clues {
            let Some(Cell::Open(number)) = position.cell(clue) else {
                panic!("{clue:?} is closed")
            };
            sums.push((layouts.bits(|tile| tile.steps_to(clue) == 1), number.into()));
        }
        sums.extend(total.then_some((u32::MAX, position.mine_count)));
        let fits = |layout: &u32| {
            sums.iter().all(|&(bits, sum)| (layout & bits).count_ones() as usize == sum)
        };
        layouts.fitting = (0..1 << layouts.closed.len()).filter(fits).collect();
        layouts
    }

    pub fn bits(&self, has: impl Fn(TileKey) -> bool) -> u32 {
        self.closed.iter().enumerate().map(|(index, &tile)| u32::from(has(tile)) << index).sum()
    }

    /// The share of the layouts with a mine on any of `tiles`.
    pub fn risk(&self, tiles: &[TileKey]) -> f64 {
        let bits = self.bits(|tile| tiles.contains(&tile));
        let mined = self.fitting.iter().filter(|&layout| layout & bits != 0).count();
        mined as f64 / self.fitting.len() as f64
    }
}
