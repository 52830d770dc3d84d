//! All that the school keeps. The page stores it as JSON, with a version. Released copies have
//! these names.

use serde::{Deserialize, Serialize};

use crate::{Drill, Topic};

const FIRST_RATING: i32 = 600;
const RATINGS: std::ops::RangeInclusive<i32> = 100..=3000;
/// How far one puzzle can move a rating. It moves faster while it is new.
const STEP: f64 = 32.0;
const FIRST_STEP: f64 = 120.0;
const FIRST_PUZZLES: u32 = 15;

/// A pattern's standing goes by so many of its latest exercises.
const RECENT: usize = 12;
const ENOUGH_DUE: usize = 12;
const MOST_DRILLS: usize = 200;
const MOST_STUDIED: usize = 300;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub rating: i32,
    /// How many puzzles the rating rests on.
    pub rated: u32,
    pub best_rush: u32,
    pub skills: Vec<Skill>,
    pub drills: Vec<Drill>,
    /// The latest games that drills were looked for in, each as [`ending_name`] has it.
    pub studied: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Skill {
    pub topic: Topic,
    /// How many exercises of its lesson are done.
    pub lesson: usize,
    /// Outside the lesson: how many there were, and whether each of the latest was clean.
    pub tries: u32,
    pub recent: Vec<bool>,
}

/// A game can end again after an undo, and then has more to teach.
pub fn ending_name(id: &str, record_text: &str) -> String {
    format!("{id}/{}", record_text.lines().count())
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            rating: FIRST_RATING,
            rated: 0,
            best_rush: 0,
            skills: Vec::new(),
            drills: Vec::new(),
            studied: Vec::new(),
        }
    }
}

impl Progress {
    /// Whether something that was read from storage can be used.
    pub fn is_sound(&self) -> bool {
        let is_readable = |drill: &Drill| notation::read_common(drill.text.as_bytes()).is_ok();
        RATINGS.contains(&self.rating) && self.drills.iter().all(is_readable)
    }

    pub fn skill(&self, topic: Topic) -> Skill {
        let found = self.skills.iter().find(|skill| skill.topic == topic).cloned();
        found.unwrap_or(Skill { topic, lesson: 0, tries: 0, recent: Vec::new() })
    }

    fn set_skill(&mut self, skill: Skill) {
        self.skills.retain(|other| other.topic != skill.topic);
        self.skills.push(skill);
    }

    /// A lesson comes no further than an exercise that was skipped.
    pub(crate) fn note_lesson(&mut self, topic: Topic, solved: usize) {
        let skill = self.skill(topic);
        if solved == skill.lesson {
            self.set_skill(Skill { lesson: solved + 1, ..skill });
        }
    }

    pub(crate) fn note_exercise(&mut self, topic: Topic, is_clean: bool) {
        let mut skill = self.skill(topic);
        skill.tries = skill.tries.saturating_add(1);
        skill.recent.push(is_clean);
        skill.recent.drain(..skill.recent.len().saturating_sub(RECENT));
        self.set_skill(skill);
    }

    /// Elo's rule, with the puzzle as the opponent. Returns the change.
    pub(crate) fn rate(&mut self, puzzle: i32, is_clean: bool) -> i32 {
        let expected = 1.0 / (1.0 + 10f64.powf(f64::from(puzzle - self.rating) / 400.0));
        let step = if self.rated < FIRST_PUZZLES { FIRST_STEP } else { STEP };
        let change = (step * (f64::from(is_clean) - expected)).round() as i32;
        let before = self.rating;
        self.rating = (before + change).clamp(*RATINGS.start(), *RATINGS.end());
        self.rated = self.rated.saturating_add(1);
        self.rating - before
    }

    /// Older games wait while many drills are due, but the latest is always wanted.
    pub fn wants_study_of(&self, game: &str, is_latest: bool, now: u64) -> bool {
        let due = self.drills.iter().filter(|drill| drill.is_due(now)).count();
        !self.has_studied(game) && (is_latest || due < ENOUGH_DUE)
    }

    fn has_studied(&self, game: &str) -> bool {
        self.studied.iter().any(|id| id == game)
    }

    /// `drills` are what [`study`](crate::study) found in that game.
    pub fn note_study(&mut self, game: &str, drills: Vec<Drill>) {
        if !self.has_studied(game) {
            self.studied.push(game.into());
            self.studied.drain(..self.studied.len().saturating_sub(MOST_STUDIED));
        }
        for drill in drills {
            if self.drills.len() >= MOST_DRILLS
                && self.drills.iter().all(|ours| ours.id != drill.id)
            {
                self.drop_a_drill();
            }
            self.add_drill(drill);
        }
    }

    /// Of two copies, the one with more tries stays.
    pub(crate) fn add_drill(&mut self, drill: Drill) {
        match self.drills.iter_mut().find(|ours| ours.id == drill.id) {
            Some(ours) if ours.tries < drill.tries => *ours = drill,
            Some(_) => {}
            None => self.drills.push(drill),
        }
    }

    /// One that is learned, or else the one with the least work in it. The oldest goes first.
    fn drop_a_drill(&mut self) {
        let worth = |drill: &Drill| (drill.due.is_some(), drill.streak, drill.played_at);
        if let Some(index) = (0..self.drills.len()).min_by_key(|&index| worth(&self.drills[index]))
        {
            self.drills.remove(index);
        }
    }

    /// Takes in a copy from another device. Doing so twice changes nothing more.
    pub fn merge(&mut self, other: Self) {
        if other.rated > self.rated {
            (self.rating, self.rated) = (other.rating, other.rated);
        }
        self.best_rush = self.best_rush.max(other.best_rush);
        for theirs in other.skills {
            let ours = self.skill(theirs.topic);
            let lesson = ours.lesson.max(theirs.lesson);
            self.set_skill(Skill {
                lesson,
                ..if theirs.tries > ours.tries { theirs } else { ours }
            });
        }
        for game in other.studied {
            self.note_study(&game, Vec::new());
        }
        for drill in other.drills {
            self.add_drill(drill);
        }
    }
}
