//! One test for each card, and what must hold of every row.

use town_rules::{Card, ROUNDS, Refusal, Site, State, Step, Suit, VERSION};

use crate::support::{card, play, refusal, table};

/// What a player has more of, after owning a workplace and working there.
#[derive(Debug, Default, PartialEq)]
struct Gain {
    /// In the hand, other than goods.
    cards: i32,
    goods: i32,
    cash: i32,
    built: i32,
    hired: i32,
    training: i32,
    reserved: i32,
    tokens: i32,
    leads: i32,
    hand_limit: i32,
    worker_limit: i32,
}

/// The hand is a crane and five goods, and a garden tops the deck. `answer` is for a card that asks.
fn work(id: &str, answer: &str) -> Gain {
    let before = table("crane goods goods goods goods goods", "");
    let mut state = before.clone();
    state.board.deck.push(card("garden"));
    let (verb, sites) = match card(id).row().suit {
        Suit::Public => ("send", &mut state.board.public),
        _ => ("use", &mut state.players[0].buildings),
    };
    sites.push(Site::new(card(id)));
    let owned = state.players[0].buildings.len() as i32;
    let after = play(&state, 0, format!("{verb} {id},{answer}").trim_end_matches(','));
    assert_eq!(after.awaited().collect::<Vec<_>>(), [1], "the turn is over");

    let more = |count: fn(&State) -> u16| i32::from(count(&after)) - i32::from(count(&before));
    let goods = more(|state| state.player(0).hand.count(Card::GOODS).into());
    assert_eq!(more(|state| state.player(0).cash + state.board.household), 0);
    Gain {
        cards: more(|state| state.player(0).hand.len().into()) - goods,
        goods,
        cash: more(|state| state.player(0).cash),
        built: after.player(0).buildings.len() as i32 - owned,
        hired: more(|state| (state.player(0).available + state.player(0).employed).into()),
        training: more(|state| state.player(0).training.into()),
        reserved: more(|state| state.player(0).reserved.len().into()),
        tokens: more(|state| state.player(0).tokens.into()),
        leads: more(|state| (state.board.next_start == 0).into()),
        hand_limit: more(|state| state.player(0).hand_limit().into()),
        worker_limit: more(|state| state.player(0).worker_limit().into()),
    }
}

/// Of a landmark in that town, whose player has two workers and three stars.
fn bonus(id: &str, town: &str) -> i32 {
    let mut state = table("", &format!("{id} {town}"));
    state.players[0].tokens = 3;
    assert_eq!(refusal(&state, 0, &format!("use {id}")), Refusal::NoWork);
    state.players[0].score().bonus
}

#[test]
fn garden() {
    assert_eq!(work("garden", ""), Gain { goods: 2, reserved: 2, ..Gain::default() });
}

#[test]
fn orchard() {
    assert_eq!(work("orchard", ""), Gain { reserved: 6, ..Gain::default() });
}

#[test]
fn granary() {
    assert_eq!(work("granary", ""), Gain { goods: 4, hand_limit: 3, ..Gain::default() });
}

#[test]
fn pasture() {
    assert_eq!(work("pasture", ""), Gain { goods: 5, ..Gain::default() });
}

#[test]
fn vineyard() {
    assert_eq!(work("vineyard", ""), Gain { goods: 4, tokens: 1, ..Gain::default() });
}

#[test]
fn workshop() {
    assert_eq!(work("workshop", "pick garden"), Gain { cards: 1, goods: 1, ..Gain::default() });
}

#[test]
fn sawmill() {
    assert_eq!(work("sawmill", ""), Gain { cards: 2, reserved: 1, ..Gain::default() });
}

#[test]
fn kiln() {
    assert_eq!(work("kiln", "discard goods"), Gain { cards: 4, goods: -1, ..Gain::default() });
}

#[test]
fn foundry() {
    assert_eq!(work("foundry", ""), Gain { cards: 2, goods: 2, ..Gain::default() });
}

#[test]
fn ironworks() {
    assert_eq!(work("ironworks", ""), Gain { cards: 4, ..Gain::default() });
}

#[test]
fn joinery() {
    assert_eq!(
        work("joinery", "build crane goods goods goods goods"),
        Gain { built: 1, cards: -1, goods: -2, ..Gain::default() }
    );
}

#[test]
fn cottages() {
    assert_eq!(
        work("cottages", ""),
        Gain { training: 1, goods: 1, worker_limit: 1, ..Gain::default() }
    );
}

