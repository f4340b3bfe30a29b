//! Givens that break a rule outright.

use std::iter;

use super::cell::Cell;
use super::grid::Grid;
use super::house::House;
use super::rules::Rule;
use super::search;
use super::sudoku::Sudoku;
use crate::Budget;

/// Each costs a search for the givens to blame, and a reader wants no more.
const MOST_BROKEN_RULES: usize = 20;

/// Givens that cannot stand together, whatever the other cells hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clash {
    /// A house has a digit more than once.
    #[non_exhaustive]
    Repeat {
        /// The house.
        house: House,
        /// The digit.
        digit: u8,
        /// The two or more cells that hold it.
        cells: Vec<Cell>,
    },
    /// A rule cannot hold.
    #[non_exhaustive]
    Rule {
        /// Its place in [`Sudoku::rules`].
        index: usize,
        /// The givens that break it, which are none if no digits could keep it.
        cells: Vec<Cell>,
    },
}

impl Clash {
    /// The givens to blame, in reading order.
    pub fn cells(&self) -> &[Cell] {
        let (Self::Repeat { cells, .. } | Self::Rule { cells, .. }) = self;
        cells
    }
}

impl Sudoku {
    /// Every digit that a house repeats, and then the first twenty breaches of other rules. A full
    /// grid with no clash is a solution.
    pub fn clashes(&self) -> impl Iterator<Item = Clash> {
        self.clashes_within(Budget::unlimited())
    }

    /// The same, less the breaches that `budget` leaves no time for.
    pub(super) fn clashes_within(&self, budget: Budget) -> impl Iterator<Item = Clash> {
        let repeats = self.layout().houses().into_iter().flat_map(|it| self.repeats(it));
        let breaches = self.rules().iter().enumerate().flat_map(move |(index, rule)| {
            self.breaches(rule, budget.clone()).map(move |cells| Clash::Rule { index, cells })
        });
        repeats.chain(breaches.take(MOST_BROKEN_RULES))
    }

    fn repeats(&self, (house, cells): (House, Vec<Cell>)) -> impl Iterator<Item = Clash> {
        (1..=self.size()).filter_map(move |digit| {
            let holds_it = |&cell: &Cell| self.givens().get(cell) == Some(digit);
            let cells: Vec<_> = cells.iter().copied().filter(holds_it).collect();
            (cells.len() > 1).then_some(Clash::Repeat { house, digit, cells })
        })
    }

    /// Separate sets of givens that each break `rule`, and that no longer would with one fewer.
    fn breaches(&self, rule: &Rule, budget: Budget) -> impl Iterator<Item = Vec<Cell>> {
        let mut unblamed = budget.check().ok().map(|()| self.givens_touched_by(rule));
        iter::from_fn(move || {
            let breaks = |givens: &Grid| {
                budget.check().is_ok()
                    && search::deduce(self.constraints_of([rule], givens)).is_none()
            };
            let mut rest = unblamed.take().filter(breaks)?;
            let mut blamed = rest.clone();
            acquit(&mut blamed, &Vec::from_iter(rest.digits()), &breaks);
            // Once the budget has ended, nothing was acquitted.
            budget.check().ok()?;
            let cells: Vec<_> = blamed.digits().map(|(cell, _)| cell).collect();
            cells.iter().for_each(|&cell| rest.set(cell, None));
            unblamed = Some(rest).filter(|_| !cells.is_empty());
            Some(cells)
        })
    }

    fn givens_touched_by(&self, rule: &Rule) -> Grid {
        let mut givens = Grid::empty(self.size()).expect("a puzzle's size is valid");
        let touched = self.constraints_of([rule], &givens).touched();
        let wanted = self.givens().digits().filter(|(cell, _)| touched[cell.index(self.size())]);
        wanted.for_each(|(cell, digit)| givens.set(cell, Some(digit)));
        givens
    }
}

/// Clears each of `givens` without which `blamed` still `breaks` a rule. Few are to blame, so they
/// are tried by halves.
fn acquit(blamed: &mut Grid, givens: &[(Cell, u8)], breaks: &impl Fn(&Grid) -> bool) {
    givens.iter().for_each(|&(cell, _)| blamed.set(cell, None));
    if !breaks(blamed) {
        givens.iter().for_each(|&(cell, digit)| blamed.set(cell, Some(digit)));
        if givens.len() > 1 {
            for half in givens.chunks(givens.len().div_ceil(2)) {
                acquit(blamed, half, breaks);
            }
        }
    }
}
