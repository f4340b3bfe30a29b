//! Sets of digits and of cells: a bit for each member, with the usual operators.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};

use super::{Cell, Digit};

/// The numbers of the bits that are set, for masks of lanes, of digits or of a house's cells.
#[inline(always)]
pub(crate) fn bits(mask: impl Into<u32>) -> impl Iterator<Item = usize> + Clone {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

macro_rules! bit_set {
    ($(#[$doc:meta])* $Set:ident, $Iter:ident, $Member:ident, $Bits:ty, $size:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $Set($Bits);

        impl $Set {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self((1 << $size) - 1);

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there is no member.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `member` is in the set.
            #[inline]
            pub const fn contains(self, member: $Member) -> bool {
                self.0 >> member.index() & 1 == 1
            }

            /// Whether every member is also in `other`.
            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Whether some member is also in `other`.
            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Adds `member`.
            #[inline]
            pub const fn insert(&mut self, member: $Member) {
                self.0 |= 1 << member.index();
            }

            /// Takes `member` out.
            #[inline]
            pub const fn remove(&mut self, member: $Member) {
                self.0 &= !(1 << member.index());
            }

            /// The lowest member.
            #[inline]
            pub fn first(self) -> Option<$Member> {
                (self.0 != 0).then(|| $Member::at_index(self.0.trailing_zeros() as usize))
            }

            /// The member, if there is exactly one.
            #[inline]
            pub fn single(self) -> Option<$Member> {
                self.first().filter(|_| self.0 & (self.0 - 1) == 0)
            }

            /// The members, ascending.
            #[inline]
            pub const fn iter(self) -> $Iter {
                $Iter(self)
            }

            #[inline]
            pub(crate) const fn bits(self) -> $Bits {
                self.0
            }

            #[inline]
            pub(crate) const fn from_bits(bits: $Bits) -> Self {
                Self(bits)
            }
        }

        #[doc = concat!("The members of a [`", stringify!($Set), "`], ascending.")]
        #[derive(Clone, Debug)]
        pub struct $Iter($Set);

        impl Iterator for $Iter {
            type Item = $Member;

            #[inline]
            fn next(&mut self) -> Option<$Member> {
                let first = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(first)
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for $Iter {}

        impl IntoIterator for $Set {
            type Item = $Member;
            type IntoIter = $Iter;

            #[inline]
            fn into_iter(self) -> $Iter {
                self.iter()
            }
        }

        impl From<$Member> for $Set {
            #[inline]
            fn from(member: $Member) -> Self {
                Self(1 << member.index())
            }
        }

        impl<T: Into<$Set>> FromIterator<T> for $Set {
            /// The union of members or of sets.
            #[inline]
            fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
                parts.into_iter().fold(Self::EMPTY, |set, part| set | part)
            }
        }

        impl Not for $Set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl fmt::Debug for $Set {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        operator!($Set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        operator!($Set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        operator!($Set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
}

/// An operator and its assigning form. The right side is a set or one member.
macro_rules! operator {
    ($Set:ident, $Op:ident::$op:ident, $Assign:ident::$assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<$Set>> $Op<T> for $Set {
            type Output = Self;

            #[inline]
            fn $op(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($bits)
            }
        }

        impl<T: Into<$Set>> $Assign<T> for $Set {
            #[inline]
            fn $assign(&mut self, other: T) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}

bit_set! {
    /// A set of digits. `|` is union, `&` intersection, `-` difference and `!` complement.
    ///
    /// ```
    /// use ninefold::{Digit, DigitSet};
    ///
    /// let odd: DigitSet = Digit::all().step_by(2).collect();
    /// assert_eq!((!odd).to_string(), "2468");
    /// ```
    DigitSet, DigitSetIter, Digit, u16, 9
}

bit_set! {
    /// A set of cells, with the same operators as [`DigitSet`].
    CellSet, CellSetIter, Cell, u128, 81
}

/// The digits side by side, as pencil marks are written: `159`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let digits = self.iter().map(|digit| char::from(b'0' + digit.get()));
        f.pad(&digits.collect::<String>())
    }
}

/// The cells' names in reading order: `r1c1, r1c2`.
impl fmt::Display for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&Vec::from_iter(self.iter().map(|cell| cell.to_string())).join(", "))
    }
}
