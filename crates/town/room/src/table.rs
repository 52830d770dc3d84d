//! The game, and who may move for each seat.

use std::hash::Hasher;

use room::{Deal, RoomTerms, Rules, Seating};
use town_rules::{Action, Game, MOST_PLAYERS, Seat};

use crate::branch::Branch;
use crate::{Act, Move, Terms};

type Member = room::Seat;

/// It bounds what a flood of forks can cost.
const MOST_BRANCHES: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// The longest first, and of two as long, the one that was so first.
    branches: Vec<Branch>,
    /// By seat. The computers' seats come after these.
    members: Vec<Member>,
    presence: [Presence; MOST_PLAYERS as usize],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Presence {
    #[default]
    Here,
    /// A computer plays for them.
    Away,
    /// A page that has not heard of it yet may still move for them.
    Back,
}

impl Table {
    /// It holds every hand, which the computers need. Show only a view of it.
    pub fn game(&self) -> &Game {
        &self.branches[0].game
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
        self.presence.get(usize::from(seat)) == Some(&Presence::Away)
    }

    /// That action, as that seat's next.
    pub fn act(&self, seat: Seat, action: Action) -> Move {
        Move::Act(self.branches[0].act(seat, action))
    }

    fn is_open_to_all(&self, seat: Seat) -> bool {
        self.game().setup().is_bot(seat) || self.presence[usize::from(seat)] != Presence::Here
    }

    /// False if it fits no branch.
    fn take(&mut self, act: &Act) -> bool {
        let may_fork = self.is_open_to_all(act.seat);
        let (mut has_grown, mut forks) = (false, Vec::new());
        for branch in &mut self.branches {
            if branch.extend(act) {
                has_grown = true;
            } else if may_fork {
                forks.extend(branch.fork(act));
            }
        }
        for fork in forks {
            if !self.branches.iter().any(|branch| branch.game.state() == fork.game.state()) {
                self.branches.truncate(MOST_BRANCHES - 1);
                self.branches.push(fork);
                has_grown = true;
            }
        }
        // An insertion sort, since the library's would add kilobytes.
        for unsorted in 1..self.branches.len() {
            let length = self.branches[unsorted].len();
            let place = self.branches[..unsorted].partition_point(|other| other.len() >= length);
            self.branches[place..=unsorted].rotate_right(1);
        }
        has_grown
    }

    /// False unless they were away.
    fn welcome_back(&mut self, seat: Seat) -> bool {
        let was_away = self.is_covered(seat);
        if was_away {
            self.presence[usize::from(seat)] = Presence::Back;
        }
        was_away
    }
}

impl Rules for Table {
    const GAME: &'static str = "town";
    /// Of this crate's moves. The deck's is in the terms.
    const VERSION: u32 = 1;
    const SEATING: Seating =
        Seating { least: 1, most: MOST_PLAYERS, starts_when_full: false, has_chance: true };

    type Move = Move;
    /// A page needs the computers' hands to move for them, so its session does the hiding.
    type View<'a> = &'a Self;

    fn start(terms: &RoomTerms, deal: &Deal) -> Option<Self> {
        let people = u8::try_from(deal.players.len()).ok()?;
        let setup = Terms::read(&terms.setup)?.setup(people, deal.seed as u32)?;
        let (branches, members) = (vec![Branch::new(setup)], deal.players.clone());
        Some(Self { branches, members, presence: Default::default() })
    }

    fn play(&mut self, member: Member, sent: &Move) -> bool {
        let Some(own) = self.seat_of(member) else { return false };
        match *sent {
            Move::Act(act) if act.seat == own => {
                let is_taken = self.take(&act);
                if is_taken {
                    self.welcome_back(own);
                }
                is_taken
            }
            Move::Act(act) => self.is_open_to_all(act.seat) && self.take(&act),
            Move::Cover(seat) => {
                let is_another_person = seat != own && usize::from(seat) < self.members.len();
                if is_another_person {
                    self.presence[usize::from(seat)] = Presence::Away;
                }
                is_another_person
            }
            Move::Return => self.welcome_back(own),
        }
    }

    fn view(&self, _member: Option<Member>) -> &Self {
        self
    }

    fn digest(&self, hasher: &mut dyn Hasher) {
        let state = self.game().state();
        hasher.write(&[state.board.round, state.board.household as u8]);
        for player in &state.players {
            hasher.write(&[player.hand.len(), player.cash as u8, player.buildings.len() as u8]);
        }
    }
}
