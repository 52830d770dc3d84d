//! One exercise after another, and what each outcome means for the player's progress.

use rules::Random;
use serde::{Deserialize, Serialize};

use crate::{Cause, Drill, Exercise, Progress, Topic, lesson, puzzle_at, puzzle_on};

const RUSH_MILLIS: u64 = 180_000;
const RUSH_MISSES: u32 = 3;
/// A rush begins easy, and climbs with each puzzle.
const RUSH_FIRST_RATING: i32 = 400;
const RUSH_CLIMB: i32 = 45;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Track {
    Lesson(Topic),
    /// Rated, and without end.
    Puzzles,
    /// Unrated puzzles on one topic.
    Practice(Topic),
    Rush,
    /// Those that are due, from the latest game back.
    Drills,
}

pub struct Run {
    track: Track,
    random: Random,
    exercise: Exercise,
    drill: Option<Drill>,
    /// How many exercises came before this one. In a lesson, its index.
    index: usize,
    /// Whether this one has had a wrong answer or a hint, and whether it is solved.
    is_missed: bool,
    is_solved: bool,
    clean: u32,
    misses: u32,
    rating_change: Option<i32>,
    began_at: u64,
    best_rush_before: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RunReport {
    pub track: Track,
    /// Counted from 1.
    pub number: usize,
    /// None where there is no end.
    pub total: Option<usize>,
    pub topic: Topic,
    pub puzzle_rating: i32,
    pub is_missed: bool,
    pub is_solved: bool,
    /// Whether nothing follows this exercise.
    pub is_last: bool,
    /// How many were solved with no miss.
    pub clean: u32,
    pub rating: i32,
    /// By the latest puzzle that counted, which may be the one before.
    pub rating_change: Option<i32>,
    /// At the end of a lesson, the one that follows it.
    pub next_lesson: Option<Topic>,
    pub drill: Option<DrillReport>,
    pub rush: Option<RushReport>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DrillReport {
    pub cause: Cause,
    pub played_at: u64,
    /// None once it is learned.
    pub due: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RushReport {
    pub millis_left: u64,
    pub misses_left: u32,
    pub best: u32,
    pub is_new_best: bool,
}

impl Run {
    /// None when no drill is due. A lesson goes on where it was left, unless it is done.
    pub fn begin(track: Track, progress: &Progress, now: u64, seed: u64) -> Option<Self> {
        let mut random = Random::from_seed(seed);
        let index = match track {
            Track::Lesson(topic) => {
                Some(progress.skill(topic).lesson).filter(|&done| done < lesson(topic).len())
            }
            _ => None,
        };
        let index = index.unwrap_or(0);
        let (exercise, drill) = choose(track, index, progress, now, &mut random)?;
        Some(Self {
            track,
            random,
            exercise,
            drill,
            index,
            is_missed: false,
            is_solved: false,
            clean: 0,
            misses: 0,
            rating_change: None,
            began_at: now,
            best_rush_before: progress.best_rush,
        })
    }

    /// The exercise, for the board.
    pub fn text(&self) -> String {
        self.exercise.text()
    }

    /// For a wrong answer, a guess, a hint or a skip. Only an exercise's first one counts.
    pub fn miss(&mut self, progress: &mut Progress, now: u64) {
        if !self.is_missed && !self.is_solved && !self.is_rush_over(now) {
            self.is_missed = true;
            self.misses += 1;
            self.note(progress, false, now);
        }
    }

    pub fn solve(&mut self, progress: &mut Progress, now: u64) {
        if self.is_solved || self.is_rush_over(now) {
            return;
        }
        self.is_solved = true;
        if !self.is_missed {
            self.clean += 1;
            self.note(progress, true, now);
        }
        match self.track {
            Track::Lesson(topic) => progress.note_lesson(topic, self.index),
            Track::Rush => progress.best_rush = progress.best_rush.max(self.clean),
            _ => {}
        }
    }

    /// After a solve or a miss. False if no exercise follows.
    pub fn next(&mut self, progress: &Progress, now: u64) -> bool {
        if self.is_rush_over(now) {
            return false;
        }
        let Some(next) = choose(self.track, self.index + 1, progress, now, &mut self.random) else {
            return false;
        };
        (self.exercise, self.drill) = next;
        self.index += 1;
        (self.is_missed, self.is_solved) = (false, false);
        true
    }

    /// A lesson is for trying things, so its mistakes leave no trace.
    fn note(&mut self, progress: &mut Progress, is_clean: bool, now: u64) {
        if matches!(self.track, Track::Lesson(_)) {
            return;
        }
        progress.note_exercise(self.topic(), is_clean);
        if self.track == Track::Puzzles {
            self.rating_change = Some(progress.rate(self.exercise.rating, is_clean));
        }
        if let Some(drill) = &mut self.drill {
            drill.note(is_clean, now);
            progress.add_drill(drill.clone());
        }
    }

    fn topic(&self) -> Topic {
        self.drill.as_ref().map_or(self.exercise.topic, |drill| drill.topic)
    }

    fn rush_millis_left(&self, now: u64) -> u64 {
        (self.began_at + RUSH_MILLIS).saturating_sub(now).min(RUSH_MILLIS)
    }

    fn is_rush_over(&self, now: u64) -> bool {
        self.track == Track::Rush && (self.rush_millis_left(now) == 0 || self.misses >= RUSH_MISSES)
    }

    pub fn report(&self, progress: &Progress, now: u64) -> RunReport {
        let is_other = |drill: &&Drill| self.drill.as_ref().is_none_or(|own| own.id != drill.id);
        let others_due = progress.drills.iter().filter(is_other).filter(|drill| drill.is_due(now));
        let number = self.index + 1;
        let total = match self.track {
            Track::Lesson(topic) => Some(lesson(topic).len()),
            Track::Drills => Some(number + others_due.count()),
            Track::Puzzles | Track::Practice(_) | Track::Rush => None,
        };
        RunReport {
            track: self.track,
            number,
            total,
            topic: self.topic(),
            puzzle_rating: self.exercise.rating,
            is_missed: self.is_missed,
            is_solved: self.is_solved,
            is_last: total == Some(number) || self.is_rush_over(now),
            clean: self.clean,
            rating: progress.rating,
            rating_change: self.rating_change,
            next_lesson: match self.track {
                Track::Lesson(topic) if self.is_solved && total == Some(number) => topic.next(),
                _ => None,
            },
            drill: self.drill.as_ref().map(|&Drill { cause, played_at, due, .. }| DrillReport {
                cause,
                played_at,
                due,
            }),
            rush: (self.track == Track::Rush).then(|| RushReport {
                millis_left: self.rush_millis_left(now),
                misses_left: RUSH_MISSES.saturating_sub(self.misses),
                best: progress.best_rush,
                is_new_best: self.clean > self.best_rush_before,
            }),
        }
    }
}

fn choose(
    track: Track,
    index: usize,
    progress: &Progress,
    now: u64,
    random: &mut Random,
) -> Option<(Exercise, Option<Drill>)> {
    let exercise = match track {
        Track::Lesson(topic) => Exercise::read(lesson(topic).get(index)?)?,
        Track::Puzzles => puzzle_at(progress.rating, random),
        Track::Practice(topic) => puzzle_on(topic, random),
        Track::Rush => puzzle_at(RUSH_FIRST_RATING + RUSH_CLIMB * index as i32, random),
        Track::Drills => {
            let mut due: Vec<_> =
                progress.drills.iter().filter(|drill| drill.is_due(now)).collect();
            due.sort_by_key(|drill| std::cmp::Reverse(drill.played_at));
            return due
                .into_iter()
                .find_map(|drill| Some((drill.exercise()?, Some(drill.clone()))));
        }
    };
    Some((exercise, None))
}
