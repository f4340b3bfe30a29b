//! What a finder is, and where it puts what it finds.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::board::count;
use super::step::{Deduction, Proof};
use super::technique::Technique;
use crate::variant::Candidate;
use crate::{Budget, Stopped};

/// `Break` ends a search, because it has enough or its budget is spent.
pub(super) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = Flow::Continue(());

/// Offers a technique's steps to a search, the easiest first.
pub(super) type Finder<B> = fn(&B, &mut Search) -> Flow;

/// How many steps are wanted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Want {
    Easiest,
    /// The easiest, and any others whose surcharge is no more than its own or this.
    UpTo(u8),
    /// Each result once.
    All,
    /// All, and some twice.
    Every,
}

pub(super) struct Search<'a> {
    pub want: Want,
    pub budget: &'a Budget,
    steps: Vec<Deduction>,
    stopped: Option<Stopped>,
}

/// The steps that `finder` finds.
pub(super) fn run<B>(
    finder: impl FnOnce(&B, &mut Search) -> Flow,
    board: &B,
    want: Want,
    budget: &Budget,
) -> Result<Vec<Deduction>, Stopped> {
    let mut search = Search { want, budget, steps: Vec::new(), stopped: None };
    let _ = finder(board, &mut search);
    let steps = if want == Want::Every { search.steps } else { without_repeats(search.steps) };
    search.stopped.map_or(Ok(steps), Err)
}

pub(super) fn without_repeats(mut steps: Vec<Deduction>) -> Vec<Deduction> {
    if steps.len() > 1 {
        let mut seen = HashSet::new();
        steps.retain(|step| seen.insert((step.placement, step.eliminations.clone())));
    }
    steps
}

impl Search<'_> {
    pub fn offer(&mut self, step: Deduction) -> Flow {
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
    pub fn offer_removal<P: Proof + 'static>(
        &mut self,
        technique: Technique,
        removed: Vec<impl Into<Candidate>>,
        proof: impl FnOnce() -> P,
    ) -> Flow {
        Deduction::if_any(technique, removed, proof).map_or(GO_ON, |step| self.offer(step))
    }

    pub fn offer_each(&mut self, steps: impl IntoIterator<Item = Deduction>) -> Flow {
        steps.into_iter().try_for_each(|step| self.offer(step))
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
    masks: &[u32],
    usable: u32,
    size: usize,
    width: usize,
    visit: &mut impl FnMut(u32, u32) -> Flow,
) -> Flow {
    fn extend(
        masks: &[u32],
        mut rest: u32,
        missing: usize,
        width: usize,
        (chosen, union): (u32, u32),
        visit: &mut impl FnMut(u32, u32) -> Flow,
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
#[inline]
pub(super) fn sized(masks: &[u32], least: usize, most: usize) -> u32 {
    let is_sized = |&mask: &u32| u32::from((least..=most).contains(&count(mask)));
    masks.iter().rev().fold(0, |which, mask| which << 1 | is_sized(mask))
}

/// Visits each locked set: `size` masks that have `size` bits between them.
#[inline]
pub(super) fn locked_sets(
    masks: &[u32],
    size: usize,
    visit: &mut impl FnMut(u32, u32) -> Flow,
) -> Flow {
    combinations(masks, sized(masks, 2, size), size, size, &mut |chosen, union| {
        if count(union) == size { visit(chosen, union) } else { GO_ON }
    })
}
