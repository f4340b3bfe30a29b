//! The explainer for any size and rules.

use std::sync::Arc;

use crate::logic::board::{Area, Board, ClassicBoard};
use crate::logic::clue::Clues;
use crate::logic::finders;
use crate::logic::rule::RuleBoard;
use crate::logic::search::{self, Want};
use crate::logic::step::{AnyStep, Deduction, Snapshot};
use crate::logic::technique::Technique;
use crate::variant::{self, Cell, DigitSet, Grid, Sudoku};
use crate::{Budget, NotUnique, Position, Puzzle, Solutions, Stopped};

/// Finds the deductions in a puzzle of any size and rules, and follows them.
///
/// A plain 9×9 with one solution is always finished. A variant may be too hard for every technique.
///
/// ```
/// use ninefold::logic::AnyExplainer;
/// use ninefold::{Budget, Notation};
///
/// let budget = Budget::unlimited();
/// let mut explainer = AnyExplainer::new(&"4..12......21..4".parse()?, &budget)?;
/// while let Some(step) = explainer.hint(&budget)? {
///     println!("{}", step.text(Notation::RowColumn));
///     explainer.apply(&step);
/// }
/// assert!(explainer.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct AnyExplainer {
    board: AnyBoard,
    /// The givens alone have one solution, which is what uniqueness techniques rest on.
    givens_are_unique: bool,
    has_one_solution: bool,
}

#[derive(Clone, Debug)]
enum AnyBoard {
    Classic(Box<ClassicBoard>),
    Variant(Box<RuleBoard>),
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
    /// The budget ended before it was known whether a variant has a solution.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl AnyExplainer {
    /// Starts from the givens of a puzzle that has at least one solution.
    pub fn new(sudoku: &Sudoku, budget: &Budget) -> Result<Self, ExplainError> {
        if let Some(givens) = sudoku.as_classic() {
            return Self::at(&givens.into());
        }
        match sudoku.solve(budget)? {
            variant::Solutions::None => Err(ExplainError::Unsolvable(NotUnique::NoSolution)),
            found => Ok(Self::of_variant(sudoku, matches!(found, variant::Solutions::Unique(_)))),
        }
    }

    pub(crate) fn at(position: &Position) -> Result<Self, ExplainError> {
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
        let board = ClassicBoard::new(&position.grid(), &candidates);
        let board = AnyBoard::Classic(board.with_givens(position.givens().filled()).into());
        Ok(Self { board, givens_are_unique, has_one_solution })
    }

    pub(crate) fn of_puzzle(puzzle: &Puzzle) -> Self {
        let board = AnyBoard::Classic(ClassicBoard::of(puzzle.givens()).into());
        Self { board, givens_are_unique: true, has_one_solution: true }
    }

    /// Starts from a puzzle that is known to have a solution.
    pub(crate) fn of_variant(sudoku: &Sudoku, has_one_solution: bool) -> Self {
        let board =
            RuleBoard::new(Arc::new(Clues::new(sudoku)), sudoku.givens().clone(), has_one_solution);
        Self { board: AnyBoard::Variant(board.into()), givens_are_unique: false, has_one_solution }
    }

    /// Leaves each cell of a variant, in reading order, no candidates but these.
    pub(crate) fn limit(&mut self, digits: &[DigitSet]) {
        if let AnyBoard::Variant(board) = &mut self.board {
            for (cell, &kept) in Cell::all(board.clues.map.size()).zip(digits) {
                board.cells.all_but(cell, kept).for_each(|gone| board.cells.remove(gone));
            }
        }
    }

    fn is_classic(&self) -> bool {
        matches!(self.board, AnyBoard::Classic(_))
    }

    /// Whether the position has exactly one solution.
    pub fn has_one_solution(&self) -> bool {
        self.has_one_solution
    }

    /// Whether every cell is filled.
    pub fn is_solved(&self) -> bool {
        match &self.board {
            AnyBoard::Classic(board) => board.open().is_empty(),
            AnyBoard::Variant(board) => board.cells.open().is_empty(),
        }
    }

