//! Entities, and the dense maps that hold one value for each.

use std::ops::{Index, IndexMut};

/// A tile that exists. Only a [`Shape`](crate::Shape) hands these out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entity(pub(crate) u16);

/// One `T` for every entity of a shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Components<T>(pub(crate) Vec<T>);

impl<T> Components<T> {
    /// The values in entity order, which is reading order.
    pub fn values(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }
}

impl<T> Index<Entity> for Components<T> {
    type Output = T;

    fn index(&self, entity: Entity) -> &T {
        &self.0[usize::from(entity.0)]
    }
}

impl<T> IndexMut<Entity> for Components<T> {
    fn index_mut(&mut self, entity: Entity) -> &mut T {
        &mut self.0[usize::from(entity.0)]
    }
}
