//! All that decides a game before its first input.

use crate::{Arena, STAGES, Stage, daily};

/// Which arena a game is played on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// The stage's own.
    Stage,
    /// That of a day, counted from 1970-01-01 UTC.
    Daily(u32),
    Typed(Arena),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    number: u8,
    seed: u32,
    place: Place,
}

impl Setup {
    /// # Panics
    /// Unless `number` is from 1 to 10.
    pub fn of_stage(number: u8, seed: u32) -> Self {
        assert!(Self::is_stage(number));
        Self { number, seed, place: Place::Stage }
    }

    /// An author's arena, with the enemies and the goal of a stage.
    pub fn on_arena(arena: Arena, number: u8, seed: u32) -> Self {
        Self { place: Place::Typed(arena), ..Self::of_stage(number, seed) }
    }

    /// The same for everyone.
    pub fn daily(day: u32) -> Self {
        Self { number: daily::stage_number(day), seed: day, place: Place::Daily(day) }
    }

    /// The same again, with enemies that move differently. A daily stage has only one seed.
    pub fn reseeded(&self, seed: u32) -> Self {
        match self.place {
            Place::Daily(_) => self.clone(),
            _ => Self { seed, ..self.clone() },
        }
    }

    pub fn is_stage(number: u8) -> bool {
        (1..=STAGES.len()).contains(&number.into())
    }

    /// Of its stage, from 1.
    pub fn number(&self) -> u8 {
        self.number
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn place(&self) -> &Place {
        &self.place
    }

    pub fn stage(&self) -> &'static Stage {
        &STAGES[usize::from(self.number) - 1]
    }

    pub fn arena(&self) -> Arena {
        match &self.place {
            Place::Stage => Arena::read(self.stage().rows).expect("a stage's rows are an arena"),
            Place::Daily(day) => daily::arena(*day),
            Place::Typed(arena) => arena.clone(),
        }
    }
}
