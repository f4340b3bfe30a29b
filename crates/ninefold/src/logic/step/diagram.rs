//! What to draw for a step of any size and rules.

use super::sketch::{Arrow, Role, Sketch};
use crate::logic::board::{Area, Cells, House, Map, Node};
use crate::variant::{Candidate, Cell};

/// A digit in one cell, or somewhere in a group of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnyNode {
    /// The cells, in reading order.
    pub cells: Vec<Cell>,
    /// The digit.
    pub digit: u8,
}

/// An arrow of a chain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnyLink {
    /// Where it starts.
    pub start: AnyNode,
    /// Where it ends.
    pub end: AnyNode,
    /// A strong link says "if not this, then that", and a weak one "if this, then not that".
    pub is_strong: bool,
    /// The number of its sentence, in a chain whose links are numbered.
    pub number: Option<usize>,
}

/// A filled cell that proves a single.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnyBlocker {
    /// The filled cell.
    pub cell: Cell,
    /// Empty cells that see it for one reason.
    pub blocked: Vec<Cell>,
}

/// What to draw for an [`AnyStep`](super::any::AnyStep). [`Diagram`](super::classic::Diagram) is its 9×9 sibling.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnyDiagram {
    /// The cells of each house, cage, line or other clue to look at.
    pub areas: Vec<Vec<Cell>>,
    /// The same for those that cross them, such as the columns of a fish in rows.
    pub covers: Vec<Vec<Cell>>,
    /// The cells of the pattern.
    pub cells: Vec<Cell>,
    /// The filled cells that prove a single.
    pub blockers: Vec<AnyBlocker>,
    /// The digits to mark. In a cell where one is no candidate, mark nothing.
    pub nodes: Vec<(AnyNode, Role)>,
    /// The arrows, in the order of the reasoning.
    pub links: Vec<AnyLink>,
    /// Where a chain starts, or each of its cases.
    pub starts: Vec<AnyNode>,
    /// The candidates that a single needs to be gone, and that no blocker rules out.
    pub removed_before: Vec<Candidate>,
}

impl AnyDiagram {
    pub(super) fn of(sketch: Sketch, map: &Map) -> Self {
        let listed = |cells: Cells| Vec::from_iter(cells.iter());
        let house = |house: House| map.house(house).cells.clone();
        let node = |node: Node| AnyNode { cells: listed(node.cells), digit: node.digit };
        let blocker = |(cell, blocked)| AnyBlocker { cell, blocked: listed(blocked) };
        let link = |Arrow { from, to, is_strong, number }| AnyLink {
            start: node(from),
            end: node(to),
            is_strong,
            number,
        };
        let rules = sketch.rules.into_iter().map(|(_, cells)| listed(cells));
        Self {
            areas: sketch.houses.into_iter().map(house).chain(rules).collect(),
            covers: sketch.covers.into_iter().map(house).collect(),
            cells: listed(sketch.cells),
            blockers: sketch.blockers.into_iter().map(blocker).collect(),
            nodes: sketch.nodes.into_iter().map(|(it, role)| (node(it), role)).collect(),
            links: sketch.links.into_iter().map(link).collect(),
            starts: sketch.starts.into_iter().map(node).collect(),
            removed_before: sketch.removed_before,
        }
    }
}
