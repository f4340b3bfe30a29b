//! The explainer in the 9×9 types.

use super::any::{AnyExplainer, ExplainError};
use crate::logic::step::{AnyStep, Step};
use crate::logic::technique::Technique;
use crate::{Budget, Candidates, Position, Puzzle, Stopped};

/// Finds the deductions in a position, and follows them.
#[derive(Clone, Debug)]
pub struct Explainer {
    start: Position,
    any: AnyExplainer,
}

fn classic(steps: Vec<AnyStep>) -> Vec<Step> {
    steps.into_iter().map(Step::new).collect()
}

impl Explainer {
    /// Starts from a position that has at least one solution.
    pub fn new(position: &Position) -> Result<Self, ExplainError> {
        Ok(Self { start: position.clone(), any: AnyExplainer::at(position)? })
    }

    /// Starts from a puzzle's givens.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { start: Position::new(*puzzle.givens()), any: AnyExplainer::of_puzzle(puzzle) }
    }

    /// Whether the position has exactly one solution. If so, hints go on to the end.
    pub fn has_one_solution(&self) -> bool {
        self.any.has_one_solution()
    }

    /// Whether every cell is filled.
    pub fn is_solved(&self) -> bool {
        self.any.is_solved()
    }

    /// The position after the steps applied so far.
    pub fn position(&self) -> Position {
        let now = self.any.snapshot();
        let candidates = Candidates::from_fn(|cell| now.candidates[cell.index()].to_classic());
        let grid = now.grid.as_classic().expect("it started from a 9×9");
        self.start.clone().with_entries(&grid).with_candidates(&candidates)
    }

    /// The step that a person would find easiest. There is none once the grid is solved, or where
    /// several solutions part ways.
    pub fn hint(&self, budget: &Budget) -> Result<Option<Step>, Stopped> {
        Ok(self.any.hint(budget)?.map(Step::new))
    }

    /// The steps of one technique, the easiest first, whether or not there are easier ones.
    pub fn steps_of(&self, technique: Technique, budget: &Budget) -> Result<Vec<Step>, Stopped> {
        self.any.steps_of(technique, budget).map(classic)
    }

    /// The steps available now, the easiest first and each result once. Forcing chains are listed
    /// only when there is nothing else: almost any result has one.
    pub fn all_steps(&self, budget: &Budget) -> Result<Vec<Step>, Stopped> {
        self.any.all_steps(budget).map(classic)
    }

    /// Makes a step's placements and eliminations. It must come from this explainer.
    pub fn apply(&mut self, step: &Step) {
        self.any.apply(&step.any);
    }
}

impl From<Explainer> for AnyExplainer {
    fn from(explainer: Explainer) -> Self {
        explainer.any
    }
}