    /// The digits after the steps applied so far.
    pub fn grid(&self) -> Grid {
        self.snapshot().grid
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        match &self.board {
            AnyBoard::Classic(board) => Snapshot::from(&**board),
            AnyBoard::Variant(board) => Snapshot::from(&board.cells),
        }
    }

    /// The step that a person would find easiest. There is none once the grid is solved, where
    /// several solutions part ways, or where a variant is too hard.
    pub fn hint(&self, budget: &Budget) -> Result<Option<AnyStep>, Stopped> {
        Ok(self.shown(self.easiest(|_| true, budget)?).pop())
    }

    /// Takes the easiest step if it needs nothing harder than `hardest`, and gives its technique.
    pub(crate) fn advance(
        &mut self,
        hardest: Technique,
        budget: &Budget,
    ) -> Result<Option<Technique>, Stopped> {
        let step = self.easiest(|technique| technique.rank() <= hardest.rank(), budget)?;
        Ok(step.inspect(|step| self.deduce(step)).map(|step| step.technique))
    }

    pub(crate) fn has_step(&self, technique: Technique, budget: &Budget) -> Result<bool, Stopped> {
        Ok(!self.find(technique, Want::Easiest, budget)?.is_empty())
    }

    fn easiest(
        &self,
        may_use: impl Fn(&Technique) -> bool,
        budget: &Budget,
    ) -> Result<Option<Deduction>, Stopped> {
        for technique in Technique::ladder(self.is_classic()).take_while(may_use) {
            if let Some(step) = self.find(technique, Want::Easiest, budget)?.pop() {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// The steps of one technique, the easiest first, whether or not there are easier ones.
    pub fn steps_of(&self, technique: Technique, budget: &Budget) -> Result<Vec<AnyStep>, Stopped> {
        Ok(self.shown(self.find(technique, Want::All, budget)?))
    }

    /// The steps available now, the easiest first and each result once. Forcing chains and
    /// contradictions are listed only when there is nothing else: almost any result has one.
    pub fn all_steps(&self, budget: &Budget) -> Result<Vec<AnyStep>, Stopped> {
        let mut steps = Vec::new();
        for technique in Technique::ladder(self.is_classic()) {
            if technique.rank() > Technique::Aic.rank() && !steps.is_empty() {
                break;
            }
            steps.extend(self.find(technique, Want::All, budget)?);
        }
        Ok(self.shown(search::without_repeats(steps)))
    }

    /// Makes a step's placements and eliminations. It must come from this explainer.
    pub fn apply(&mut self, step: &AnyStep) {
        self.deduce(&step.deduction);
    }

    fn deduce(&mut self, step: &Deduction) {
        match &mut self.board {
            AnyBoard::Classic(board) => step.apply(&mut **board),
            AnyBoard::Variant(board) => step.apply(&mut board.cells),
        }
    }

    fn shown(&self, found: impl IntoIterator<Item = Deduction>) -> Vec<AnyStep> {
        let at = Arc::new(self.snapshot());
        found.into_iter().map(|deduction| AnyStep { deduction, at: at.clone() }).collect()
    }

    fn find(
        &self,
        technique: Technique,
        want: Want,
        budget: &Budget,
    ) -> Result<Vec<Deduction>, Stopped> {
        budget.check()?;
        // Between several solutions, nesting would go ever deeper and find nothing.
        let is_endless = technique == Technique::NestedForcingChain && !self.has_one_solution;
        if self.is_solved()
            || is_endless
            || technique.assumes_uniqueness() && !self.givens_are_unique
        {
            return Ok(Vec::new());
        }
        match &self.board {
            AnyBoard::Classic(board) => {
                search::run(finders::classic(technique), board, want, budget)
            }
            AnyBoard::Variant(board) => {
                search::run(finders::variant(technique), board, want, budget)
            }
        }
    }
}
