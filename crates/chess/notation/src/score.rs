//! A game as it is written down: its tags, and a tree of moves with their notes.

use std::iter::successors;

use chess_rules::{Game, Move, Position};

use crate::{Notes, Tags, san};

/// A place in a [`Score`]: the position after one move, or the start.
pub type NodeId = usize;

/// The nodes lie in one list, so that no game is too long to drop or to copy.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub tags: Tags,
    start: Position,
    nodes: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// The null move at the root.
    pub played: Move,
    /// The milliseconds that its player had left after it.
    pub clock: Option<u32>,
    notes: Option<Box<Notes>>,
    // The root is nobody's child, so 0 stands for none in the last two.
    parent: u32,
    first_child: u32,
    next_sibling: u32,
}

impl Node {
    fn new(played: Move, parent: NodeId) -> Self {
        let parent = parent as u32;
        Self { played, clock: None, notes: None, parent, first_child: 0, next_sibling: 0 }
    }

    pub fn notes(&self) -> Option<&Notes> {
        self.notes.as_deref()
    }

    pub fn notes_mut(&mut self) -> &mut Notes {
        self.notes.get_or_insert_default()
    }
}

fn link(index: u32) -> Option<NodeId> {
    (index != 0).then_some(index as NodeId)
}

impl Score {
    pub const ROOT: NodeId = 0;
    /// In all of a game's lines together. The longest game that the laws allow has 17,697.
    pub const MOST_MOVES: usize = 20_000;
    /// Variations within variations.
    pub const MOST_DEPTH: usize = 64;

    pub fn new(start: Position) -> Self {
        Self { tags: Tags::default(), start, nodes: vec![Node::new(Move::NULL, Self::ROOT)] }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    /// In all of its lines. Their ids run from 1 to this.
    pub fn move_count(&self) -> usize {
        self.nodes.len() - 1
    }

    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub fn result(&self) -> &str {
        self.tags.get("Result").unwrap_or("*")
    }

    /// # Panics
    /// This and every other method, for an id that is not of this score.
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }

    pub fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id]
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        (id != Self::ROOT).then(|| self.nodes[id].parent as NodeId)
    }

    /// The move with which its line goes on.
    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        link(self.nodes[id].first_child)
    }

    /// That move first, and then its variations.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.next(id), |&child| link(self.nodes[child].next_sibling))
    }

    pub fn child_by(&self, parent: NodeId, played: Move) -> Option<NodeId> {
        self.children(parent).find(|&child| self.nodes[child].played == played)
    }

    /// A legal move, as a variation if the line goes on already.
    pub fn add(&mut self, parent: NodeId, legal: Move) -> NodeId {
        let id = self.nodes.len();
        match self.children(parent).last() {
            Some(sibling) => self.nodes[sibling].next_sibling = id as u32,
            None => self.nodes[parent].first_child = id as u32,
        }
        self.nodes.push(Node::new(legal, parent));
        id
    }

    /// Takes out a move that nothing follows. The ids after it become one less.
    ///
    /// # Panics
    /// For the root, and for a move that another follows.
    pub fn remove_leaf(&mut self, id: NodeId) {
        assert!(id != Self::ROOT && self.next(id).is_none());
        let removed = self.nodes.remove(id);
        for node in &mut self.nodes {
            for index in [&mut node.parent, &mut node.first_child, &mut node.next_sibling] {
                if *index as NodeId == id {
                    *index = removed.next_sibling;
                }
                *index -= u32::from(*index as NodeId > id);
            }
        }
    }

    /// The moves that follow it in its line.
    pub fn line_after(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.next(id), |&node| self.next(node))
    }

    pub fn end_of_line(&self, id: NodeId) -> NodeId {
        self.line_after(id).last().unwrap_or(id)
    }

    /// Of the main line.
    pub fn end(&self) -> NodeId {
        self.end_of_line(Self::ROOT)
    }

    /// The moves that lead to it, itself included.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = successors(Some(id), |&node| self.parent(node)).collect();
        path.pop();
        path.reverse();
        path
    }

    /// How many variations it lies within.
    pub fn depth(&self, id: NodeId) -> usize {
        let branches_off =
            |&node: &NodeId| self.next(self.nodes[node].parent as NodeId) != Some(node);
        self.path(id).into_iter().filter(branches_off).count()
    }

    pub fn game_at(&self, id: NodeId) -> Game {
        let mut game = Game::new(self.start);
        for node in self.path(id) {
            game.play_unchecked(self.nodes[node].played);
        }
        game
    }

    pub fn main_line_sans(&self) -> Vec<String> {
        let game = self.game_at(self.end());
        game.history().map(|(position, played)| san::write(position, played)).collect()
    }

    /// A copy with only the moves that lead to it, and no result.
    #[must_use]
    pub fn up_to(&self, id: NodeId) -> Self {
        let mut copy = Self { tags: self.tags.clone(), ..Self::new(self.start) };
        copy.tags.set("Result", "*".into());
        copy.nodes[Self::ROOT].notes = self.nodes[Self::ROOT].notes.clone();
        for node in self.path(id) {
            let Node { played, clock, notes, .. } = &self.nodes[node];
            let added = copy.add(copy.move_count(), *played);
            copy.nodes[added].clock = *clock;
            copy.nodes[added].notes = notes.clone();
        }
        copy
    }
}
