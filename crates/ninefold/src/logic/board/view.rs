//! What a finder may ask of a position, of whatever size.

use super::area::Area;
use super::map::{House, Spots};
use crate::HouseKind;
use crate::board::bits;
use crate::variant::{Candidate, DigitSet};

pub type CellOf<B> = <<B as Board>::Area as Area>::Cell;

/// The number of bits set. Without a CPU flag `count_ones` is a dozen steps.
#[inline]
pub fn count(mask: u32) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut mask = 0;
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    COUNTS.get(mask as usize).map_or_else(|| mask.count_ones() as usize, |&count| count.into())
}

/// A position, held three ways so that each question is a lookup. A filled cell has no candidates.
pub trait Board {
    type Area: Area;
    /// A mask for each digit, or for each cell of a house.
    type Masks: AsRef<[u32]>;

    /// The number of digits.
    fn size(&self) -> usize;
    fn house_count(&self) -> usize;
    /// The cell's place in reading order.
    fn index(&self, cell: CellOf<Self>) -> usize;
    fn cells_of(&self, house: House) -> &[CellOf<Self>];
    fn area(&self, house: House) -> Self::Area;
    /// The houses of `cell`.
    fn homes(&self, cell: CellOf<Self>) -> impl Iterator<Item = House>;
    /// The houses of one kind that share two or more cells with `house`, and those cells.
    fn crossings(&self, house: House, kind: HouseKind) -> &[(House, Spots)];
    /// The cells that must differ from `cell`.
    fn peers(&self, cell: CellOf<Self>) -> Self::Area;

    /// The empty cells.
    fn open(&self) -> Self::Area;
    fn digits(&self, cell: CellOf<Self>) -> DigitSet;
    fn places(&self, digit: u8) -> Self::Area;
    /// Where each digit can go in `house`.
    fn spots(&self, house: House) -> &[Spots];
    /// The first of as many masks as there are digits is `mask_at(0)`, and so on.
    fn masks(&self, mask_at: impl Fn(usize) -> u32) -> Self::Masks;

    fn remove(&mut self, candidate: Candidate);
    /// It does nothing unless the cell has that candidate.
    fn place(&mut self, candidate: Candidate);

    fn all_digits(&self) -> impl Iterator<Item = u8> + Clone + use<Self> {
        (0..self.size() as u8).map(|rank| rank + 1)
    }

    fn houses(&self) -> impl DoubleEndedIterator<Item = House> + Clone + use<Self> {
        (0..self.house_count() as u8).map(House)
    }

    fn houses_of(&self, kind: HouseKind) -> impl Iterator<Item = House> + Clone + use<Self> {
        let first = kind as usize * self.size();
        let end = if kind == HouseKind::Box { self.house_count() } else { first + self.size() };
        (first as u8..end as u8).map(House)
    }

    /// Each digit, with where it can go in `house`.
    fn spots_by_digit(&self, house: House) -> impl Iterator<Item = (u8, Spots)> {
        self.all_digits().zip(self.spots(house).iter().copied())
    }

    /// The candidates of each cell of `house`.
    fn digits_by_spot(&self, house: House) -> Self::Masks {
        let cells = self.cells_of(house);
        self.masks(|spot| self.digits(cells[spot]).0)
    }

    fn cells_at(&self, house: House, spots: Spots) -> Self::Area {
        let cells = self.cells_of(house);
        bits(spots).map(|spot| cells[spot]).collect()
    }

    /// The empty cells that see every one of `cells`.
    fn common_peers(&self, cells: Self::Area) -> Self::Area {
        cells.iter().fold(self.open(), |common, cell| common & self.peers(cell))
    }

    fn digits_in(&self, cells: Self::Area) -> DigitSet {
        cells.iter().fold(DigitSet::default(), |digits, cell| digits | self.digits(cell))
    }

    /// The cells that have exactly `size` candidates.
    fn cells_of_size(&self, size: usize) -> Self::Area {
        self.open().iter().filter(|&cell| count(self.digits(cell).0) == size).collect()
    }

    /// The candidates that are one of `digits` in one of `cells`.
    fn candidates(&self, cells: Self::Area, digits: DigitSet) -> Vec<Candidate> {
        let cells = cells & digits.iter().map(|digit| self.places(digit)).collect::<Self::Area>();
        let of = |cell| (self.digits(cell) & digits).iter().map(move |it| Candidate::new(cell, it));
        cells.iter().flat_map(of).collect()
    }

    /// The candidates of one digit in `cells`.
    fn copies(&self, cells: Self::Area, digit: u8) -> Vec<Candidate> {
        (cells & self.places(digit)).iter().map(|cell| Candidate::new(cell, digit)).collect()
    }
}
