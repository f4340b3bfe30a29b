//! A step of logic as plain data: its words, the board that it starts from, and what to draw there.

use std::collections::BTreeSet;

use ninefold::Notation;
use ninefold::game::AnyMove;
use ninefold::logic::{self, AnyDiagram, AnyLink, AnyNode, AnyStep, Role, Technique};
use ninefold::variant::{Candidate, Cell, DigitSet, Grid};
use serde::{Deserialize, Serialize};

/// With more arrows than this, none could be followed.
const MAX_ARROWS: usize = 60;

/// Nor would anyone step through more parts than this.
const MAX_PARTS: usize = 60;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    #[serde(with = "crate::wire")]
    pub technique: Technique,
    /// What to look for, and where.
    pub nudge: String,
    pub clue: String,
    pub text: String,
    pub conclusion: String,
    #[serde(with = "crate::wire")]
    pub grid: Grid,
    pub candidates: Vec<DigitSet>,
    pub proof: Proof,
    /// The proof a case or a link at a time, and then the conclusion. A short one has none.
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Part {
    pub text: String,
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
    /// Where a chain starts.
    pub starts: BTreeSet<(Cell, u8)>,
    /// Candidates that are gone already, and that a single rests on.
    pub gone: BTreeSet<(Cell, u8)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Link {
    pub ends: [Group; 2],
    pub is_strong: bool,
    pub number: Option<usize>,
}

impl Step {
    pub fn new(step: &AnyStep, notation: Notation) -> Self {
        let mut own = Self::without_parts(step, notation);
        let parts =
            if own.text.lines().count() <= MAX_PARTS { step.parts(notation) } else { Vec::new() };
        if parts.len() > 1 {
            let part = |it: logic::Part| Part { text: it.text, proof: it.diagram.into() };
            own.parts = parts.into_iter().map(part).chain([own.last_part()]).collect();
        }
        own
    }

    pub fn without_parts(step: &AnyStep, notation: Notation) -> Self {
        let proof = Proof {
            removed: step.eliminations().iter().map(candidate).collect(),
            placed: step.placements().first().map(candidate),
            ..step.diagram().into()
        };
        Self {
            technique: step.technique(),
            nudge: step.nudge(),
            clue: step.clue(notation),
            text: step.text(notation),
            conclusion: step.conclusion(notation),
            grid: step.grid().clone(),
            candidates: step.candidates().into(),
            proof,
            parts: Vec::new(),
        }
    }

    fn last_part(&self) -> Part {
        Part { text: self.conclusion.clone(), proof: self.proof.clone() }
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
        !self.proof.blockers.is_empty() && self.proof.gone.is_empty()
            || matches!(
                self.technique,
                Technique::FullHouse | Technique::LastInSum | Technique::RuleOf45
            )
    }
}

fn candidate(candidate: &Candidate) -> (Cell, u8) {
    (candidate.cell, candidate.digit)
}

fn candidates(node: &AnyNode) -> impl Iterator<Item = (Cell, u8)> {
    node.cells.iter().map(|&cell| (cell, node.digit))
}

impl From<AnyDiagram> for Proof {
    fn from(diagram: AnyDiagram) -> Self {
        let AnyDiagram {
            areas, covers, cells, blockers, nodes, links, starts, removed_before, ..
        } = diagram;
        let sets = |areas: Vec<Vec<Cell>>| areas.into_iter().map(BTreeSet::from_iter).collect();
        let group = |node: AnyNode| (BTreeSet::from_iter(node.cells), node.digit);
        let in_role = |role| {
            nodes
                .iter()
                .filter(|node| node.1 == role)
                .flat_map(|node| candidates(&node.0))
                .collect()
        };
        let links = if links.len() <= MAX_ARROWS { links } else { Vec::new() };
        let link = |AnyLink { start: from, end: to, is_strong, number, .. }| Link {
            ends: [from, to].map(group),
            is_strong,
            number,
        };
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
            links: links.into_iter().map(link).collect(),
            starts: starts.iter().flat_map(candidates).collect(),
            gone: removed_before.iter().map(candidate).collect(),
            ..Self::default()
        }
    }
}

impl Proof {
    /// Where to look, and no more.
    pub fn clue(&self) -> Self {
        let is_small = self.houses.is_empty() && self.cells.len() <= 4;
        let cells = if is_small { self.cells.clone() } else { BTreeSet::new() };
        Self { houses: self.houses.clone(), cells, ..Self::default() }
    }
}
