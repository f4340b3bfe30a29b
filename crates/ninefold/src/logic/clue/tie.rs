//! A rule between two cells, seen from one of them.

use crate::logic::board::{Area, Map};
use crate::variant::constraints::{Mask, Relation};
use crate::variant::{Cell, DigitSet};

#[derive(Clone, Debug)]
pub struct Tie {
    pub rule: usize,
    pub from: Cell,
    pub to: Cell,
    /// If one must be above the other: by how much at least, and whether that is `to`.
    pub order: Option<(u8, bool)>,
    /// For each digit of `from`, those that `to` may hold.
    partners: [Mask; 25],
}

impl Tie {
    /// Each pair of a relation, from both sides.
    pub fn all(rule: usize, relation: &Relation, map: &Map) -> impl Iterator<Item = Self> {
        let size = map.size();
        let rises_by = |side: usize, gap: u8| {
            let above = |rank: u8| DigitSet::all(size).0 & Mask::MAX << (rank + gap);
            (0..size).all(|rank| relation.partners[side][usize::from(rank)] == above(rank))
        };
        let orders = [(0, 0), (0, 1), (1, 0), (1, 1)];
        let order = orders.into_iter().find(|&(side, gap)| rises_by(side, gap));
        let sides = relation.pairs.iter().flat_map(|&[a, b]| [(0, [a, b]), (1, [b, a])]);
        sides.map(move |(side, cells)| {
            let [from, to] = cells.map(|index| Cell::at_index(index, size));
            let differ = Mask::from(map.peers(from).contains(to));
            let partners = std::array::from_fn(|at| relation.partners[side][at] & !(differ << at));
            let order = order.map(|(lower, gap)| (gap.max(differ as u8), lower == side));
            Self { rule, from, to, order, partners }
        })
    }

    /// The digits of `to` that go with any of these in `from`.
    pub fn partners(&self, digits: DigitSet) -> DigitSet {
        DigitSet(digits.iter().fold(0, |all, digit| all | self.partners[usize::from(digit) - 1]))
    }

    /// The digits of `from` that go with this one in `to`.
    pub fn needed_for(&self, digit: u8) -> DigitSet {
        (1..=25).filter(|&own| self.partners(DigitSet::only(own)).contains(digit)).collect()
    }
}
