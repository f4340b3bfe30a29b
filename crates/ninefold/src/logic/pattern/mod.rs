//! Techniques that are a fixed pattern of cells: a file for each family.

mod aligned;
mod almost_locked;
mod direct;
mod fish;
mod intersection;
mod set;
mod single;
mod wing;

pub(super) use aligned::aligned_exclusion;
pub(super) use almost_locked::{AlmostLocked, als_xz};
pub(super) use direct::{direct_claiming, direct_hidden_set, direct_pointing};
pub(super) use fish::{finned_fish, fish};
pub(super) use intersection::{claiming, locked_candidates, pointing};
pub(super) use set::{hidden_set, naked_set};
pub(super) use single::{full_house, hidden_single, naked_single};
pub(super) use wing::{xy_wing, xyz_wing};
