//! The session under random input.

use fastrand::Rng;
use town_rules::{Card, Game};
use town_session::{Command, Mark, News, Session, Spot, Task, Zone};

use crate::page::Page;

/// Nothing that the page is given names a card of a hand that it may not show.
fn assert_discreet(page: &Page) {
    if matches!(page.report.task, Task::Review { .. }) {
        return;
    }
    let viewer = page.report.viewer;
    let news = page.report.news.iter().flat_map(|news| match news {
        News::Moved { log, .. } => log.clone(),
        _ => Vec::new(),
    });
    for event in page.session.log().concat().into_iter().chain(news) {
        assert_eq!(event, event.seen_by(viewer));
    }
    let table = &page.report.table;
    assert!(viewer.is_some() || table.hand.is_empty());
    let is_looking = viewer.is_some_and(|seat| table.players[usize::from(seat)].due.is_some());
    assert!(is_looking || table.revealed.iter().all(|piece| piece.card == Card::HIDDEN));
}

#[test]
fn any_presses_lead_to_the_end_and_show_nothing_that_is_hidden() {
    for (seed, query) in
        (0..).zip(["players=1", "players=2", "players=3&bots=1", "players=2&bots=0"])
    {
        let mut random = Rng::with_seed(seed);
        let mut page = Page::open(query);
        page.run(|session| session.set_guided(true));
        for _ in 0..20_000 {
            let (record, task) = (page.record(), page.report.task.clone());
            let pieces = page.pieces();
            let open = pieces.iter().filter(|piece| piece.mark == Mark::Open);
            let any = pieces[random.usize(..pieces.len())].spot;
            let spot = random.choice(open.collect::<Vec<_>>()).map_or(any, |piece| piece.spot);
            let astray = Spot { zone: Zone::Town, seat: random.u8(..), index: random.u8(..) };
            match random.u8(..12) {
                0..4 => page.run(|session| session.press(spot)),
                4 => page.run(|session| session.press(any)),
                5 => page.run(|session| session.press(astray)),
                6 => page.command(Command::Cancel),
                7 => page.command(random.choice([Command::Uncover, Command::Hint]).unwrap()),
                8 => page.run(Session::move_computer),
                _ => {
                    page.command(Command::Confirm);
                    let is_ready = matches!(task, Task::Choose { is_ready: true, .. });
                    assert_eq!(page.record() != record, is_ready, "{task:?}");
                }
            }
            assert_discreet(&page);
            if page.report.table.phase == "result" {
                break;
            }
        }
        assert!(Game::read(&page.reopen().record()).unwrap().state().is_over(), "{query}");
    }
}
