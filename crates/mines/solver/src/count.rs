//! Counts the layouts of one group without listing them.
//!
//! Tiles are decided one at a time. Partial layouts that leave every half-decided clue with the
//! same need have the same futures, so they merge into one node of a layered graph. A pass
//! forwards counts the ways into each node, and a pass backwards the ways out of it.

use std::ops::Range;

use crate::Chance;
use crate::budget::{Budget, TooHard};
use crate::field::Place;
use crate::plan::{Decision, Needs};
use crate::weight::{Weight, dot, zeros};

/// Work for each node, and for each of its weights.
const NODE_COST: usize = 70;
const WEIGHT_COST: usize = 25;

/// No edge. The root is never the end of one, so its index is free to mean this.
const NOWHERE: u32 = 0;

#[derive(Clone, Copy)]
struct Node {
    /// Where a safe tile leads, and where a mine does.
    next: [u32; 2],
    /// The fewest and the most mines on a path to here.
    fewest: u16,
    most: u16,
    /// Where its weights begin. It has one for each number of mines from `fewest` to `most`.
    offset: u32,
}

impl Node {
    const UNREACHED: Self = Self { next: [NOWHERE; 2], fewest: u16::MAX, most: 0, offset: 0 };

    fn width(self) -> usize {
        (usize::from(self.most) + 1).saturating_sub(self.fewest.into())
    }

    fn weights(self) -> Range<usize> {
        self.offset as usize..self.offset as usize + self.width()
    }

    /// The weights of `next` that line up with this node's, after adding `mines`.
    fn weights_in(self, next: Self, mines: usize) -> Range<usize> {
        let start =
            next.offset as usize + usize::from(self.fewest) + mines - usize::from(next.fewest);
        start..start + self.width()
    }

    /// The mines that each edge adds, and the node where it ends.
    fn edges(self) -> impl Iterator<Item = (usize, usize)> {
        let both = (0..2).map(move |mines| (mines, self.next[mines] as usize));
        both.filter(|&(_, next)| next != NOWHERE as usize)
    }
}

pub struct Count {
    /// Each tile, and the nodes from which it is decided.
    layers: Vec<(Place, Range<usize>)>,
    nodes: Vec<Node>,
    /// A copy of the node at which every layout ends.
    last: Node,
    ways_in: Vec<Weight>,
}

impl Count {
    /// None if no layout fits the group's clues.
    pub fn new(decisions: &[Decision], budget: &mut Budget) -> Result<Option<Self>, TooHard> {
        let Some(mut count) = Self::explore(decisions, budget)? else { return Ok(None) };
        count.cut_dead_ends();
        let weights = count.assign_weight_ranges(budget)?;
        count.count_forwards(weights);
        Ok(Some(count))
    }

    fn explore(decisions: &[Decision], budget: &mut Budget) -> Result<Option<Self>, TooHard> {
        let mut layers = Vec::with_capacity(decisions.len());
        let mut nodes = Vec::with_capacity(4 * decisions.len());
        nodes.push(Node { fewest: 0, ..Node::UNREACHED });
        let mut current = vec![0];
        let mut following = Layer::default();
        for decision in decisions {
            budget.spend(NODE_COST * current.len())?;
            let layer = nodes.len() - current.len()..nodes.len();
            following.clear(2 * current.len());
            for (node, &needs) in nodes[layer.clone()].iter_mut().zip(&current) {
                for is_mine in [false, true] {
                    if let Some(after) = decision.apply(needs, is_mine) {
                        node.next[usize::from(is_mine)] =
                            (layer.end + following.find_or_add(after)) as u32;
                    }
                }
            }
            std::mem::swap(&mut current, &mut following.needs);
            nodes.resize(layer.end + current.len(), Node::UNREACHED);
            layers.push((decision.place, layer));
        }
        if current.is_empty() {
            return Ok(None);
        }
        Ok(Some(Self { layers, nodes, last: Node::UNREACHED, ways_in: Vec::new() }))
    }

    /// Removes the edges from which the last node cannot be reached.
    fn cut_dead_ends(&mut self) {
        let last = self.nodes.len() - 1;
        for index in (0..last).rev() {
            for (mines, next) in self.nodes[index].edges() {
                if next != last && self.nodes[next].next == [NOWHERE; 2] {
                    self.nodes[index].next[mines] = NOWHERE;
                }
            }
        }
    }

