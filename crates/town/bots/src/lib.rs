//! Town's computer players.
//!
//! A choice is a pure function of one seat's [`View`], in integers. So it cannot peek, and every
//! page of a room works out the same move.
//!
//! ```
//! use town_rules::{Level, State, VERSION};
//!
//! let mut state = State::new(VERSION, 2, 7);
//! assert_eq!(town_bots::choose(&state.view(Some(1)), Level::Hard), None);
//!
//! while !state.is_over() {
//!     let seat = state.awaited().next().unwrap();
//!     let action = town_bots::choose(&state.view(Some(seat)), Level::Hard).unwrap();
//!     (state, _) = state.play(seat, &action).unwrap();
//! }
//! assert!(!state.winners().is_empty());
//! ```
//!
//! `outlook.rs` judges a town, and `prices.rs` turns that into a price for each card. `plan.rs`
//! tries moves at those prices, `turn.rs` picks among them, and `sale.rs` picks what to sell.

mod outlook;
mod plan;
mod prices;
mod sale;
mod turn;

use town_rules::{Action, Due, Level, View};

use crate::outlook::Outlook;
use crate::prices::Prices;

/// None if the game does not wait for the view's seat.
pub fn choose(view: &View, level: Level) -> Option<Action> {
    let seat = view.seat()?;
    let due = view.due(seat)?;
    let player = view.player(seat);

    // At a round's end all act at once, so only `turn` may be shown more than the own player.
    let outlook = Outlook::new(view.board.round, level);
    let prices = Prices::new(player, view.revealed(), outlook);
    match due {
        Due::Send | Due::Build(_) => turn::best_action(view, seat, &prices, level),
        Due::Discard(count) | Due::Cut(count) => {
            Some(Action::Discard(prices.cheapest(player.hand, count)))
        }
        Due::Pick => prices.dearest(view.revealed()).map(Action::Pick),
        Due::Sell(shortfall) => {
            Some(Action::Sell(sale::cheapest(&prices, player.saleable(), shortfall)))
        }
        Due::Wages(_) => Some(Action::Confirm),
    }
}
