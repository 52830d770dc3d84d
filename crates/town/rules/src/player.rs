//! What one player has.

use serde::{Deserialize, Serialize};

use crate::{Card, Perk, Pile, Seat, Site};

pub(crate) const FIRST_CARDS: u8 = 3;
const FIRST_GOODS: u8 = 1;
const FIRST_WORKERS: u8 = 2;
/// By seat. Those who move later have a little more.
const FIRST_CASH: [u16; 4] = [8, 8, 9, 9];
const HAND_LIMIT: u8 = 6;
const WORKER_LIMIT: u8 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    pub hand: Pile,
    /// Workers who can still be sent in this round.
    pub available: u8,
    /// Those who have been sent.
    pub employed: u8,
    /// Those who can be sent from the next round on. They are paid meanwhile.
    pub training: u8,
    pub buildings: Vec<Site>,
    pub cash: u16,
    pub tokens: u8,
    /// These join the hand when the next round begins.
    pub reserved: Pile,
    /// All the wages that could not be paid.
    pub unpaid: u16,
}

impl Player {
    pub(crate) fn new(seat: Seat, cards: Pile) -> Self {
        Self {
            hand: cards.with(Pile::of(Card::GOODS, FIRST_GOODS)),
            available: FIRST_WORKERS,
            employed: 0,
            training: 0,
            buildings: Vec::new(),
            cash: FIRST_CASH[usize::from(seat)],
            tokens: 0,
            reserved: Pile::EMPTY,
            unpaid: 0,
        }
    }

    pub fn workers(&self) -> u8 {
        self.available + self.employed + self.training
    }

    pub fn perks(&self) -> impl Iterator<Item = Perk> {
        self.buildings.iter().flat_map(|site| site.card.row().perks).copied()
    }

    /// It applies only at a round's end.
    pub fn hand_limit(&self) -> u8 {
        let extra = |perk| if let Perk::HandLimit(more) = perk { more } else { 0 };
        HAND_LIMIT + self.perks().map(extra).sum::<u8>()
    }

    /// It applies only to hiring. Nobody is sent away when it falls.
    pub fn worker_limit(&self) -> u8 {
        let extra = |perk| if let Perk::WorkerLimit(more) = perk { more } else { 0 };
        WORKER_LIMIT + self.perks().map(extra).sum::<u8>()
    }

    pub fn owned(&self) -> Pile {
        self.buildings.iter().map(|site| site.card).collect()
    }

    pub fn saleable(&self) -> Pile {
        self.buildings.iter().map(|site| site.card).filter(|card| card.is_saleable()).collect()
    }
}
