//! Where a puzzle's solutions differ, and what would part them.

use std::cmp::Reverse;

use super::questions::{ENOUGH, ask_all};
use crate::Budget;
use crate::variant::cell::Cell;
use crate::variant::digits::DigitSet;
use crate::variant::grid::Grid;
use crate::variant::sudoku::Sudoku;

/// Suggestions are compared on grids of so many cells in all: enough for every one at size 9.
const COMPARED_CELLS: usize = 9 * 81 * 81;

/// How the solutions of a puzzle differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ambiguity {
    /// The true candidates: for each cell in reading order, the digits that some solution has there.
    pub candidates: Vec<DigitSet>,
    /// For each cell, the other digits that the budget left no time to try.
    pub undecided: Vec<DigitSet>,
    /// One more given that would help, unless the budget ended.
    pub suggestion: Option<Suggestion>,
}

/// The given that leaves fewest solutions, where a hundred or more count alike. Above size 9 it may
/// be only the best in the cells with most candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// The cell to fill.
    pub cell: Cell,
    /// The digit to put there.
    pub digit: u8,
    /// Whether that leaves just one solution.
    pub suffices: bool,
}

impl Ambiguity {
    /// The cells in which solutions are known to differ.
    pub fn open(&self) -> impl Iterator<Item = Cell> {
        let cells = Cell::all(self.candidates.len().isqrt() as u8).zip(&self.candidates);
        cells.filter(|(_, digits)| digits.len() > 1).map(|(cell, _)| cell)
    }

    /// Whether every candidate was tried.
    pub(crate) fn is_decided(&self) -> bool {
        self.undecided.iter().all(|digits| digits.is_empty())
    }

    pub(super) fn of(sudoku: &Sudoku, solution: &Grid, budget: &Budget) -> Self {
        let size = sudoku.size();
        let mut seen = vec![DigitSet::default(); solution.as_bytes().len()];
        let mut undecided = seen.clone();
        let note = |seen: &mut [DigitSet], solution: &Grid| {
            seen.iter_mut().zip(solution.as_bytes()).for_each(|(seen, &digit)| seen.insert(digit));
        };
        note(&mut seen, solution);
        let untried = ask_all(pencil_marks(sudoku), budget, |(cell, digit), budget| {
            if !seen[cell.index(size)].contains(digit) {
                // A solution unlike the earlier ones settles many candidates at once.
                let found = sudoku.with_given(cell, Some(digit)).solution_unlike(&seen, budget)?;
                found.iter().for_each(|solution| note(&mut seen, solution));
            }
            Ok(())
        });
        for (cell, digit) in untried {
            if !seen[cell.index(size)].contains(digit) {
                undecided[cell.index(size)].insert(digit);
            }
        }
        let mut ambiguity = Self { candidates: seen, undecided, suggestion: None };
        if ambiguity.is_decided() {
            ambiguity.suggestion = ambiguity.suggest(sudoku, budget);
        }
        ambiguity
    }

    fn suggest(&self, sudoku: &Sudoku, budget: &Budget) -> Option<Suggestion> {
        let digits = |cell: Cell| self.candidates[cell.index(sudoku.size())];
        let choices = self.open().flat_map(|cell| digits(cell).iter().map(move |it| (cell, it)));
        let mut choices: Vec<_> = choices.collect();
        choices.sort_by_key(|&(cell, _)| Reverse(digits(cell).len()));
        choices.truncate(COMPARED_CELLS / self.candidates.len());
        choices.sort();

        let (mut fewest, mut best) = (ENOUGH, *choices.first()?);
        let untried = ask_all(choices, budget, |(cell, digit), budget| {
            if fewest > 1 {
                let left = sudoku.with_given(cell, Some(digit)).count_solutions(fewest, budget)?;
                if left < fewest {
                    (fewest, best) = (left, (cell, digit));
                }
            }
            Ok(())
        });
        let ((cell, digit), suffices) = (best, fewest == 1);
        (suffices || untried.is_empty()).then_some(Suggestion { cell, digit, suffices })
    }
}

fn pencil_marks(sudoku: &Sudoku) -> Vec<(Cell, u8)> {
    let marks = Cell::all(sudoku.size()).zip(sudoku.pencil_marks());
    let empty = marks.filter(|&(cell, _)| sudoku.givens().get(cell).is_none());
    empty.flat_map(|(cell, digits)| digits.iter().map(move |digit| (cell, digit))).collect()
}
