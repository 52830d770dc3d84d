//! The player's progress, as the school's pages show it.

use serde::Serialize;

use crate::{Progress, Topic, lesson};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    pub lessons: Vec<LessonReport>,
    /// The first that is not done.
    pub next_lesson: Option<Topic>,
    pub rating: i32,
    pub rated: u32,
    pub best_rush: u32,
    pub drills_due: usize,
    pub drills_learned: usize,
    /// When the next of those that are waiting comes back.
    pub next_due: Option<u64>,
    /// The weakest first.
    pub patterns: Vec<PatternReport>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LessonReport {
    pub topic: Topic,
    pub done: usize,
    pub total: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PatternReport {
    pub topic: Topic,
    pub standing: Standing,
    /// Of its latest exercises.
    pub clean: usize,
    pub tries: usize,
    /// Its drills that have not been answered cleanly since the game, or since a miss.
    pub slips: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    Weak,
    Growing,
    Strong,
    Untried,
}

impl Overview {
    pub fn of(progress: &Progress, now: u64) -> Self {
        let lessons = Topic::ALL.map(|topic| {
            let total = lesson(topic).len();
            LessonReport { topic, done: progress.skill(topic).lesson.min(total), total }
        });
        let mut patterns: Vec<_> =
            Topic::provable().iter().map(|&topic| PatternReport::of(progress, topic)).collect();
        patterns.sort_by_key(|pattern| pattern.standing);
        let dues = || progress.drills.iter().map(|drill| drill.due);
        Self {
            next_lesson: lessons
                .iter()
                .find(|lesson| lesson.done < lesson.total)
                .map(|lesson| lesson.topic),
            lessons: lessons.into(),
            rating: progress.rating,
            rated: progress.rated,
            best_rush: progress.best_rush,
            drills_due: progress.drills.iter().filter(|drill| drill.is_due(now)).count(),
            drills_learned: dues().filter(Option::is_none).count(),
            next_due: dues().flatten().filter(|&due| due > now).min(),
            patterns,
        }
    }
}

impl PatternReport {
    fn of(progress: &Progress, topic: Topic) -> Self {
        let recent = progress.skill(topic).recent;
        let (clean, tries) = (recent.iter().filter(|&&is_clean| is_clean).count(), recent.len());
        let slips = progress
            .drills
            .iter()
            .filter(|drill| drill.topic == topic && drill.streak == 0)
            .count();
        // A slip in a real game weighs as a missed exercise.
        let evidence = tries + slips;
        let standing = match evidence {
            0 => Standing::Untried,
            _ if clean * 3 < evidence * 2 => Standing::Weak,
            5.. if clean * 6 >= evidence * 5 => Standing::Strong,
            _ => Standing::Growing,
        };
        Self { topic, standing, clean, tries, slips }
    }
}
