//! My games: no game in which the player moved is ever out of reach.

mod common;

use std::collections::BTreeMap;

use common::{BOARD, PUZZLE, Page, RECORD, open, open_game};
use isomines_session::{ActivityKind, Command, Save, SavedGame, ShelvedGame};
use results::{GameResult, Merit};
use rules::{Level, Move, Random, Status, TileKey};

fn statuses(page: &Page) -> Vec<Status> {
    page.browser.my_games().iter().map(|game| game.status).collect()
}

#[test]
fn every_game_with_a_move_is_kept_and_no_other() {
    let mut page = open("level=intermediate");
    for finish in [|_: &mut Page| {}, Page::lose, Page::win] {
        page.browser.wait(1000.0);
        page.dig(8, 8);
        finish(&mut page);
        page.command(Command::NewGame);
        page.command(Command::NewGame);
    }
    assert_eq!(statuses(&page), [Status::Won, Status::Lost, Status::Playing]);
    assert_eq!(page.browser.my_games()[0].percent, 100);
}

#[test]
fn playing_on_from_a_review_keeps_the_finished_game() {
    let mut page = open_game("", BOARD);
    page.dig(4, 4);
    page.lose();
    page.command(Command::Review);
    page.session.seek(1);
    page.command(Command::PlayOn);
    page.browser.wait(1000.0);
    page.dig(1, 0);
    assert_eq!(statuses(&page), [Status::Playing, Status::Lost]);
}

#[test]
fn replaying_a_shelved_game_leaves_the_one_in_play() {
    let mut page = open("level=beginner");
    page.dig(4, 4);
    page.win();
    page.command(Command::NewGame);
    page.browser.wait(1000.0);
    page.dig(0, 0);
    let rows = page.rows();
    assert!(page.session.replay_shelved(&page.browser.my_games()[1].saved));
    assert_eq!(page.report().activity, ActivityKind::Replay);
    page.command(Command::BackToGame);
    assert_eq!(page.rows(), rows);
}

#[test]
fn an_imported_later_copy_of_the_game_in_play_takes_its_place() {
    let mut page = open_game("", BOARD);
    page.dig(4, 4);
    let earlier = page.browser.stored.borrow().clone();
    page.dig(1, 0);
    let later = page.browser.my_games().remove(0);
    page.browser.stored.replace(earlier);

    let mut elsewhere = page.another_tab();
    assert!(elsewhere.session.resume_shelved(later.saved, true));
    elsewhere.finish();
    assert_eq!(elsewhere.rows(), page.rows());
    assert!(page.browser.shelf.borrow().is_empty());
}

#[test]
fn an_imported_game_takes_another_id_only_if_it_went_on_differently() {
    let after = |flags: &[u8]| {
        let mut page = open_game("", BOARD);
        page.dig(4, 4);
        for &x in flags {
            page.flag(x, 0);
        }
        page.browser.my_games().remove(0).saved
    };
    let ours = after(&[0]);
    let id_of = |flags| ShelvedGame::imported(after(flags), Some(&ours)).unwrap().id;
    assert_eq!([&id_of(&[]), &id_of(&[0]), &id_of(&[0, 1])], [&ours.id; 3]);
    assert_ne!(id_of(&[1]), ours.id);
    assert_eq!(id_of(&[1]), id_of(&[1]));
}

#[test]
fn a_deleted_game_leaves_the_board_and_does_not_come_back() {
    let mut page = open("level=intermediate");
    page.dig(8, 8);
    let id = page.browser.my_games()[0].id.clone();
    let save = page.browser.stored_save().unwrap();
    assert_eq!(save.clone().without_game("another"), None);
    let without = serde_json::to_string(&save.without_game(&id).unwrap()).unwrap();
    page.browser.stored.replace(Some(without));
    page.follow();
    page.reload();
    assert_eq!((page.report().status, statuses(&page)), (Status::Ready, vec![]));
}

#[test]
fn both_games_of_a_released_save_are_shelved_under_names_that_last() {
    let game = |moves: &str| {
        let record = format!("Isomines record 1\nBoard: mines1-5x5-4-642lko0kivb\n\n{moves}");
        serde_json::json!({ "record": record, "millis": 0, "paused": false, "unfinished": true,
            "counted": false, "given": false })
    };
    let released = serde_json::json!({ "mode": "classic", "savedAt": 5,
        "game": game("0.000 open 4,4\n"), "previous": game("0.000 open 4,0\n") });
    let listed = serde_json::from_value::<Save>(released.clone()).unwrap().shelved_games();
    assert_eq!(listed.iter().map(|game| game.played_at).collect::<Vec<_>>(), [5, 5]);

    let mut page = open("");
    page.browser.stored.replace(Some(released.to_string()));
    page = page.another_tab();
    page.flag(0, 0);
    assert_eq!(page.report().offers.previous_game.as_ref(), Some(&listed[1].id));
    let ids: Vec<_> = page.browser.my_games().into_iter().map(|game| game.id).collect();
    assert_eq!(ids, [listed[0].id.clone(), listed[1].id.clone()]);
}

#[test]
fn only_a_save_with_nothing_to_carry_on_with_is_finished() {
    let mut game = open_game("", BOARD);
    game.flag(0, 0);
    assert!(!game.session.save().clone().is_finished());
    game.win();
    assert!(game.session.save().clone().is_finished());
    let mut damaged = game.session.save().clone();
    damaged.game.as_mut().unwrap().record.push('?');
    assert!(!damaged.is_finished());
    let mut puzzle = open_game("kind=puzzle", PUZZLE);
    puzzle.flag(0, 1);
    assert!(!puzzle.session.save().clone().is_finished());
}

