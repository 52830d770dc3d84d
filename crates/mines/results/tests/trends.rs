mod common;

use common::{CATEGORY, game};
use isomines_results::{Merit, PlayedGame, Recent, Selection, Style, Trends, categories};

fn trends(games: &[PlayedGame], style: Style, latest: Option<usize>) -> Trends {
    Trends::of(games, &Selection { category: CATEGORY.into(), style, latest })
}

fn wins(times: impl IntoIterator<Item = u32>) -> Vec<PlayedGame> {
    (0..).zip(times).map(|(number, millis)| game(number, true, Merit::Ranked, millis)).collect()
}

fn best_ids(trends: &Trends) -> Vec<&str> {
    trends.best_times.iter().map(|best| best.id.as_str()).collect()
}

#[test]
fn only_ranked_wins_are_timed_and_the_win_rate_counts_as_the_statistics_do() {
    let games = [
        game(1, true, Merit::Ranked, 60_000),
        game(2, true, Merit::Fair, 1),
        game(3, true, Merit::Retried, 1),
        game(4, true, Merit::Helped, 1),
        game(5, true, Merit::Seen, 1),
        game(6, false, Merit::Seen, 1),
        game(7, false, Merit::Ranked, 1),
        PlayedGame { result: None, ..game(8, false, Merit::Ranked, 1) },
    ];
    let trends = trends(&games, Style::All, None);
    assert_eq!(best_ids(&trends), ["1"]);
    let charts = [trends.time, trends.bv3_per_second, trends.efficiency, trends.win_rate];
    let figures = charts.map(|chart| chart.map(|chart| (chart.games, chart.mean)).unwrap());
    assert_eq!(figures, [(1, 60_000.0), (1, 2.5), (1, 0.75), (5, 0.6)]);
}

#[test]
fn categories_and_no_flag_games_are_kept_apart() {
    let mut games = wins([30_000, 20_000, 10_000, 5000]);
    games[1].result.as_mut().unwrap().flagged = false;
    games[2].result.as_mut().unwrap().category = "expert:no-guess:hard".into();
    let seen = games[3].result.as_mut().unwrap();
    (seen.category, seen.merit) = ("casual:classic".into(), Merit::Seen);

    assert_eq!(categories(&games), ["expert:no-guess:hard", CATEGORY]);
    assert_eq!(best_ids(&trends(&games, Style::All, None)), ["1", "0"]);
    assert_eq!(best_ids(&trends(&games, Style::Flags, None)), ["0"]);
    assert_eq!(best_ids(&trends(&games, Style::NoFlags, None)), ["1"]);
    assert_eq!(trends(&games[..1], Style::NoFlags, None).win_rate, None);
}

#[test]
fn the_latest_ten_wins_are_set_against_the_ten_before() {
    let games = wins([[9000; 10], [7000; 10]].concat());
    let recent = |count| trends(&games[..count], Style::All, None).time.unwrap().recent;
    assert_eq!(recent(3), Recent { games: 3, mean: 9000.0, change: None });
    assert_eq!(recent(15), Recent { games: 10, mean: 8000.0, change: None });
    assert_eq!(recent(20), Recent { games: 10, mean: 7000.0, change: Some(-2000.0) });
}

#[test]
fn a_span_limits_the_points_but_not_their_averages_or_the_best_times() {
    let trends = trends(&wins([1000, 5000, 9000, 1000]), Style::All, Some(2));
    assert_eq!(best_ids(&trends), ["0", "3", "1", "2"]);
    let points = trends.time.unwrap().points;
    let drawn: Vec<_> = points.iter().map(|point| (point.value, point.average)).collect();
    assert_eq!(drawn, [(9000.0, 5000.0), (1000.0, 4000.0)]);
}

#[test]
fn a_game_that_was_left_running_is_off_the_scale() {
    let times = [41_000, 48_000, 44_000, 55_000, 3_600_000];
    let trends = trends(&wins(times), Style::All, None);
    assert_eq!(trends.time.unwrap().ticks, [40_000.0, 45_000.0, 50_000.0, 55_000.0]);
    assert_eq!(trends.bv3_per_second.unwrap().ticks, [2.5, 3.0, 3.5, 4.0]);
}

#[test]
fn a_win_in_no_time_has_a_time_and_no_speed() {
    let trends = trends(&wins([0]), Style::All, None);
    assert_eq!(trends.time.unwrap().ticks, [0.0, 1000.0]);
    assert_eq!((trends.bv3_per_second, trends.best_times[0].bv3_per_second), (None, None));
}

#[test]
fn any_shelf_in_any_order_gives_a_small_chart_that_holds_every_game() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let count = 1 + random.usize(..5000) / random.usize(1..50);
        let (least, spread) = (random.u32(1000..200_000), random.u32(1..1000));
        let times: Vec<u32> =
            (0..count).map(|_| least + least / 1000 * random.u32(..spread)).collect();
        let mut games = wins(times.clone());
        random.shuffle(&mut games);
        let latest = random.bool().then(|| random.usize(1..2000));
        let trends = trends(&games, Style::All, latest);
        let chart = trends.time.unwrap();

        assert!(
            chart.points.len() <= 100 && chart.points.is_sorted_by_key(|point| point.played_at)
        );
        assert!((2..=6).contains(&chart.ticks.len()), "{:?}", chart.ticks);
        let scale = chart.ticks[0]..=chart.ticks[chart.ticks.len() - 1];
        let mut left = &times[count.saturating_sub(latest.unwrap_or(count))..];
        for point in &chart.points {
            let own = left.split_off(..point.games).unwrap();
            assert_eq!(point.value, f64::from(own.iter().sum::<u32>()) / own.len() as f64);
            assert!(scale.contains(&point.value) && scale.contains(&point.average));
        }
        assert!(left.is_empty());

        let mut fastest = times;
        fastest.sort_unstable();
        fastest.truncate(10);
        assert_eq!(trends.best_times.iter().map(|best| best.millis).collect::<Vec<_>>(), fastest);
    }
}
