//! Cards in no order. So two ways to the same hand give the same state, and choices commute.

use std::iter::repeat_n;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Card;
use crate::deck::ROWS;

/// How many there are of each kind. It is stored and shown as a list of ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "Card[]"))]
pub struct Pile([u8; ROWS.len()]);

impl Pile {
    pub const EMPTY: Self = Self([0; ROWS.len()]);

    pub fn of(card: Card, count: u8) -> Self {
        let mut pile = Self::EMPTY;
        pile.0[usize::from(card.0)] = count;
        pile
    }

    pub fn count(&self, card: Card) -> u8 {
        self.0[usize::from(card.0)]
    }

    pub fn len(&self) -> u8 {
        self.0.iter().fold(0, |sum, &count| sum.saturating_add(count))
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// Each kind once, in the deck's order.
    pub fn kinds(&self) -> impl Iterator<Item = Card> {
        Card::all().filter(|&card| self.count(card) > 0)
    }

    /// Each card, in the deck's order.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        Card::all().flat_map(|card| repeat_n(card, self.count(card).into()))
    }

    pub fn push(&mut self, card: Card) {
        let count = &mut self.0[usize::from(card.0)];
        *count = count.saturating_add(1);
    }

    pub fn with(mut self, other: Self) -> Self {
        for (count, more) in self.0.iter_mut().zip(other.0) {
            *count = count.saturating_add(more);
        }
        self
    }

    /// It passes over what it does not have.
    pub fn without(mut self, other: Self) -> Self {
        for (count, fewer) in self.0.iter_mut().zip(other.0) {
            *count = count.saturating_sub(fewer);
        }
        self
    }

    /// As many cards, face down.
    pub fn hidden(&self) -> Self {
        Self::of(Card::HIDDEN, self.len())
    }

    /// What they would sell for.
    pub fn worth(&self) -> u16 {
        self.cards().map(|card| u16::from(card.row().worth)).sum()
    }
}

impl From<Card> for Pile {
    fn from(card: Card) -> Self {
        Self::of(card, 1)
    }
}

impl FromIterator<Card> for Pile {
    fn from_iter<Cards: IntoIterator<Item = Card>>(cards: Cards) -> Self {
        let mut pile = Self::EMPTY;
        for card in cards {
            pile.push(card);
        }
        pile
    }
}

impl Serialize for Pile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.cards())
    }
}

impl<'de> Deserialize<'de> for Pile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Card>::deserialize(deserializer)?.into_iter().collect())
    }
}
