use std::iter;

use super::{Cell, CellSet, Grid};
use crate::names::named;

/// A symmetry of the pattern of givens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// The same after a half turn, as in newspapers.
    #[default]
    Rotational,
    /// The same with left and right swapped, or top and bottom. The generator makes the first.
    Mirror,
    /// The same when reflected in a diagonal. The generator uses the one from the top left.
    Diagonal,
    /// Any pattern.
    None,
}

named!(Symmetry, "symmetry");

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[Self::Rotational, Self::Mirror, Self::Diagonal, Self::None];

    /// The name on the command line, such as `rotational`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rotational => "rotational",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
            Self::None => "none",
        }
    }

    /// Whether the filled cells of `grid` have this symmetry.
    pub fn holds_for(self, grid: &Grid) -> bool {
        self.holds_for_digits(grid.bytes())
    }

    fn holds_for_digits(self, digits: &[u8]) -> bool {
        let size = digits.len().isqrt() as u8;
        let cells = (0..size).flat_map(|row| iter::repeat(row).zip(0..size));
        // A quarter turn swaps the two mirrors, and the two diagonals.
        [false, true].into_iter().any(|is_turned| {
            let is_empty = |(row, column): (u8, u8)| {
                let (row, column) =
                    if is_turned { (column, size - 1 - row) } else { (row, column) };
                digits[usize::from(row) * usize::from(size) + usize::from(column)] == 0
            };
            cells.clone().all(|cell| is_empty(cell) == is_empty(self.image(cell, size)))
        })
    }

    /// The symmetries, other than none, of the filled cells of a grid of any size.
    pub(crate) fn all_of(digits: &[u8]) -> Vec<Self> {
        let holds = |symmetry: &Self| *symmetry != Self::None && symmetry.holds_for_digits(digits);
        Self::ALL.iter().copied().filter(holds).collect()
    }

    /// `cell` and its image: cells that are given or empty together.
    pub(crate) fn orbit(self, cell: Cell) -> CellSet {
        let (row, column) = self.image((cell.row() as u8, cell.column() as u8), 9);
        CellSet::from(cell) | Cell::at(row.into(), column.into())
    }

    /// The image of a row and column, in a grid of `size`.
    pub(crate) const fn image(self, (row, column): (u8, u8), size: u8) -> (u8, u8) {
        match self {
            Self::Rotational => (size - 1 - row, size - 1 - column),
            Self::Mirror => (row, size - 1 - column),
            Self::Diagonal => (column, row),
            Self::None => (row, column),
        }
    }
}
