//! The guided first round. It follows the game, so it forces no move and fits any deal.

use serde::Serialize;
use town_rules::{Card, Due, Seat, Step, Suit, View};

use crate::chooser::Chooser;
use crate::{Mark, Spot, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Lesson {
    Welcome,
    Send,
    Build,
    Pay,
    Turns,
    OwnBuilding,
    MoreCards,
    Wages,
    /// The last, until the first move of the second round.
    Shops,
}

pub(crate) fn is_over(view: &View, seat: Seat) -> bool {
    view.board.round > 2 || has_just_ended(view, seat)
}

pub(crate) fn has_just_ended(view: &View, seat: Seat) -> bool {
    view.board.round == 2 && view.player(seat).employed > 0
}

/// With the card that it points at. `chooser` is None while others move.
pub(crate) fn lesson(
    view: &View,
    seat: Seat,
    chooser: Option<&Chooser>,
) -> Option<(Lesson, Option<Spot>)> {
    let has_sent = view.player(seat).employed > 0;
    if view.board.round > 1 {
        return Some((Lesson::Shops, None));
    }
    let Some(chooser) = chooser else { return Some((Lesson::Turns, None)) };
    let first_open = |zone, is_wanted: &dyn Fn(Card) -> bool| {
        let is_open = |&(spot, card): &_| is_wanted(card) && chooser.mark(spot, card) == Mark::Open;
        Spot::all(view, zone, seat).into_iter().find(is_open).map(|(spot, _)| spot)
    };
    let builds = |card: Card| matches!(card.row().steps, [Step::Build(_), ..]);
    // The household is still too poor for a shop.
    let works_at_once = |card: Card| !matches!(card.row().suit, Suit::Trade | Suit::Landmark);
    Some(match chooser.need() {
        Due::Send if chooser.selection.place.is_some() => (Lesson::Send, None),
        Due::Send if !has_sent => (Lesson::Welcome, first_open(Zone::Public, &builds)),
        Due::Send => match first_open(Zone::Town, &|_| true) {
            Some(spot) => (Lesson::OwnBuilding, Some(spot)),
            None => (Lesson::MoreCards, None),
        },
        Due::Build(_) if chooser.price().is_none() => {
            (Lesson::Build, first_open(Zone::Hand, &works_at_once))
        }
        Due::Build(_) | Due::Discard(_) => (Lesson::Pay, None),
        Due::Wages(_) => (Lesson::Wages, None),
        _ => return None,
    })
}
