//! What each card is worth to one player now. It is worked out once, so that plans are cheap.

use town_rules::{Card, Pile, Player, Site};

use crate::outlook::{CARD, Outlook, POINT, PROMISE};

/// The share of a building's profit, in percent, that counts while it is still in the hand.
const HOPE: i32 = 25;
/// What it adds to the town to build a card that is yet to be drawn. It is generous, since a draw
/// also gives a choice.
const UNSEEN_BUILDING: i32 = 1600;

pub struct Prices {
    pub outlook: Outlook,
    /// For cards that are or may come into the hand, from the least worth keeping.
    pub cards: Vec<Price>,
    /// For buildings that could be sold by the round's end, from the least missed. Their `keep`
    /// is what their coins would not make up for.
    pub sales: Vec<Price>,
    pub worker: i32,
    pub token: i32,
}

#[derive(Clone, Copy)]
pub struct Price {
    pub card: Card,
    /// What it adds to the town.
    pub built: i32,
    /// What it is worth to keep, beyond its use as payment.
    pub keep: i32,
}

impl Prices {
    pub fn new(player: &Player, revealed: Pile, outlook: Outlook) -> Self {
        let now = outlook.value(player);
        let gain_of = |change: &dyn Fn(&mut Player)| {
            let mut changed = player.clone();
            change(&mut changed);
            outlook.value(&changed) - now
        };
        let mut prices = Self {
            outlook,
            cards: Vec::new(),
            sales: Vec::new(),
            worker: gain_of(&|player| player.training += 1),
            token: gain_of(&|player| player.tokens += 1),
        };

        // In a plan, a card that is yet to be drawn is a hidden one.
        insert(&mut prices.cards, Price { card: Card::GOODS, built: 0, keep: 0 });
        insert(
            &mut prices.cards,
            Price { card: Card::HIDDEN, built: UNSEEN_BUILDING, keep: PROMISE },
        );
        for (place, site) in player.buildings.iter().enumerate() {
            prices.add_sale(site.card, -gain_of(&|player| _ = player.buildings.remove(place)));
        }
        for card in player.hand.with(revealed).kinds().filter(|card| card.is_building()) {
            let built = gain_of(&|player| player.buildings.push(Site::new(card)));
            let profit = built - CARD * (i32::from(card.row().cost) + 1);
            insert(&mut prices.cards, Price { card, built, keep: (profit * HOPE / 100).max(1) });
            prices.add_sale(card, built);
        }
        prices
    }

    fn add_sale(&mut self, card: Card, built: i32) {
        if card.is_saleable() && self.sales.iter().all(|price| price.card != card) {
            let keep = built - POINT * i32::from(card.row().worth);
            insert(&mut self.sales, Price { card, built, keep });
        }
    }

    /// That many cards of the hand, or all of it if it has fewer.
    pub fn cheapest(&self, hand: Pile, mut count: u8) -> Pile {
        let mut chosen = Pile::EMPTY;
        for price in &self.cards {
            for _ in 0..hand.count(price.card).min(count) {
                chosen.push(price.card);
                count -= 1;
            }
        }
        chosen
    }
}

/// In order of `keep`. The lists are short, and a sort would add to the download.
fn insert(prices: &mut Vec<Price>, new: Price) {
    let place = prices.iter().take_while(|price| price.keep <= new.keep).count();
    prices.insert(place, new);
}
