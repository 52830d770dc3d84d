//! One way in which the game may have gone.
//!
//! Once a seat has been handed to a computer, two pages can move for it, and one of the two moves
//! can arrive hours late and yet sort first. So each begins a branch, and the longer one stands.

use std::hash::Hasher;

use fnv::FnvHasher;
use town_rules::{Action, Game, Seat, Setup};

use crate::Act;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Branch {
    pub game: Game,
    /// Of a hash of each turn. It is a sum because choices at a round's end come in any order.
    sum: u16,
    /// The sum when a worker was last sent, which all who are to act have seen.
    mark: u16,
}

impl Branch {
    pub fn new(setup: Setup) -> Self {
        Self { game: Game::new(setup), sum: 0, mark: 0 }
    }

    pub fn len(&self) -> usize {
        self.game.turns().len()
    }

    /// That action, as that seat's next on this branch.
    pub fn act(&self, seat: Seat, action: Action) -> Act {
        let number = self.game.turns().iter().filter(|turn| turn.seat == seat).count() as u32;
        Act { seat, number, mark: self.mark, action }
    }

    /// False if it is illegal, or was made elsewhere than at this branch's end.
    pub fn extend(&mut self, act: &Act) -> bool {
        *act == self.act(act.seat, act.action) && self.play(act.seat, act.action)
    }

    /// With that act in place of another of the same number. None for a mere copy.
    pub fn fork(&self, act: &Act) -> Option<Self> {
        let turns = self.game.turns();
        let place = self.game.place_of(act.seat, act.number as usize)?;
        if turns[place].action == act.action {
            return None;
        }
        let mut fork = Self::new(self.game.setup());
        for (index, turn) in turns.iter().enumerate() {
            // Of the later ones, only the others' choices at the same round's end are still legal.
            if index < place || turn.seat != act.seat {
                fork.play(turn.seat, turn.action);
            }
        }
        fork.extend(act).then_some(fork)
    }

    fn play(&mut self, seat: Seat, action: Action) -> bool {
        if self.game.play(seat, action).is_err() {
            return false;
        }
        let mut hasher = FnvHasher::default();
        hasher.write_u8(seat);
        hasher.write(action.write().as_bytes());
        self.sum = self.sum.wrapping_add(hasher.finish() as u16);
        if matches!(action, Action::Send(_) | Action::Use(_)) {
            self.mark = self.sum;
        }
        true
    }
}
