//! The end of a push: the land changes, and with it all that stood on it.

use super::Game;
use crate::{Critter, Fine, Gift, GiftKind, Path, Polygon, Species, score};

const FROST_TICKS: u32 = 240;

#[derive(Clone, Debug, PartialEq)]
pub struct Capture {
    pub path: Path,
    pub land: Polygon,
    /// What it added to the claimed share, in thousandths.
    pub share: u32,
    /// An enemy came close to the cut, and did not break it.
    pub is_daring: bool,
    pub trapped: Vec<Critter>,
    pub gifts: Vec<Gift>,
    pub points: u32,
}

impl Game {
    pub(super) fn capture(&mut self, path: Path) -> Option<Capture> {
        let share_before = self.land.share();
        let land = self.land.capture(path.corners(), self.boss.body.centre.cell())?;
        let share = self.land.share() - share_before;

        let is_taken = |place: Fine| land.contains(place.cell());
        let mut trapped: Vec<_> =
            self.critters.extract_if(.., |critter| is_taken(critter.body.centre)).collect();
        trapped.retain(|critter| critter.species != Species::Shot);
        let gifts: Vec<_> = self.gifts.extract_if(.., |gift| is_taken(gift.centre)).collect();
        for walker in &mut self.walkers {
            if !self.land.boundary().passes_through(walker.at()) {
                walker.start_again(self.land.boundary(), self.player.at());
            }
        }

        let mut gems = 0;
        for gift in &gifts {
            match gift.kind {
                GiftKind::Gem => gems += 1,
                GiftKind::Frost => self.freeze(),
                GiftKind::Heart => self.lives += 1,
            }
        }
        let is_daring = self.is_daring;
        let points = score::for_land(share, is_daring)
            + score::for_trapped(trapped.len() as u32)
            + score::for_gems(gems);
        self.score += points;
        Some(Capture { path, land, share, is_daring, trapped, gifts, points })
    }

    fn freeze(&mut self) {
        self.frost = FROST_TICKS;
        self.boss.body.last_move = Fine::default();
        for critter in &mut self.critters {
            critter.body.last_move = Fine::default();
        }
        for walker in &mut self.walkers {
            walker.stand_still();
        }
    }
}
