//! Talking to the engine. What it is asked follows from the table, so an answer that comes too late
//! is known by its question being no longer the one.

use chess_engine::{Answer, Job, Task};
use chess_notation::NodeId;

use super::Session;
use crate::activity::Activity;
use crate::hint::{Hint, Step};
use crate::{News, Terms};

/// A job, but for the time left, which changes while the engine thinks.
#[derive(PartialEq)]
pub(super) struct Question(Job);

impl Session {
    /// What the engine should work on now. Give its answer to [`Self::take_answer`] before asking again.
    pub fn job(&mut self) -> Option<Job> {
        self.asked = self.question();
        let mut job = self.asked.as_ref()?.0.clone();
        if let Task::Play { millis_left, .. } = &mut job.task {
            let contest = self.table.activity.contest()?;
            let now = self.environment.now();
            *millis_left = contest.millis_left(&self.table.score, !contest.terms.side, now);
        }
        Some(job)
    }

    /// There is none where the engine can make no sense of the job, as of a null move.
    pub fn take_answer(&mut self, answer: Option<Answer>) {
        self.check_clock();
        self.has_changed = true;
        let asked = self.asked.take().filter(|asked| Some(asked) == self.question().as_ref());
        match (asked.map(|Question(job)| job.task), answer) {
            (Some(Task::Play { .. }), Some(answer)) => {
                if let Activity::Contest(contest) = &mut self.table.activity {
                    contest.computer_score = Some(answer.score);
                }
                _ = self.make_move(answer.chosen);
            }
            (Some(Task::Advise { .. }), _) => {
                let given = |Answer { chosen, point, .. }| Hint::Given {
                    advised: chosen,
                    point,
                    step: Step::Piece,
                };
                self.table.hint = answer.map(given);
                self.tell(News::Hinted);
            }
            (Some(Task::Judge { .. }), _) => self.add_judgement(answer),
            _ => {}
        }
    }

    pub(super) fn question(&self) -> Option<Question> {
        let table = &self.table;
        // A tab that is out of sight leaves the computer's move to the one in which the player is.
        let is_due = self.is_visible && table.is_waiting();
        if let Some(contest) = table.activity.contest().filter(|_| is_due) {
            let Terms { level, .. } = contest.terms;
            let seed = contest.seed.wrapping_add(table.score.move_count() as u32);
            return Some(
                self.question_at(table.live(), Task::Play { level, seed, millis_left: None }),
            );
        }
        if let Some(Hint::Asked) = table.hint {
            let given =
                table.activity.puzzle().and_then(|puzzle| puzzle.due_move(table.position()));
            return Some(self.question_at(table.at(), Task::Advise { given }));
        }
        let due = table.review.as_ref()?.due(&table.score)?;
        let played = table.score.node(due).played;
        Some(self.question_at(table.score.parent(due)?, Task::Judge { played }))
    }

    fn question_at(&self, node: NodeId, task: Task) -> Question {
        let game = self.table.score.game_at(node);
        Question(Job { start: *game.start().setup(), moves: game.moves().to_vec(), task })
    }

    pub(super) fn step_hint(&mut self) {
        match &mut self.table.hint {
            Some(Hint::Given { advised, step, .. }) => match step.next() {
                Some(next) => *step = next,
                None => {
                    let advised = *advised;
                    return self.make_move(advised).unwrap_or_else(|denial| self.deny(denial));
                }
            },
            _ => {
                self.table.go_to(self.table.live());
                self.table.hint = Some(Hint::Asked);
            }
        }
        self.tell(News::Hinted);
    }

    fn add_judgement(&mut self, answer: Option<Answer>) {
        let Some(review) = &mut self.table.review else { return };
        let findings = review.findings.len();
        review.add(answer);
        self.revision += u32::from(review.findings.len() > findings);
        if review.due(&self.table.score).is_none() {
            self.tell(News::Reviewed);
        }
    }
}
