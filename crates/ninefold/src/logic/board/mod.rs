//! The position that finders search. A technique is written once, over [`Board`], and the compiler
//! makes a fast copy of it for classic 9×9.

// Each imports only those before it.
mod area;
mod map;
mod view;

pub(super) mod classic;
mod variant;

pub(super) use area::{Area, Cells, Node};
pub(super) use classic::ClassicBoard;
pub(super) use map::{House, Map, Origin, Spots};
pub(super) use variant::VariantBoard;
pub(super) use view::{Board, CellOf, count};

pub(super) use crate::board::bits;
