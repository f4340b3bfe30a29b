use std::fmt::Debug;
use std::sync::Arc;

use super::board::Board;
use super::words::Words;
use super::{Diagram, Technique};
use crate::{Candidate, CellSet, DigitSet, House, Notation};

/// One deduction: a technique, what it places or removes, and the proof.
///
/// Its [text](Step::text) and its [diagram](Step::diagram) are two views of that proof.
#[derive(Clone, Debug)]
pub struct Step {
    pub(super) technique: Technique,
    pub(super) placements: Vec<Candidate>,
    pub(super) eliminations: Vec<Candidate>,
    /// What this instance adds to its technique's rating, in tenths.
    pub(super) surcharge: u8,
    pub(super) proof: Arc<dyn Proof>,
}

/// The cells, houses and links that justify a step. Each family of techniques has its own kind.
pub(super) trait Proof: Debug + Send + Sync {
    /// The reasoning, up to the conclusion.
    fn text(&self, step: &Step, words: Words) -> String;

    fn diagram(&self, step: &Step) -> Diagram;

    /// Cells and digits whose absent candidates the proof relies on. Only proofs that can stand
    /// inside a forcing chain have to say.
    fn premises(&self) -> Vec<(CellSet, DigitSet)> {
        Vec::new()
    }

    /// The number of nodes, for a chain.
    fn length(&self) -> usize {
        0
    }
}

impl Step {
    pub(super) fn placing(
        technique: Technique,
        placement: Candidate,
        proof: impl Proof + 'static,
    ) -> Self {
        Self { placements: vec![placement], ..Self::removing(technique, Vec::new(), proof) }
    }

    /// Places a digit by ruling out the cell's other candidates.
    pub(super) fn forcing(
        technique: Technique,
        board: &Board,
        placement: Candidate,
        proof: impl Proof + 'static,
    ) -> Self {
        let others = board.candidates(placement.cell.into(), !DigitSet::from(placement.digit));
        Self { placements: vec![placement], ..Self::removing(technique, others, proof) }
    }

    pub(super) fn removing(
        technique: Technique,
        mut eliminations: Vec<Candidate>,
        proof: impl Proof + 'static,
    ) -> Self {
        eliminations.sort_unstable();
        eliminations.dedup();
        Self {
            technique,
            placements: Vec::new(),
            eliminations,
            surcharge: 0,
            proof: Arc::new(proof),
        }
    }

    pub(super) fn costing(self, surcharge: u8) -> Self {
        Self { surcharge, ..self }
    }

    /// Whether it removes a candidate from `house`.
    pub(super) fn clears(&self, house: House) -> bool {
        self.eliminations.iter().any(|removed| house.cells().contains(removed.cell))
    }

    pub(super) fn apply(&self, board: &mut Board) {
        self.eliminations.iter().for_each(|&candidate| board.remove(candidate));
        for &candidate in &self.placements {
            if board.has(candidate) {
                board.place(candidate);
            }
        }
    }

    /// The kind of deduction.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The digits that it places.
    pub fn placements(&self) -> &[Candidate] {
        &self.placements
    }

    /// The candidates that it removes, in reading order. Those that go just because a placed digit
    /// sees them are left out.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    /// The deduction in plain sentences. A long chain has a line for each link.
    pub fn text(&self, notation: Notation) -> String {
        let reasoning = self.proof.text(self, Words(notation));
        let gap = if reasoning.contains('\n') { '\n' } else { ' ' };
        format!("{reasoning}{gap}{}", self.conclusion(notation))
    }

    /// The last sentence of the text: what to place or remove.
    pub fn conclusion(&self, notation: Notation) -> String {
        match self.placements[..] {
            [Candidate { cell, digit }, ..] => format!("So {} is {digit}.", notation.cell(cell)),
            [] => format!("So remove {}.", Words(notation).removals(&self.eliminations)),
        }
    }

    /// A sentence that says where to look, and no more.
    pub fn clue(&self, notation: Notation) -> String {
        let (diagram, words) = (self.diagram(), Words(notation));
        match (diagram.houses(), diagram.digits().single()) {
            (houses @ [_, ..], _) if houses.len() <= 4 => {
                format!("Look at {}.", words.houses(houses))
            }
            (_, Some(digit)) if diagram.cells().len() > 1 => {
                format!("Look at where {digit} can go.")
            }
            _ if diagram.cells().len() <= 4 => format!("Look at {}.", words.cells(diagram.cells())),
            _ => format!(
                "Start from {}.",
                words.cells(
                    diagram.nodes().first().map_or(diagram.cells(), |(node, _)| node.cells())
                )
            ),
        }
    }

    /// What to draw on the board, besides the placements and eliminations.
    pub fn diagram(&self) -> Diagram {
        self.proof.diagram(self)
    }
}
