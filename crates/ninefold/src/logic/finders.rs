//! Each technique's finder, read from the one table.

use super::board::ClassicBoard;
use super::rule::RuleBoard;
use super::search::{Finder, GO_ON};
use super::technique::{Technique, table};
use super::{chain, deadly, forcing, pattern, rule};

/// The finder for one kind of board, given the technique's scope. Outside that it finds nothing.
macro_rules! finder {
    (classic, Variants, $finder:expr) => {
        |_, _| GO_ON
    };
    (classic, $scope:ident, $finder:expr) => {
        $finder
    };
    (variant, Variants, $finder:expr) => {
        $finder
    };
    (variant, Any, $finder:expr) => {
        |board, search| $finder(&board.cells, search)
    };
    (variant, $scope:ident, $finder:expr) => {
        |_, _| GO_ON
    };
}

macro_rules! finders {
    ($(
        $Variant:ident, $name:literal, $title:literal, $level:ident, $scope:ident($finder:expr),
        $orders:expr, $legend:ident, $summary:literal, $nudge:literal;
    )*) => {
        pub(super) fn classic(technique: Technique) -> Finder<ClassicBoard> {
            match technique {
                $(Technique::$Variant => finder!(classic, $scope, $finder),)*
            }
        }

        pub(super) fn variant(technique: Technique) -> Finder<RuleBoard> {
            match technique {
                $(Technique::$Variant => finder!(variant, $scope, $finder),)*
            }
        }
    };
}

table!(finders);
