//! Moving through a replay. In any other activity, these do nothing.

use super::Playfield;
use crate::advice::Mistake;
use crate::{Cue, Listing, Outbox};

impl Playfield {
    /// Shows the first `count` moves. One step forward is animated; anything else is a jump.
    pub(crate) fn seek(&mut self, count: usize, outbox: &mut Outbox) {
        let Some(replay) = self.activity.replay_mut() else { return };
        let step = if count == replay.shown() + 1 { replay.step_forward() } else { None };
        if step.is_none() {
            replay.jump_to(count);
        }
        let latest = replay.game().record().moves.last().and_then(|timed| timed.action.tile());
        match step {
            Some(change) => self.apply(change, outbox),
            None => {
                let position = replay.game().position();
                self.set_position(position, outbox);
            }
        }
        if let Some(tile) = latest {
            outbox.cues.push(Cue::MoveCursor(tile));
            outbox.cues.push(Cue::Show(tile));
        }
    }

    /// Shows every move that was made by `millis`, and returns the time of the next.
    pub(crate) fn play_until(&mut self, millis: u32, outbox: &mut Outbox) -> Option<u32> {
        let replay = self.activity.replay()?;
        let count = replay.count_at(millis);
        let next = replay.record().moves.get(count).map(|timed| timed.millis);
        if count > replay.shown() {
            self.seek(count, outbox);
        }
        next
    }

    pub(crate) fn begin_review(&mut self, outbox: &mut Outbox) {
        self.seek(usize::MAX, outbox);
        if let Some(replay) = self.activity.replay_mut() {
            replay.begin_review();
        }
    }

    /// Goes back to just before a mistake, and shows the safe move that there was instead. Each
    /// call takes the mistake before, and the first leads round to the last.
    pub(crate) fn show_mistake(&mut self, outbox: &mut Outbox) {
        let Some(replay) = self.activity.replay() else { return };
        let mistakes = replay.mistakes();
        let earlier = mistakes.partition_point(|&index| index < replay.shown());
        let count = mistakes.len();
        if count == 0 {
            return;
        }
        let number = if earlier == 0 { count } else { earlier };
        let index = mistakes[number - 1];
        let played = replay.record().moves[index].action.tile();
        let safe_tile = replay.judgements()[index].safe_tile;

        self.seek(index, outbox);
        if let Some(tile) = played {
            outbox.cues.push(Cue::MoveCursor(tile));
        }
        if let Some(tile) = safe_tile {
            self.explain(tile, outbox);
        }
        if let Some(advice) = &mut self.advice {
            advice.mistake = Some(Mistake { number, count });
        }
    }

    /// Whether the cursor stands for a replay's latest move.
    pub fn shows_replayed_move(&self) -> bool {
        self.activity.replay().is_some_and(|replay| replay.shown() > 0)
    }

    pub fn listing(&self) -> Listing {
        self.activity.replay().map(Listing::of).unwrap_or_default()
    }
}
