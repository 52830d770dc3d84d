//! What lies between the players: the deck, the household and the public workplaces.

use oorandom::Rand32;
use serde::{Deserialize, Serialize};

use crate::{Card, MOST_PLAYERS, Pile, Seat, Slots};

/// For each worker, in each round.
const WAGES: [u8; 8] = [2, 2, 3, 3, 3, 4, 4, 5];
pub const ROUNDS: u8 = WAGES.len() as u8;
const FIRST_HOUSEHOLD_PER_PLAYER: u16 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Board {
    pub version: u32,
    /// From 1.
    pub round: u8,
    /// Its top is its end.
    pub deck: Vec<Card>,
    pub discards: Pile,
    /// Wages flow in, and shops draw on it.
    pub household: u16,
    /// Who begins the next round.
    pub next_start: Seat,
    pub public: Vec<Site>,
    /// Buildings that were sold, and are public now. There is one site for each kind.
    pub sold: Vec<Site>,
    /// With `shuffles`, it gives the order of each new deck.
    pub(crate) seed: u32,
    shuffles: u8,
}

/// A building or a public workplace, with whoever works there in this round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Site {
    pub card: Card,
    /// None for any number.
    pub slots: Option<u8>,
    /// How many each seat has sent.
    pub workers: [u8; MOST_PLAYERS as usize],
}

impl Site {
    /// With one slot.
    pub fn new(card: Card) -> Self {
        Self { card, slots: Some(1), workers: Default::default() }
    }

    pub fn is_free(&self) -> bool {
        self.slots.is_none_or(|slots| self.workers.iter().sum::<u8>() < slots)
    }
}

impl Board {
    /// Before the first round, with every building in the discard pile.
    pub(crate) fn new(version: u32, players: u8, seed: u32) -> Self {
        let mut discards = Pile::EMPTY;
        for card in Card::all().filter(|card| card.row().since <= version) {
            discards = discards.with(Pile::of(card, card.row().copies));
        }
        Self {
            version,
            round: 0,
            deck: Vec::new(),
            discards,
            household: FIRST_HOUSEHOLD_PER_PLAYER * u16::from(players),
            next_start: 0,
            public: Vec::new(),
            sold: Vec::new(),
            seed,
            shuffles: 0,
        }
    }

    pub fn wage(&self) -> u8 {
        Self::wage_in(self.round)
    }

    /// 0 outside the game's rounds.
    pub fn wage_in(round: u8) -> u8 {
        WAGES.get(usize::from(round).wrapping_sub(1)).copied().unwrap_or(0)
    }

    /// Everywhere that anyone may send a worker.
    pub fn sites(&self) -> impl Iterator<Item = &Site> {
        self.public.iter().chain(&self.sold)
    }

    pub(crate) fn sites_mut(&mut self) -> impl Iterator<Item = &mut Site> {
        self.public.iter_mut().chain(&mut self.sold)
    }

    /// The public workplaces that open in that round.
    pub fn openings(&self, round: u8) -> Pile {
        let opens = |card: &Card| card.row().opens == round && card.row().since <= self.version;
        Card::all().filter(opens).collect()
    }

    pub(crate) fn open(&mut self, card: Card, players: u8) {
        let slots = match card.row().slots {
            Slots::One => Some(1),
            Slots::Several => Some(players.max(2) - 1),
            Slots::Any => None,
        };
        self.public.push(Site { slots, ..Site::new(card) });
    }

    /// They stand in the deck's order, so it does not matter who sold first.
    pub(crate) fn add_sold(&mut self, card: Card) {
        let place = self.sold.iter().take_while(|site| site.card < card).count();
        match self.sold.get_mut(place).filter(|site| site.card == card) {
            Some(site) => site.slots = site.slots.map(|slots| slots + 1),
            None => self.sold.insert(place, Site::new(card)),
        }
    }

    /// An empty deck is made anew from the discard pile. If that is empty too, goods stand in.
    pub(crate) fn take(&mut self, count: u8) -> Pile {
        let mut taken = Pile::EMPTY;
        for _ in 0..count {
            if self.deck.is_empty() {
                self.shuffle();
            }
            taken.push(self.deck.pop().unwrap_or(Card::GOODS));
        }
        taken
    }

    /// Goods go back to their supply, which has no end.
    pub(crate) fn discard(&mut self, cards: Pile) {
        self.discards = self.discards.with(cards).without(Pile::of(Card::GOODS, u8::MAX));
    }

    fn shuffle(&mut self) {
        let mut random = Rand32::new_inc(self.seed.into(), self.shuffles.into());
        self.shuffles = self.shuffles.wrapping_add(1);
        self.deck = self.discards.cards().collect();
        self.discards = Pile::EMPTY;
        for last in 1..self.deck.len() {
            self.deck.swap(last, random.rand_range(0..last as u32 + 1) as usize);
        }
    }
}
