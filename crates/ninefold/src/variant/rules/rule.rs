use serde::{Deserialize, Serialize};

use super::meaning::Meaning;
use super::repair::Repair;
use crate::Notation;
use crate::variant::cell::Cell;
use crate::variant::constraints::{Constraints, Mark};
use crate::variant::decoration::Decoration;
use crate::variant::invalid::Invalid;
use crate::variant::layout::Layout;

macro_rules! rules {
    ($($file:ident::$Kind:ident,)*) => {
        /// Any rule. Each converts into this with `.into()`.
        #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Rule {
            $(#[doc = concat!("See [`", stringify!($Kind), "`](super::", stringify!($Kind), ").")]
            $Kind(super::$file::$Kind),)*
        }

        $(impl From<super::$file::$Kind> for Rule {
            fn from(rule: super::$file::$Kind) -> Self {
                Self::$Kind(rule)
            }
        })*

        impl Rule {
            fn meaning(&self) -> &dyn Meaning {
                match self {
                    $(Self::$Kind(rule) => rule,)*
                }
            }

            pub(in crate::variant) fn rewrites(&self, layout: &Layout) -> Vec<(Repair, Self)> {
                match self {
                    $(Self::$Kind(rule) => {
                        let rewrites = rule.rewrites(layout).into_iter();
                        rewrites.map(|(repair, rule)| (repair, rule.into())).collect()
                    })*
                }
            }
        }
    };
}

rules! {
    anti_king::AntiKing,
    anti_knight::AntiKnight,
    arrow::Arrow,
    between::Between,
    cage::Cage,
    clones::Clones,
    diagonal::Diagonal,
    disjoint::DisjointGroups,
    dot::Dot,
    double_arrow::DoubleArrow,
    extra_region::ExtraRegion,
    fortress::Fortress,
    greater_than::GreaterThan,
    indexer::Indexer,
    little_killer::LittleKiller,
    lockout::Lockout,
    nabner::Nabner,
    negative::Negative,
    palindrome::Palindrome,
    parity::Parity,
    pencil_marks::PencilMarks,
    quadruple::Quadruple,
    region_sum::RegionSum,
    renban::Renban,
    sandwich::Sandwich,
    skyscraper::Skyscraper,
    thermo::Thermo,
    thirds::Thirds,
    whisper::Whisper,
    x_sum::XSum,
    zipper::Zipper,
}

impl Rule {
    /// What it is called, such as `killer cage`.
    pub fn name(&self) -> &'static str {
        self.meaning().name()
    }

    /// The cells that it is drawn on or speaks of. A rule for the whole grid has none.
    pub fn cells(&self, layout: &Layout) -> Vec<Cell> {
        self.meaning().cells(layout)
    }

    /// Words that pick it out from the others, such as `the killer cage from r1c2 to r2c3`.
    pub fn label(&self, layout: &Layout) -> String {
        self.label_in(layout, Notation::RowColumn)
    }

    pub(crate) fn label_in(&self, layout: &Layout, notation: Notation) -> String {
        let (name, at) = (self.name(), |cell: Cell| cell.name(notation));
        match self.cells(layout)[..] {
            [] => format!("the {name}"),
            [only] => format!("the {name} at {}", at(only)),
            [first, second] => format!("the {name} at {} and {}", at(first), at(second)),
            [first, .., last] => format!("the {name} from {} to {}", at(first), at(last)),
        }
    }

    /// The rule for a player, in a sentence that fits every one of its kind.
    pub fn words(&self, layout: &Layout) -> String {
        self.meaning().words(layout)
    }

    pub(crate) fn decorations(&self, layout: &Layout) -> Vec<Decoration> {
        self.meaning().decorations(layout)
    }

    /// Checks that it fits the layout, and gives its number of cells.
    pub(crate) fn validate(&self, layout: &Layout) -> Result<usize, Invalid> {
        let (cells, size) = (self.cells(layout), layout.size());
        let checked = match cells.iter().find(|cell| !cell.is_within(size)) {
            Some(cell) => Err(format!("cells inside the grid, and not {cell}")),
            None if cells.len() > 625 => Err("up to 625 cells".into()),
            None => self.meaning().check(layout).map_err(String::from),
        };
        checked.map(|()| cells.len()).map_err(|expected| Invalid::new(self.label(layout), expected))
    }

    pub(in crate::variant) fn mark(&self) -> Option<([Cell; 2], Mark)> {
        self.meaning().mark()
    }

    pub(in crate::variant) fn constrain(&self, constraints: &mut Constraints) {
        self.meaning().constrain(constraints);
    }
}
