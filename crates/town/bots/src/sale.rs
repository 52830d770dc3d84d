//! Which buildings to give up when the wages cannot be paid.

use town_rules::Pile;

use crate::prices::Prices;

/// The least missed buildings that meet the shortfall, or all if they cannot.
pub fn cheapest(prices: &Prices, saleable: Pile, shortfall: u16) -> Pile {
    let (mut sale, mut raised) = (Pile::EMPTY, 0);
    for price in &prices.sales {
        while raised < shortfall && sale.count(price.card) < saleable.count(price.card) {
            sale.push(price.card);
            raised += u16::from(price.card.row().worth);
        }
    }
    // A large building may have made smaller ones needless, and the rules forbid selling those.
    for price in prices.sales.iter().rev() {
        let worth = u16::from(price.card.row().worth);
        while sale.count(price.card) > 0 && raised - worth >= shortfall {
            sale = sale.without(price.card.into());
            raised -= worth;
        }
    }
    sale
}
