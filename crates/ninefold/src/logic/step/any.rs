//! A step of any size and rules.

use std::sync::Arc;

use super::deduction::Deduction;
use super::sketch::{Role, Sketch};
use super::snapshot::Snapshot;
use super::words::{Words, list};
use crate::Notation;
use crate::logic::board::{Area, Cells, House, Node};
use crate::logic::technique::Technique;
use crate::variant::{Candidate, Cell, DigitSet, Grid};

/// One deduction in a puzzle of any size and rules, with the position that it starts from.
///
/// Its [text](Self::text) and its [diagram](Self::diagram) are two views of one proof.
#[derive(Clone, Debug)]
pub struct AnyStep {
    pub(in crate::logic) deduction: Deduction,
    pub(in crate::logic) at: Arc<Snapshot>,
}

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
    pub from: AnyNode,
    /// Where it ends.
    pub to: AnyNode,
    /// A strong link says "if not this, then that", and a weak one "if this, then not that".
    pub is_strong: bool,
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

/// What to draw for an [`AnyStep`]. [`Diagram`](super::classic::Diagram) is its 9×9 sibling.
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
}

impl AnyStep {
    /// The kind of deduction.
    pub fn technique(&self) -> Technique {
        self.deduction.technique
    }

    /// The digits that it places.
    pub fn placements(&self) -> &[Candidate] {
        self.deduction.placement.as_slice()
    }

    /// The candidates that it removes, in reading order. Those that go just because a placed digit
    /// sees them are left out.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.deduction.eliminations
    }

    /// The digits on the board before it.
    pub fn grid(&self) -> &Grid {
        &self.at.grid
    }

    /// Each cell's candidates before it, in reading order. A filled cell has none.
    pub fn candidates(&self) -> &[DigitSet] {
        &self.at.candidates
    }

    /// The deduction in plain sentences. A long chain has a line for each link.
    pub fn text(&self, notation: Notation) -> String {
        let reasoning = self.deduction.proof.text(&self.deduction, self.words(notation));
        let gap = if reasoning.contains('\n') { '\n' } else { ' ' };
        format!("{reasoning}{gap}{}", self.conclusion(notation))
    }

    /// The last sentence of the text: what to place or remove.
    pub fn conclusion(&self, notation: Notation) -> String {
        let words = self.words(notation);
        match self.deduction.placement {
            Some(placed) => format!("So {}.", words.is(Node::of(placed))),
            None => format!("So remove {}.", words.removals(self.eliminations())),
        }
    }

    /// A sentence that says where to look, and no more.
    pub fn clue(&self, notation: Notation) -> String {
        let (Sketch { houses, rules, cells, nodes, .. }, words) =
            (self.sketch(), self.words(notation));
        let digits: DigitSet = nodes.iter().map(|(node, _)| node.digit).collect();
        let rule = |&(rule, cells): &(usize, Cells)| {
            let is_everywhere = words.rule(rule).cells(self.at.map.sudoku.layout()).is_empty();
            let place = cells.first().filter(|_| is_everywhere).map(|it| words.cell(it));
            words.label(rule) + &place.map_or(String::new(), |cell| format!(" around {cell}"))
        };
        let place = match digits.single() {
            _ if (1..=4).contains(&houses.len()) => words.houses(&houses),
            _ if (1..=2).contains(&rules.len()) => list(rules.iter().map(rule), "and"),
            Some(digit) if cells.len() > 1 => format!("where {} can go", words.digit(digit)),
            _ if cells.len() <= 4 => words.cells(cells),
            _ => {
                let start = nodes.first().map_or(cells, |(node, _)| node.cells);
                return format!("Start from {}.", words.cells(start));
            }
        };
        format!("Look at {place}.")
    }

    /// What to draw on the board, besides the placements and eliminations.
    pub fn diagram(&self) -> AnyDiagram {
        let Sketch { houses, covers, rules, cells, blockers, nodes, links } = self.sketch();
        let listed = |cells: Cells| Vec::from_iter(cells.iter());
        let house = |house: House| self.at.map.house(house).cells.clone();
        let group = |node: Node| AnyNode { cells: listed(node.cells), digit: node.digit };
        let blocker = |(cell, blocked)| AnyBlocker { cell, blocked: listed(blocked) };
        let link = |(from, to, is_strong)| AnyLink { from: group(from), to: group(to), is_strong };
        let rules = rules.into_iter().map(|(_, cells)| listed(cells));
        AnyDiagram {
            areas: houses.into_iter().map(house).chain(rules).collect(),
            covers: covers.into_iter().map(house).collect(),
            cells: listed(cells),
            blockers: blockers.into_iter().map(blocker).collect(),
            nodes: nodes.into_iter().map(|(node, role)| (group(node), role)).collect(),
            links: links.into_iter().map(link).collect(),
        }
    }

    pub(super) fn sketch(&self) -> Sketch {
        self.deduction.proof.sketch(&self.deduction, &self.at)
    }

    fn words(&self, notation: Notation) -> Words<'_> {
        Words { notation, at: &self.at }
    }
}
