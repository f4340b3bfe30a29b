//! Numbers and names as the 9×9 types, checked as those of any size are.

use std::str::FromStr;

use super::cell::Cell;
use super::grid::Grid;
use super::invalid::Invalid;

/// The digits in reading order, with 0 for an empty cell.
///
/// ```
/// use ninefold::{Cell, Digit, Grid};
///
/// let mut rows = [[0; 9]; 9];
/// rows[0][1] = 5;
/// let grid = Grid::try_from(rows)?;
/// assert_eq!(grid["r1c2".parse::<Cell>()?], Digit::new(5));
/// assert_eq!(<[u8; 81]>::from(grid)[1], 5);
/// assert!(Grid::try_from([10; 81]).is_err());
/// # Ok::<(), ninefold::variant::Invalid>(())
/// ```
impl TryFrom<[u8; 81]> for crate::Grid {
    type Error = Invalid;

    #[inline]
    fn try_from(digits: [u8; 81]) -> Result<Self, Invalid> {
        if digits.into_iter().fold(0, u8::max) > 9 {
            // The general grid names the cell.
            Grid::new(9, digits.into())?;
        }
        Ok(Self::from_bytes(digits))
    }
}

/// The rows, with 0 for an empty cell.
impl TryFrom<[[u8; 9]; 9]> for crate::Grid {
    type Error = Invalid;

    fn try_from(rows: [[u8; 9]; 9]) -> Result<Self, Invalid> {
        std::array::from_fn::<_, 81, _>(|index| rows[index / 9][index % 9]).try_into()
    }
}

/// Reads `r6c8` or `H-VI`, in either letter case.
impl FromStr for crate::Cell {
    type Err = Invalid;

    fn from_str(name: &str) -> Result<Self, Invalid> {
        let spellings = [name.to_ascii_lowercase(), name.to_ascii_uppercase()];
        let cell = spellings.iter().find_map(|name| Cell::named(name.trim())?.as_classic());
        cell.ok_or_else(|| Invalid::new(format_args!("{name:?}"), "a cell from r1c1 to r9c9"))
    }
}
