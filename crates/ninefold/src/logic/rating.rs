//! The scale of difficulty.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::names::named;

/// A difficulty on the classic Sudoku Explainer scale, from 1.0 to about 12, in tenths.
///
/// ```
/// use ninefold::logic::{Level, Rating};
///
/// let rating: Rating = "3.2".parse()?;
/// assert_eq!((rating.tenths(), rating.level()), (32, Level::Hard));
/// # Ok::<(), ninefold::logic::ParseRatingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

/// Text that is not a [`Rating`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a rating such as 7.2; the scale runs from 1.0 to 11.9, in tenths")]
#[non_exhaustive]
pub struct ParseRatingError;

impl Rating {
    /// The rating that is `tenths` ÷ 10.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Ten times the rating.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The level that the rating falls in.
    pub fn level(self) -> Level {
        Level::ALL
            .iter()
            .copied()
            .find(|level| self <= *level.ratings().end())
            .unwrap_or(Level::Extreme)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        Self::from(rating.0) / 10.0
    }
}

impl From<Rating> for f32 {
    fn from(rating: Rating) -> Self {
        Self::from(rating.0) / 10.0
    }
}

impl FromStr for Rating {
    type Err = ParseRatingError;

    fn from_str(text: &str) -> Result<Self, ParseRatingError> {
        let (whole, tenth) = text.trim().split_once('.').unwrap_or((text.trim(), "0"));
        let tenths = format!("{whole}{tenth}")
            .parse()
            .ok()
            .filter(|_| tenth.len() == 1 && !whole.is_empty());
        tenths.map(Self).ok_or(ParseRatingError)
    }
}

/// A band of ratings with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Up to 1.5: hidden singles are enough.
    Easy,
    /// 1.7 to 2.8: naked singles and locked candidates.
    Medium,
    /// 3.0 to 4.4: pairs, triples, fish and wings.
    Hard,
    /// 4.5 to 6.9: uniqueness, quads and simple chains.
    Expert,
    /// From 7.0: long and forcing chains.
    Extreme,
}

named!(Level, "level");

impl Level {
    /// Every level, the easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The name on the command line, such as `hard`.
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }

    /// The name as a heading, such as `Hard`.
    pub const fn title(self) -> &'static str {
        ["Easy", "Medium", "Hard", "Expert", "Extreme"][self as usize]
    }

    /// The ratings of this level. The levels meet, so they take in values that the scale skips.
    pub const fn ratings(self) -> RangeInclusive<Rating> {
        let (lowest, highest) =
            [(0, 15), (16, 28), (29, 44), (45, 69), (70, u8::MAX)][self as usize];
        Rating(lowest)..=Rating(highest)
    }
}
