//! Hints and explanations: the teaching ladder.

use super::board::Board;
use super::search::{self, Want};
use super::{Step, Technique};
use crate::{Budget, Candidates, NotUnique, Position, Puzzle, Solutions, Stopped};

/// Finds the deductions in a position, and follows them.
#[derive(Clone, Debug)]
pub struct Explainer {
    start: Position,
    board: Board,
    /// The givens alone have one solution, which is what uniqueness techniques rest on.
    givens_are_unique: bool,
    has_one_solution: bool,
}

/// Why a position cannot be explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExplainError {
    /// The givens have no solution, for this reason.
    #[error(transparent)]
    Unsolvable(NotUnique),
    /// The givens have a solution, but the entries or candidates rule it out.
    #[error("an entry or a removed candidate is wrong, so this position has no solution")]
    Mistake,
}

impl Explainer {
    /// Starts from a position that has at least one solution.
    pub fn new(position: &Position) -> Result<Self, ExplainError> {
        let givens_are_unique = match Puzzle::new(*position.givens()) {
            Ok(_) => true,
            Err(NotUnique::SeveralSolutions) => false,
            Err(cause) => return Err(ExplainError::Unsolvable(cause)),
        };
        let candidates = position.candidates();
        let has_one_solution = match candidates.solve() {
            Solutions::Unique(_) => true,
            Solutions::Several(_) => false,
            Solutions::None => return Err(ExplainError::Mistake),
        };
        let board = Board::new(&position.grid(), &candidates);
        Ok(Self { start: position.clone(), board, givens_are_unique, has_one_solution })
    }

    /// Starts from a puzzle's givens.
    pub fn of(puzzle: &Puzzle) -> Self {
        let board = Board::of(puzzle.givens());
        Self {
            start: Position::new(*puzzle.givens()),
            board,
            givens_are_unique: true,
            has_one_solution: true,
        }
    }

    /// Whether the position has exactly one solution. If so, hints go on to the end.
    pub fn has_one_solution(&self) -> bool {
        self.has_one_solution
    }

    /// Whether every cell is filled.
    pub fn is_solved(&self) -> bool {
        self.board.open().is_empty()
    }

    /// The position after the steps applied so far.
    pub fn position(&self) -> Position {
        let candidates = Candidates::from_fn(|cell| self.board.digits(cell));
        self.start.clone().with_entries(self.board.grid()).with_candidates(&candidates)
    }

    /// The step that a person would find easiest. There is none once the grid is solved, or where
    /// several solutions part ways.
    pub fn hint(&self, budget: &Budget) -> Result<Option<Step>, Stopped> {
        self.hint_up_to(Technique::NestedForcingChain, budget)
    }

    /// The easiest step, if it needs nothing harder than `hardest`.
    pub(crate) fn hint_up_to(
        &self,
        hardest: Technique,
        budget: &Budget,
    ) -> Result<Option<Step>, Stopped> {
        for technique in ladder().take_while(|technique| technique.rank() <= hardest.rank()) {
            if let Some(step) = self.find(technique, Want::Easiest, budget)?.pop() {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// The steps of one technique, the easiest first, whether or not there are easier ones.
    pub fn steps_of(&self, technique: Technique, budget: &Budget) -> Result<Vec<Step>, Stopped> {
        self.find(technique, Want::All, budget)
    }

    /// The steps available now, the easiest first and each result once. Forcing chains are listed
    /// only when there is nothing else: almost any result has one.
    pub fn all_steps(&self, budget: &Budget) -> Result<Vec<Step>, Stopped> {
        let mut steps = Vec::new();
        for technique in ladder() {
            if technique.rank() > Technique::Aic.rank() && !steps.is_empty() {
                break;
            }
            steps.extend(self.steps_of(technique, budget)?);
        }
        Ok(search::without_repeats(steps))
    }

    /// Makes a step's placements and eliminations. It must come from this explainer.
    pub fn apply(&mut self, step: &Step) {
        step.apply(&mut self.board);
    }

    fn find(
        &self,
        technique: Technique,
        want: Want,
        budget: &Budget,
    ) -> Result<Vec<Step>, Stopped> {
        budget.check()?;
        // Between several solutions, nesting would go ever deeper and find nothing.
        let is_endless = technique == Technique::NestedForcingChain && !self.has_one_solution;
        if self.is_solved()
            || is_endless
            || technique.assumes_uniqueness() && !self.givens_are_unique
        {
            return Ok(Vec::new());
        }
        search::run(technique.finder(), &self.board, want, budget)
    }
}

fn ladder() -> impl Iterator<Item = Technique> {
    Technique::ALL.iter().copied().filter(|technique| !technique.is_direct())
}
