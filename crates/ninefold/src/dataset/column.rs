//! The columns that can be added, and what they hold.

use std::fmt;

use crate::logic::Rating;
use crate::names::named;

/// A fact about a puzzle. Those that only a plain 9×9 has are empty for any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Column {
    /// The one solution, as a line.
    Solution,
    /// The number of solutions, up to [`Column::MOST_SOLUTIONS`].
    Solutions,
    /// The number of givens.
    Givens,
    /// The [rating](crate::logic::rate) of a plain 9×9.
    Rating,
    /// Its [pearl rating](crate::logic::Opening).
    Ep,
    /// Its [diamond rating](crate::logic::Opening).
    Ed,
    /// The level.
    Level,
    /// The hardest technique.
    Technique,
    /// The techniques that the hints use, the easiest first.
    Techniques,
    /// The [minlex form](crate::Grid::minlex) of a plain 9×9.
    Minlex,
    /// Whether every given is needed.
    Minimal,
    /// The symmetries of the pattern of givens, or `none`.
    Symmetries,
    /// The [size of the smallest backdoor](crate::logic::backdoor_size) of a plain 9×9.
    Backdoor,
}

named!(Column, "column");

impl Column {
    /// Every column.
    pub const ALL: &[Self] = &[
        Self::Solution,
        Self::Solutions,
        Self::Givens,
        Self::Rating,
        Self::Ep,
        Self::Ed,
        Self::Level,
        Self::Technique,
        Self::Techniques,
        Self::Minlex,
        Self::Minimal,
        Self::Symmetries,
        Self::Backdoor,
    ];

    /// Solutions are counted up to here.
    pub const MOST_SOLUTIONS: u64 = 1_000_000;

    /// The name in a header and on the command line, such as `solution`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Solution => "solution",
            Self::Solutions => "solutions",
            Self::Givens => "givens",
            Self::Rating => "rating",
            Self::Ep => "ep",
            Self::Ed => "ed",
            Self::Level => "level",
            Self::Technique => "technique",
            Self::Techniques => "techniques",
            Self::Minlex => "minlex",
            Self::Minimal => "minimal",
            Self::Symmetries => "symmetries",
            Self::Backdoor => "backdoor",
        }
    }

    /// Whether only a puzzle with one solution has it.
    pub(super) const fn needs_solution(self) -> bool {
        !matches!(self, Self::Solutions | Self::Givens | Self::Minlex | Self::Symmetries)
    }
}

/// What a [`Column`] holds for one puzzle. It displays as in CSV.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// The puzzle has no such fact, or a problem stood in the way.
    Empty,
    /// A grid.
    Line(String),
    /// A count.
    Number(u64),
    /// A rating.
    Rating(Rating),
    /// Yes or no.
    Flag(bool),
    /// A level or a technique.
    Name(&'static str),
    /// Techniques or symmetries.
    Names(Vec<&'static str>),
}

impl Value {
    pub(super) fn to_json(&self) -> serde_json::Value {
        match *self {
            Self::Empty => ().into(),
            Self::Line(ref line) => line.as_str().into(),
            Self::Number(number) => number.into(),
            Self::Rating(rating) => f64::from(rating).into(),
            Self::Flag(flag) => flag.into(),
            Self::Name(name) => name.into(),
            Self::Names(ref names) => names.as_slice().into(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Line(line) => f.write_str(line),
            Self::Number(number) => number.fmt(f),
            Self::Rating(rating) => rating.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
            Self::Name(name) => f.write_str(name),
            Self::Names(names) => f.write_str(&names.join(" ")),
        }
    }
}