    /// Gives each node its range of mine counts, and returns how many weights they take.
    fn assign_weight_ranges(&mut self, budget: &mut Budget) -> Result<usize, TooHard> {
        let mut weights = 0;
        for index in 0..self.nodes.len() {
            self.nodes[index].offset = weights as u32;
            let node = self.nodes[index];
            self.last = node;
            weights += node.width();
            if node.width() == 0 {
                continue;
            }
            for (mines, next) in node.edges() {
                let next = &mut self.nodes[next];
                next.fewest = next.fewest.min(node.fewest + mines as u16);
                next.most = next.most.max(node.most + mines as u16);
            }
        }
        budget.spend(weights.saturating_mul(WEIGHT_COST))?;
        Ok(weights)
    }

    fn count_forwards(&mut self, weights: usize) {
        self.ways_in = zeros(weights);
        self.ways_in[0] = Weight::ONE;
        for &node in &self.nodes {
            for (mines, next) in node.edges() {
                for (from, to) in node.weights().zip(node.weights_in(self.nodes[next], mines)) {
                    let ways = self.ways_in[from];
                    self.ways_in[to] += ways;
                }
            }
        }
    }

    /// The fewest mines in a layout of this group.
    pub fn fewest(&self) -> usize {
        self.last.fewest.into()
    }

    /// How many more mines than the fewest a layout can have.
    pub fn slack(&self) -> usize {
        (self.last.most - self.last.fewest).into()
    }

    /// How many layouts have each number of mines, from the fewest up.
    #[inline(never)]
    pub fn layouts(&self) -> &[Weight] {
        &self.ways_in[self.last.weights()]
    }

    /// Reports each tile's chance. `outside` lines up with [`layouts`](Self::layouts), and says in
    /// how many ways the rest of the board can take the remaining mines.
    pub fn chances(&self, outside: &[Weight], report: &mut dyn FnMut(Place, Chance)) {
        let mut ways_out = zeros(self.ways_in.len());
        ways_out[self.last.weights()].copy_from_slice(outside);
        for (place, layer) in self.layers.iter().rev() {
            let mut through = [Weight::ZERO; 2];
            for &node in &self.nodes[layer.clone()] {
                for (mines, next) in node.edges() {
                    let onward = node.weights_in(self.nodes[next], mines);
                    through[mines] += dot(&self.ways_in[node.weights()], &ways_out[onward.clone()]);
                    for (to, from) in node.weights().zip(onward) {
                        let ways = ways_out[from];
                        ways_out[to] += ways;
                    }
                }
            }
            report(*place, Chance::of(through[0], through[1]));
        }
    }

    /// Reports each tile's chance, with the rest of the board reduced to a density of mines.
    pub fn chances_at(&self, density: f64, report: &mut dyn FnMut(Place, Chance)) {
        let each_mine = Weight::new(density / (1.0 - density));
        let mut outside = zeros(self.slack() + 1);
        let mut power = Weight::ONE;
        for ways in &mut outside {
            *ways = power;
            power = power * each_mine;
        }
        self.chances(&outside, report);
    }

    /// How many more mines than its fewest the group has on average, at a density.
    pub fn mean_extra_at(&self, density: f64) -> f64 {
        let each_mine = Weight::new(density / (1.0 - density));
        // Horner's rule, for the layouts as a polynomial and for its derivative.
        let mut all = Weight::ZERO;
        let mut slope = Weight::ZERO;
        for &layouts in self.layouts().iter().rev() {
            slope = slope * each_mine;
            slope += all;
            all = all * each_mine;
            all += layouts;
        }
        (slope * each_mine).divided_by(all)
    }
}

/// The distinct needs of one layer: a hash table with linear probing.
#[derive(Default)]
struct Layer {
    needs: Vec<Needs>,
    /// One more than an index into `needs`, or zero.
    table: Vec<u32>,
}

impl Layer {
    fn clear(&mut self, capacity: usize) {
        self.needs.clear();
        self.table.clear();
        self.table.resize((2 * capacity).next_power_of_two(), 0);
    }

    /// The index of `needs`.
    #[inline]
    fn find_or_add(&mut self, needs: Needs) -> usize {
        let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut at = (mix(needs as u64 ^ mix((needs >> 64) as u64)) >> 40) as usize;
        loop {
            at &= self.table.len() - 1;
            if self.table[at] == 0 {
                self.needs.push(needs);
                self.table[at] = self.needs.len() as u32;
            }
            let index = self.table[at] as usize - 1;
            if self.needs[index] == needs {
                return index;
            }
            at += 1;
        }
    }
}
