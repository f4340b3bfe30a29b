//! What a finder is, and where it puts what it finds.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::board::{Board, count};
use super::{Step, Technique};
use crate::{Budget, Candidate, Stopped};

/// `Break` ends a search, because it has enough or its budget is spent.
pub(super) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = Flow::Continue(());

/// Offers a technique's steps to a search, the easiest first.
pub(super) type Finder = fn(&Board, &mut Search) -> Flow;

/// How many steps are wanted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Want {
    Easiest,
    /// The easiest, and any others whose surcharge is no more than its own or this.
    UpTo(u8),
    All,
}

pub(super) struct Search<'a> {
    pub want: Want,
    pub budget: &'a Budget,
    steps: Vec<Step>,
    stopped: Option<Stopped>,
}

/// The steps that `finder` finds, with no two that have the same result.
pub(super) fn run(
    finder: impl FnOnce(&Board, &mut Search) -> Flow,
    board: &Board,
    want: Want,
    budget: &Budget,
) -> Result<Vec<Step>, Stopped> {
    let mut search = Search { want, budget, steps: Vec::new(), stopped: None };
    let _ = finder(board, &mut search);
    search.stopped.map_or_else(|| Ok(without_repeats(search.steps)), Err)
}

pub(super) fn without_repeats(mut steps: Vec<Step>) -> Vec<Step> {
    if steps.len() > 1 {
        let mut seen = HashSet::new();
        steps.retain(|step| seen.insert((step.placements.clone(), step.eliminations.clone())));
    }
    steps
}

impl Search<'_> {
    pub fn offer(&mut self, step: Step) -> Flow {
        if !self.takes(step.surcharge) {
            return Flow::Break(());
        }
        self.steps.push(step);
        if self.want == Want::Easiest { Flow::Break(()) } else { GO_ON }
    }

    /// Whether a step with this surcharge is wanted after those already taken.
    pub fn takes(&self, surcharge: u8) -> bool {
        match (self.want, self.steps.first()) {
            (Want::UpTo(limit), Some(easiest)) => surcharge <= limit.max(easiest.surcharge),
            _ => true,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Offers a pattern, unless it removes nothing, which is the usual case.
    pub fn offer_removal<P: super::step::Proof + 'static>(
        &mut self,
        technique: Technique,
        removed: Vec<Candidate>,
        proof: impl FnOnce() -> P,
    ) -> Flow {
        if removed.is_empty() {
            GO_ON
        } else {
            self.offer(Step::removing(technique, removed, proof()))
        }
    }

    /// Takes the value from work that the budget may have stopped.
    pub fn unless_stopped<T>(&mut self, result: Result<T, Stopped>) -> ControlFlow<(), T> {
        self.stopped = self.stopped.or(result.as_ref().err().copied());
        result.map_or(ControlFlow::Break(()), ControlFlow::Continue)
    }
}

/// Visits each way to choose `size` of the `usable` masks so that together they have at most
/// `width` bits. It passes the choice and that union. Naked sets, hidden sets and fish are all this.
pub(super) fn combinations(
    masks: &[u16; 9],
    usable: u16,
    size: usize,
    width: usize,
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    fn extend(
        masks: &[u16; 9],
        mut rest: u16,
        missing: usize,
        width: usize,
        (chosen, union): (u16, u16),
        visit: &mut impl FnMut(u16, u16) -> Flow,
    ) -> Flow {
        if missing == 0 {
            return visit(chosen, union);
        }
        while count(rest) >= missing {
            let index = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            if count(union | masks[index]) <= width {
                extend(
                    masks,
                    rest,
                    missing - 1,
                    width,
                    (chosen | 1 << index, union | masks[index]),
                    visit,
                )?;
            }
        }
        GO_ON
    }
    extend(masks, usable, size, width, (0, 0), visit)
}

/// Which of the masks have from `least` to `most` bits.
pub(super) fn sized(masks: &[u16; 9], least: usize, most: usize) -> u16 {
    (0..9).map(|index| u16::from((least..=most).contains(&count(masks[index]))) << index).sum()
}

/// Visits each locked set: `size` masks that have `size` bits between them.
pub(super) fn locked_sets(
    masks: &[u16; 9],
    size: usize,
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    combinations(masks, sized(masks, 2, size), size, size, &mut |chosen, union| {
        if count(union) == size { visit(chosen, union) } else { GO_ON }
    })
}
