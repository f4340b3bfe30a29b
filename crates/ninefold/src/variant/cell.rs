//! Places on a board of any size.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{HouseKind, Notation, Symmetry};

/// A cell, counted from 0. It displays as `r1c1`, and sorts in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from the top.
    pub row: u8,
    /// The column, from the left.
    pub column: u8,
}

impl Cell {
    /// The cell in `row` and `column`.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// Every cell of a grid of `size`, in reading order.
    pub fn all(size: u8) -> impl Iterator<Item = Self> + Clone {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self { row, column }))
    }

    /// Its place in reading order.
    pub const fn index(self, size: u8) -> usize {
        self.row as usize * size as usize + self.column as usize
    }

    /// The cell at that place in reading order.
    pub(crate) const fn at_index(index: usize, size: u8) -> Self {
        Self::new((index / size as usize) as u8, (index % size as usize) as u8)
    }

    /// Whether a grid of `size` has it.
    pub const fn is_within(self, size: u8) -> bool {
        self.row < size && self.column < size
    }

    /// Its name, such as `r6c8` or `H-VI`.
    pub fn name(self, notation: Notation) -> String {
        match self.row.max(self.column) {
            ..25 => notation.cell_at(self.row.into(), self.column.into()),
            _ => self.to_string(),
        }
    }

    /// The cell that `name` stands for in either notation.
    pub fn named(name: &str) -> Option<Self> {
        let (notation, (row, column)) = match name.strip_prefix('r') {
            Some(rest) => (Notation::RowColumn, rest.split_once('c')?),
            None => (Notation::Lettered, name.split_once('-').map(|(column, row)| (row, column))?),
        };
        let place = |kind, label| (0..25).find(|&at| notation.label_at(kind, at.into()) == label);
        Some(Self::new(place(HouseKind::Row, row)?, place(HouseKind::Column, column)?))
    }

    /// The same cell as the 9×9 type, if a 9×9 has it.
    pub const fn as_classic(self) -> Option<crate::Cell> {
        crate::Cell::new(self.row as usize, self.column as usize)
    }

    /// The same, where it is known to be from a 9×9.
    pub(crate) const fn to_classic(self) -> crate::Cell {
        crate::Cell::at(self.row as usize, self.column as usize)
    }

    /// The cell that is so many rows down and columns to the right, if the grid has one.
    pub(crate) fn offset(self, (down, right): (i8, i8), size: u8) -> Option<Self> {
        let (row, column) =
            (self.row.checked_add_signed(down)?, self.column.checked_add_signed(right)?);
        (row < size && column < size).then_some(Self { row, column })
    }

    /// The cell that is given or empty together with it.
    pub(crate) const fn image(self, symmetry: Symmetry, size: u8) -> Self {
        let (row, column) = symmetry.image((self.row, self.column), size);
        Self { row, column }
    }

    /// The cells that share an edge with it.
    pub(crate) fn neighbours(self, size: u8) -> impl Iterator<Item = Self> + Clone {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |it| self.offset(it, size))
    }

    /// Whether the two share an edge.
    pub(crate) fn touches(self, other: Self) -> bool {
        matches!(
            (self.row.abs_diff(other.row), self.column.abs_diff(other.column)),
            (0, 1) | (1, 0)
        )
    }

    /// Every pair of cells that is one of `steps` apart.
    pub(crate) fn pairs(size: u8, steps: &[(i8, i8)]) -> impl Iterator<Item = [Self; 2]> {
        Self::all(size).flat_map(move |cell| {
            steps.iter().filter_map(move |&step| Some([cell, cell.offset(step, size)?]))
        })
    }

    /// Every pair of cells that share an edge, each in reading order.
    pub(crate) fn edges(size: u8) -> impl Iterator<Item = [Self; 2]> {
        Self::pairs(size, &[(0, 1), (1, 0)])
    }
}

impl From<crate::Cell> for Cell {
    fn from(cell: crate::Cell) -> Self {
        Self::new(cell.row() as u8, cell.column() as u8)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", u16::from(self.row) + 1, u16::from(self.column) + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::named(&name).ok_or_else(|| de::Error::custom("expected a cell, such as r1c1"))
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where the digit would go.
    pub cell: Cell,
    /// The digit, from 1.
    pub digit: u8,
}

impl From<crate::Candidate> for Candidate {
    fn from(candidate: crate::Candidate) -> Self {
        Self { cell: candidate.cell.into(), digit: candidate.digit.get() }
    }
}

/// Such as `5 in r1c2`.
impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}

impl Candidate {
    pub(crate) fn new(cell: impl Into<Cell>, digit: u8) -> Self {
        Self { cell: cell.into(), digit }
    }

    /// The same as the 9×9 type, where it is known to be from a 9×9.
    pub(crate) fn to_classic(self) -> crate::Candidate {
        let digit = crate::Digit::at_index(usize::from(self.digit) - 1);
        crate::Candidate::new(self.cell.to_classic(), digit)
    }
}

/// The way in which a clue outside the grid looks into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

impl Direction {
    /// One step, in rows down and columns to the right.
    pub const fn step(self) -> (i8, i8) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::UpLeft => (-1, -1),
            Self::UpRight => (-1, 1),
            Self::DownLeft => (1, -1),
            Self::DownRight => (1, 1),
        }
    }
}

/// The row, column or diagonal that a clue outside the grid speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Lane {
    /// The cell next to the clue.
    pub start: Cell,
    /// The way from there to the far side.
    pub direction: Direction,
}

impl Lane {
    /// Its cells, from the clue's side.
    pub fn cells(self, size: u8) -> Vec<Cell> {
        let next = |cell: &Cell| cell.offset(self.direction.step(), size);
        std::iter::successors(Some(self.start), next).collect()
    }

    /// Whether it starts at the edge, and runs along a diagonal or else straight, as asked.
    pub(crate) fn enters(self, size: u8, diagonally: bool) -> bool {
        let (down, right) = self.direction.step();
        self.start.offset((-down, -right), size).is_none() && (down * right != 0) == diagonally
    }
}
