//! "Am I still right?"

use super::Game;
use crate::Solutions;

/// Whether a game can still be finished. It gives no digit away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Check {
    /// The entries lead to a solution.
    Right,
    /// They lead to none. [`Game::rewind`] mends that.
    Wrong,
    /// The givens themselves have no solution.
    Unsolvable,
}

impl Game {
    /// Checks the entries. Marks are never a mistake.
    pub fn check(&self) -> Check {
        let grid = self.grid();
        let is_right = match self.solutions {
            Solutions::Unique(solution) => {
                grid.digits().all(|(cell, digit)| solution.get(cell) == Some(digit))
            }
            Solutions::Several(_) => grid.first_solution().is_some(),
            Solutions::None => return Check::Unsolvable,
        };
        if is_right { Check::Right } else { Check::Wrong }
    }

    /// Undoes moves back to just before the first mistake that was never mended, and returns how
    /// many. They can be redone.
    pub fn rewind(&mut self) -> usize {
        let mut count = 0;
        while self.check() == Check::Wrong && self.undo() {
            count += 1;
        }
        count
    }
}
