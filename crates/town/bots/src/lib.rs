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
//! tries a move at those prices, and `search.rs` adds the rest of the round. `turn.rs` takes the
//! best move, and `sale.rs` picks what to sell. The weights were fitted by self-play.

mod outlook;
mod plan;
mod prices;
mod sale;
mod search;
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
        Due::Send | Due::Build(_) | Due::Pick => turn::best_action(view, seat, &prices, level),
        Due::Discard(count) | Due::Cut(count) => {
            Some(Action::Discard(prices.cheapest(player.hand, count)))
        }
        Due::Sell(shortfall) => {
            Some(Action::Sell(sale::cheapest(&prices, player.saleable(), shortfall)))
        }
        Due::Wages(_) => Some(Action::Confirm),
    }
}
