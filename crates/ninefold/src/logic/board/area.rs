//! Sets of cells: the 9×9 one, one for any size, and what they have in common.

use std::fmt;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Sub};

use crate::CellSet;
use crate::variant::search::bits::Set;
use crate::variant::{Candidate, Cell, DigitSet};

/// A set of cells.
pub trait Area:
    Copy
    + Default
    + Eq
    + Hash
    + fmt::Debug
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Sub<Output = Self>
    + From<Self::Cell>
    + FromIterator<Self::Cell>
    + FromIterator<Self>
    + Into<Cells>
    + 'static
{
    type Cell: Copy + Eq + fmt::Debug + Send + Sync + Into<Cell> + Into<Cells>;

    /// The cells in reading order.
    fn iter(self) -> impl Iterator<Item = Self::Cell> + Clone;
    fn len(self) -> usize;
    fn contains(self, cell: Self::Cell) -> bool;

    fn is_empty(self) -> bool {
        self == Self::default()
    }

    fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    fn first(self) -> Option<Self::Cell> {
        self.iter().next()
    }

    /// The cell, if there is exactly one.
    fn single(self) -> Option<Self::Cell> {
        let mut cells = self.iter();
        cells.next().filter(|_| cells.next().is_none())
    }

    /// The same as the 9×9 type, where it is known to be from a 9×9.
    fn to_classic(self) -> CellSet {
        self.iter().map(|cell| Cell::to_classic(cell.into())).collect()
    }

    fn with(self, cell: Self::Cell) -> Self {
        self | Self::from(cell)
    }

    fn without(self, cell: Self::Cell) -> Self {
        self - Self::from(cell)
    }
}

impl Area for CellSet {
    type Cell = crate::Cell;

    fn iter(self) -> impl Iterator<Item = crate::Cell> + Clone {
        Self::iter(self)
    }

    fn len(self) -> usize {
        Self::len(self)
    }

    fn contains(self, cell: crate::Cell) -> bool {
        Self::contains(self, cell)
    }

    fn single(self) -> Option<crate::Cell> {
        Self::single(self)
    }

    fn to_classic(self) -> Self {
        self
    }
}

/// Cells of a grid of any size. Rows are as far apart as in the largest, so it need not know which.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cells(Set<10>);

const STRIDE: usize = 25;

impl Cells {
    pub const EMPTY: Self = Self(Set::EMPTY);

    pub fn insert(&mut self, cell: Cell) {
        self.0.insert(cell.index(STRIDE as u8));
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0.remove(cell.index(STRIDE as u8));
    }
}

impl Area for Cells {
    type Cell = Cell;

    fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        self.0.scan().map(|index| Cell::new((index / STRIDE) as u8, (index % STRIDE) as u8))
    }

    fn len(self) -> usize {
        self.0.len()
    }

    fn contains(self, cell: Cell) -> bool {
        self.0.contains(cell.index(STRIDE as u8))
    }

    fn is_empty(self) -> bool {
        self.0.is_empty()
    }
}

impl Default for Cells {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().map(|cell| cell.index(STRIDE as u8)).collect())
    }
}

impl FromIterator<Self> for Cells {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        parts.into_iter().fold(Self::EMPTY, Self::bitor)
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self::from_iter([cell])
    }
}

impl From<crate::Cell> for Cells {
    fn from(cell: crate::Cell) -> Self {
        Cell::from(cell).into()
    }
}

impl From<CellSet> for Cells {
    fn from(cells: CellSet) -> Self {
        cells.iter().map(Cell::from).collect()
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// A digit in one cell, or somewhere in a group of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node<A = Cells> {
    pub cells: A,
    pub digit: u8,
}

impl<A: Area> Node<A> {
    pub fn new(cells: A, digit: u8) -> Self {
        Self { cells, digit }
    }

    pub fn digits(self) -> DigitSet {
        DigitSet::only(self.digit)
    }

    pub fn general(self) -> Node {
        Node { cells: self.cells.into(), digit: self.digit }
    }
}

impl Node {
    pub fn of(candidate: impl Into<Candidate>) -> Self {
        let Candidate { cell, digit } = candidate.into();
        Self::new(cell.into(), digit)
    }
}
