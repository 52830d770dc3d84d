//! Runs change a player's progress as they should, and games come back as drills.

use isomines_school::{
    Cause, Drill, Exercise, Overview, Progress, Run, Standing, Topic, Track, lesson, study,
};
use rules::{Cell, Game, Level, Mode, Move, Random, Record, Status, TileKey};
use solver::{Chance, Generator, Verdict};

const DAY: u64 = 86_400_000;

fn opened(level: Level, seed: u64) -> Game {
    let (board, first) = (level.board(), TileKey::new(4, 4));
    let mut generator = Generator::new(&board, first, Mode::NoGuess, seed);
    let mines = loop {
        if let solver::Progress::Done(mines) = generator.advance() {
            break mines;
        }
    };
    let mut game = Game::new(board);
    game.lay_mines(&mines, first).unwrap();
    game.play(Move::Open(first), 0).unwrap();
    game
}

fn follow_hint(game: &mut Game, pause: u32) {
    let hint = solver::hint(&game.position()).unwrap().unwrap();
    let action = if hint.verdict == Verdict::Mine { Move::Flag } else { Move::Open };
    game.play(action(hint.tile), game.record().millis() + pause).unwrap();
}

/// Some good moves, and then a guess that hits a mine. None if no such guess was to be had.
fn lost_by_a_guess(seed: u64) -> Option<Record> {
    let mut game = opened(Level::Intermediate, seed);
    for _ in 0..Random::from_seed(seed).below(60) {
        follow_hint(&mut game, 500);
    }
    let odds = solver::odds(&game.position()).unwrap();
    let is_fatal = |&(tile, chance): &_| {
        matches!(chance, Chance::Between(_)) && game.record().board.is_mine(tile)
    };
    let (mine, _) = odds.tiles().find(is_fatal)?;
    game.play(Move::Open(mine), game.record().millis() + 500).unwrap();
    Some(game.record().clone())
}

fn with_one_drill() -> Progress {
    let mut progress = Progress::default();
    progress.note_study("a", study(&lost_by_a_guess(1).unwrap(), "a", 5));
    progress
}

#[test]
fn nearly_every_needless_guess_becomes_a_drill() {
    let records: Vec<Record> = (0..200).filter_map(lost_by_a_guess).collect();
    let drills: Vec<_> = records.iter().flat_map(|record| study(record, "a", 5)).collect();
    assert!(drills.len() * 100 >= records.len() * 98, "{} of {}", drills.len(), records.len());
    for drill in drills {
        assert_eq!(drill.cause, Cause::Guess);
        let (lain, turned) = (Exercise::read(&drill.text).unwrap(), drill.exercise().unwrap());
        assert_eq!(Exercise::of(turned.position).unwrap().answers.len(), lain.answers.len());
    }
}

#[test]
fn only_the_longest_pauses_of_a_clean_game_become_drills() {
    let won_with = |pauses: &[(usize, u32)]| {
        let mut game = opened(Level::Intermediate, 3);
        while game.status() != Status::Won {
            let index = game.record().moves.len();
            let pause = pauses.iter().find(|pause| pause.0 == index).map_or(600, |pause| pause.1);
            follow_hint(&mut game, pause);
        }
        let drills = study(game.record(), "a", 5);
        assert!(drills.iter().all(|drill| drill.cause == Cause::Hesitation));
        drills.into_iter().map(|drill| drill.id).collect::<Vec<_>>()
    };
    assert_eq!(won_with(&[(10, 3000)]), [""; 0]);
    assert_eq!(won_with(&[(10, 6000), (20, 30_000), (30, 9000)]), ["a/20", "a/30"]);
}

