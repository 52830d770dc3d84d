//! Keeping a game's tags and its layout's facts in step, so that no result hides what was known.

use super::Session;
use crate::LayoutFacts;
use crate::activity::Activity;
use crate::layout::layout_name;

impl Session {
    /// Tells storage what the playfield has shown of its layout, and a live game what was shown
    /// elsewhere. This comes before an ending is counted, and does nothing unless there is news.
    pub(super) fn exchange_facts(&mut self) {
        let Some(ours) = self.own_facts() else { return };
        let Some(record) = self.playfield.activity.record() else { return };
        // Only a board that we dealt can count, and each of those has a start.
        if record.board.start().is_none() || self.exchanged_facts.as_ref() == Some(&ours) {
            return;
        }
        let layout = layout_name(&record.board);
        let before = self.environment.layout_facts(&layout);
        let after = before.as_ref().unwrap_or(&ours).joined(&ours);

        let has_ended_before = self.save.game.as_ref().is_some_and(|game| game.counted);
        if !has_ended_before {
            let shown = before.is_some_and(|facts| facts.shown);
            self.playfield.learn(&LayoutFacts { shown, ..after.clone() });
        }
        self.environment.set_layout_facts(&layout, &after);
        self.exchanged_facts = self.own_facts();
    }

    /// None while the playfield has told the player nothing.
    fn own_facts(&self) -> Option<LayoutFacts> {
        match &self.playfield.activity {
            Activity::Play(play) => {
                let saved = self.save.game.as_ref()?;
                let facts = play.facts();
                let shown = facts.shown || saved.counted;
                let has_told = saved.played_at.is_some() || facts.helped;
                has_told.then(|| LayoutFacts { game: saved.id.clone(), shown, ..facts })
            }
            Activity::Replay(replay) => replay.facts(),
            Activity::Analysis | Activity::Puzzle(_) | Activity::Room(_) => None,
        }
    }
}
