//! What lies flat on the island: the cut, its fuse, the boss's warnings and the first stage's guides.

use macroquad::math::Vec2;
use stage::paint::{GOLD, INK, RED};
use stage::{Glyph, Paint};
use territory_rules::{Attack, Direction, FINE, Fine, Phase, VOLLEY, Way};
use territory_session::{Lesson, Opening};

use super::palette::CREAM;
use super::{Canvas, Frame};
use crate::view::{units_of, units_of_fine};

/// The cut begins to redden when an enemy is this many units from it.
const ALARM_UNITS: f32 = 7.0;

impl Canvas<'_> {
    pub(super) fn marks(&mut self) {
        self.guide();
        self.warning();
        self.cut();
    }

    /// How close the cut is to being hit, from 0 to 1.
    pub(super) fn alarm(&self) -> f32 {
        let Some((_, _, gap)) = self.frame.game.nearest_to_cut() else { return 0.0 };
        (1.0 - gap as f32 / FINE as f32 / ALARM_UNITS).clamp(0.0, 1.0)
    }

    /// Dots that lead to the far side, until the first cut is made.
    fn guide(&mut self) {
        let Frame { game, lesson, palette, .. } = self.frame;
        if !matches!(lesson, Some(Lesson::Cut | Lesson::Close)) {
            return;
        }
        let player = game.player();
        let mut ways = [player.heading()].into_iter().chain(Direction::ALL);
        let is_cut = |opening: &Opening| opening.way == Way::Cut && !opening.is_dead_end;
        let Some(opening) = ways.find_map(|way| Opening::of(game, way).filter(is_cut)) else {
            return;
        };
        let Opening { direction, units, .. } = opening;
        // Counted from the far end, so that the dots hold still as the player comes.
        for distance in (3..units - 1).rev().step_by(2) {
            self.disc(
                self.at(player.at().moved(direction, distance)),
                0.45,
                palette.cut.faded(0.55),
            );
        }
        if units > 2 {
            let forward = self.towards(Fine::of(direction.offset())) * 0.8;
            let end = self.at(player.at().moved(direction, units));
            self.chevron(end - forward * 0.8, forward, 0.35, palette.cut);
        }
    }

    /// Where the boss's attack will go. It fills up as the time runs out.
    fn warning(&mut self) {
        let game = self.frame.game;
        let Some((attack, ticks_left)) = game.boss().warning() else { return };
        let start = self.moving(game.boss().body.centre, Fine::default());
        let strength = 1.0 - ticks_left as f32 / 70.0;
        if attack == Attack::Volley {
            for heading in VOLLEY {
                let forward = self.towards(heading);
                for distance in [4.0, 5.6, 7.2] {
                    self.chevron(
                        start + forward * distance,
                        forward * 0.5,
                        0.3,
                        RED.faded(strength),
                    );
                }
            }
        } else if let Some((mut body, ticks)) = game.boss().charge() {
            let forward = self.towards(body.velocity);
            let mut way = Vec::new();
            while way.len() < ticks as usize && !body.advance(game.land().boundary()) {
                way.push(self.moving(body.centre, Fine::default()));
            }
            let end = way.last().copied().unwrap_or(start) + forward * 1.5;
            self.line(
                start,
                end,
                2.0 * body.radius as f32 / FINE as f32,
                RED.faded(0.3 * strength),
            );
            for &place in way.iter().skip(8).step_by(7) {
                self.chevron(place, forward, 0.4, RED.faded(strength));
            }
        }
    }

    fn cut(&mut self) {
        let Frame { game, lag, palette, .. } = self.frame;
        let player = game.player();
        let mut corners: Vec<Vec2> =
            player.path().corners().iter().copied().map(units_of).collect();
        let [.., before, head] = &mut corners[..] else { return };
        // It ends under the player, who is seen a little behind.
        let seen = units_of_fine(player.centre()) - units_of_fine(player.last_move()) * *lag;
        *head = seen.clamp(before.min(*head), before.max(*head));

        let alarm = self.alarm();
        let is_broken = player.phase() == Phase::Back && player.grace() > 0;
        let paint = if is_broken { RED } else { palette.cut.mix(RED, (alarm * 1.6).min(1.0)) };
        for (width, paint) in [(0.95 + 0.3 * alarm, CREAM), (0.55 + 0.3 * alarm, paint)] {
            for pair in corners.windows(2) {
                self.band(pair[0], pair[1], width, paint);
            }
        }
        if game.stage().has_fuse && player.phase() == Phase::Pushing {
            self.fuse(&corners, game.fuse().unwrap_or(0) as f32 / FINE as f32);
        }
    }

    /// It waits at the cut's start until it is lit.
    fn fuse(&mut self, corners: &[Vec2], mut burnt: f32) {
        let size = if burnt > 0.0 { 2.6 } else { 1.6 };
        let mut spark = corners[0];
        for &corner in &corners[1..] {
            let next = spark.move_towards(corner, burnt);
            self.band(spark, next, 0.6, INK.mix(Paint::hex(0x8a6420), 0.4));
            burnt -= spark.distance(next);
            spark = next;
        }
        let place = self.frame.view.place(spark);
        self.painter.haloed(Glyph::Spikes, place, size * self.unit(), GOLD, RED);
        self.disc(place, size * 0.35, CREAM);
    }
}
