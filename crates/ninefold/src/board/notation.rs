use super::{Cell, House, HouseKind};

/// A way to name cells and houses in text.
///
/// ```
/// use ninefold::{Cell, Notation};
///
/// let cell = Cell::new(5, 7).unwrap();
/// assert_eq!(Notation::RowColumn.cell(cell), "r6c8");
/// assert_eq!(Notation::Lettered.cell(cell), "H-VI");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// Rows and columns are both 1 to 9, as on Sudoku forums.
    #[default]
    RowColumn,
    /// Columns are A to I, and rows I to IX.
    Lettered,
}

impl Notation {
    /// The name of a cell.
    pub fn cell(self, cell: Cell) -> String {
        let [row, column, _] = cell.houses().map(|house| self.label(house));
        match self {
            Self::RowColumn => cell.to_string(),
            Self::Lettered => format!("{column}-{row}"),
        }
    }

    /// The name of a house, such as `column H`.
    pub fn house(self, house: House) -> String {
        format!("{} {}", house.kind(), self.label(house))
    }

    /// What stands beside a house on the board, such as `H`.
    pub fn label(self, house: House) -> &'static str {
        let labels = match (self, house.kind()) {
            (Self::Lettered, HouseKind::Row) => {
                ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
            }
            (Self::Lettered, HouseKind::Column) => ["A", "B", "C", "D", "E", "F", "G", "H", "I"],
            _ => ["1", "2", "3", "4", "5", "6", "7", "8", "9"],
        };
        labels[house.index_in_kind()]
    }
}
