//! Solving and counting, for any size and rules.

use super::constraints::Constraints;
use super::digits::DigitSet;
use super::grid::Grid;
use super::search;
use super::sudoku::Sudoku;
use crate::{Budget, Stopped};

/// What solving found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// There is no solution.
    None,
    /// This is the only one.
    Unique(Grid),
    /// This is one of two or more.
    Several(Grid),
}

impl Solutions {
    /// A solution, if there is any.
    pub const fn any(&self) -> Option<&Grid> {
        match self {
            Self::Unique(solution) | Self::Several(solution) => Some(solution),
            Self::None => None,
        }
    }
}

impl From<crate::Solutions> for Solutions {
    fn from(solutions: crate::Solutions) -> Self {
        match solutions {
            crate::Solutions::None => Self::None,
            crate::Solutions::Unique(grid) => Self::Unique(grid.into()),
            crate::Solutions::Several(grid) => Self::Several(grid.into()),
        }
    }
}

impl Sudoku {
    /// Finds a solution, and looks for a second.
    pub fn solve(&self, budget: &Budget) -> Result<Solutions, Stopped> {
        if let Some(givens) = self.as_classic() {
            return Ok(givens.solve().into());
        }
        Ok(match search(self.constraints(), 2, budget)? {
            (None, _) => Solutions::None,
            (Some(solution), 1) => Solutions::Unique(solution),
            (Some(solution), _) => Solutions::Several(solution),
        })
    }

    /// Finds a solution, without proving it the only one.
    pub fn first_solution(&self, budget: &Budget) -> Result<Option<Grid>, Stopped> {
        self.solution_unlike(&[], budget)
    }

    /// Finds a solution. Where the search must guess, it leaves a cell's `stale` digits until last.
    pub(super) fn solution_unlike(
        &self,
        stale: &[DigitSet],
        budget: &Budget,
    ) -> Result<Option<Grid>, Stopped> {
        if let Some(givens) = self.as_classic() {
            return Ok(givens.first_solution().map(Grid::from));
        }
        let mut constraints = self.constraints();
        constraints.stale = stale.iter().map(|digits| digits.0).collect();
        Ok(search(constraints, 1, budget)?.0)
    }

    /// Finds a solution that has one of these `digits` in each cell.
    pub(crate) fn solution_within(
        &self,
        digits: &[DigitSet],
        budget: &Budget,
    ) -> Result<Option<Grid>, Stopped> {
        Ok(search(self.constraints_within(digits), 1, budget)?.0)
    }

    pub(super) fn constraints_within(&self, digits: &[DigitSet]) -> Constraints<'_> {
        let mut constraints = self.constraints();
        constraints.candidates.iter_mut().zip(digits).for_each(|(mask, digits)| *mask &= digits.0);
        constraints
    }

    /// Counts the solutions, and stops at `limit`.
    pub fn count_solutions(&self, limit: u64, budget: &Budget) -> Result<u64, Stopped> {
        match self.as_classic() {
            Some(givens) => givens.count_within(limit, budget),
            None if limit == 0 => Ok(0),
            None => Ok(search(self.constraints(), limit, budget)?.1),
        }
    }
}

/// The first solution, and how many there are up to `limit`.
fn search(
    constraints: Constraints,
    limit: u64,
    budget: &Budget,
) -> Result<(Option<Grid>, u64), Stopped> {
    let size = constraints.size;
    let tally = search::tally(constraints, limit, budget)?;
    let first = tally.samples.into_iter().next();
    Ok((first.and_then(|digits| Grid::new(size, digits).ok()), tally.count))
}
