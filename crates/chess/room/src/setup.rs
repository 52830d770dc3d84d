//! What the host chose.

use chess_notation::fen;
use chess_rules::{Color, Position};
use room::{Line, Words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub initial_millis: u32,
    pub increment_millis: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Setup {
    /// In the first game. Each rematch changes sides.
    pub host: Color,
    pub clock: Option<Clock>,
    pub start: Position,
}

impl Setup {
    /// As `White 300000 3000 FEN`. With no clocks, both numbers are 0.
    pub fn write(&self) -> String {
        let (initial, increment) =
            self.clock.map_or((0, 0), |clock| (clock.initial_millis, clock.increment_millis));
        let line = Line::new(self.host.name()).number(initial).number(increment);
        line.word(&fen::write_standalone(&self.start)).end()
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut words = Words(text);
        let side = words.word();
        let host = Color::ALL.into_iter().find(|color| color.name() == side)?;
        let (initial_millis, increment_millis) = (words.number()?, words.number()?);
        let clock = (initial_millis > 0).then_some(Clock { initial_millis, increment_millis });
        Some(Self { host, clock, start: fen::read(words.0).ok()? })
    }

    /// The colour of seat 0 or 1, after that many earlier games.
    pub fn side_of(&self, seat: room::Seat, round: u32) -> Color {
        if u32::from(seat) % 2 == round % 2 { self.host } else { !self.host }
    }
}
