//! A variant's position, with its clues.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::logic::board::{Board, VariantBoard, count};
use crate::logic::clue::{Clue, Clues};
use crate::logic::search::{Flow, Search};
use crate::logic::step::{Deduction, Proof};
use crate::logic::technique::Technique;
use crate::variant::Grid;

#[derive(Clone, Debug)]
pub struct RuleBoard {
    pub cells: VariantBoard,
    pub clues: Arc<Clues>,
    /// Between several solutions, the longest searches would only be in vain.
    pub has_one_solution: bool,
    /// For each clue and each question, the state in which the answer was last "nothing".
    fruitless: Vec<[Memo; 3]>,
}

/// The costly questions about a clue. What has not changed is not asked again.
#[derive(Clone, Copy)]
pub enum Question {
    /// What its arithmetic shows.
    Plain,
    /// What its fillings leave out.
    Inside,
    /// What they all rule out elsewhere.
    Outside,
}

/// It is atomic only so that threads may share a board.
#[derive(Debug, Default)]
struct Memo(AtomicU32);

impl Clone for Memo {
    fn clone(&self) -> Self {
        Self(self.0.load(Relaxed).into())
    }
}

impl RuleBoard {
    pub fn new(clues: Arc<Clues>, grid: Grid, has_one_solution: bool) -> Self {
        let fruitless = vec![Default::default(); clues.groups.len()];
        Self {
            cells: VariantBoard::new(clues.map.clone(), grid),
            clues,
            has_one_solution,
            fruitless,
        }
    }

    /// The indices of the clues that the rules state.
    pub fn stated(&self) -> Range<usize> {
        0..self.clues.stated
    }

    /// Likewise for the sums that follow from several.
    pub fn derived(&self) -> Range<usize> {
        self.clues.stated..self.clues.groups.len()
    }

    pub fn open_cells(&self, clue: &Clue) -> usize {
        clue.cells.iter().filter(|&&cell| !self.cells.digits(cell).is_empty()).count()
    }

    /// The step that one look at the clue's first constraint gives.
    pub fn glance<P: Proof + 'static>(
        &self,
        technique: Technique,
        clue: &Clue,
        proof: impl FnOnce() -> P,
    ) -> Option<Deduction> {
        let kept = clue.filler(&self.clues.map).glance(clue.masks_on(&self.cells))?;
        Deduction::if_any(technique, clue.all_but(&self.cells, kept), proof)
    }

    /// Offers what `find` finds in each unfinished clue that `suits`, the tightest clue first. Two
    /// finders that put the same question must not suit one clue at once.
    pub fn ask(
        &self,
        search: &mut Search,
        question: Question,
        indices: Range<usize>,
        suits: impl Fn(&Clue) -> bool,
        find: impl Fn(&Arc<Clue>) -> Vec<Deduction>,
    ) -> Flow {
        let mut steps = Vec::new();
        for (clue, memos) in self.clues.groups[indices.clone()].iter().zip(&self.fruitless[indices])
        {
            // Candidates only ever go, so their sum tells each state from the last.
            let masks = clue.cells.iter().map(|&cell| self.cells.digits(cell).0);
            let (state, memo) = (masks.clone().sum(), &memos[question as usize].0);
            if state == 0 || memo.load(Relaxed) == state || !suits(clue) {
                continue;
            }
            search.unless_stopped(search.budget.check())?;
            let (found, candidates) = (find(clue), masks.map(count).sum::<usize>());
            if found.is_empty() {
                memo.store(state, Relaxed);
            }
            let left = |step: &Deduction| candidates.saturating_sub(step.eliminations.len());
            steps.extend(found.into_iter().map(|step| (left(&step), step)));
        }
        steps.sort_by_key(|&(left, _)| left);
        steps.into_iter().try_for_each(|(_, step)| search.offer(step))
    }
}
