//! The proof that is on show, whether of a hint, a walk through, a lesson or a drill.

use super::front::{Front, Stage};
use super::whole::State;
use crate::work::step::{Proof, Step};

/// A step, and the part of it that is shown unless all is.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub step: &'a Step,
    pub part: Option<usize>,
}

impl<'a> Shown<'a> {
    pub fn text(self) -> &'a str {
        self.part.map_or(&self.step.text, |index| &self.step.parts[index].text)
    }

    pub fn proof(self) -> &'a Proof {
        self.part.map_or(&self.step.proof, |index| &self.step.parts[index].proof)
    }
}

impl State {
    pub fn shown(&self) -> Option<Shown<'_>> {
        let of_drill = |index: usize| self.table.drill.as_ref()?.steps.get(index);
        let (step, part) = match self.front {
            Front::Hint(ref step, Stage::Why) => (&**step, None),
            Front::Hint(ref step, Stage::Part(index)) => (&**step, Some(index)),
            Front::Walk(ref walk) => (walk.steps.get(walk.index)?, walk.part),
            Front::Example(page) => (of_drill(0)?, Some(page)),
            Front::Praise(index) => (of_drill(index)?, None),
            _ => return None,
        };
        Some(Shown { step, part })
    }
}
