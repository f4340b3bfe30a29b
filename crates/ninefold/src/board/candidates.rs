use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Cell, Digit, DigitSet, Grid, House};

/// A digit in a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where the digit would go.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}

/// Such as `5 in r1c2`.
impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The digits that each cell may hold. Index it by [`Cell`].
///
/// ```
/// use ninefold::{Candidates, Cell, Digit, Grid};
///
/// let mut grid = Grid::EMPTY;
/// grid.set(Cell::new(0, 0).unwrap(), Digit::new(5).unwrap());
/// let candidates = Candidates::of(&grid);
/// assert_eq!(candidates[Cell::new(0, 0).unwrap()].to_string(), "5");
/// assert_eq!(candidates[Cell::new(0, 1).unwrap()].to_string(), "12346789");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Candidates([DigitSet; 81]);

impl Candidates {
    /// Its own digit for each filled cell of `grid`, and the pencil marks for each empty one.
    pub fn of(grid: &Grid) -> Self {
        let held = grid.digits_by_house();
        let held_in = |house: House| held[house.index()];
        Self::from_fn(|cell| match grid.get(cell) {
            Some(digit) => digit.into(),
            None => !cell.houses().into_iter().map(held_in).collect::<DigitSet>(),
        })
    }

    /// The candidates that are `digits_at(cell)` in each cell.
    pub fn from_fn(mut digits_at: impl FnMut(Cell) -> DigitSet) -> Self {
        Self(std::array::from_fn(|index| digits_at(Cell::at_index(index))))
    }
}

impl Index<Cell> for Candidates {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Candidates {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}
