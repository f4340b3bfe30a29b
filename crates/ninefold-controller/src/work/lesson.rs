//! A step of logic as plain data: its words, the board that it starts from, and what to draw there.

use std::collections::BTreeSet;

use ninefold::game::AnyMove;
use ninefold::logic::{self, Node, Role, Technique};
use ninefold::variant::{Cell, DigitSet, Grid};
use ninefold::{CellSet, House, Notation, Position};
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

fn cells(cells: CellSet) -> BTreeSet<Cell> {
    cells.iter().map(Cell::from).collect()
}

impl Step {
    pub fn new(step: &logic::Step, position: &Position, notation: Notation) -> Self {
        let candidates = position.candidates();
        Self {
            technique: step.technique(),
            clue: step.clue(notation),
            text: step.text(notation),
            conclusion: step.conclusion(notation),
            grid: position.grid().into(),
            candidates: ninefold::Cell::all().map(|cell| candidates[cell].into()).collect(),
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

    /// What the circles and the squares stand for.
    pub fn meanings(&self) -> [&'static str; 2] {
        use Technique::*;
        match self.technique {
            FullHouse | HiddenSingle | NakedSingle => {
                ["The digit to place", "What rules out the rest"]
            }
            FinnedXWing | FinnedSwordfish | FinnedJellyfish => ["The pattern", "The fin"],
            XyWing | XyzWing => ["At least one of these is true", "The digits that link the cells"],
            RemotePair | SimpleColouring | AlsXz => ["One group", "The other group"],
            Skyscraper | TwoStringKite | WWing | EmptyRectangle | XChain | XyChain | Aic
            | Nishio | ForcingChain | DynamicForcingChain | NestedForcingChain => {
                ["True, as supposed or deduced", "False, as supposed or deduced"]
            }
            AlignedPairExclusion | AlignedTripletExclusion => {
                ["The cells to fill", "A cell that would be left empty"]
            }
            other if other.assumes_uniqueness() => ["The pattern to avoid", "The way out of it"],
            _ => ["The pattern", "What stands against it"],
        }
    }
}

impl Proof {
    fn of(step: &logic::Step) -> Self {
        let diagram = step.diagram();
        let houses = |houses: &[House]| houses.iter().map(|house| cells(house.cells())).collect();
        let group = |node: Node| (cells(node.cells()), node.digit().get());
        let candidate = |it: &ninefold::Candidate| (it.cell.into(), it.digit.get());
        let in_role = |role| {
            let groups = diagram.nodes().iter().filter(|node| node.1 == role).map(|it| group(it.0));
            groups.flat_map(|(cells, digit)| cells.into_iter().map(move |it| (it, digit))).collect()
        };
        let links = diagram.links().iter().filter(|_| diagram.links().len() <= MAX_ARROWS);
        Self {
            houses: houses(diagram.houses()),
            covers: houses(diagram.covers()),
            cells: cells(diagram.cells()),
            blockers: diagram
                .blockers()
                .iter()
                .map(|it| (it.cell().into(), cells(it.blocked())))
                .collect(),
            circled: in_role(Role::Main),
            squared: in_role(Role::Other),
            removed: step.eliminations().iter().map(candidate).collect(),
            placed: step.placements().first().map(candidate),
            links: links
                .map(|it| Link {
                    ends: [it.start(), it.end()].map(group),
                    is_strong: it.is_strong(),
                })
                .collect(),
        }
    }

    /// Where to look, and no more.
    pub fn clue(&self) -> Self {
        let is_small = self.houses.is_empty() && self.cells.len() <= 4;
        let cells = if is_small { self.cells.clone() } else { BTreeSet::new() };
        Self { houses: self.houses.clone(), cells, ..Self::default() }
    }
}