#[test]
fn masons() {
    assert_eq!(
        work("masons", "build crane goods goods"),
        Gain { built: 1, cards: -1, goods: -2, ..Gain::default() }
    );
}

#[test]
fn architect() {
    assert_eq!(
        work("architect", "build crane goods goods goods goods"),
        Gain { built: 1, cards: 1, goods: -4, ..Gain::default() }
    );
}

#[test]
fn crane() {
    assert_eq!(
        work("crane", "build crane goods"),
        Gain { built: 1, cards: -1, goods: -1, ..Gain::default() }
    );
}

#[test]
fn bakery() {
    assert_eq!(work("bakery", ""), Gain { cash: 7, ..Gain::default() });
}

#[test]
fn inn() {
    assert_eq!(work("inn", "discard goods"), Gain { goods: -1, cash: 11, ..Gain::default() });
}

#[test]
fn theatre() {
    assert_eq!(work("theatre", ""), Gain { cash: 6, tokens: 1, ..Gain::default() });
}

#[test]
fn emporium() {
    assert_eq!(
        work("emporium", "discard goods goods"),
        Gain { goods: -2, cash: 16, ..Gain::default() }
    );
}

#[test]
fn library() {
    assert_eq!(work("library", ""), Gain { cards: 1, ..Gain::default() });
}

#[test]
fn allotments() {
    assert_eq!(work("allotments", ""), Gain { goods: 2, ..Gain::default() });
}

#[test]
fn yard() {
    assert_eq!(
        work("yard", "build crane goods goods goods goods"),
        Gain { built: 1, cards: -1, goods: -4, ..Gain::default() }
    );
}

#[test]
fn school() {
    assert_eq!(
        work("school", "discard goods goods"),
        Gain { goods: -2, training: 1, ..Gain::default() }
    );
}

#[test]
fn hall() {
    assert_eq!(work("hall", ""), Gain { cards: 1, leads: 1, ..Gain::default() });
}

#[test]
fn stall() {
    assert_eq!(work("stall", "discard goods"), Gain { goods: -1, cash: 6, ..Gain::default() });
}

#[test]
fn surveyor() {
    assert_eq!(work("surveyor", "pick garden"), Gain { cards: 1, goods: 1, ..Gain::default() });
}

#[test]
fn market() {
    assert_eq!(
        work("market", "discard goods goods"),
        Gain { goods: -2, cash: 12, ..Gain::default() }
    );
}

#[test]
fn tavern() {
    assert_eq!(work("tavern", ""), Gain { hired: 1, ..Gain::default() });
}

#[test]
fn fair() {
    assert_eq!(
        work("fair", "discard goods goods goods"),
        Gain { goods: -3, cash: 18, ..Gain::default() }
    );
}

#[test]
fn guild() {
    assert_eq!(
        work("guild", "build crane goods goods goods goods"),
        Gain { built: 1, cards: -1, goods: -4, tokens: 1, ..Gain::default() }
    );
}

#[test]
fn festival() {
    assert_eq!(work("festival", "discard goods"), Gain { goods: -1, tokens: 2, ..Gain::default() });
}

#[test]
fn station() {
    assert_eq!(bonus("station", "kiln kiln inn"), 12);
}

#[test]
fn bank() {
    assert_eq!(bonus("bank", "inn bakery kiln"), 14);
}

#[test]
fn clock_tower() {
    assert_eq!(bonus("clock-tower", "inn kiln"), 9);
}

#[test]
fn lighthouse() {
    assert_eq!(bonus("lighthouse", "inn"), 8);
}

#[test]
fn windmill() {
    assert_eq!(bonus("windmill", "garden orchard inn"), 12);
}

#[test]
fn every_card_has_a_test() {
    for card in Card::all().filter(|card| card.row().suit != Suit::Goods) {
        let name = format!("fn {}()", card.id().replace('-', "_"));
        assert!(include_str!("cards.rs").contains(&name), "{name} is missing");
    }
}

#[test]
fn every_row_is_sound() {
    for card in Card::all() {
        let row = card.row();
        assert_eq!(Card::named(row.id), Some(card), "{} is there twice", row.id);
        assert!(row.id.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-'), "{}", row.id);
        assert!(!row.steps.iter().skip(1).any(|step| matches!(step, Step::Build(_))), "{}", row.id);
        assert!(row.since <= VERSION, "{} is in no deck", row.id);
        assert_eq!(row.steps.is_empty(), matches!(row.suit, Suit::Landmark | Suit::Goods));
        assert_eq!(row.suit == Suit::Public, (1..=ROUNDS).contains(&row.opens), "{}", row.id);
    }
}
