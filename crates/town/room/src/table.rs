//! The game, and who may move for each seat.

use std::hash::Hasher;

use room::{Deal, RoomTerms, Rules, Seating};
use town_rules::{Game, MOST_PLAYERS, Seat, VERSION};

use crate::{Move, Terms};

type Member = room::Seat;

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    game: Game,
    /// By seat. The computers' seats come after these.
    members: Vec<Member>,
    is_covered: [bool; MOST_PLAYERS as usize],
}

impl Table {
    /// It holds every hand, which the computers need. Show only a view of it.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// None for one who came after the game began.
    pub fn seat_of(&self, member: Member) -> Option<Seat> {
        self.members.iter().position(|&other| other == member).map(|seat| seat as Seat)
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// Whether a computer plays for that person.
    pub fn is_covered(&self, seat: Seat) -> bool {
        self.is_covered.get(usize::from(seat)) == Some(&true)
    }

    pub fn is_automatic(&self, seat: Seat) -> bool {
        self.game.setup().is_bot(seat) || self.is_covered(seat)
    }

    /// Only a person who keeps the game waiting can be replaced.
    pub fn can_cover(&self, own: Seat, seat: Seat) -> bool {
        seat != own && !self.is_automatic(seat) && self.game.state().due(seat).is_some()
    }

    /// The `number` of that seat's next move.
    pub fn number(&self, seat: Seat) -> u32 {
        self.game.turns().iter().filter(|turn| turn.seat == seat).count() as u32
    }
}

impl Rules for Table {
    const GAME: &'static str = "town";
    const VERSION: u32 = VERSION;
    const SEATING: Seating =
        Seating { least: 1, most: MOST_PLAYERS, starts_when_full: false, has_chance: true };

    type Move = Move;
    type View<'a> = &'a Self;

    fn start(terms: &RoomTerms, deal: &Deal) -> Option<Self> {
        let people = u8::try_from(deal.players.len()).ok()?;
        let mut setup = Terms::read(&terms.setup)?.setup(people, deal.seed as u32)?;
        setup.version = Some(terms.version).filter(|&version| version > 0)?;
        let members = deal.players.clone();
        Some(Self { game: Game::new(setup), members, is_covered: Default::default() })
    }

    fn play(&mut self, member: Member, sent: &Move) -> bool {
        let Some(own) = self.seat_of(member) else { return false };
        match *sent {
            Move::Act { seat, number, action } => {
                let is_played = (seat == own || self.is_automatic(seat))
                    && number == self.number(seat)
                    && self.game.play(seat, action).is_ok();
                if is_played && seat == own {
                    self.is_covered[usize::from(own)] = false;
                }
                is_played
            }
            Move::Cover { seat, number } => {
                let is_allowed = self.can_cover(own, seat) && number == self.number(seat);
                if is_allowed {
                    self.is_covered[usize::from(seat)] = true;
                }
                is_allowed
            }
            Move::Return => std::mem::take(&mut self.is_covered[usize::from(own)]),
        }
    }

    fn view(&self, _member: Option<Member>) -> &Self {
        self
    }

    fn digest(&self, hasher: &mut dyn Hasher) {
        let state = self.game.state();
        hasher.write(&[state.board.round, state.board.household as u8]);
        for player in &state.players {
            hasher.write(&[player.hand.len(), player.cash as u8, player.buildings.len() as u8]);
        }
    }
}
