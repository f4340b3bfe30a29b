use super::{Cell, CellSet, Grid};
use crate::names::named;

/// A symmetry of the pattern of givens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// The same after a half turn, as in newspapers.
    #[default]
    Rotational,
    /// The same with left and right swapped.
    Mirror,
    /// The same when reflected in the diagonal from the top left.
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
        filled.iter().all(|cell| self.orbit(cell).is_subset(filled))
    }

    /// `cell` and its image: cells that are given or empty together.
    pub(crate) fn orbit(self, cell: Cell) -> CellSet {
        let (row, column) = (cell.row(), cell.column());
        let image = match self {
            Self::Rotational => Cell::at(8 - row, 8 - column),
            Self::Mirror => Cell::at(row, 8 - column),
            Self::Diagonal => Cell::at(column, row),
            Self::None => cell,
        };
        CellSet::from(cell) | image
    }
}
