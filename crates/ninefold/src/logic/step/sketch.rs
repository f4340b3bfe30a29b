//! A proof as things to draw. Both public diagrams are made from this.

use super::snapshot::Snapshot;
use crate::logic::board::{Area, Cells, House, Node};
use crate::variant::{Candidate, Cell, DigitSet};

/// The part that a candidate plays. Draw each in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// The pattern itself; in a chain, a candidate that follows as true.
    Main,
    /// What stands against it: a fin, an extra digit, the other colour; in a chain, a candidate
    /// that follows as false.
    Other,
}

#[derive(Clone, Copy)]
pub struct Arrow {
    pub from: Node,
    pub to: Node,
    pub is_strong: bool,
    /// That of its link in the text.
    pub number: Option<usize>,
}

#[derive(Clone, Default)]
pub struct Sketch {
    pub houses: Vec<House>,
    pub covers: Vec<House>,
    /// The rules that it rests on, by index, each with the cells of it that matter.
    pub rules: Vec<(usize, Cells)>,
    pub cells: Cells,
    /// Filled cells, each with the empty ones that its digit is ruled out of.
    pub blockers: Vec<(Cell, Cells)>,
    pub nodes: Vec<(Node, Role)>,
    pub links: Vec<Arrow>,
    /// The suppositions.
    pub starts: Vec<Node>,
    /// Candidates that are gone, though no digit on the board rules them out.
    pub removed_before: Vec<Candidate>,
}

impl Sketch {
    pub fn in_houses(houses: impl IntoIterator<Item: Into<House>>) -> Self {
        Self { houses: houses.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    pub fn covered_by(self, covers: impl IntoIterator<Item = House>) -> Self {
        Self { covers: covers.into_iter().collect(), ..self }
    }

    pub fn by_rule(mut self, index: usize, cells: Cells) -> Self {
        self.rules.push((index, cells));
        self
    }

    /// Marks each of `digits` in `cells`, and makes those cells part of the pattern.
    pub fn mark(self, cells: impl Into<Cells>, digits: impl Into<DigitSet>, role: Role) -> Self {
        let cells = cells.into();
        digits.into().iter().fold(self, |sketch, digit| sketch.node(Node { cells, digit }, role))
    }

    /// Marks the candidates of `cells` that are not `removed`.
    pub fn keeping(self, cells: Cells, removed: &[Candidate], at: &Snapshot) -> Self {
        let open = cells.iter().filter(|&cell| at.grid.get(cell).is_none());
        open.fold(self, |sketch, cell| {
            let gone = removed.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect();
            sketch.mark(cell, at.choices(cell) - gone, Role::Main)
        })
    }

    pub fn node(mut self, node: Node<impl Area>, role: Role) -> Self {
        let node = node.general();
        self.cells = self.cells | node.cells;
        self.nodes.extend((!node.cells.is_empty()).then_some((node, role)));
        self
    }

    pub fn link<A: Area>(mut self, from: Node<A>, to: Node<A>, is_strong: bool) -> Self {
        self.links.push(Arrow { from: from.general(), to: to.general(), is_strong, number: None });
        self
    }

    pub fn supposing(node: Node<impl Area>, role: Role) -> Self {
        Self { starts: vec![node.general()], ..Self::default() }.node(node, role)
    }

    /// Makes cells part of the pattern, with no digit marked.
    pub fn framing(self, cells: impl Into<Cells>) -> Self {
        Self { cells: self.cells | cells.into(), ..self }
    }

    pub fn and(mut self, other: &Self) -> Self {
        self.houses.extend(&other.houses);
        self.covers.extend(&other.covers);
        self.rules.extend(&other.rules);
        self.blockers.extend(&other.blockers);
        self.nodes.extend(&other.nodes);
        self.links.extend(&other.links);
        self.starts.extend(&other.starts);
        self.removed_before.extend(&other.removed_before);
        self.framing(other.cells)
    }
}
