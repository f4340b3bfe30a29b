//! Sets of small numbers, as bits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

use crate::variant::constraints::Mask;

/// A set of cells or of houses, in `W` words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Set<const W: usize>([u64; W]);

impl<const W: usize> Set<W> {
    pub const EMPTY: Self = Self([0; W]);
    pub const CAPACITY: usize = 64 * W;

    #[inline]
    pub fn contains(&self, item: usize) -> bool {
        self.0[item / 64] >> (item % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, item: usize) {
        self.0[item / 64] |= 1 << (item % 64);
    }

    #[inline]
    pub fn remove(&mut self, item: usize) {
        self.0[item / 64] &= !(1 << (item % 64));
    }

    /// Has no branch, for when `condition` cannot be predicted.
    #[inline]
    pub fn remove_if(&mut self, item: usize, condition: bool) {
        self.0[item / 64] &= !(u64::from(condition) << (item % 64));
    }

    #[inline]
    pub fn insert_if(&mut self, item: usize, condition: bool) {
        self.0[item / 64] |= u64::from(condition) << (item % 64);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Takes out the lowest item.
    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let item = index * 64 + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(item)
    }

    /// The same as [`Self::iter`], but quicker where there are many words, as it passes each once.
    #[inline]
    pub fn scan(self) -> impl Iterator<Item = usize> + Clone {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let item = index * 64 + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(item)
        })
    }

    /// The items, the lowest first.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || self.pop())
    }
}

impl<const W: usize> FromIterator<usize> for Set<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(items: I) -> Self {
        let mut set = Self::EMPTY;
        items.into_iter().for_each(|item| set.insert(item));
        set
    }
}

impl<const W: usize> BitAnd for Set<W> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> BitOr for Set<W> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> Sub for Set<W> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl<const W: usize> BitAndAssign for Set<W> {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const W: usize> BitOrAssign for Set<W> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// The places of a mask's bits: each is its digit less one.
pub fn ranks(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let rank = (mask != 0).then_some(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(rank)
    })
}

/// Whether a mask has two digits or more.
pub const fn is_open(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) != 0
}

/// The lowest digit's bit.
pub const fn lowest(mask: Mask) -> Mask {
    mask & mask.wrapping_neg()
}

/// The lowest digit.
pub const fn digit(mask: Mask) -> i32 {
    mask.trailing_zeros() as i32 + 1
}