#[test]
fn a_players_wrong_flags_stay_out_of_a_drill() {
    let mut game = opened(Level::Intermediate, 2);
    for (tile, _) in game.position().tiles().filter(|&(_, cell)| cell == Cell::Closed).step_by(2) {
        game.play(Move::Flag(tile), 0).unwrap();
    }
    let mine =
        game.record().board.mines().into_iter().find(|&mine| game.cell(mine) == Some(Cell::Closed));
    game.play(Move::Open(mine.unwrap()), 0).unwrap();
    let drills = study(game.record(), "a", 5);
    assert!(drills.len() == 1 && drills[0].exercise().is_some());
}

#[test]
fn a_drill_comes_back_turned_at_growing_intervals_until_it_is_learned() {
    let mut progress = with_one_drill();
    let mut texts = vec![progress.drills[0].text.clone()];
    let mut days = Vec::new();
    for day in 0..200 {
        if let Some(mut run) = Run::begin(Track::Drills, &progress, day * DAY, 1) {
            assert!(!texts.contains(&run.text()));
            texts.push(run.text());
            days.push(day);
            run.solve(&mut progress, day * DAY);
            assert!(run.report(&progress, day * DAY).is_last && !run.next(&progress, day * DAY));
        }
    }
    assert_eq!(days, [0, 1, 4, 11, 32, 92]);
    assert_eq!(Overview::of(&progress, 200 * DAY).drills_learned, 1);
}

#[test]
fn a_missed_drill_starts_over_within_the_hour() {
    let mut progress = with_one_drill();
    Run::begin(Track::Drills, &progress, 0, 1).unwrap().solve(&mut progress, 0);
    let mut run = Run::begin(Track::Drills, &progress, DAY, 1).unwrap();
    run.miss(&mut progress, DAY);
    run.solve(&mut progress, DAY);
    assert_eq!(Overview::of(&progress, DAY).next_due, Some(DAY + 600_000));
    assert_eq!(progress.drills[0].streak, 0);
}

#[test]
fn a_rating_finds_the_players_level() {
    for level in [800, 1200] {
        let mut progress = Progress::default();
        let mut run = Run::begin(Track::Puzzles, &progress, 0, 1).unwrap();
        for _ in 0..80 {
            if run.report(&progress, 0).puzzle_rating > level {
                run.miss(&mut progress, 0);
                run.miss(&mut progress, 0);
            }
            run.solve(&mut progress, 0);
            assert!(run.next(&progress, 0));
        }
        assert_eq!(progress.rated, 80);
        assert!((progress.rating - level).abs() < 150, "{} for {level}", progress.rating);
    }
}

#[test]
fn a_rush_ends_after_three_minutes_or_three_misses() {
    let mut progress = Progress::default();
    let mut run = Run::begin(Track::Rush, &progress, 0, 1).unwrap();
    for now in [60_000, 179_000, 180_000] {
        run.solve(&mut progress, now);
        assert_eq!(run.next(&progress, now), now < 180_000);
    }
    assert_eq!((progress.best_rush, progress.rated), (2, 0));

    let mut run = Run::begin(Track::Rush, &progress, 0, 1).unwrap();
    let goes_on = [0; 3].map(|now| {
        run.miss(&mut progress, now);
        run.next(&progress, now)
    });
    assert_eq!(goes_on, [true, true, false]);
    assert!(!run.report(&progress, 0).rush.unwrap().is_new_best);
}

#[test]
fn a_lesson_goes_on_where_it_was_left_and_its_mistakes_leave_no_trace() {
    let (mut progress, track) = (Progress::default(), Track::Lesson(Topic::OneNumber));
    for number in 1..=lesson(Topic::OneNumber).len() {
        assert_eq!(Overview::of(&progress, 0).next_lesson, Some(Topic::OneNumber));
        let mut run = Run::begin(track, &progress, 0, 1).unwrap();
        assert_eq!(run.report(&progress, 0).number, number);
        run.miss(&mut progress, 0);
        run.solve(&mut progress, 0);
    }
    let overview = Overview::of(&progress, 0);
    assert_eq!(overview.next_lesson, Some(Topic::Corner));
    assert!(overview.patterns.iter().all(|pattern| pattern.standing == Standing::Untried));
    assert_eq!(Run::begin(track, &progress, 0, 1).unwrap().report(&progress, 0).number, 1);
}

