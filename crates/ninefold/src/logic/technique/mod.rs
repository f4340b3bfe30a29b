//! What is known of each technique, read from the one table.

mod table;

use std::ops::RangeInclusive;

pub(super) use table::table;

use super::rating::Level::{self, *};
use crate::names::named;
use Orders::*;

/// Where a technique is used.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    /// For every size and rule.
    Any,
    /// For plain 9×9.
    Classic,
    /// Likewise, and only if the puzzle has one solution.
    Unique,
    /// Likewise, and only by ratings. Hints give it as two steps.
    Ratings,
    /// For plain 9×9, and only when asked for by name. Hints would never come to it, since an earlier
    /// technique finds the same.
    Asked,
    /// For all but plain 9×9.
    Variants,
}

/// How soon a classic puzzle that needs it, and nothing harder, is generated, and bounds on that
/// puzzle's rating in tenths. Hints and ratings differ in order and in breadth, so these are wide:
/// they take in every puzzle of the tests and of the corpus, with a margin.
#[derive(Clone, Copy)]
enum Orders {
    Quick(u8, u8),
    Rare(u8, u8),
    /// Hints all but never need it, so an order is for a puzzle whose rating, this, comes from it.
    Rated(u8),
    Never,
}

type Legend = [&'static str; 3];

const CLEARED: &str = "Loses the digit outside the pattern";
const NO_PLACE: &str = "Would have no place for a digit";

const SINGLE: Legend = ["The digit to place", "What rules out the rest", CLEARED];
const PATTERN: Legend = ["The pattern", "What stands against it", CLEARED];
const FIN: Legend = ["The pattern", "The fin", "Loses the digit where it sees the fin"];
const CASES: Legend = ["The digit in one case", "The digit in the other case", CLEARED];
const SHARED: Legend = ["Held in the line", "Held in the box", CLEARED];
const WING: Legend = ["At least one of these is true", "The digits that link the cells", CLEARED];
const GROUPS: Legend = ["One group", "The other group", CLEARED];
const CHAIN: Legend = ["True, as supposed or deduced", "False, as supposed or deduced", NO_PLACE];
const ALIGNED: Legend = ["The cells to fill", "A cell that would be left empty", CLEARED];
const DEADLY: Legend = ["The pattern to avoid", "The way out of it", CLEARED];
const CLUE: Legend = ["What the clue allows", "What limits it", NO_PLACE];
const SIDES: Legend = ["One side", "The other side", "The regions"];

struct Row {
    name: &'static str,
    title: &'static str,
    level: Level,
    scope: Scope,
    orders: Orders,
    legend: &'static Legend,
    summary: &'static str,
}

macro_rules! techniques {
    ($(
        $Variant:ident, $name:literal, $title:literal, $level:ident, $scope:ident($finder:expr),
        $orders:expr, $legend:ident, $summary:literal, $nudge:literal;
    )*) => {
        /// A kind of deduction.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $summary] $Variant,)*
        }

        impl Technique {
            /// Every technique, the easiest for a person first. Hints try those that suit the
            /// puzzle in this order, which may change between versions.
            pub const ALL: &[Self] = &[$(Self::$Variant),*];
        }

        /// These stand apart, so that a program that gives no hints leaves them out.
        const NUDGES: &[&str] = &[$($nudge),*];

        const ROWS: &[Row] = &[$(Row {
            name: $name,
            title: $title,
            level: $level,
            scope: Scope::$scope,
            orders: $orders,
            legend: &$legend,
            summary: $summary,
        }),*];
    };
}

table!(techniques);
named!(Technique, "technique");

impl Technique {
    const fn row(self) -> &'static Row {
        &ROWS[self.rank()]
    }

    /// The name on the command line and in JSON, such as `x-wing`.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The name as a heading, such as `X-Wing`.
    pub const fn title(self) -> &'static str {
        self.row().title
    }

    /// The idea in a sentence.
    pub const fn summary(self) -> &'static str {
        self.row().summary
    }

    pub(super) const fn nudge(self) -> &'static str {
        NUDGES[self.rank()]
    }

    /// What its diagrams mean by [`Role::Main`](super::Role::Main), by
    /// [`Role::Other`](super::Role::Other), and by a [cover](super::Diagram::covers).
    #[doc(hidden)]
    pub const fn legend(self) -> [&'static str; 3] {
        *self.row().legend
    }

    /// Whether it is sound only in a puzzle that has one solution.
    pub const fn assumes_uniqueness(self) -> bool {
        matches!(self.row().scope, Scope::Unique)
    }

    /// Whether a classic puzzle that needs it, and nothing harder, can be generated within seconds.
    pub const fn is_quick_to_generate(self) -> bool {
        matches!(self.row().orders, Quick(..))
    }

    /// The level of a variant whose hardest step this is.
    pub(crate) const fn level(self) -> Level {
        self.row().level
    }

    /// Bounds in tenths on the rating of a classic puzzle whose hardest hint this is, if any has.
    pub(crate) const fn ratings(self) -> Option<RangeInclusive<u8>> {
        match self.row().orders {
            Quick(lowest, highest) | Rare(lowest, highest) => Some(lowest..=highest),
            Rated(rating) => Some(rating..=rating),
            Never => None,
        }
    }

    /// Whether an order for it is met by the hardest step of the rating, not of the hints.
    pub(crate) const fn is_ordered_by_rating(self) -> bool {
        matches!(self.row().orders, Rated(_))
    }

    /// Whether only ratings use it. Hints give a direct technique as its two steps.
    pub(crate) const fn is_direct(self) -> bool {
        matches!(self.row().scope, Scope::Ratings)
    }

    /// Whether it has a finder for plain 9×9, or else for the other puzzles.
    pub(crate) const fn suits(self, is_classic: bool) -> bool {
        match self.row().scope {
            Scope::Any => true,
            Scope::Classic | Scope::Unique | Scope::Ratings | Scope::Asked => is_classic,
            Scope::Variants => !is_classic,
        }
    }

    /// The techniques that hints try, in order.
    pub(super) fn ladder(is_classic: bool) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |it| {
            it.suits(is_classic) && !it.is_direct() && it.row().scope != Scope::Asked
        })
    }

    /// The place in [`Technique::ALL`].
    pub(crate) const fn rank(self) -> usize {
        self as usize
    }
}
