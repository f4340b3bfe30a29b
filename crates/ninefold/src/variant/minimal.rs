//! Givens that a puzzle can do without.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use super::cell::Cell;
use super::sudoku::Sudoku;
use crate::{Budget, Stopped};

impl Sudoku {
    /// The puzzle without the givens that it can spare, tried in an order that `seed` decides. Its
    /// rules stay. One that has not exactly one solution is returned as it is.
    ///
    /// ```
    /// use ninefold::Budget;
    /// use ninefold::variant::Sudoku;
    ///
    /// let (full, budget) = ("1234341221434321".parse::<Sudoku>()?, &Budget::unlimited());
    /// assert!(!full.is_minimal(budget)?);
    /// assert!(full.minimised(1, budget)?.is_minimal(budget)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn minimised(&self, seed: u64, budget: &Budget) -> Result<Self, Stopped> {
        let mut sparse = self.clone();
        if self.is_unique(budget)? {
            let mut cells = Vec::from_iter(self.given_cells());
            cells.shuffle(&mut Pcg64Mcg::seed_from_u64(seed));
            for cell in cells {
                let fewer = sparse.with_given(cell, None);
                if fewer.is_unique(budget)? {
                    sparse = fewer;
                }
            }
        }
        sparse.notes = self.notes.clone();
        Ok(sparse)
    }

    /// Whether it has one solution, and would have several without any one of its givens.
    pub fn is_minimal(&self, budget: &Budget) -> Result<bool, Stopped> {
        for cell in self.given_cells() {
            if self.with_given(cell, None).is_unique(budget)? {
                return Ok(false);
            }
        }
        self.is_unique(budget)
    }

    fn is_unique(&self, budget: &Budget) -> Result<bool, Stopped> {
        Ok(self.count_solutions(2, budget)? == 1)
    }

    fn given_cells(&self) -> impl Iterator<Item = Cell> {
        self.givens().digits().map(|(cell, _)| cell)
    }
}