#[test]
fn whatever_two_tabs_do_every_played_game_stays_within_reach_as_it_was_left() {
    use Command::*;
    const COMMANDS: [Command; 14] = [
        Undo,
        Hint,
        Odds,
        Pause,
        Cancel,
        PlayClassic,
        NewGame,
        Retry,
        PlayOn,
        Review,
        ShowMistake,
        BackToGame,
        AddressBoard,
        LayMines,
    ];
    let mut random = Random::from_seed(1);
    let mut games = 0;
    for seed in 0..30 {
        let first = open(&format!("level=beginner&seed={seed}"));
        let mut tabs = [first.another_tab(), first];
        let mut played = BTreeMap::new();
        for _ in 0..150 {
            if random.below(8) == 0 {
                tabs.swap(0, 1);
            }
            let [page, other] = &mut tabs;
            let tile = TileKey::new(random.below(9) as u8, random.below(9) as u8);
            let shelf = page.browser.my_games();
            let stored = page.browser.stored_save();
            page.browser.wait(100.0);
            match random.below(13) {
                0..4 => page.session.make_move(Move::Open(tile)),
                4 => page.session.make_move(Move::Flag(tile)),
                5 => page.load([BOARD, PUZZLE, RECORD][random.below(3)]),
                6 => page.session.begin_daily(Level::Beginner),
                7 if !shelf.is_empty() => page.resume(&shelf[random.below(shelf.len())].id),
                _ => page.session.command(COMMANDS[random.below(COMMANDS.len())]),
            }
            page.finish();
            if page.browser.stored_save() != stored {
                other.follow();
            }

            if page.report().activity == ActivityKind::Play {
                let reloaded = page.another_tab();
                assert_eq!(reloaded.rows(), page.rows());
                assert_eq!(reloaded.report().paused, page.report().paused);
                assert_eq!(reloaded.report().offers.ways, page.report().offers.ways);
                let saved = page.session.save().game.clone().unwrap();
                if saved.played_at.is_some() {
                    played.insert(saved.id, page.rows());
                }
            }
        }
        let shelf = tabs[0].browser.my_games();
        let kept: BTreeMap<_, _> =
            shelf.into_iter().map(|game| (game.id, game.saved.rows())).collect();
        assert_eq!(kept, played);
        games += played.len();
    }
    assert!(games > 300, "only {games} games were played");
}

#[test]
fn a_game_keeps_the_result_of_its_first_ending() {
    let mut page = open("level=intermediate&mode=classic");
    let result_in = |page: &Page| page.browser.my_games().remove(0).result;
    page.dig(8, 8);
    assert_eq!(result_in(&page), None);
    page.browser.wait(3000.0);
    page.lose();
    let lost = result_in(&page).unwrap();
    assert_eq!((&*lost.category, lost.merit), ("intermediate:classic", Merit::Ranked));
    assert_eq!((lost.won, lost.millis, lost.clicks, lost.flagged), (false, 3000, 2, false));

    page.command(Command::Undo);
    page.browser.wait(1000.0);
    page.make_move(Move::Flag(page.board().mines()[0]));
    page.win();
    assert_eq!(result_in(&page), Some(GameResult { merit: Merit::Helped, ..lost }));
}

#[test]
fn a_shelved_result_is_worth_what_the_end_panel_said() {
    let win = |page: &mut Page| {
        page.browser.wait(1000.0);
        page.dig(8, 8);
        page.win();
        let summary = page.report().summary.unwrap();
        (page.browser.my_games().remove(0).result.unwrap().merit, summary.ranked, summary.fair)
    };
    assert_eq!(win(&mut open("level=intermediate")), (Merit::Ranked, true, true));
    let mut page = open("level=intermediate&seed=3");
    assert_eq!(win(&mut page), (Merit::Fair, false, true));
    page.command(Command::Retry);
    assert_eq!(win(&mut page), (Merit::Seen, false, false));

    for (command, merit) in [(Command::Retry, Merit::Retried), (Command::Hint, Merit::Helped)] {
        let mut page = open("level=intermediate");
        page.dig(8, 8);
        page.command(command);
        assert_eq!(win(&mut page), (merit, false, false));
    }
}

#[test]
fn each_logic_has_its_own_category_and_any_keeps_the_released_one() {
    let category_with = |tags: &str| {
        let mut saved = SavedGame::default();
        saved.played_at = Some(1);
        saved.record = RECORD.replace("[Player \"Ada\"]", tags);
        ShelvedGame::imported(saved, None).unwrap().result.map(|result| result.category)
    };
    for (tags, category) in [
        ("[Mode \"no-guess\"]", "5x5/4:no-guess"),
        ("[Mode \"no-guess\"]\n[Logic \"any\"]", "5x5/4:no-guess"),
        ("[Mode \"no-guess\"]\n[Logic \"hard\"]", "5x5/4:no-guess:hard"),
        ("[Mode \"classic\"]\n[Logic \"hard\"]", "5x5/4:classic"),
    ] {
        assert_eq!(category_with(tags).as_deref(), Some(category));
    }
    assert_eq!(category_with("[Logic \"hard\"]"), None);
}
