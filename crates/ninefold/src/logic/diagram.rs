//! A step's proof as things to draw.

use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House};

/// The houses, cells, candidates and links that prove a [`Step`](super::Step).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagram {
    houses: Vec<House>,
    covers: Vec<House>,
    cells: CellSet,
    blockers: Vec<Blocker>,
    nodes: Vec<(Node, Role)>,
    links: Vec<Link>,
}

/// A filled cell whose digit is ruled out of some empty cells, because they see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocker {
    pub(super) cell: Cell,
    pub(super) blocked: CellSet,
}

/// A digit in one cell, or somewhere in a group of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub(super) cells: CellSet,
    pub(super) digit: Digit,
}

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

/// An inference from one node to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    from: Node,
    to: Node,
    strong: bool,
}

impl Blocker {
    /// The filled cell.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The empty cells that the proof needs it for. They share one house with it.
    pub fn blocked(&self) -> CellSet {
        self.blocked
    }
}

impl Node {
    pub(super) fn new(cells: impl Into<CellSet>, digit: Digit) -> Self {
        Self { cells: cells.into(), digit }
    }

    /// The cell or cells.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// The digit.
    pub fn digit(&self) -> Digit {
        self.digit
    }
}

impl From<Candidate> for Node {
    fn from(candidate: Candidate) -> Self {
        Self::new(candidate.cell, candidate.digit)
    }
}

impl Link {
    /// Where the arrow starts.
    pub fn start(&self) -> Node {
        self.from
    }

    /// Where it ends.
    pub fn end(&self) -> Node {
        self.to
    }

    /// Whether it says "if not this, then that". A weak link says "if this, then not that".
    pub fn is_strong(&self) -> bool {
        self.strong
    }
}

impl Diagram {
    /// The houses to look at.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The houses that cross those, and in which the removals lie: the columns of a fish in rows,
    /// say.
    pub fn covers(&self) -> &[House] {
        &self.covers
    }

    /// The digits on the board that prove a single. There are none if it also rests on candidates
    /// that were removed.
    pub fn blockers(&self) -> &[Blocker] {
        &self.blockers
    }

    /// The cells of the pattern.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// The candidates to mark. A group may include cells where its digit is no candidate.
    pub fn nodes(&self) -> &[(Node, Role)] {
        &self.nodes
    }

    /// The arrows.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    pub(super) fn digits(&self) -> DigitSet {
        self.nodes.iter().map(|(node, _)| node.digit).collect()
    }

    pub(super) fn in_houses(houses: impl IntoIterator<Item = House>) -> Self {
        Self { houses: houses.into_iter().collect(), ..Self::default() }
    }

    pub(super) fn covered_by(self, covers: impl IntoIterator<Item = House>) -> Self {
        Self { covers: covers.into_iter().collect(), ..self }
    }

    pub(super) fn blocked_by(self, blockers: Vec<Blocker>) -> Self {
        Self { blockers, ..self }
    }

    /// Marks each of `digits` in `cells`, and makes those cells part of the pattern.
    pub(super) fn mark(
        mut self,
        cells: impl Into<CellSet>,
        digits: impl Into<DigitSet>,
        role: Role,
    ) -> Self {
        let cells = cells.into();
        self.cells |= cells;
        self.nodes.extend(
            digits
                .into()
                .iter()
                .filter(|_| !cells.is_empty())
                .map(|digit| (Node::new(cells, digit), role)),
        );
        self
    }

    pub(super) fn link(mut self, from: Node, to: Node, strong: bool) -> Self {
        self.links.push(Link { from, to, strong });
        self
    }
}
