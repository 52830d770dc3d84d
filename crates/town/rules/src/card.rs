//! What a card is. `deck.rs` lists them.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Step;
use crate::deck::ROWS;

/// A kind of card. It is stored and shown by its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Card(pub(crate) u8);

/// All that is known of a card. Its effect, its icons and its sentence are all made from this.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Row {
    pub id: &'static str,
    /// In English, Korean and Japanese.
    pub names: [&'static str; 3],
    pub suit: Suit,
    /// In other cards.
    pub cost: u8,
    /// In points at the end, or in coins when it is sold.
    pub worth: u8,
    /// How many the deck has.
    pub copies: u8,
    /// What a worker does here, in order.
    pub steps: &'static [Step],
    /// What its owner has with no worker.
    pub perks: &'static [Perk],
    /// The round in which a public workplace opens. 0 for any other card.
    pub opens: u8,
    #[serde(skip)]
    pub slots: Slots,
    /// The first version that has it.
    #[serde(skip)]
    pub since: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Suit {
    Farming,
    Industry,
    Building,
    Trade,
    /// It takes no worker, and cannot be sold.
    Landmark,
    Public,
    /// It is only payment.
    Goods,
}

/// How many workers a public workplace takes in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slots {
    One,
    /// One fewer than there are players, but at least one.
    Several,
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "amount", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Perk {
    HandLimit(u8),
    WorkerLimit(u8),
    /// At the end: that many points for each of those.
    Bonus(u8, Counted),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(type = r#""buildings" | "workers" | "tokens" | Suit"#))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Counted {
    Buildings,
    Workers,
    Tokens,
    #[serde(untagged)]
    Of(Suit),
}

impl Card {
    /// In a view, it stands for each card that the seat may not see.
    pub const HIDDEN: Self = Self(0);
    pub const GOODS: Self = Self(1);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..ROWS.len() as u8).map(Self)
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|card| card.id() == id)
    }

    pub fn row(self) -> &'static Row {
        &ROWS[usize::from(self.0)]
    }

    pub fn id(self) -> &'static str {
        self.row().id
    }

    /// Whether it comes from the deck, and so can be built.
    pub fn is_building(self) -> bool {
        self.row().copies > 0
    }

    pub fn is_saleable(self) -> bool {
        self.is_building() && self.row().suit != Suit::Landmark
    }

    /// In other cards.
    pub fn price(self, discount: u8) -> u8 {
        self.row().cost.saturating_sub(discount)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(deserializer)?).ok_or(D::Error::custom("no such card"))
    }
}
