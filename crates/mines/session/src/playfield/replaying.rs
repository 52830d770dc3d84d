//! Moving through a replay. In any other activity, these do nothing.

use rules::{Move, TileKey};

use super::Playfield;
use crate::advice::{Advice, Mistake, MistakeKind};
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

    /// Goes back to just before a mistake, and shows why it was one. Each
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
        let action = replay.record().moves[index].action;
        let safe_tile = replay.judgements()[index].safe_tile;
        let Some(played) = action.tile() else { return };

        self.seek(index, outbox);
        outbox.cues.push(Cue::MoveCursor(played));
        let wrong_flag = self.wrong_flag_of(action);
        // What is wrong with the move itself comes before what could have been done instead.
        let own_proof = self.proof_of(wrong_flag.unwrap_or(played));
        let kind = match action {
            Move::Chord(_) => MistakeKind::Chord,
            _ if own_proof.is_some() => MistakeKind::KnownMine,
            _ => MistakeKind::Guess,
        };
        // The start is safe by the board's word, and has no proof.
        let instead =
            || safe_tile.map(|tile| self.proof_of(tile).unwrap_or(Advice::first_click(tile)));
        if let Some(mut advice) = own_proof.or_else(instead) {
            advice.mistake =
                Some(Mistake { number, count, move_number: index + 1, kind, wrong_flag });
            self.advise(advice, outbox);
        }
    }

    fn wrong_flag_of(&self, action: Move) -> Option<TileKey> {
        let Move::Chord(number) = action else { return None };
        let board = &self.activity.record()?.board;
        let mut around = self.position.around(number);
        around.find(|&(tile, cell)| cell.is_flag() && !board.is_mine(tile)).map(|(tile, _)| tile)
    }

    /// The tile that was played, and the wrong flag, if this advice is about a mistake.
    pub(super) fn mistaken_tiles(&self, advice: &Advice) -> Vec<TileKey> {
        let (Some(mistake), Some(record)) = (advice.mistake, self.activity.record()) else {
            return Vec::new();
        };
        let played = record.moves[mistake.move_number - 1].action.tile();
        played.into_iter().chain(mistake.wrong_flag).collect()
    }

    /// Whether the cursor stands for a replay's latest move.
    pub fn shows_replayed_move(&self) -> bool {
        self.activity.replay().is_some_and(|replay| replay.shown() > 0)
    }

    /// At most `count` moves, after the first `skipped`.
    pub fn listing(&self, skipped: usize, count: usize) -> Listing {
        let Some(replay) = self.activity.replay() else { return Listing::default() };
        Listing::of(replay, skipped, count)
    }
}
