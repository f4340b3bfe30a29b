//! "Am I still right?"

use std::collections::BTreeSet;

use super::any::AnyGame;
use super::marks::Marks;
use super::moves::AnyMove;
use crate::variant::{Cell, DigitSet, Grid, Solutions};
use crate::{Budget, Stopped};

/// Whether a game can still be finished. It gives no digit away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Check {
    /// The entries lead to a solution.
    Right,
    /// They lead to none. Rewinding mends that.
    Wrong,
    /// The givens themselves have no solution.
    Unsolvable,
}

/// Where a player has gone wrong. Of several solutions, the one that they were heading for counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistakes {
    /// The cells with a wrong digit.
    pub digits: BTreeSet<Cell>,
    /// The empty cells whose marks leave the right digit out. A wrong digit hides marks, so these
    /// are sought only when there is none.
    pub marks: BTreeSet<Cell>,
}

impl AnyGame {
    /// Checks the entries alone. It searches only if the puzzle has several solutions.
    pub fn check(&self, budget: &Budget) -> Result<Check, Stopped> {
        let is_right = match self.solutions() {
            Solutions::Unique(solution) => {
                self.grid().digits().all(|(cell, digit)| solution.get(cell) == Some(digit))
            }
            Solutions::Several(_) => self.board().first_solution(budget)?.is_some(),
            Solutions::None => return Ok(Check::Unsolvable),
        };
        Ok(if is_right { Check::Right } else { Check::Wrong })
    }

    /// Undoes moves back to just before the first wrong digit that was never mended, and returns how
    /// many. They can be redone.
    pub fn rewind(&mut self, budget: &Budget) -> Result<usize, Stopped> {
        let mut count = 0;
        while self.check(budget)? == Check::Wrong && self.undo() {
            count += 1;
        }
        Ok(count)
    }

    /// Finds the wrong digits, or else the cells that have lost their right candidate. With
    /// `reads_marks`, a cell's own marks are taken to list all that the player thinks it may hold.
    /// A puzzle with no solution has no mistakes.
    pub fn mistakes(&self, reads_marks: bool, budget: &Budget) -> Result<Mistakes, Stopped> {
        let Some(solution) = self.nearest_solution(reads_marks, budget)? else {
            return Ok(Mistakes::default());
        };
        let is_wrong =
            |&(cell, digit): &(Cell, u8)| !self.belief(cell, reads_marks).contains(digit);
        let (digits, marks): (BTreeSet<_>, _) = (solution.digits().filter(is_wrong))
            .map(|(cell, _)| cell)
            .partition(|&cell| self.sheet[cell].value > 0);
        Ok(Mistakes { marks: if digits.is_empty() { marks } else { BTreeSet::new() }, digits })
    }

    /// The digits that the player holds possible in `cell`.
    pub(super) fn belief(&self, cell: Cell, reads_marks: bool) -> DigitSet {
        let square = &self.sheet[cell];
        let own = match (reads_marks, self.shows_candidates()) {
            (false, _) => DigitSet::default(),
            (true, true) => self.marks(Marks::Centre, cell),
            (true, false) => self.marks(Marks::Centre, cell) | self.marks(Marks::Pencil, cell),
        };
        match square.value {
            0 if own.is_empty() => DigitSet::all(self.sudoku().size()) - square.struck,
            0 => own,
            digit => DigitSet::from_iter([digit]),
        }
    }

    /// A solution that bears out the player's beliefs as far as any does: the entries in the order
    /// of play, and then the marks.
    pub(super) fn nearest_solution(
        &self,
        reads_marks: bool,
        budget: &Budget,
    ) -> Result<Option<Grid>, Stopped> {
        let Solutions::Several(solution) = self.solutions() else {
            return Ok(self.solutions().any().cloned());
        };
        let size = self.sudoku().size();
        let mut turns = vec![0; self.sheet.squares.len()];
        for (number, (turn, _)) in self.done.iter().enumerate() {
            if let AnyMove::Place { cell, .. } = turn.action {
                turns[cell.index(size)] = number;
            }
        }
        let mut cells: Vec<_> = Cell::all(size).collect();
        cells.sort_by_key(|&cell| (self.sheet[cell].value == 0, turns[cell.index(size)]));

        let (mut nearest, mut held) = (solution.clone(), vec![DigitSet::all(size); turns.len()]);
        for cell in cells {
            let index = cell.index(size);
            held[index] = self.belief(cell, reads_marks);
            if !held[index].contains(nearest.as_bytes()[index]) {
                match self.sudoku().solution_within(&held, budget)? {
                    Some(other) => nearest = other,
                    None => held[index] = DigitSet::all(size),
                }
            }
        }
        Ok(Some(nearest))
    }
}
