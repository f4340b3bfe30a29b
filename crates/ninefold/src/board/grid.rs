use std::fmt;
use std::ops::Index;

use super::notation::repeat_in_words;
use super::{Cell, CellSet, Digit, DigitSet, House, HouseDigits};

/// 81 cells, each empty or holding a digit. A grid may break the rules.
///
/// Parse one from text in any [format](crate::format). It displays as a boxed grid.
///
/// ```
/// use ninefold::Grid;
///
/// let line = "..81..5..96..8.....5..36.98..7.69.12..68.73..81.45.6..42.67..8.....4..63..5..87..";
/// let grid: Grid = line.parse()?;
/// assert_eq!(grid.filled().len(), 36);
/// assert_eq!(grid.to_line(), line);
/// # Ok::<(), ninefold::format::ReadError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid(
    // Plain bytes, 0 for an empty cell, so that whole grids move through vector registers.
    [u8; 81],
);

impl Grid {
    /// The grid with no digit.
    pub const EMPTY: Self = Self([0; 81]);

    /// The grid that holds `digit_at(cell)` in each cell.
    pub fn from_fn(mut digit_at: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(std::array::from_fn(|index| digit_at(Cell::at_index(index)).map_or(0, Digit::get)))
    }

    /// The digit in `cell`.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Puts `digit` in `cell`, whether or not the rules allow it. See also [`Grid::try_value`].
    #[inline]
    pub const fn set(&mut self, cell: Cell, digit: Digit) {
        self.0[cell.index()] = digit.get();
    }

    /// Places `digit` and returns true, if `cell` is empty and its row, column and box all lack
    /// that digit. Otherwise returns false and changes nothing.
    ///
    /// ```
    /// use ninefold::{Cell, Digit, Grid};
    ///
    /// let (five, mut grid) = (Digit::new(5).unwrap(), Grid::EMPTY);
    /// assert!(grid.try_value(Cell::new(0, 0).unwrap(), five));
    /// assert!(!grid.try_value(Cell::new(0, 8).unwrap(), five));
    /// assert_eq!(grid.filled().len(), 1);
    /// ```
    #[must_use = "the digit may not have been placed"]
    pub fn try_value(&mut self, cell: Cell, digit: Digit) -> bool {
        let fits = self.is_empty(cell) && !self.conflict(cell, digit);
        if fits {
            self.set(cell, digit);
        }
        fits
    }

    /// Whether `cell` holds no digit.
    ///
    /// ```
    /// use ninefold::{Cell, Grid};
    ///
    /// assert!(Cell::all().all(|cell| Grid::EMPTY.is_empty(cell)));
    /// ```
    #[inline]
    pub const fn is_empty(&self, cell: Cell) -> bool {
        self.0[cell.index()] == 0
    }

    /// Empties `cell`.
    ///
    /// ```
    /// use ninefold::{Cell, Digit, Grid};
    ///
    /// let (cell, mut grid) = (Cell::new(4, 4).unwrap(), Grid::EMPTY);
    /// grid.set(cell, Digit::new(5).unwrap());
    /// grid.clear(cell);
    /// assert!(grid.is_empty(cell));
    /// ```
    #[inline]
    pub const fn clear(&mut self, cell: Cell) {
        self.0[cell.index()] = 0;
    }

