use town_rules::{Fault, Level};
use town_session::{Command, Denial, News, Task};

use crate::page::{PAY_DAY, Page, address};

#[test]
fn the_parameters_lay_the_table() {
    for (query, expected) in [
        ("", (3, 2, Level::Easy)),
        ("players=1", (1, 0, Level::Easy)),
        ("players=4&bots=1&level= HARD", (4, 1, Level::Hard)),
        ("bots=0", (3, 0, Level::Easy)),
        ("bots=3", (4, 3, Level::Easy)),
        ("bots=4", (4, 4, Level::Easy)),
    ] {
        let Page { report, news, .. } = Page::open(query);
        assert_eq!((report.setup.players, report.setup.bots, report.setup.level), expected);
        assert_eq!(news, [News::Began], "{query}");
    }
}

#[test]
fn a_bad_parameter_is_named_and_then_ignored() {
    for (query, name) in [
        ("players=0", "players"),
        ("players=257", "players"),
        ("players=3&bots=4", "bots"),
        ("level=3", "level"),
        ("seed=-1", "seed"),
    ] {
        let page = Page::open(query);
        assert!(
            matches!(&page.news[0], News::BadParameter { parameter } if parameter.name == name)
        );
        assert_eq!((page.report.setup.players, page.report.setup.bots), (3, 2));
    }
}

#[test]
fn a_seed_gives_one_deal_and_names_one_save_however_it_is_spelled() {
    let hand = |text, random| Page::start(address(text), None, random).hand();
    assert_eq!(hand("seed=5", 1), hand("seed=005", 9));
    assert_eq!(hand("players=1&seed=11", 1), "sawmill masons bakery goods", "as released");
    assert_ne!(hand("", 1), hand("", 9));
    let key = address("seed=005&level=Hard&players=2").key_parameters();
    assert_eq!(key, [("players", "2".into()), ("level", "hard".into()), ("seed", "5".into())]);
}

#[test]
fn a_record_opens_at_its_last_move_and_begins_there_again() {
    let mut page = Page::open(&format!("#{PAY_DAY}"));
    let first = page.record();
    page.play("sell masons");
    page.command(Command::NewGame);
    assert_eq!((page.report.table.round, page.record()), (3, first));
}

#[test]
fn a_bad_record_gives_a_warning_on_a_page_and_no_game_in_an_embed() {
    let mut address = address("#town 1 players 2 seed 1 / send moon");
    let page = Page::start(address.clone(), None, 0);
    assert!(matches!(page.news.last(), Some(News::BadGame { .. })));
    assert!(matches!(page.report.task, Task::Choose { .. }));

    address.is_embed = true;
    let mut embed = Page::start(address, None, 0);
    assert_eq!(embed.report.broken.as_ref().map(|error| error.fault), Some(Fault::Unreadable));
    assert_eq!(embed.run(|session| session.play("send library")), Err(Denial::Watching));
    assert_eq!(embed.stored, None);
}
