use std::fmt;
use std::num::NonZeroU8;

/// A digit from 1 to 9.
///
/// ```
/// use ninefold::Digit;
///
/// assert_eq!(Digit::new(7).map(Digit::get), Some(7));
/// assert_eq!(Digit::new(0), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit `value`, if that is from 1 to 9.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() <= 9 => Some(Self(value)),
            _ => None,
        }
    }

    /// The digit that `'1'` to `'9'` spells.
    pub fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    /// The nine digits, ascending.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..9).map(Self::at_index)
    }

    /// The digit as a number from 1 to 9.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The digit less one, to index an array of nine.
    #[inline]
    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }

    #[inline]
    pub(crate) const fn at_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
