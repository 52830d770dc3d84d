mod common;

use common::game;
use isomines_results::{Dailies, DayMark, Merit, PlayedGame};
use rules::Level;

fn on(day: i32, game: PlayedGame) -> PlayedGame {
    PlayedGame { day: Some(day), ..game }
}

#[test]
fn a_day_takes_the_best_mark_of_its_games() {
    let games = [
        on(1, game(1, true, Merit::Fair, 50_000)),
        on(1, game(2, true, Merit::Seen, 10_000)),
        on(2, game(3, false, Merit::Fair, 1000)),
        on(2, game(4, true, Merit::Seen, 1000)),
        on(3, game(5, true, Merit::Helped, 1000)),
        // Won after the undo of a loss.
        on(4, PlayedGame { cleared: true, ..game(6, false, Merit::Helped, 1000) }),
        on(5, game(7, false, Merit::Fair, 1000)),
        on(5, game(8, false, Merit::Seen, 1000)),
        on(6, game(9, false, Merit::Fair, 1000)),
        on(6, PlayedGame { result: None, ..game(10, false, Merit::Seen, 0) }),
        on(7, game(11, true, Merit::Fair, 40_000)),
        on(8, PlayedGame { level: Some(Level::Casual), ..game(12, true, Merit::Fair, 1) }),
        game(13, true, Merit::Ranked, 1),
    ];
    let dailies = Dailies::of(&games, Level::Expert, 8);
    let days: Vec<_> = dailies.days.iter().map(|day| (day.day, day.mark, &*day.id)).collect();
    let expected = [
        (1, DayMark::Timed { millis: 50_000 }, "1"),
        (2, DayMark::Cleared, "4"),
        (3, DayMark::Cleared, "5"),
        (4, DayMark::Cleared, "6"),
        (5, DayMark::Lost, "8"),
        (6, DayMark::Unfinished, "10"),
        (7, DayMark::Timed { millis: 40_000 }, "11"),
    ];
    assert_eq!(days, expected);
    assert_eq!((dailies.cleared, dailies.streak, dailies.best_streak), (5, 1, 4));
    assert_eq!(dailies.mean_millis, Some(45_000.0));
    assert_eq!(dailies.best_times.iter().map(|best| &best.id).collect::<Vec<_>>(), ["11", "1"]);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut games: Vec<_> = (10..13).map(|day| on(day, game(1, true, Merit::Fair, 1))).collect();
    games.push(on(13, game(2, false, Merit::Fair, 1)));
    let streak_on = |today| Dailies::of(&games, Level::Expert, today).streak;
    assert_eq!([12, 13, 14].map(streak_on), [3, 3, 0]);
}

#[test]
fn streaks_agree_with_counting_back_day_by_day() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..500 {
        let mut daily = |number| {
            on(random.i32(..).rem_euclid(20), game(number, random.u8(..4) > 0, Merit::Fair, 1))
        };
        let games: Vec<_> = (0..30).map(&mut daily).collect();
        let is_cleared =
            |day: &i32| games.iter().any(|game| game.day == Some(*day) && game.cleared);
        let back_from = |day: i32| (0..=day).rev().take_while(is_cleared).count();

        let dailies = Dailies::of(&games, Level::Expert, 19);
        assert_eq!(dailies.streak, back_from(19).max(back_from(18)));
        assert_eq!(Some(dailies.best_streak), (0..20).map(back_from).max());
    }
}
