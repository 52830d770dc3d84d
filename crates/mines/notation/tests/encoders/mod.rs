//! Writes games as the ranking programs do, in every version that is read.

pub mod avf;
pub mod evf;
pub mod mvf;
pub mod rmv;

use rules::{Board, Game, Move, Record, Status, TileKey, TimedMove};

/// The codes of EVF and RMV.
pub const MOVE: u8 = 1;
pub const LEFT_DOWN: u8 = 2;
pub const LEFT_UP: u8 = 3;
pub const RIGHT_DOWN: u8 = 4;
pub const RIGHT_UP: u8 = 5;
pub const MIDDLE_DOWN: u8 = 6;
pub const MIDDLE_UP: u8 = 7;

/// It stands wherever a file has a token or an id, which no record may show.
pub const SECRET: &[u8] = b"secret";

#[derive(Clone, Copy)]
pub struct Event {
    pub code: u8,
    pub millis: u32,
    /// With tiles of 16 pixels.
    pub x: i32,
    pub y: i32,
}

impl Event {
    pub fn on(TileKey { x, y }: TileKey, code: u8, millis: u32) -> Self {
        Self { code, millis, x: i32::from(x) * 16 + 15, y: i32::from(y) * 16 }
    }
}

#[derive(Clone)]
pub struct Replay {
    pub board: Board,
    pub events: Vec<Event>,
    pub player: Vec<u8>,
    pub marks: bool,
    pub is_won: bool,
    /// As EVF and RMV number them.
    pub mode: u8,
}

impl Replay {
    /// The mouse events that make the record's moves. Chords take turns between their two ways.
    pub fn of(record: &Record) -> Self {
        let mut events = Vec::new();
        for (index, &TimedMove { millis, action }) in record.moves.iter().enumerate() {
            let codes: &[u8] = match action {
                Move::Open(_) => &[LEFT_DOWN, MOVE, LEFT_UP],
                Move::Flag(_) => &[MOVE, RIGHT_DOWN, RIGHT_UP],
                _ if index % 2 == 0 => &[MIDDLE_DOWN, MOVE, MIDDLE_UP],
                _ => &[LEFT_DOWN, RIGHT_DOWN, MOVE, RIGHT_UP, LEFT_UP],
            };
            events
                .extend(codes.iter().map(|&code| Event::on(action.tile().unwrap(), code, millis)));
        }
        let is_won = Game::replay(record, usize::MAX).unwrap().status() == Status::Won;
        let board = record.board.clone();
        Self { board, events, player: b"Ada".into(), marks: false, is_won, mode: 0 }
    }

    fn size(&self) -> [u8; 2] {
        [self.board.shape().width(), self.board.shape().height()]
    }

    fn millis(&self) -> u32 {
        self.events.last().map_or(0, |last| last.millis)
    }

    /// Width, height, the number of mines, and the column and row of each from `first`.
    fn layout(&self, first: u8) -> Vec<u8> {
        [&self.size()[..], &tiles(&self.board.mines(), first)].concat()
    }
}

fn tiles(tiles: &[TileKey], first: u8) -> Vec<u8> {
    let places = tiles.iter().flat_map(|tile| [tile.x + first, tile.y + first]);
    number(tiles.len(), 2).into_iter().chain(places).collect()
}

/// The low `length` bytes, highest first.
fn number(value: impl TryInto<i64>, length: usize) -> Vec<u8> {
    value.try_into().ok().unwrap().to_be_bytes()[8 - length..].into()
}

pub type Encoder = fn(&Replay) -> Vec<u8>;

/// By the name of each one's fixture, which ends in that of its format.
pub const ENCODERS: [(&str, Encoder); 17] = [
    ("arbiter.avf", avf::arbiter),
    ("freesweeper.avf", avf::freesweeper),
    ("v0.evf", |replay| evf::older(replay, 0)),
    ("v1.evf", |replay| evf::older(replay, 1)),
    ("v2.evf", |replay| evf::older(replay, 2)),
    ("v3.evf", |replay| evf::older(replay, 3)),
    ("v4.evf", |replay| evf::v4(replay, None)),
    ("v4-transcoded.evf", |replay| evf::v4(replay, Some(""))),
    ("v1.rmv", rmv::v1),
    ("v2.rmv", |replay| rmv::v2(replay, &[])),
    ("0.75.mvf", |replay| mvf::old(replay, 75)),
    ("0.76.mvf", |replay| mvf::old(replay, 76)),
    ("0.96.mvf", |replay| mvf::old(replay, 96)),
    ("0.97.mvf", |replay| mvf::v097(replay, Some(b'5'))),
    ("0.97-changed.mvf", |replay| mvf::v097(replay, None)),
    ("2006.mvf", |replay| mvf::v2007(replay, b'6')),
    ("2007.mvf", |replay| mvf::v2007(replay, b'7')),
];
