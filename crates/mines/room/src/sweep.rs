//! One game in a room. Every seat may play, even one that came after the deal.

use std::hash::Hasher;

use room::{Deal, MOST_SEATS, RoomTerms, Rules, Seat, Seating};
use rules::{Cell, Game, Status};

use crate::{Action, Contest, Field, Setup};

#[derive(Clone, Debug)]
pub struct Sweep {
    contest: Contest,
    /// The seats that were there at the deal.
    starters: Vec<Seat>,
    /// One for all, or in a race one for each seat.
    fields: Vec<Field>,
}

/// What one seat, or a spectator, may see.
#[derive(Clone, Copy)]
pub struct View<'a> {
    sweep: &'a Sweep,
    viewer: Option<Seat>,
}

impl Rules for Sweep {
    const GAME: &'static str = "mines";
    const VERSION: u32 = 1;
    const SEATING: Seating =
        Seating { least: 2, most: MOST_SEATS, starts_when_full: false, has_chance: true };

    type Move = Action;
    type View<'a> = View<'a>;

    fn start(terms: &RoomTerms, deal: &Deal) -> Option<Self> {
        let setup = Setup::read(&terms.setup)?;
        let count = if setup.contest() == Contest::Race { MOST_SEATS.into() } else { 1 };
        let fields = vec![Field::new(setup.deal(deal.seed)?); count];
        Some(Self { contest: setup.contest(), starters: deal.players.clone(), fields })
    }

    fn play(&mut self, seat: Seat, action: &Action) -> bool {
        let index = self.index_of(seat);
        self.fields.get_mut(index).is_some_and(|field| field.play(seat, action))
    }

    fn view(&self, viewer: Option<Seat>) -> View<'_> {
        View { sweep: self, viewer }
    }

    fn digest(&self, hasher: &mut dyn Hasher) {
        for field in &self.fields {
            hasher.write(&(field.game().safe_left() as u32).to_le_bytes());
        }
    }
}

impl Sweep {
    fn index_of(&self, seat: Seat) -> usize {
        if self.contest == Contest::Race { seat.into() } else { 0 }
    }
}

impl<'a> View<'a> {
    /// The board on which that seat plays. None for a rival's, until the viewer's own has ended.
    pub fn field(self, seat: Seat) -> Option<&'a Field> {
        let is_open = self.viewer.is_none_or(|own| {
            self.sweep.index_of(own) == self.sweep.index_of(seat) || self.status(own).is_over()
        });
        is_open.then(|| self.field_of(seat))
    }

    pub fn status(self, seat: Seat) -> Status {
        self.game_of(seat).status()
    }

    /// The time of the last move on that seat's board.
    pub fn millis(self, seat: Seat) -> u32 {
        self.game_of(seat).record().millis()
    }

    /// The percentage of the safe tiles that a seat has opened, and whether it has opened a mine.
    pub fn work_of(self, seat: Seat) -> (usize, bool) {
        let field = self.field_of(seat);
        let (mut opened, mut has_hit_mine) = (0, false);
        let position = field.game().position();
        for (owner, cell) in field.owners().values().zip(position.cells.values()) {
            if *owner == Some(seat) {
                opened += usize::from(cell.is_open());
                has_hit_mine |= *cell == Cell::Hit;
            }
        }
        (opened * 100 / (position.shape.tile_count() - position.mine_count), has_hit_mine)
    }

    /// In a race, from 1, among those who have cleared the board so far. Equal times share one.
    /// Latecomers rank after the rest, since they may have watched first.
    pub fn place(self, seat: Seat) -> Option<usize> {
        let has_cleared = |seat| self.status(seat) == Status::Won;
        let rank = |seat| (!self.sweep.starters.contains(&seat), self.millis(seat));
        let is_faster = |&other: &Seat| has_cleared(other) && rank(other) < rank(seat);
        let is_placed = self.sweep.contest == Contest::Race && has_cleared(seat);
        is_placed.then(|| 1 + (0..MOST_SEATS).filter(is_faster).count())
    }

    fn field_of(self, seat: Seat) -> &'a Field {
        &self.sweep.fields[self.sweep.index_of(seat)]
    }

    fn game_of(self, seat: Seat) -> &'a Game {
        self.field_of(seat).game()
    }
}
