use std::fmt;

use super::{CellSet, House, HouseKind};

/// One of the 81 cells.
///
/// Rows and columns count from 0 in code, and from 1 in text:
///
/// ```
/// use ninefold::Cell;
///
/// let cell = Cell::new(2, 8).unwrap();
/// assert_eq!(cell.to_string(), "r3c9");
/// assert_eq!(cell.peers().len(), 20);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, square] = Cell::at_index(index).houses();
        let houses = row.cells().bits() | column.cells().bits() | square.cells().bits();
        peers[index] = CellSet::from_bits(houses & !(1 << index));
        index += 1;
    }
    peers
};

impl Cell {
    /// The cell in that row and column, if both are from 0 to 8.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Some(Self::at(row, column)) } else { None }
    }

    /// The cell at that place in reading order, if it is from 0 to 80.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 81 { Some(Self::at_index(index)) } else { None }
    }

    /// The 81 cells in reading order.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..81).map(Self)
    }

    /// The place in reading order, from 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0 at the top to 8.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, from 0 at the left to 8.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The row, column or box that holds this cell.
    #[inline]
    pub const fn house(self, kind: HouseKind) -> House {
        let number = match kind {
            HouseKind::Row => self.row(),
            HouseKind::Column => self.column(),
            HouseKind::Box => self.row() / 3 * 3 + self.column() / 3,
        };
        House::at(kind, number)
    }

    /// This cell's row, column and box, in that order.
    #[inline]
    pub const fn houses(self) -> [House; 3] {
        [self.house(HouseKind::Row), self.house(HouseKind::Column), self.house(HouseKind::Box)]
    }

    /// The twenty other cells that share a house with this one.
    #[inline]
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    #[inline]
    pub(crate) const fn at(row: usize, column: usize) -> Self {
        Self::at_index(row * 9 + column)
    }

    #[inline]
    pub(crate) const fn at_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
