//! Every solution, one at a time.
//!
//! Where two solutions differ in a cell, that cell parts all of them into two sets, neither empty.
//! So each solution costs two searches, and no search has to be suspended.

use std::borrow::Borrow;
use std::iter;

use super::digits::DigitSet;
use super::grid::Grid;
use super::search;
use super::sudoku::Sudoku;
use crate::{Budget, Candidates, Stopped};

impl Sudoku {
    /// Every solution once, found as it is asked for. If `budget` ends, that is the last item.
    pub fn solutions(&self, budget: &Budget) -> impl Iterator<Item = Result<Grid, Stopped>> {
        solutions(self, budget.clone())
    }

    /// Up to two solutions that have one of these `digits` in each cell.
    fn first_two(&self, digits: &[DigitSet], budget: &Budget) -> Result<Vec<Grid>, Stopped> {
        budget.check()?;
        if self.as_classic().is_some() {
            let candidates = Candidates::from_fn(|cell| digits[cell.index()].to_classic());
            return Ok(candidates.first_two_solutions().into_iter().map(Grid::from).collect());
        }
        let samples = search::tally(self.constraints_within(digits), 2, budget)?.samples;
        Ok(samples.into_iter().filter_map(|digits| Grid::new(self.size(), digits).ok()).collect())
    }
}

impl crate::Grid {
    /// Every solution once, found as it is asked for. To count them,
    /// [`count_solutions`](Self::count_solutions) is many times faster.
    ///
    /// ```
    /// use ninefold::Grid;
    ///
    /// assert!(Grid::EMPTY.solutions().take(100).all(|solution| solution.is_solved()));
    /// ```
    pub fn solutions(&self) -> impl Iterator<Item = Self> + use<> {
        solutions(Sudoku::from(*self), Budget::unlimited()).map_while(|it| it.ok()?.as_classic())
    }
}

pub fn solutions(
    sudoku: impl Borrow<Sudoku>,
    budget: Budget,
) -> impl Iterator<Item = Result<Grid, Stopped>> {
    let givens = sudoku.borrow().givens();
    let allowed = |&digit: &u8| match digit {
        0 => DigitSet::all(givens.size()),
        _ => DigitSet::only(digit),
    };
    let mut pending = vec![Vec::from_iter(givens.as_bytes().iter().map(allowed))];
    iter::from_fn(move || {
        loop {
            let mut digits = pending.pop()?;
            let found = sudoku.borrow().first_two(&digits, &budget);
            match found.as_deref() {
                Ok([]) => {}
                Ok([only]) => return Some(Ok(only.clone())),
                Ok([one, other, ..]) => {
                    let cell =
                        iter::zip(one.as_bytes(), other.as_bytes()).position(|(a, b)| a != b)?;
                    let (mut rest, digit) = (digits.clone(), one.as_bytes()[cell]);
                    rest[cell].remove(digit);
                    digits[cell] = DigitSet::only(digit);
                    pending.extend([rest, digits]);
                }
                Err(&stopped) => {
                    pending.clear();
                    return Some(Err(stopped));
                }
            }
        }
    })
}
