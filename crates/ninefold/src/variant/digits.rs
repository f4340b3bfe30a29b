use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::bits;

/// A set of digits from 1 to 25.
///
/// ```
/// use ninefold::variant::DigitSet;
///
/// let odd: DigitSet = (1..=12).step_by(2).collect();
/// assert!(odd.contains(11) && odd.len() == 6);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(
    /// The lowest bit is the digit 1.
    pub(crate) u32,
);

impl DigitSet {
    /// The digits of a grid of `size`.
    pub(crate) const fn all(size: u8) -> Self {
        Self((1 << size) - 1)
    }

    /// The number of digits.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `digit` is in the set.
    pub const fn contains(self, digit: u8) -> bool {
        matches!(digit, 1..=25) && self.0 >> (digit - 1) & 1 == 1
    }

    pub(crate) const fn only(digit: u8) -> Self {
        Self(1 << (digit - 1))
    }

    pub(crate) const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// The lowest digit.
    pub(crate) fn first(self) -> Option<u8> {
        (self.0 != 0).then_some(self.0.trailing_zeros() as u8 + 1)
    }

    /// The highest digit.
    pub(crate) fn last(self) -> Option<u8> {
        self.0.checked_ilog2().map(|rank| rank as u8 + 1)
    }

    /// The digit, if there is exactly one.
    pub(crate) fn single(self) -> Option<u8> {
        self.first().filter(|_| self.0.is_power_of_two())
    }

    pub(crate) const fn insert(&mut self, digit: u8) {
        self.0 |= 1 << (digit - 1);
    }

    pub(crate) const fn remove(&mut self, digit: u8) {
        self.0 &= !(1 << (digit - 1));
    }

    /// Those up to 9, as the 9×9 type.
    pub(crate) fn to_classic(self) -> crate::DigitSet {
        crate::DigitSet::from_bits(self.0 as u16) & crate::DigitSet::ALL
    }

    /// The digits, ascending.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        bits(self.0).map(|rank| rank as u8 + 1)
    }
}

/// Numbers that are not from 1 to 25 are left out.
impl FromIterator<u8> for DigitSet {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        let digits = digits.into_iter().filter(|digit| (1..=25).contains(digit));
        Self(digits.fold(0, |bits, digit| bits | 1 << (digit - 1)))
    }
}

impl From<crate::DigitSet> for DigitSet {
    fn from(digits: crate::DigitSet) -> Self {
        Self(digits.bits().into())
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Serialize for DigitSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A binary format needs the length first.
        Vec::from_iter(self.iter()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for DigitSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<u8>::deserialize(deserializer).map(Self::from_iter)
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
