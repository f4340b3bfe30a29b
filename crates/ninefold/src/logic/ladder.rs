//! The ladder of the Sudoku Explainer scale. The teaching ladder is [`Technique::ALL`].

use super::board::ClassicBoard;
use super::search::Finder;
use super::technique::Technique::{self, *};
use super::{chain, deadly, finders};

/// A finder, and the rating in tenths of its cheapest step.
pub(super) struct Rung {
    pub rating: u8,
    find: Find,
}

enum Find {
    As(Technique),
    /// The scale's own form of a family, which differs from the one that hints teach.
    With(Finder<ClassicBoard>),
}

impl Rung {
    pub fn finder(&self) -> Finder<ClassicBoard> {
        match self.find {
            Find::As(technique) => finders::classic(technique),
            Find::With(finder) => finder,
        }
    }
}

const fn rung(rating: u8, technique: Technique) -> Rung {
    Rung { rating, find: Find::As(technique) }
}

const fn rung_with(rating: u8, finder: Finder<ClassicBoard>) -> Rung {
    Rung { rating, find: Find::With(finder) }
}

/// The rungs after hidden singles, up to the last whose order of use cannot change a rating.
pub(super) const PATTERNS: &[Rung] = &[
    rung(17, DirectPointing),
    rung(19, DirectClaiming),
    rung(20, DirectHiddenPair),
    rung(23, NakedSingle),
    rung(25, DirectHiddenTriple),
    rung(26, Pointing),
    rung(28, Claiming),
    rung(30, NakedPair),
    rung(32, XWing),
    rung(34, HiddenPair),
    rung(36, NakedTriple),
    rung(38, Swordfish),
    rung(40, HiddenTriple),
    rung(42, XyWing),
    rung(44, XyzWing),
];

/// The rest. Order beats price: a dear step of one rung is taken before the next rung is tried.
pub(super) const ADVANCED: &[Rung] = &[
    rung_with(45, deadly::rated_loops),
    rung(50, NakedQuad),
    rung(52, Jellyfish),
    rung(54, HiddenQuad),
    rung_with(56, deadly::rated_bug),
    rung(62, AlignedPairExclusion),
    rung_with(65, chain::rated),
    rung(75, AlignedTripletExclusion),
    rung(75, Nishio),
    rung(80, ForcingChain),
    rung(85, DynamicForcingChain),
    rung(90, NestedForcingChain),
];
