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
        let filled = grid.filled();
        // A quarter turn swaps the two mirrors, and the two diagonals.
        let turned = filled.iter().map(|cell| Cell::at(cell.column(), 8 - cell.row())).collect();
        let is_closed = |cells: CellSet| cells.iter().all(|cell| self.orbit(cell).is_subset(cells));
        is_closed(filled) || is_closed(turned)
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
