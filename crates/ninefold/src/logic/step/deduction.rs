//! What a finder finds.

use std::fmt::Debug;
use std::sync::Arc;

use super::sketch::Sketch;
use super::snapshot::Snapshot;
use super::story::Story;
use super::words::Words;
use crate::logic::board::{Board, CellOf, Cells};
use crate::logic::technique::Technique;
use crate::variant::{Candidate, DigitSet};

/// A technique, what it places or removes, and the proof.
#[derive(Clone, Debug)]
pub struct Deduction {
    pub technique: Technique,
    pub placement: Option<Candidate>,
    pub eliminations: Vec<Candidate>,
    /// What this instance adds to its technique's rating, in tenths.
    pub surcharge: u8,
    pub proof: Arc<dyn Proof>,
}

/// The cells, houses and links that justify a step. Each family of techniques has its own kind.
pub trait Proof: Debug + Send + Sync {
    /// The reasoning, up to the conclusion.
    fn story(&self, step: &Deduction, words: Words) -> Story;

    /// Cells and digits whose absent candidates the proof relies on. Only proofs that can stand
    /// inside a forcing chain have to say, and those are all 9×9.
    fn premises(&self) -> Vec<(crate::CellSet, crate::DigitSet)> {
        Vec::new()
    }

    /// The number of nodes, for a chain.
    fn length(&self) -> usize {
        0
    }
}

/// A proof that is taken in at one look.
pub trait ShortProof: Debug + Send + Sync {
    fn text(&self, step: &Deduction, words: Words) -> String;

    fn sketch(&self, step: &Deduction, at: &Snapshot) -> Sketch;

    /// As [`Proof::premises`].
    fn premises(&self) -> Vec<(crate::CellSet, crate::DigitSet)> {
        Vec::new()
    }
}

impl<P: ShortProof> Proof for P {
    fn story(&self, step: &Deduction, words: Words) -> Story {
        let mut story = Story::prose();
        story.say(self.text(step, words), self.sketch(step, words.at));
        story
    }

    fn premises(&self) -> Vec<(crate::CellSet, crate::DigitSet)> {
        ShortProof::premises(self)
    }
}

impl Deduction {
    pub fn placing(
        technique: Technique,
        placement: Candidate,
        proof: impl Proof + 'static,
    ) -> Self {
        let (placement, proof) = (Some(placement), Arc::new(proof));
        Self { technique, placement, eliminations: Vec::new(), surcharge: 0, proof }
    }

    /// Places a digit by ruling out the cell's other candidates.
    pub fn forcing<B: Board>(
        technique: Technique,
        board: &B,
        (cell, digit): (CellOf<B>, u8),
        proof: impl Proof + 'static,
    ) -> Self {
        let others = board.candidates(cell.into(), board.digits(cell) - DigitSet::only(digit));
        Self {
            eliminations: others,
            ..Self::placing(technique, Candidate::new(cell, digit), proof)
        }
    }

    pub fn removing(
        technique: Technique,
        removed: Vec<impl Into<Candidate>>,
        proof: impl Proof + 'static,
    ) -> Self {
        let mut eliminations: Vec<_> = removed.into_iter().map(Into::into).collect();
        eliminations.sort_unstable();
        eliminations.dedup();
        Self { technique, placement: None, eliminations, surcharge: 0, proof: Arc::new(proof) }
    }

    /// The same, unless nothing is removed, which is the usual case.
    #[inline]
    pub fn if_any<P: Proof + 'static>(
        technique: Technique,
        removed: Vec<impl Into<Candidate>>,
        proof: impl FnOnce() -> P,
    ) -> Option<Self> {
        (!removed.is_empty()).then(|| Self::removing(technique, removed, proof()))
    }

    pub fn story(&self, words: Words) -> Story {
        self.proof.story(self, words)
    }

    pub fn costing(self, surcharge: u8) -> Self {
        Self { surcharge, ..self }
    }

    /// What a proof that always places a digit has placed.
    pub fn placed(&self) -> Candidate {
        self.placement.expect("this kind of step places a digit")
    }

    /// The cells that lose a candidate.
    pub fn cleared(&self) -> Cells {
        self.eliminations.iter().map(|removed| removed.cell).collect()
    }

    pub fn apply(&self, board: &mut impl Board) {
        self.eliminations.iter().for_each(|&candidate| board.remove(candidate));
        self.placement.into_iter().for_each(|candidate| board.place(candidate));
    }
}
