//! What a player can do, and its text.

use crate::{Card, Pile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A worker, to that public workplace.
    Send(Card),
    /// A worker, to a free building of that kind in the own town.
    Use(Card),
    /// For a workplace, or to come down to the hand limit.
    Discard(Pile),
    /// With that payment.
    Build(Card, Pile),
    Pick(Card),
    Sell(Pile),
    /// Pays the wages.
    Confirm,
}

impl Action {
    /// A verb and ids, as in `build inn goods kiln`. Case and spacing do not matter. None if it is
    /// no such text.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let mut words = text.split_ascii_whitespace();
        let verb = words.next()?;
        let mut cards = Vec::new();
        for word in words {
            cards.push(Card::named(word).filter(|&card| card != Card::HIDDEN)?);
        }
        let pile = |cards: &[Card]| cards.iter().copied().collect();
        match (verb, cards.as_slice()) {
            ("send", &[card]) => Some(Self::Send(card)),
            ("use", &[card]) => Some(Self::Use(card)),
            ("discard", cards) => Some(Self::Discard(pile(cards))),
            ("build", [card, payment @ ..]) => Some(Self::Build(*card, pile(payment))),
            ("pick", &[card]) => Some(Self::Pick(card)),
            ("sell", cards) => Some(Self::Sell(pile(cards))),
            ("confirm", []) => Some(Self::Confirm),
            _ => None,
        }
    }

    pub fn write(&self) -> String {
        let (verb, first, rest) = match *self {
            Self::Send(card) => ("send", Some(card), Pile::EMPTY),
            Self::Use(card) => ("use", Some(card), Pile::EMPTY),
            Self::Discard(cards) => ("discard", None, cards),
            Self::Build(card, payment) => ("build", Some(card), payment),
            Self::Pick(card) => ("pick", Some(card), Pile::EMPTY),
            Self::Sell(cards) => ("sell", None, cards),
            Self::Confirm => ("confirm", None, Pile::EMPTY),
        };
        let mut text = String::from(verb);
        for card in first.into_iter().chain(rest.cards()) {
            text += " ";
            text += card.id();
        }
        text
    }
}
