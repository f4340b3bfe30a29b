//! The variants that can be ordered.

use std::collections::BTreeSet;

use crate::names::named;
use crate::variant::rules::{Dot, DotKind};
use crate::variant::{GridRule, Rule, Sudoku};

macro_rules! variants {
    ($($Variant:ident, $name:literal, $title:literal, [$($rule:pat)?], $summary:literal;)*) => {
        /// A kind of rule that [`AnyGenerator`](crate::AnyGenerator) makes puzzles with.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Variant {
            $(#[doc = $summary] $Variant,)*
        }

        impl Variant {
            /// Every variant.
            pub const ALL: &[Self] = &[$(Self::$Variant),*];

            /// The name on the command line, such as `little-killer`.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$Variant => $name),* }
            }

            /// The name as a heading, such as `Little Killer`.
            pub const fn title(self) -> &'static str {
                match self { $(Self::$Variant => $title),* }
            }

            /// Its rule in a line.
            pub const fn summary(self) -> &'static str {
                match self { $(Self::$Variant => $summary),* }
            }

            /// Whether `rule` is one that it brings. A jigsaw's regions are no rule, but its layout.
            pub(super) fn brings(self, rule: &Rule) -> bool {
                match (self, rule) {
                    $($((Self::$Variant, $rule) => true,)?)*
                    _ => false,
                }
            }
        }
    };
}

variants! {
    Killer, "killer", "Killer", [Rule::Cage(_)],
        "Digits in a cage differ, and add up to its number.";
    Jigsaw, "jigsaw", "Jigsaw", [],
        "Irregular regions take the place of the boxes.";
    Diagonal, "diagonal", "Diagonal", [Rule::Diagonal(_)],
        "Both long diagonals hold each digit once.";
    Windoku, "windoku", "Windoku", [Rule::ExtraRegion(_)],
        "Each shaded window holds each digit once.";
    AntiKnight, "anti-knight", "Anti-Knight", [Rule::AntiKnight(_)],
        "Cells a knight's move apart differ.";
    AntiKing, "anti-king", "Anti-King", [Rule::AntiKing(_)],
        "Cells that touch at a corner differ.";
    NonConsecutive, "non-consecutive", "Non-Consecutive", [Rule::Negative(_)],
        "Neighbours never differ by 1.";
    Thermo, "thermo", "Thermo", [Rule::Thermo(_)],
        "Digits rise from the bulb.";
    Arrow, "arrow", "Arrow", [Rule::Arrow(_)],
        "An arrow adds up to its circle.";
    Kropki, "kropki", "Kropki", [Rule::Dot(Dot { kind: DotKind::Difference(_) | DotKind::Ratio(_), .. })],
        "A white dot means one apart, and a black dot double.";
    Xv, "xv", "XV", [Rule::Dot(Dot { kind: DotKind::X | DotKind::V, .. })],
        "A pair adds up to 10 at an X, and to 5 at a V.";
    OddEven, "odd-even", "Odd-Even", [Rule::Parity(_)],
        "Circles are odd, and squares are even.";
    GreaterThan, "greater-than", "Greater Than", [Rule::GreaterThan(_)],
        "Each sign points at the smaller digit.";
    Sandwich, "sandwich", "Sandwich", [Rule::Sandwich(_)],
        "A clue is the sum between the lowest and the highest digit.";
    LittleKiller, "little-killer", "Little Killer", [Rule::LittleKiller(_)],
        "A clue is the sum of the diagonal that it points along.";
    Whispers, "whispers", "Whispers", [Rule::Whisper(_)],
        "Neighbours on a green line lie half the digits apart, or more.";
    Renban, "renban", "Renban", [Rule::Renban(_)],
        "A purple line holds a run of digits, in any order.";
}

named!(Variant, "variant");

impl Variant {
    /// Whether it can be ordered at this size.
    pub const fn fits(self, size: u8) -> bool {
        match self {
            // A 4×4 has one window, and no puzzle with symmetry needs that.
            Self::Windoku => matches!(size, 9 | 16),
            // No 4×4 grid keeps these.
            Self::AntiKing | Self::NonConsecutive => matches!(size, 5..=16),
            _ => matches!(size, 4..=16),
        }
    }

    /// The variants whose rules `sudoku` has, or `None` if it has some other rule too.
    #[doc(hidden)]
    pub fn all_in(sudoku: &Sudoku) -> Option<Vec<Self>> {
        let of_rule = |rule| Self::ALL.iter().copied().find(|variant| variant.brings(rule));
        let mut all: BTreeSet<_> = sudoku.rules().iter().map(of_rule).collect::<Option<_>>()?;
        all.extend(sudoku.layout().box_shape().is_none().then_some(Self::Jigsaw));
        Some(all.into_iter().collect())
    }

    /// Its rule, if that is for the whole grid, and so must hold before there is a solution to draw on.
    pub(super) const fn grid_rule(self) -> Option<GridRule> {
        match self {
            Self::Diagonal => Some(GridRule::Diagonal),
            Self::Windoku => Some(GridRule::Windoku),
            Self::AntiKnight => Some(GridRule::AntiKnight),
            Self::AntiKing => Some(GridRule::AntiKing),
            Self::NonConsecutive => Some(GridRule::NonConsecutive),
            _ => None,
        }
    }
}
