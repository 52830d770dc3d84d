use territory_rules::Direction::*;
use territory_rules::{ArenaError, Status};
use territory_session::{Command, Lesson, Link, News, OpenError};

use crate::page::{CLEARING, DAY, Page, address_of};

#[test]
fn spellings_of_one_game_share_a_save_and_bad_values_are_named() {
    let key = address_of("stage=3&seed=7&daily").key_parameters();
    assert_eq!(address_of("seed=007&daily=TRUE&stage= 3&view=iso&pace=Step").key_parameters(), key);

    let page = Page::open("stage=11&seed=-1&pace=slow&view=3d&daily=no");
    let name = |news: &News| match news {
        News::BadParameter { parameter } => Some(parameter.name),
        _ => None,
    };
    let names: Vec<_> = page.news.iter().filter_map(name).collect();
    assert_eq!(names, ["stage", "seed", "daily", "pace", "view"]);
    assert_eq!(page.report.title.stage, 1);
}

#[test]
fn a_seed_holds_for_every_try_and_without_one_each_differs() {
    for (url, is_same) in [("seed=9", true), ("daily", true), ("", false)] {
        let mut page = Page::open(url);
        let first = page.session.game().clone();
        page.command(Command::Again);
        assert_eq!(*page.session.game() == first, is_same, "{url}");
    }
}

#[test]
fn the_daily_stage_ignores_the_seed_and_changes_at_midnight() {
    let page = Page::open("daily");
    assert_eq!(Page::open("daily&seed=3&stage=1").session.game(), page.session.game());
    page.clock.set(DAY);
    assert_eq!(page.another_tab().report.title.day, Some(20_001));
}

#[test]
fn a_bad_arena_breaks_an_embed_and_only_warns_on_a_page_of_its_own() {
    let error = OpenError::Arena { error: ArenaError::Hole { row: 2, column: 2 } };
    let mut embed = Page::open("embed#####/#.##/####");
    embed.press(Up);
    embed.command(Command::Again);
    embed.command(Command::Go);
    assert_eq!((embed.report.broken, embed.report.is_going), (Some(error.clone()), false));

    let mut page = Page::open("######/#.###/#####");
    assert!(
        page.news.contains(&News::BadGame { error: error.clone() }) && page.report.takes_steering
    );
    let before = page.session.snapshot();
    assert_eq!(page.run(|session| session.open("###/#.#/###/###")), Err(error));
    assert_eq!(page.run(|session| session.open(&" ".repeat(200_001))), Err(OpenError::TooLarge));
    assert_eq!(page.session.snapshot(), before);
}

#[test]
fn a_link_to_a_stage_opens_the_same_game() {
    for url in ["stage=4", "daily", "stage=6#####./#####/#####"] {
        let page = Page::open(url);
        let Link { query, game } = Link::to(page.session.record().setup());
        let pairs: Vec<_> = query.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let url = pairs.join("&") + &game.map_or(String::new(), |game| format!("#{game}"));
        assert_eq!(Page::open(&url).session.record(), page.session.record());
    }
}

#[test]
fn the_first_stage_teaches_as_it_is_played_and_leads_to_the_second() {
    let mut page = Page::open("seed=1&pace=step");
    let mut lessons = vec![page.report.lesson];
    for leg in [(Up, 1), (Up, 35), (Right, 9), (Down, 1), (Down, 35)] {
        page.command(Command::NextStage);
        page.steps(&[leg]);
        lessons.push(page.report.lesson);
    }
    lessons.dedup();
    let expected = [Lesson::Cut, Lesson::Close, Lesson::Corner, Lesson::Cancel].map(Some);
    assert_eq!((&lessons[..4], lessons[4]), (&expected[..], None));

    page.command(Command::NextStage);
    page.steps(&CLEARING[..1]);
    assert_eq!((page.report.title.stage, page.report.lesson), (2, None));
    assert_eq!(page.shelf[0].status, Status::Cleared);
}
