//! What is drawn on one board besides its position. It lasts as long as that board.

use rules::{Components, Shape, TileKey};
use session::{Mark, Playfield};

use crate::motion::Motion;

pub struct Scene {
    pub shape: Shape,
    pub motion: Motion,
    /// By tile, so that a frame pays only for the marks that are in view. None while there are none.
    marks: Option<Components<Option<Mark>>>,
}

impl Scene {
    pub fn new(shape: &Shape) -> Self {
        Self { shape: shape.clone(), motion: Motion::new(shape), marks: None }
    }

    pub fn has_marks(&self) -> bool {
        self.marks.is_some()
    }

    pub fn mark(&self, tile: TileKey) -> Option<Mark> {
        self.marks.as_ref()?[self.shape.entity(tile)?]
    }

    pub fn update_marks(&mut self, playfield: &Playfield) {
        self.marks = None;
        for (tile, mark) in playfield.marks() {
            let Some(entity) = self.shape.entity(tile) else { continue };
            let marks = self.marks.get_or_insert_with(|| self.shape.components(|_| None));
            marks[entity] = Some(mark);
        }
    }
}
