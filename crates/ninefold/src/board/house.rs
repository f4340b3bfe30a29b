use std::fmt;

use super::{CellSet, Digit, DigitSet};

/// The three shapes of [`House`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
    /// A 3×3 subregion.
    Box,
}

/// A row, a column or a box: nine cells that must hold each digit once.
///
/// A house is a place on the board; [`Grid::house`](crate::Grid::house) gives what it holds.
///
/// ```
/// use ninefold::{House, HouseKind};
///
/// let centre = House::new(HouseKind::Box, 4).unwrap();
/// assert_eq!(centre.to_string(), "box 5");
/// assert_eq!(centre.cells().first().unwrap().to_string(), "r4c4");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 81 {
        let cell = super::Cell::at_index(index);
        let [row, column, square] = cell.houses();
        cells[row.index()].insert(cell);
        cells[column.index()].insert(cell);
        cells[square.index()].insert(cell);
        index += 1;
    }
    cells
};

impl House {
    /// The house of that kind and number, if the number is from 0 to 8. Boxes count in reading
    /// order.
    pub const fn new(kind: HouseKind, number: usize) -> Option<Self> {
        if number < 9 { Some(Self::at(kind, number)) } else { None }
    }

    /// The 27 houses: rows, then columns, then boxes.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..27).map(Self)
    }

    /// Whether this is a row, a column or a box.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 / 9 {
            0 => HouseKind::Row,
            1 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// Which house of its kind this is, from 0 to 8.
    #[inline]
    pub const fn index_in_kind(self) -> usize {
        self.index() % 9
    }

    /// The nine cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    #[inline]
    pub(crate) const fn at(kind: HouseKind, number: usize) -> Self {
        Self(kind as u8 * 9 + number as u8)
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// The place in [`House::all`].
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        })
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.index_in_kind() + 1)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What the nine cells of a row, a column or a box hold.
///
/// It comes from [`Grid::house`](crate::Grid::house), or from nine optional digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HouseDigits([Option<Digit>; 9]);

impl HouseDigits {
    /// A house that holds `cells`, with `None` for an empty one.
    pub const fn new(cells: [Option<Digit>; 9]) -> Self {
        Self(cells)
    }

    /// The nine cells' contents, in reading order.
    pub const fn to_array(self) -> [Option<Digit>; 9] {
        self.0
    }

    /// The digits that are present.
    pub fn digits(self) -> DigitSet {
        self.0.into_iter().flatten().collect()
    }

    /// Whether the house holds each of 1 to 9 exactly once.
    ///
    /// ```
    /// use ninefold::{Digit, HouseDigits};
    ///
    /// assert!(HouseDigits::new([3, 7, 8, 1, 9, 4, 5, 2, 6].map(Digit::new)).is_valid());
    /// assert!(!HouseDigits::new([3, 7, 8, 1, 9, 4, 5, 2, 0].map(Digit::new)).is_valid());
    /// assert!(!HouseDigits::new([3, 7, 8, 1, 9, 4, 5, 2, 2].map(Digit::new)).is_valid());
    /// ```
    pub fn is_valid(self) -> bool {
        self.digits() == DigitSet::ALL
    }

    /// Whether the house already holds `digit`.
    ///
    /// ```
    /// use ninefold::{Digit, HouseDigits};
    ///
    /// let house = HouseDigits::new([0, 0, 6, 5, 8, 0, 7, 0, 9].map(Digit::new));
    /// assert!(house.conflict(Digit::new(6).unwrap()));
    /// assert!(!house.conflict(Digit::new(1).unwrap()));
    /// ```
    pub fn conflict(self, digit: Digit) -> bool {
        self.0.contains(&Some(digit))
    }

    /// Ten flags: index `i` is true if the house lacks `i`, where 0 stands for an empty cell.
    ///
    /// ```
    /// use ninefold::{Digit, HouseDigits};
    /// const T: bool = true;
    /// const F: bool = false;
    ///
    /// let partial = HouseDigits::new([0, 0, 6, 5, 8, 0, 7, 0, 9].map(Digit::new));
    /// assert_eq!(partial.markings(), [F, T, T, T, T, F, F, F, F, F]);
    ///
    /// let full = HouseDigits::new([3, 7, 8, 1, 9, 4, 5, 2, 6].map(Digit::new));
    /// assert_eq!(full.markings(), [T, F, F, F, F, F, F, F, F, F]);
    /// ```
    pub fn markings(self) -> [bool; 10] {
        std::array::from_fn(|number| !self.0.contains(&Digit::new(number as u8)))
    }
}
