//! A room as it was before a change, so that the change can be told.

use town_rules::{Action, Game, MOST_PLAYERS, Pile, Seat};

use crate::remote::Remote;

const SEATS: usize = MOST_PLAYERS as usize;

pub(crate) struct Snapshot {
    /// By seat, since choices at a round's end can change places.
    actions: [Vec<Action>; SEATS],
    covered: [bool; SEATS],
    pub veiled: Pile,
    pub shared_turns: usize,
}

impl Snapshot {
    pub fn of(remote: &Remote) -> Self {
        let mut actions: [Vec<Action>; SEATS] = Default::default();
        for turn in remote.game().turns() {
            actions[usize::from(turn.seat)].push(turn.action);
        }
        Self {
            actions,
            covered: std::array::from_fn(|seat| remote.is_covered(seat as Seat)),
            veiled: remote.veiled(),
            shared_turns: remote.shared_turns(),
        }
    }

    pub fn is_covered(&self, seat: Seat) -> bool {
        self.covered[usize::from(seat)]
    }

    /// Their places in that game. None if it has lost a turn, as when another branch has won.
    pub fn turns_added_in(&self, game: &Game) -> Option<Vec<usize>> {
        let mut known = self.actions.each_ref().map(|actions| actions.iter());
        let mut added = Vec::new();
        for (place, turn) in game.turns().iter().enumerate() {
            match known[usize::from(turn.seat)].next() {
                Some(action) if *action != turn.action => return None,
                Some(_) => {}
                None => added.push(place),
            }
        }
        known.iter().all(|rest| rest.len() == 0).then_some(added)
    }
}
