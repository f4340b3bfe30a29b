//! A step of logic as plain data: its words, the board that it starts from, and what to draw there.

use std::collections::BTreeSet;

use ninefold::Notation;
use ninefold::game::AnyMove;
use ninefold::logic::{AnyDiagram, AnyLink, AnyNode, AnyStep, Role, Technique};
use ninefold::variant::{Candidate, Cell, DigitSet, Grid};
use serde::{Deserialize, Serialize};

/// With more arrows than this, none could be followed.
const MAX_ARROWS: usize = 60;

#[derive(Debug, Serialize, Deserialize)]
pub struct Step {
    #[serde(with = "crate::wire")]
    pub technique: Technique,
    /// Where to look.
    pub clue: String,
    pub text: String,
    pub conclusion: String,
    #[serde(with = "crate::wire")]
    pub grid: Grid,
    pub candidates: Vec<DigitSet>,
    pub proof: Proof,
}

/// One digit in one or more cells.
pub type Group = (BTreeSet<Cell>, u8);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Proof {
    /// The houses and clues to look at.
    pub houses: Vec<BTreeSet<Cell>>,
    /// The houses that the pattern clears.
    pub covers: Vec<BTreeSet<Cell>>,
    pub cells: BTreeSet<Cell>,
    /// The digits that prove a single, each with the cells that it is ruled out of.
    pub blockers: Vec<(Cell, BTreeSet<Cell>)>,
    pub circled: BTreeSet<(Cell, u8)>,
    pub squared: BTreeSet<(Cell, u8)>,
    pub removed: BTreeSet<(Cell, u8)>,
    pub placed: Option<(Cell, u8)>,
    pub links: Vec<Link>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Link {
    pub ends: [Group; 2],
    pub is_strong: bool,
}

impl Step {
    pub fn new(step: &AnyStep, notation: Notation) -> Self {
        Self {
            technique: step.technique(),
            clue: step.clue(notation),
            text: step.text(notation),
            conclusion: step.conclusion(notation),
            grid: step.grid().clone(),
            candidates: step.candidates().into(),
            proof: Proof::of(step),
        }
    }

    /// The move that takes the step.
    pub fn action(&self) -> AnyMove {
        match self.proof.placed {
            Some((cell, digit)) => AnyMove::Place { cell, digit },
            None => AnyMove::Strike(self.proof.removed.iter().copied().collect()),
        }
    }

    /// Whether the digits alone show it, so that it is clearer without candidates.
    pub fn is_plain(&self) -> bool {
        !self.proof.blockers.is_empty() || self.technique == Technique::FullHouse
    }
}

impl Proof {
    fn of(step: &AnyStep) -> Self {
        let AnyDiagram { areas, covers, cells, blockers, nodes, links, .. } = step.diagram();
        let sets = |areas: Vec<Vec<Cell>>| areas.into_iter().map(BTreeSet::from_iter).collect();
        let group = |node: AnyNode| (BTreeSet::from_iter(node.cells), node.digit);
        let candidate = |it: &Candidate| (it.cell, it.digit);
        let in_role = |role| {
            let groups = nodes.iter().filter(|node| node.1 == role).map(|node| &node.0);
            groups.flat_map(|node| node.cells.iter().map(|&cell| (cell, node.digit))).collect()
        };
        let links = if links.len() <= MAX_ARROWS { links } else { Vec::new() };
        let link =
            |AnyLink { from, to, is_strong, .. }| Link { ends: [from, to].map(group), is_strong };
        Self {
            houses: sets(areas),
            covers: sets(covers),
            cells: cells.into_iter().collect(),
            blockers: blockers
                .into_iter()
                .map(|it| (it.cell, it.blocked.into_iter().collect()))
                .collect(),
            circled: in_role(Role::Main),
            squared: in_role(Role::Other),
            removed: step.eliminations().iter().map(candidate).collect(),
            placed: step.placements().first().map(candidate),
            links: links.into_iter().map(link).collect(),
        }
    }

    /// Where to look, and no more.
    pub fn clue(&self) -> Self {
        let is_small = self.houses.is_empty() && self.cells.len() <= 4;
        let cells = if is_small { self.cells.clone() } else { BTreeSet::new() };
        Self { houses: self.houses.clone(), cells, ..Self::default() }
    }
}
