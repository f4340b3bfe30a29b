use crate::names::named;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8½ × 11 inches.
    Letter,
    /// 148 × 210 mm.
    A5,
}

named!(Paper, "paper size");

impl Paper {
    /// Every size.
    pub const ALL: &[Self] = &[Self::A4, Self::Letter, Self::A5];

    /// The name on the command line, such as `a4`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
            Self::A5 => "a5",
        }
    }

    /// The width and the height, in points.
    pub(super) const fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.276, 841.89),
            Self::Letter => (612.0, 792.0),
            Self::A5 => (419.528, 595.276),
        }
    }
}

/// How many puzzles share a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PerPage {
    /// One, across the page.
    One,
    /// One above the other.
    Two,
    /// Two rows of two.
    Four,
    /// Three rows of two.
    Six,
}

named!(PerPage, "number of puzzles to a page");

impl PerPage {
    /// Every choice.
    pub const ALL: &[Self] = &[Self::One, Self::Two, Self::Four, Self::Six];

    /// The name on the command line, such as `4`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::One => "1",
            Self::Two => "2",
            Self::Four => "4",
            Self::Six => "6",
        }
    }

    pub(super) const fn count(self) -> usize {
        match self {
            Self::One => 1,
            Self::Two => 2,
            Self::Four => 4,
            Self::Six => 6,
        }
    }
}

/// Whether answers are printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answers {
    /// On pages after the puzzles. A picture shows the puzzle.
    #[default]
    After,
    /// Not at all.
    None,
    /// In place of the puzzles.
    Only,
}

named!(Answers, "place for answers");

impl Answers {
    /// Every choice.
    pub const ALL: &[Self] = &[Self::After, Self::None, Self::Only];

    /// The name in a recipe, such as `after`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::After => "after",
            Self::None => "none",
            Self::Only => "only",
        }
    }
}
