//! What touches the player or the cut, and what that costs.

use super::{Event, Game, Threat};
use crate::{Body, FINE, Fine, Phase};

/// An enemy that comes within this of a cut makes it a daring one.
const CLOSE: i32 = 3 * FINE;
/// The fuse is lit this long after a cut begins, and then burns a unit in this many ticks. That is
/// faster than the player, and catches one who never stops after 60 units.
const FUSE_DELAY_TICKS: u32 = 60;
const FUSE_TICKS: u32 = 3;

impl Game {
    /// The boss, and all else that roams the free land.
    pub fn roamers(&self) -> impl Iterator<Item = (Threat, &Body)> {
        let critters =
            self.critters.iter().map(|critter| (critter.species.threat(), &critter.body));
        [(Threat::Boss, &self.boss.body)].into_iter().chain(critters)
    }

    /// The roamer that is nearest to the cut, with the gap between them.
    pub fn nearest_to_cut(&self) -> Option<(Threat, &Body, i32)> {
        let path = self.player.path();
        self.roamers()
            .filter_map(|(threat, body)| Some((threat, body, body.gap_to(path)?)))
            .min_by_key(|&(_, _, gap)| gap)
    }

    /// How far along the cut the fuse has burnt, in thousandths of a unit. None unless it is lit.
    pub fn fuse(&self) -> Option<i32> {
        let burning = self.cut_ticks.checked_sub(FUSE_DELAY_TICKS)?;
        let is_lit = self.stage.has_fuse && self.player.phase() == Phase::Pushing;
        is_lit.then_some(burning as i32 * FINE / FUSE_TICKS as i32)
    }

    pub(super) fn meet_walkers(&mut self, events: &mut Vec<Event>) {
        let at = self.player.at();
        if self.player.grace() == 0
            && let Some(walker) = self.walkers.iter_mut().find(|walker| walker.touches(at))
        {
            walker.start_again(self.land.boundary(), at);
            self.hit(Threat::Walker, Fine::of(at), events);
        }
    }

    pub(super) fn meet_dangers_of_the_cut(&mut self, events: &mut Vec<Event>) {
        if self.player.grace() > 0 {
            return;
        }
        let Some((threat, body, gap)) = self.nearest_to_cut() else { return };
        let path = self.player.path();
        if gap < 0 {
            self.hit(threat, body.nearest_on(path).unwrap_or(body.centre), events);
        } else if self.fuse().is_some_and(|burnt| burnt >= path.length() * FINE) {
            self.hit(Threat::Fuse, self.player.centre(), events);
        } else if gap < CLOSE && self.frost == 0 {
            self.is_daring = true;
        }
    }

    fn hit(&mut self, by: Threat, at: Fine, events: &mut Vec<Event>) {
        self.lives -= 1;
        self.player.take_hit();
        events.push(Event::Hit { by, at });
    }
}
