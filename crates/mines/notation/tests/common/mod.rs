//! Seeded games for the tests to write and read.

// Each test file uses its own part of this.
#![allow(dead_code)]

use isomines_notation::{Content, Format, Problem, read, write};
use rules::{Board, Cell, Game, Level, Move, Random, Shape, TileKey, scatter};

pub fn text(content: &Content, format: Format) -> String {
    String::from_utf8(write(content, format).unwrap().bytes).unwrap()
}

pub fn content(text: &str) -> Content {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in:\n{text}")).content
}

pub fn board(text: &str) -> Board {
    content(text).board().unwrap().clone()
}

pub fn refusal(input: impl AsRef<[u8]>) -> (Option<usize>, Problem) {
    let error = read(input.as_ref()).unwrap_err();
    (error.line, error.problem)
}

pub fn pick<T: Copy>(items: &[T], random: &mut Random) -> T {
    items[random.below(items.len())]
}

/// Any board: laid or not, with or without holes, a start, open tiles and flags.
pub fn any_board(random: &mut Random) -> Board {
    let (width, height) = (1 + random.below(12), 1 + random.below(9));
    let hole_rate = pick(&[0, 0, 3], random);
    let holes: Vec<bool> =
        (0..width * height).map(|at| at > 0 && random.below(10) < hole_rate).collect();
    let has_tile = |tile: TileKey| !holes[usize::from(tile.y) * width + usize::from(tile.x)];
    let shape = Shape::new(width, height, &has_tile).unwrap();
    let mut tiles: Vec<TileKey> = shape.keys().collect();
    let count = tiles.len();
    random.choose_front(&mut tiles, count);
    let (mines, safe) = tiles.split_at(random.below(count.div_ceil(3)));
    let mut board = match Board::unlaid(shape.clone(), mines.len()) {
        Ok(unlaid) if random.below(4) == 0 => unlaid,
        _ => Board::laid(shape, mines).unwrap(),
    };
    if random.below(2) == 0 {
        board = board.with_start(pick(safe, random)).unwrap();
    }
    if random.below(2) == 0 {
        let open = if board.is_laid() { random.below(safe.len()) } else { 0 };
        let flags = random.below(count - open + 1).min(mines.len() + 1);
        board = board.with_progress(&safe[safe.len() - open..], &tiles[..flags]).unwrap();
    }
    board
}

/// Any game on `board`, with losses, undos and wasted clicks.
pub fn any_game(board: Board, random: &mut Random) -> Game {
    let tiles: Vec<TileKey> = board.shape().keys().collect();
    let mut game = Game::new(board);
    let mut millis = 0u32;
    for _ in 0..random.below(60) {
        let tile = pick(&tiles, random);
        let action =
            pick(&[Move::Open(tile), Move::Flag(tile), Move::Chord(tile), Move::Undo], random);
        if game.play(action, millis).is_err() {
            game.waste_click();
        }
        // The clock starts at the first opening.
        if game.final_line().any(|timed| matches!(timed.action, Move::Open(_))) {
            let longest = pick(&[1, 900, 900, 1 << 29], random);
            millis = millis.saturating_add(random.below(longest) as u32);
        }
    }
    game
}

/// An expert game played from the edge of what is open, flagging every mine, until `share` of
/// its safe tiles are open.
pub fn expert_game(seed: u64, share: f64) -> Game {
    let (random, mut tile) = (&mut Random::from_seed(seed), TileKey::new(15, 8));
    let mut game = Game::new(Level::Expert.board());
    let mines = scatter(game.record().board.shape(), 99, tile, random);
    game.lay_mines(&mines, tile).unwrap();
    let mut millis = 0;
    while ((381 - game.safe_left()) as f64) < 381.0 * share {
        let action = if mines.contains(&tile) { Move::Flag(tile) } else { Move::Open(tile) };
        game.play(action, millis).unwrap();
        millis += 200 + random.below(2000) as u32;
        let position = game.position();
        let closed = position.tiles().filter(|&(_, cell)| cell == Cell::Closed).map(|(key, _)| key);
        let edge = closed.filter(|&key| position.around(key).any(|(_, cell)| cell != Cell::Closed));
        let distance = |key: &TileKey| usize::from(key.steps_to(tile)) + random.below(4);
        tile = edge.min_by_key(distance).unwrap_or(tile);
    }
    game
}
