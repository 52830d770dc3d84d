//! A program written against the first release: every public item, with its signature and traits.
//! It passes by compiling. Each enum is matched and each struct is built in full, so that a new
//! variant or field fails too. Never edit what is here.

// Spelling each signature out is the point.
#![allow(clippy::type_complexity)]

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::IndexMut;

use isomines_rules::{
    Board, BoardError, Cell, Components, Entity, Event, FREE_TILES, Game, Level, MAX_SIDE,
    Measures, Mode, Move, Position, Random, Record, Refusal, Shape, Status, TileKey, TimedMove,
    scatter, tag,
};
use serde::Serialize;

#[test]
fn constants_keep_their_values() {
    assert_eq!((FREE_TILES, MAX_SIDE), (9_usize, 255_usize));
    assert_eq!(Level::ALL.map(Level::name), ["casual", "beginner", "intermediate", "expert"]);
    assert_eq!(Mode::ALL.map(Mode::name), ["no-guess", "classic"]);
    assert_eq!(
        [tag::MODE, tag::SEED, tag::DAILY, tag::ASSISTED, tag::RETRIED, tag::PLAYER],
        ["Mode", "Seed", "Daily", "Assisted", "Retried", "Player"]
    );
}

fn _board() {
    let _: fn(Shape, usize) -> Result<Board, BoardError> = Board::unlaid;
    let _: fn(Shape, &[TileKey]) -> Result<Board, BoardError> = Board::laid;
    let _: fn(Board, TileKey) -> Result<Board, BoardError> = Board::with_start;
    let _: fn(Board, &[TileKey], &[TileKey]) -> Result<Board, BoardError> = Board::with_progress;
    let _: fn(&Board) -> &Shape = Board::shape;
    let _: fn(&Board) -> usize = Board::mine_count;
    let _: fn(&Board) -> Option<TileKey> = Board::start;
    let _: fn(&Board) -> bool = Board::is_laid;
    let _: fn(&Board, TileKey) -> bool = Board::is_mine;
    let _: [fn(&Board) -> Vec<TileKey>; 3] = [Board::mines, Board::opened, Board::flagged];
}

fn _game(game: &Game) {
    let _: fn(Board) -> Game = Game::new;
    let _: fn(&Record, usize) -> Result<Game, (usize, Refusal)> = Game::replay;
    let _: fn(&mut Game, &[TileKey], TileKey) -> Result<(), BoardError> = Game::lay_mines;
    let _: fn(&mut Game, Move, u32) -> Result<Vec<Event>, Refusal> = Game::play;
    let _: fn(&Game) -> bool = Game::can_undo;
    let _: fn(&Game) -> Status = Game::status;
    let _: fn(&Game) -> Option<TileKey> = Game::unused_start;
    let _: fn(&Game) -> usize = Game::safe_left;
    let _: fn(&Game, TileKey) -> Option<Cell> = Game::cell;
    let _: fn(&Game) -> Position = Game::position;
    let _: fn(&Game) -> Board = Game::snapshot;
    let _: fn(&Game) -> Measures = Game::measures;
    let _: fn(&Game) -> &Record = Game::record;
    let _: fn(&mut Game, &str, &str) = Game::set_tag;
    let _: fn(&mut Game) = Game::waste_click;
    let _: Option<TimedMove> = game.final_line().next();
}

fn _levels_and_modes() {
    let _: fn(Level) -> &'static str = Level::name;
    let _: fn(&str) -> Option<Level> = Level::from_name;
    let _: fn(Level) -> (usize, usize, usize) = Level::size;
    let _: fn(Level) -> Board = Level::board;
    let _: fn(&Board) -> Option<Level> = Level::of;
    let _: fn(Mode) -> &'static str = Mode::name;
    let _: fn(&str) -> Option<Mode> = Mode::from_name;
}

fn _moves_and_records(board: Board, action: Move) {
    let _: fn(Move) -> Option<TileKey> = Move::tile;
    let _: fn(Move) -> &'static str = Move::name;
    let _: fn(Event) -> Option<(TileKey, Cell)> = Event::change;
    let _: fn(Status) -> bool = Status::is_over;
    let _: fn(Board) -> Record = Record::new;
    let _: fn(&Record) -> u32 = Record::millis;
    let _: for<'a> fn(&'a Record, &str) -> Option<&'a str> = Record::tag;
    let _: fn(&mut Record, &str, &str) = Record::set_tag;
    let _: fn(&Record) -> bool = Record::is_assisted;
    let _: [fn(&Measures) -> Option<f64>; 2] = [Measures::bv3_per_second, Measures::efficiency];
    let moves = vec![TimedMove { millis: 0_u32, action }];
    let _ = Record { board, moves, wasted_clicks: 0_u32, tags: Vec::<(String, String)>::new() };
    let _ = Measures { bv3: 0_u32, solved_bv3: 0_u32, clicks: 0_u32, millis: 0_u32 };
}

fn _position(shape: Shape, cells: Components<Cell>, tile: TileKey) {
    let _: fn(Cell) -> char = Cell::symbol;
    let _: [fn(Cell) -> bool; 2] = [Cell::is_flag, Cell::is_open];
    let _: fn(&Position, TileKey) -> Option<Cell> = Position::cell;
    let _: [fn(&Position, TileKey) -> bool; 2] = [Position::is_open, Position::is_flagged];
    let _: fn(&mut Position, TileKey, Cell) = Position::set;
    let _: fn(&Position) -> Vec<String> = Position::rows;
    let _: Position = Position::new(shape.clone(), 0_usize, |_: Entity| Cell::Closed);
    let position = Position { shape, mine_count: 0_usize, cells };
    let _: Option<(TileKey, Cell)> = position.tiles().chain(position.around(tile)).next();
    let _: std::slice::Iter<Cell> = position.cells.values();
}

