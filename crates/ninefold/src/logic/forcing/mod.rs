//! Forcing chains: suppose a candidate true or false, and follow what that implies.
//!
//! A result stands if a supposition contradicts itself, or if each of some suppositions, of which
//! one must hold, leads to it.

mod conclude;
mod proof;
mod trail;

use super::search::{Flow, GO_ON, Search};
use crate::logic::board::ClassicBoard;
use crate::logic::technique::Technique;
use conclude::conclude;

/// How much a chain may use.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Reach {
    /// One digit, with its removals remembered.
    OneDigit,
    /// The links of the position as it stands.
    Static,
    /// Removals are remembered and make new links. At depth 1 a stalled chain also tries patterns;
    /// at 2, simple chains; at 3, static forcing chains; at 4 and on, dynamic ones of less depth.
    Dynamic { depth: u8 },
}

pub(super) fn nishio(board: &ClassicBoard, search: &mut Search) -> Flow {
    conclude(board, search, Reach::OneDigit, Technique::Nishio, 0)
}

pub(super) fn multiple(board: &ClassicBoard, search: &mut Search) -> Flow {
    conclude(board, search, Reach::Static, Technique::ForcingChain, 0)
}

pub(super) fn dynamic(board: &ClassicBoard, search: &mut Search) -> Flow {
    conclude(board, search, Reach::Dynamic { depth: 0 }, Technique::DynamicForcingChain, 0)
}

/// The chains of the least depth that has any. Each depth adds 0.5 to the rating. No known puzzle
/// needs more than the scale's five; the rest are there so that no puzzle can be left unsolved.
pub(super) fn nested(board: &ClassicBoard, search: &mut Search) -> Flow {
    for depth in 1..=20 {
        at_depth(board, search, depth)?;
        if !search.is_empty() {
            break;
        }
    }
    GO_ON
}

fn at_depth(board: &ClassicBoard, search: &mut Search, depth: u8) -> Flow {
    conclude(
        board,
        search,
        Reach::Dynamic { depth },
        Technique::NestedForcingChain,
        5 * (depth - 1),
    )
}
