//! The techniques: a row for each, in the order that a person would try them.

use super::search::Finder;
use super::{chain, deadly, forcing, pattern};
use crate::names::named;

macro_rules! techniques {
    ($($Variant:ident, $name:literal, $title:literal, $finder:expr, $summary:literal;)*) => {
        /// A kind of deduction.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $summary] $Variant,)*
        }

        impl Technique {
            /// Every technique, the easiest for a person first. Hints try all but the direct ones, in
            /// this order, which may change between versions.
            pub const ALL: &[Self] = &[$(Self::$Variant),*];

            /// The name on the command line and in JSON, such as `x-wing`.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$Variant => $name),* }
            }

            /// The name as a heading, such as `X-Wing`.
            pub const fn title(self) -> &'static str {
                match self { $(Self::$Variant => $title),* }
            }

            /// The idea in a sentence.
            pub const fn summary(self) -> &'static str {
                match self { $(Self::$Variant => $summary),* }
            }

            pub(super) fn finder(self) -> Finder {
                match self { $(Self::$Variant => $finder),* }
            }
        }
    };
}

techniques! {
    FullHouse, "full-house", "Full House", pattern::full_house,
        "The last empty cell of a house takes the missing digit.";
    HiddenSingle, "hidden-single", "Hidden Single", pattern::hidden_single,
        "A digit has only one place left in a house.";
    NakedSingle, "naked-single", "Naked Single", pattern::naked_single,
        "A cell has only one candidate left.";
    Pointing, "pointing", "Pointing", pattern::pointing,
        "A box has a digit in one line only, so the rest of that line loses it.";
    Claiming, "claiming", "Claiming", pattern::claiming,
        "A line has a digit in one box only, so the rest of that box loses it.";
    DirectPointing, "direct-pointing", "Direct Pointing", pattern::direct_pointing,
        "Pointing that leaves a hidden single at once.";
    DirectClaiming, "direct-claiming", "Direct Claiming", pattern::direct_claiming,
        "Claiming that leaves a hidden single at once.";
    NakedPair, "naked-pair", "Naked Pair", pattern::naked_set::<2>,
        "Two cells of a house hold only two digits, so its other cells lose them.";
    HiddenPair, "hidden-pair", "Hidden Pair", pattern::hidden_set::<2>,
        "Two digits fit only two cells of a house, so those cells hold nothing else.";
    DirectHiddenPair, "direct-hidden-pair", "Direct Hidden Pair", pattern::direct_hidden_set::<2>,
        "A hidden pair that leaves a hidden single in its house.";
    NakedTriple, "naked-triple", "Naked Triple", pattern::naked_set::<3>,
        "Three cells of a house hold only three digits, so its other cells lose them.";
    HiddenTriple, "hidden-triple", "Hidden Triple", pattern::hidden_set::<3>,
        "Three digits fit only three cells of a house, so those cells hold nothing else.";
    DirectHiddenTriple, "direct-hidden-triple", "Direct Hidden Triple", pattern::direct_hidden_set::<3>,
        "A hidden triple that leaves a hidden single in its house.";
    XWing, "x-wing", "X-Wing", pattern::fish::<2>,
        "Two lines have a digit only in the same two crossing lines, which lose it elsewhere.";
    NakedQuad, "naked-quad", "Naked Quad", pattern::naked_set::<4>,
        "Four cells of a house hold only four digits, so its other cells lose them.";
    Skyscraper, "skyscraper", "Skyscraper", chain::skyscraper,
        "Two parallel lines have two places each for a digit, and one of each is in the same crossing line.";
    TwoStringKite, "two-string-kite", "Two-String Kite", chain::two_string_kite,
        "A row and a column have two places each for a digit, and meet in a box.";
    XyWing, "xy-wing", "XY-Wing", pattern::xy_wing,
        "Either digit of a two-candidate cell forces the same digit into one of two others.";
    UniqueRectangle, "unique-rectangle", "Unique Rectangle", deadly::unique_rectangle,
        "Four cells in two boxes cannot all come down to the same two digits.";
    Swordfish, "swordfish", "Swordfish", pattern::fish::<3>,
        "An X-Wing on three lines.";
    XyzWing, "xyz-wing", "XYZ-Wing", pattern::xyz_wing,
        "An XY-Wing whose middle cell can hold the forced digit too.";
    RemotePair, "remote-pair", "Remote Pair", chain::remote_pair,
        "Cells with the same two candidates alternate along a chain.";
    WWing, "w-wing", "W-Wing", chain::w_wing,
        "Two cells with the same two candidates are tied by a digit with two places.";
    EmptyRectangle, "empty-rectangle", "Empty Rectangle", chain::empty_rectangle,
        "A box has a digit only in one row and one column, and a line elsewhere has two places for it.";
    HiddenQuad, "hidden-quad", "Hidden Quad", pattern::hidden_set::<4>,
        "Four digits fit only four cells of a house, so those cells hold nothing else.";
    Bug, "bug", "BUG", deadly::bug,
        "The open cells cannot all come down to two candidates, with each digit twice in a house.";
    HiddenRectangle, "hidden-rectangle", "Hidden Rectangle", deadly::hidden_rectangle,
        "A unique rectangle that shows through a digit's places, not through its cells' candidates.";
    FinnedXWing, "finned-x-wing", "Finned X-Wing", pattern::finned_fish::<2>,
        "An X-Wing but for extra places in one box; it still works within that box.";
    Jellyfish, "jellyfish", "Jellyfish", pattern::fish::<4>,
        "An X-Wing on four lines.";
    SimpleColouring, "simple-colouring", "Simple Colouring", chain::simple_colouring,
        "A digit's pairs of places split its cells into two colours, of which one is true.";
    FinnedSwordfish, "finned-swordfish", "Finned Swordfish", pattern::finned_fish::<3>,
        "A Swordfish but for extra places in one box.";
    FinnedJellyfish, "finned-jellyfish", "Finned Jellyfish", pattern::finned_fish::<4>,
        "A Jellyfish but for extra places in one box.";
    XChain, "x-chain", "X-Chain", chain::x_chain,
        "A chain through one digit's places shows that one of its ends holds the digit.";
    UniqueLoop, "unique-loop", "Unique Loop", deadly::unique_loop,
        "A unique rectangle with six or more cells.";
    XyChain, "xy-chain", "XY-Chain", chain::xy_chain,
        "A chain through two-candidate cells shows that one of its ends holds a digit.";
    AlsXz, "als-xz", "ALS-XZ", pattern::als_xz,
        "Two groups of cells, each with one digit to spare, share a digit that only one can have.";
    Aic, "aic", "Alternating Inference Chain", chain::aic,
        "A chain through cells, places and groups shows that one of its ends is true.";
    AlignedPairExclusion, "aligned-pair-exclusion", "Aligned Pair Exclusion", pattern::aligned_exclusion::<2>,
        "Every way to fill two cells with a certain digit would leave another cell empty.";
    AlignedTripletExclusion, "aligned-triplet-exclusion", "Aligned Triplet Exclusion", pattern::aligned_exclusion::<3>,
        "Every way to fill three cells with a certain digit would leave another cell empty.";
    Nishio, "nishio", "Nishio", forcing::nishio,
        "Following one digit alone from a supposition ends in a contradiction.";
    ForcingChain, "forcing-chain", "Forcing Chain", forcing::multiple,
        "Every candidate of a cell, or place in a house, leads to the same result.";
    DynamicForcingChain, "dynamic-forcing-chain", "Dynamic Forcing Chain", forcing::dynamic,
        "A forcing chain that builds on its own earlier removals.";
    NestedForcingChain, "nested-forcing-chain", "Nested Forcing Chain", forcing::nested,
        "A dynamic forcing chain with patterns or further chains inside it.";
}

named!(Technique, "technique");

impl Technique {
    /// Whether it is sound only in a puzzle that has one solution.
    pub const fn assumes_uniqueness(self) -> bool {
        matches!(self, Self::UniqueRectangle | Self::HiddenRectangle | Self::UniqueLoop | Self::Bug)
    }

    /// Whether a puzzle that needs it, and nothing harder, can be generated within seconds.
    pub const fn is_quick_to_generate(self) -> bool {
        let is_rare = matches!(self, Self::HiddenQuad | Self::Jellyfish);
        !self.is_direct() && !is_rare && self.rank() <= Self::Aic.rank()
    }

    /// Whether only ratings use it. Hints give a direct technique as its two steps.
    pub(crate) const fn is_direct(self) -> bool {
        matches!(
            self,
            Self::DirectPointing
                | Self::DirectClaiming
                | Self::DirectHiddenPair
                | Self::DirectHiddenTriple
        )
    }

    /// The place in [`Technique::ALL`].
    pub(crate) const fn rank(self) -> usize {
        self as usize
    }
}
