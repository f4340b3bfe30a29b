use super::alphabet::Alphabet;
use super::cell::Cell;
use super::invalid::Invalid;

/// A square of cells, each empty or holding a digit from 1 to its size. It may break any rule.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: u8,
    digits: Vec<u8>,
}

impl Grid {
    /// The grid of `digits` in reading order, with 0 for an empty cell.
    pub fn new(size: u8, digits: Vec<u8>) -> Result<Self, Invalid> {
        Invalid::check_size(size)?;
        let area = usize::from(size).pow(2);
        if digits.len() != area {
            return Err(Invalid::new(format!("{} cells", digits.len()), area));
        }
        match Cell::all(size).zip(&digits).find(|&(_, &digit)| digit > size) {
            Some((cell, digit)) => {
                Err(Invalid::new(format!("{digit} in {cell}"), format!("1 to {size}")))
            }
            None => Ok(Self { size, digits }),
        }
    }

    /// The grid with no digit.
    pub fn empty(size: u8) -> Result<Self, Invalid> {
        Self::new(size, vec![0; usize::from(size).pow(2)])
    }

    /// The number of cells along a side.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// Every cell's digit in reading order, with 0 for an empty one.
    pub fn as_bytes(&self) -> &[u8] {
        &self.digits
    }

    /// The digit in `cell`, if that is a filled cell of this grid.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        self.digits
            .get(cell.index(self.size))
            .copied()
            .filter(|&digit| digit > 0 && cell.column < self.size)
    }

    /// Fills or empties a cell. It panics if the cell or the digit is too large for the grid.
    pub fn set(&mut self, cell: Cell, digit: Option<u8>) {
        let digit = digit.unwrap_or(0);
        assert!(cell.column < self.size && digit <= self.size, "{digit} in {cell}");
        self.digits[cell.index(self.size)] = digit;
    }

    /// Whether no cell is empty.
    pub fn is_full(&self) -> bool {
        !self.digits.contains(&0)
    }

    /// A character for each cell in reading order, with `.` for an empty one. Numbers above 9 are
    /// written as letters.
    pub fn to_line(&self, alphabet: Alphabet) -> String {
        let spell = |&digit| if digit == 0 { '.' } else { alphabet.character(digit) };
        self.digits.iter().map(spell).collect()
    }

    /// The cells that hold a digit, each with its digit, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, u8)> + Clone {
        Cell::all(self.size).zip(self.digits.iter().copied()).filter(|&(_, digit)| digit > 0)
    }

    /// The same grid as the 9×9 type, if it has that size.
    pub fn as_classic(&self) -> Option<crate::Grid> {
        self.digits[..].try_into().ok().map(crate::Grid::from_bytes)
    }
}

impl From<crate::Grid> for Grid {
    fn from(grid: crate::Grid) -> Self {
        Self { size: 9, digits: grid.bytes().to_vec() }
    }
}