fn _shape(shape: Shape, entity: Entity) {
    const _: TileKey = TileKey::new(0_u8, 0_u8);
    let _: [u8; 2] = TileKey { x: 0_u8, y: 0_u8 }.into();
    let _: fn(TileKey, i32, i32) -> Option<TileKey> = TileKey::offset;
    let _: fn(TileKey, TileKey) -> u8 = TileKey::steps_to;
    let _: fn(usize, usize) -> Result<Shape, BoardError> = Shape::rectangle;
    let _: fn(usize, usize, &dyn Fn(TileKey) -> bool) -> Result<Shape, BoardError> = Shape::new;
    let _: [fn(&Shape) -> u8; 2] = [Shape::width, Shape::height];
    let _: fn(&Shape) -> usize = Shape::tile_count;
    let _: fn(&Shape) -> bool = Shape::has_holes;
    let _: fn(&Shape, TileKey) -> Option<Entity> = Shape::entity;
    let _: fn(&Shape, Entity) -> TileKey = Shape::key;
    let _: fn(&Shape) -> TileKey = Shape::centre;
    let _: Option<TileKey> = shape.keys().next();
    let _: Components<u8> = shape.components(|_: Entity| 0);
    // These two do not borrow the shape.
    let mut entities = shape.entities().chain(shape.neighbours(entity));
    drop(shape);
    let _: Option<Entity> = entities.next();
}

fn _random() {
    let _: fn(u64) -> Random = Random::from_seed;
    let _: fn(&mut Random, usize) -> usize = Random::below;
    let _: fn(&mut Random, &mut [String], usize) = Random::choose_front::<String>;
    let _: fn(&Shape, usize, TileKey, &mut Random) -> Vec<TileKey> = scatter;
}

fn _variants(action: Move, event: Event, cell: Cell, error: BoardError) {
    let _: Option<TileKey> = match action {
        Move::Open(tile) | Move::Flag(tile) | Move::Chord(tile) => Some(tile),
        Move::Undo => None,
    };
    let _: Option<TileKey> = match event {
        Event::Opened(tile, 0_u8..) => Some(tile),
        Event::Flagged(tile) | Event::Unflagged(tile) | Event::Exploded(tile) => Some(tile),
        Event::Exposed(tile, Cell::Mine) | Event::Restored(tile, Cell::Closed) => Some(tile),
        Event::Exposed(_, _) | Event::Restored(_, _) | Event::Won | Event::Lost => None,
    };
    let _: u8 = match cell {
        Cell::Open(number) => number,
        Cell::Closed | Cell::Flag | Cell::Hit | Cell::Mine | Cell::WrongFlag => 0,
    };
    let _: usize = match error {
        BoardError::Width { found } | BoardError::Height { found } => found,
        BoardError::TooSmall { tiles } => tiles,
        BoardError::MineCount { found, most } => found + most,
        BoardError::NoSuchTile { tile } | BoardError::NotSafe { tile } => tile.x.into(),
        BoardError::NoSafeTile | BoardError::RepeatedMine => 0,
    };
}

fn _plain_variants(level: Level, mode: Mode, status: Status, refusal: Refusal) {
    let (Level::Casual | Level::Beginner | Level::Intermediate | Level::Expert) = level;
    let (Mode::NoGuess | Mode::Classic) = mode;
    let (Status::Ready | Status::Playing | Status::Won | Status::Lost) = status;
    let (Refusal::NoSuchTile
    | Refusal::GameOver
    | Refusal::NoMinefield
    | Refusal::Flagged
    | Refusal::AlreadyOpen
    | Refusal::NotOpen
    | Refusal::WrongFlagCount
    | Refusal::NothingToOpen
    | Refusal::NothingToUndo) = refusal;
}

fn _traits() {
    fn shareable<T: Send + Sync + Unpin>() {}
    fn cloneable<T: Clone + Debug + Send + Sync + Unpin>() {}
    fn comparable<T: Clone + Debug + Eq + Send + Sync + Unpin>() {}
    fn copyable<T: Copy + Debug + Eq + Send + Sync + Unpin>() {}
    fn with_default<T: Default>() {}
    fn ordered<T: Ord>() {}
    fn hashable<T: Hash>() {}
    fn serializable<T: Serialize>() {}
    fn error<T: Error>() {}
    fn indexed<T: IndexMut<Entity, Output = u8>>() {}

    shareable::<Random>();
    cloneable::<Game>();
    comparable::<(Board, Components<u8>, Position, Record, Shape)>();
    copyable::<(BoardError, Cell, Entity, Event, Level, Measures)>();
    copyable::<(Mode, Move, Refusal, Status, TileKey, TimedMove)>();
    with_default::<(Level, Mode, TileKey)>();
    ordered::<(Entity, TileKey)>();
    hashable::<TileKey>();
    serializable::<(BoardError, Refusal, Status, TileKey)>();
    error::<BoardError>();
    error::<Refusal>();
    indexed::<Components<u8>>();
}
