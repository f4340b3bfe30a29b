//! A step and its diagram in the 9×9 types.

use std::fmt;

use super::any::AnyStep;
use super::sketch::{Arrow, Role, Sketch};
use crate::logic::board::{self, Area};
use crate::logic::technique::Technique;
use crate::{Candidate, Cell, CellSet, Digit, House, Notation, variant};

/// One deduction: a technique, what it places or removes, and the proof.
///
/// Its [text](Step::text) and its [diagram](Step::diagram) are two views of that proof.
#[derive(Clone, Debug)]
pub struct Step {
    pub(in crate::logic) any: AnyStep,
    placement: Option<Candidate>,
    eliminations: Vec<Candidate>,
}

impl Step {
    pub(in crate::logic) fn new(any: AnyStep) -> Self {
        let classic = |candidate: &variant::Candidate| candidate.to_classic();
        let eliminations = any.eliminations().iter().map(classic).collect();
        Self { placement: any.placements().first().map(classic), eliminations, any }
    }

    /// The kind of deduction.
    pub fn technique(&self) -> Technique {
        self.any.technique()
    }

    /// The digits that it places.
    pub fn placements(&self) -> &[Candidate] {
        self.placement.as_slice()
    }

    /// The candidates that it removes, in reading order. Those that go just because a placed digit
    /// sees them are left out.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    /// The deduction in plain sentences. A long chain has a line for each link.
    pub fn text(&self, notation: Notation) -> String {
        self.any.text(notation)
    }

    /// The last sentence of the text: what to place or remove.
    pub fn conclusion(&self, notation: Notation) -> String {
        self.any.conclusion(notation)
    }

    /// A sentence that says where to look, and no more.
    pub fn clue(&self, notation: Notation) -> String {
        self.any.clue(notation)
    }

    /// What to draw on the board, besides the placements and eliminations.
    pub fn diagram(&self) -> Diagram {
        let Sketch { houses, covers, cells, mut blockers, nodes, links, removed_before, .. } =
            self.any.sketch();
        blockers.retain(|_| removed_before.is_empty());
        let node = |node: board::Node| Node {
            cells: node.cells.to_classic(),
            digit: Digit::at_index(usize::from(node.digit) - 1),
        };
        let blocker = |(cell, blocked): (variant::Cell, board::Cells)| Blocker {
            cell: cell.to_classic(),
            blocked: blocked.to_classic(),
        };
        let link = |it: Arrow| Link { from: node(it.from), to: node(it.to), strong: it.is_strong };
        Diagram {
            houses: houses.into_iter().map(board::House::to_classic).collect(),
            covers: covers.into_iter().map(board::House::to_classic).collect(),
            cells: cells.to_classic(),
            blockers: blockers.into_iter().map(blocker).collect(),
            nodes: nodes.into_iter().map(|(it, role)| (node(it), role)).collect(),
            links: links.into_iter().map(link).collect(),
        }
    }
}

/// The technique's title and the text.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.any.fmt(f)
    }
}

/// The houses, cells, candidates and links that prove a [`Step`].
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
    cell: Cell,
    blocked: CellSet,
}

/// A digit in one cell, or somewhere in a group of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    cells: CellSet,
    digit: Digit,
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
        Self { cells: candidate.cell.into(), digit: candidate.digit }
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
}
