use serde::{Deserialize, Serialize};

use super::meaning::{Meaning, require};
use super::repair::Repair;
use crate::variant::cell::Cell;
use crate::variant::constraints::{Constraints, Mark};
use crate::variant::decoration::{Decoration, Sign};
use crate::variant::layout::Layout;

/// What a [`Dot`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DotKind {
    /// A white dot: the digits differ by this, usually 1.
    Difference(u8),
    /// A black dot: one is this many times the other, usually 2.
    Ratio(u8),
    /// They add up to 10.
    X,
    /// They add up to 5.
    V,
}

/// A mark on the edge between two cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dot {
    /// The two cells.
    pub cells: [Cell; 2],
    /// What it says of their digits.
    pub kind: DotKind,
}

impl Meaning for Dot {
    fn name(&self) -> &'static str {
        match self.kind {
            DotKind::Difference(_) => "white dot",
            DotKind::Ratio(_) => "black dot",
            DotKind::X => "X",
            DotKind::V => "V",
        }
    }

    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.cells.into()
    }

    fn check(&self, _: &Layout) -> Result<(), &'static str> {
        require(self.cells[0].touches(self.cells[1]), "two cells that share an edge")
    }

    fn mark(&self) -> Option<([Cell; 2], Mark)> {
        Some((self.cells, self.kind.mark()))
    }

    fn constrain(&self, constraints: &mut Constraints) {
        constraints.relate([self.cells], |a, b| self.kind.holds(a, b));
    }

    fn rewrites(&self, _: &Layout) -> Vec<(Repair, Self)> {
        let kind = match self.kind {
            DotKind::Difference(_) => DotKind::Ratio(2),
            DotKind::Ratio(_) => DotKind::Difference(1),
            DotKind::X => DotKind::V,
            DotKind::V => DotKind::X,
        };
        let other = Self { kind, ..*self };
        vec![(Repair::Kind(other.name()), other)]
    }

    fn decorations(&self, _: &Layout) -> Vec<Decoration> {
        let dot = |is_black, number: u8, usual| Sign::Dot {
            is_black,
            number: (number != usual).then_some(number),
        };
        let sign = match self.kind {
            DotKind::Difference(by) => dot(false, by, 1),
            DotKind::Ratio(times) => dot(true, times, 2),
            DotKind::X => Sign::Letter('X'),
            DotKind::V => Sign::Letter('V'),
        };
        vec![Decoration::Sign { cells: self.cells, sign }]
    }

    fn words(&self, _: &Layout) -> String {
        match self.kind {
            DotKind::Difference(1) => "Digits joined by a white dot are consecutive.",
            DotKind::Difference(_) => {
                "Digits joined by a white dot with a number differ by that number."
            }
            DotKind::Ratio(2) => "Of digits joined by a black dot, one is twice the other.",
            DotKind::Ratio(_) => {
                "Of digits joined by a black dot with a number, one is that many times the other."
            }
            DotKind::X => "Digits joined by an X add up to 10.",
            DotKind::V => "Digits joined by a V add up to 5.",
        }
        .into()
    }
}

impl DotKind {
    pub(crate) fn holds(self, a: u8, b: u8) -> bool {
        match self {
            Self::Difference(by) => a.abs_diff(b) == by,
            Self::Ratio(times) => a.min(b).checked_mul(times) == Some(a.max(b)),
            Self::X => a + b == 10,
            Self::V => a + b == 5,
        }
    }

    pub(super) fn mark(self) -> Mark {
        match self {
            Self::Difference(_) | Self::Ratio(_) => Mark::Kropki,
            Self::X | Self::V => Mark::Xv,
        }
    }
}