#[test]
fn patterns_are_listed_from_weak_to_strong() {
    let mut progress = Progress::default();
    for (topic, is_clean) in [(Topic::OneOne, true), (Topic::Hole, false)] {
        let mut run = Run::begin(Track::Practice(topic), &progress, 0, 1).unwrap();
        for _ in 0..5 {
            if is_clean {
                run.solve(&mut progress, 0);
            }
            run.miss(&mut progress, 0);
            run.next(&progress, 0);
        }
    }
    let patterns = Overview::of(&progress, 0).patterns;
    let standings: Vec<_> =
        patterns[..2].iter().map(|pattern| (pattern.topic, pattern.standing)).collect();
    assert_eq!(standings, [(Topic::Hole, Standing::Weak), (Topic::OneOne, Standing::Strong)]);
}

#[test]
fn a_copy_from_elsewhere_adds_what_it_has_and_only_once() {
    let mut ours = with_one_drill();
    let mut theirs = ours.clone();
    for track in [Track::Drills, Track::Puzzles, Track::Rush] {
        Run::begin(track, &theirs, 0, 1).unwrap().solve(&mut theirs, 0);
    }
    Run::begin(Track::Lesson(Topic::Hole), &ours, 0, 1).unwrap().solve(&mut ours, 0);
    ours.merge(theirs.clone());
    assert_eq!((ours.rating, ours.best_rush, &ours.drills), (theirs.rating, 1, &theirs.drills));
    assert_eq!(ours.skill(Topic::Hole).lesson, 1);
    let once = Overview::of(&ours, 0);
    ours.merge(theirs);
    assert_eq!(Overview::of(&ours, 0), once);
}

#[test]
fn older_games_wait_while_many_drills_are_due() {
    let mut progress = Progress::default();
    for (seed, record) in (0..30).filter_map(lost_by_a_guess).enumerate() {
        let id = seed.to_string();
        if progress.wants_study_of(&id, false, 0) {
            progress.note_study(&id, study(&record, &id, 5));
        }
    }
    assert_eq!(progress.drills.len(), 12);
    assert!(progress.wants_study_of("new", true, 0) && !progress.wants_study_of("0", true, 0));
}

#[test]
fn a_lesson_with_a_skipped_exercise_is_not_done_but_leads_on() {
    let mut progress = Progress::default();
    let mut run = Run::begin(Track::Lesson(Topic::Hole), &progress, 0, 1).unwrap();
    while run.next(&progress, 0) {
        run.solve(&mut progress, 0);
    }
    assert_eq!(progress.skill(Topic::Hole).lesson, 0);
    assert_eq!(run.report(&progress, 0).next_lesson, Some(Topic::Pair));
}

#[test]
fn a_slip_with_nothing_against_it_is_a_weakness() {
    assert_eq!(Overview::of(&with_one_drill(), 0).patterns[0].standing, Standing::Weak);
}

#[test]
fn an_import_drops_no_drill_and_a_full_book_drops_the_least_practised() {
    let one = with_one_drill().drills.remove(0);
    let many = |name: &str, streak| Progress {
        drills: (0..150)
            .map(|index| Drill { id: format!("{name}/{index}"), streak, ..one.clone() })
            .collect(),
        ..Progress::default()
    };
    let mut progress = many("practised", 4);
    progress.merge(many("untried", 0));
    assert_eq!(progress.drills.len(), 300);
    progress.note_study("a", vec![one.clone()]);
    let practised = progress.drills.iter().filter(|drill| drill.streak == 4).count();
    assert_eq!((progress.drills.len(), practised, progress.drills.last()), (300, 150, Some(&one)));
}
