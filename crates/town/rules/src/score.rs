//! Points, and who wins.

use serde::Serialize;

use crate::{Counted, Perk, Player, Seat, State};

pub const POINTS_PER_TOKEN: u8 = 3;
pub const POINTS_PER_UNPAID_COIN: u8 = 3;
/// With the least points for each. The weaker computer usually builds a village, and the stronger a town.
const RANKS: [(i32, &str); 5] =
    [(i32::MIN, "camp"), (25, "hamlet"), (50, "village"), (90, "town"), (130, "city")];

/// All in points. `penalty` is subtracted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Score {
    pub cash: i32,
    pub buildings: i32,
    pub tokens: i32,
    pub bonus: i32,
    pub penalty: i32,
    pub total: i32,
}

/// What a game alone has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Rank {
    #[cfg_attr(
        feature = "typescript",
        tsify(type = r#""camp" | "hamlet" | "village" | "town" | "city""#)
    )]
    pub title: &'static str,
    /// The points that the next one takes.
    pub next: Option<i32>,
}

impl Rank {
    pub fn of(total: i32) -> Self {
        let reached = RANKS.iter().take_while(|(least, _)| total >= *least).count();
        Self { title: RANKS[reached - 1].1, next: RANKS.get(reached).map(|(least, _)| *least) }
    }
}

impl Player {
    /// As if the game ended now.
    pub fn score(&self) -> Score {
        let cash = self.cash.into();
        let buildings = self.buildings.iter().map(|site| i32::from(site.card.row().worth)).sum();
        let tokens = i32::from(self.tokens) * i32::from(POINTS_PER_TOKEN);
        let bonus = self.perks().map(|perk| self.bonus_of(perk)).sum();
        let penalty = i32::from(self.unpaid) * i32::from(POINTS_PER_UNPAID_COIN);
        let total = cash + buildings + tokens + bonus - penalty;
        Score { cash, buildings, tokens, bonus, penalty, total }
    }

    /// The points that this perk is worth in this town.
    pub fn bonus_of(&self, perk: Perk) -> i32 {
        let Perk::Bonus(points, counted) = perk else { return 0 };
        let count = match counted {
            Counted::Buildings => self.buildings.len(),
            Counted::Workers => self.workers().into(),
            Counted::Tokens => self.tokens.into(),
            Counted::Of(suit) => {
                self.buildings.iter().filter(|site| site.card.row().suit == suit).count()
            }
        };
        i32::from(points) * count as i32
    }
}

impl State {
    /// Empty until the end. More cash breaks a tie, and those who are still level share the win.
    pub fn winners(&self) -> Vec<Seat> {
        let standing = |seat| (self.player(seat).score().total, self.player(seat).cash);
        let best = self.seats().map(standing).max().filter(|_| self.is_over());
        self.seats().filter(|&seat| Some(standing(seat)) == best).collect()
    }
}
