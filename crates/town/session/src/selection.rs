//! The move that a player is putting together. None of it counts until it is confirmed.

use serde::{Deserialize, Serialize};
use town_rules::{Card, Seat, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Zone {
    Public,
    Town,
    Hand,
    Revealed,
}

/// Where a card lies on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Spot {
    pub zone: Zone,
    /// Whose town. It is 0 in any other zone.
    pub seat: Seat,
    pub index: u8,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Selection {
    /// The card that is being looked at, whether or not it can be chosen.
    pub looked_at: Option<(Spot, Card)>,
    /// Where the worker is to go.
    pub place: Option<Spot>,
    /// The card to build, or the revealed one to keep.
    pub target: Option<Spot>,
    /// What is to be paid, discarded or sold, the earliest first.
    pub given: Vec<Spot>,
    pub is_hint: bool,
    /// Whether Confirm was pressed too early.
    pub is_refused: bool,
}

impl Spot {
    pub(crate) fn card(self, view: &View) -> Option<Card> {
        cards_in(view, self.zone, self.seat).get(usize::from(self.index)).copied()
    }

    /// Every card of a zone, with its spot. `owner` matters only for a town.
    pub(crate) fn all(view: &View, zone: Zone, owner: Seat) -> Vec<(Self, Card)> {
        let seat = if zone == Zone::Town { owner } else { 0 };
        let spots = (0..=u8::MAX).map(|index| Self { zone, seat, index });
        spots.zip(cards_in(view, zone, seat)).collect()
    }
}

fn cards_in(view: &View, zone: Zone, owner: Seat) -> Vec<Card> {
    let mut cards = Vec::new();
    match (zone, view.players.get(usize::from(owner)), view.seat()) {
        (Zone::Public, ..) => cards.extend(view.board.sites().map(|site| site.card)),
        (Zone::Town, Some(player), _) => cards.extend(player.buildings.iter().map(|it| it.card)),
        (Zone::Hand, _, Some(seat)) => {
            // The buildings are what one has to read, so the goods come last.
            let hand = view.player(seat).hand;
            cards.extend(hand.cards());
            cards.rotate_left((hand.count(Card::HIDDEN) + hand.count(Card::GOODS)).into());
        }
        (Zone::Revealed, ..) => cards.extend(view.revealed().cards()),
        _ => {}
    }
    cards
}