    /// The cells that hold a digit, each with its digit, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        Cell::all().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.digits().map(|(cell, _)| cell).collect()
    }

    /// The cells that hold `digit`.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) == Some(digit)).collect()
    }

    /// What a row, a column or a box holds.
    ///
    /// ```
    /// use ninefold::{Grid, House};
    ///
    /// let solution = Grid::EMPTY.first_solution().unwrap();
    /// assert!(House::all().all(|house| solution.house(house).is_valid()));
    /// ```
    pub fn house(&self, house: House) -> HouseDigits {
        let mut digits = house.cells().iter().map(|cell| self.get(cell));
        HouseDigits::new(std::array::from_fn(|_| digits.next().flatten()))
    }

    /// The digits that the cell's row, column and box all lack.
    ///
    /// ```
    /// use ninefold::{Cell, Grid};
    ///
    /// let grid: Grid =
    ///     "..81..5..96..8.....5..36.98..7.69.12..68.73..81.45.6..42.67..8.....4..63..5..87..".parse()?;
    /// assert_eq!(grid.pencil_marks(Cell::new(0, 0).unwrap()).to_string(), "237");
    /// # Ok::<(), ninefold::format::ReadError>(())
    /// ```
    pub fn pencil_marks(&self, cell: Cell) -> DigitSet {
        let seen = (cell.peers() | cell).iter().filter_map(|other| self.get(other));
        !seen.collect::<DigitSet>()
    }

    /// Whether the cell's row, column or box already holds `digit`. The cell itself counts.
    ///
    /// ```
    /// use ninefold::{Cell, Digit, Grid};
    ///
    /// let (five, mut grid) = (Digit::new(5).unwrap(), Grid::EMPTY);
    /// grid.set(Cell::new(0, 0).unwrap(), five);
    /// assert!(grid.conflict(Cell::new(2, 2).unwrap(), five));
    /// assert!(!grid.conflict(Cell::new(3, 3).unwrap(), five));
    /// ```
    pub fn conflict(&self, cell: Cell, digit: Digit) -> bool {
        !self.pencil_marks(cell).contains(digit)
    }

    /// Every digit that stands more than once in a house.
    pub fn clashes(&self) -> Vec<Clash> {
        let mut places = [CellSet::EMPTY; 9];
        for (cell, digit) in self.digits() {
            places[digit.index()].insert(cell);
        }
        House::all()
            .flat_map(|house| Digit::all().map(move |digit| (house, digit)))
            .map(|(house, digit)| Clash {
                house,
                digit,
                cells: places[digit.index()] & house.cells(),
            })
            .filter(|clash| clash.cells.len() > 1)
            .collect()
    }

    /// Whether every cell is filled and no rule is broken.
    pub fn is_solved(&self) -> bool {
        House::all().all(|house| self.house(house).is_valid())
    }

    /// The 81 cells in reading order, with `.` for an empty one.
    pub fn to_line(&self) -> String {
        String::from_utf8(self.to_ascii(b'.').into()).expect("it is ASCII")
    }

    /// The digits that each house holds, in the order of [`House::all`].
    pub(crate) fn digits_by_house(&self) -> [DigitSet; 27] {
        let mut held = [DigitSet::EMPTY; 27];
        for (cell, digit) in self.digits() {
            for house in cell.houses() {
                held[house.index()].insert(digit);
            }
        }
        held
    }

    #[inline]
    pub(crate) fn to_ascii(self, blank: u8) -> [u8; 81] {
        let mut text = self.0;
        for byte in &mut text {
            *byte += if *byte == 0 { blank } else { b'0' };
        }
        text
    }

    #[inline]
    pub(crate) const fn bytes(&self) -> &[u8; 81] {
        &self.0
    }

    #[inline]
    pub(crate) fn from_bytes(bytes: [u8; 81]) -> Self {
        debug_assert!(bytes.iter().all(|&byte| byte <= 9));
        Self(bytes)
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// The same as [`Grid::get`].
impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        // The grid holds bytes, so the reference must point elsewhere.
        static DIGITS: [Option<Digit>; 10] = {
            let (mut digits, mut value) = ([None; 10], 0);
            while value < 9 {
                value += 1;
                digits[value as usize] = Digit::new(value);
            }
            digits
        };
        &DIGITS[usize::from(self.0[cell.index()])]
    }
}

/// The digits in reading order, with 0 for an empty cell.
impl From<Grid> for [u8; 81] {
    fn from(grid: Grid) -> Self {
        grid.0
    }
}

/// The rows, with 0 for an empty cell.
impl From<Grid> for [[u8; 9]; 9] {
    fn from(grid: Grid) -> Self {
        std::array::from_fn(|row| grid.0.as_chunks().0[row])
    }
}

/// The boxed grid of thirteen lines, with no line end after the last.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const RULE: &str = "+-------+-------+-------+";
        let mut text = String::with_capacity(13 * (RULE.len() + 1));
        for band in self.to_ascii(b'.').chunks(27) {
            text.push_str(RULE);
            for row in band.chunks(9) {
                text.push_str("\n|");
                for segment in row.chunks(3) {
                    text.extend(segment.iter().flat_map(|&cell| [' ', char::from(cell)]));
                    text.push_str(" |");
                }
            }
            text.push('\n');
        }
        write!(f, "{text}{RULE}")
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Grid({})", self.to_line())
    }
}

/// A digit that stands more than once in a house.
///
/// It displays as `8 appears twice in row 3 (r3c1, r3c9)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    house: House,
    digit: Digit,
    cells: CellSet,
}

impl Clash {
    /// The house that repeats the digit.
    pub const fn house(&self) -> House {
        self.house
    }

    /// The repeated digit.
    pub const fn digit(&self) -> Digit {
        self.digit
    }

    /// The two or more cells that hold it.
    pub const fn cells(&self) -> CellSet {
        self.cells
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cells: Vec<_> = self.cells.iter().map(|cell| cell.to_string()).collect();
        f.write_str(&repeat_in_words(self.digit, &self.house.to_string(), &cells))
    }
}
