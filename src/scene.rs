//! What is drawn on one board besides its position. It lasts as long as that board.

use rules::{Components, Shape};
use session::{Mark, Playfield};

use crate::motion::Motion;

pub struct Scene {
    pub shape: Shape,
    pub motion: Motion,
    /// By tile, so that a frame pays only for the marks that are in view.
    pub marks: Components<Option<Mark>>,
}

impl Scene {
    pub fn new(shape: &Shape) -> Self {
        Self { shape: shape.clone(), motion: Motion::new(shape), marks: shape.components(|_| None) }
    }

    pub fn update_marks(&mut self, playfield: &Playfield) {
        self.marks = self.shape.components(|_| None);
        for (tile, mark) in playfield.marks() {
            if let Some(entity) = self.shape.entity(tile) {
                self.marks[entity] = Some(mark);
            }
        }
    }
}
