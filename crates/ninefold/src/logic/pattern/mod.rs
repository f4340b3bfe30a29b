//! Techniques that are a fixed pattern of cells: a file for each family.

// Each imports only those before it.
mod aligned;
mod almost_locked;
mod bent_set;
mod intersection;
mod placings;
mod set;
mod single;
mod wing;

mod blossom;
mod direct;
mod fish;
mod template;

mod mixed_fish;

pub(super) use aligned::aligned_exclusion;
pub(super) use almost_locked::{AlmostLocked, als_xz};
pub(super) use bent_set::{sue_de_coq, wxyz_wing};
pub(super) use blossom::death_blossom;
pub(super) use direct::{direct_claiming, direct_hidden_set, direct_pointing};
pub(super) use fish::{finned_fish, fish};
pub(super) use intersection::{claiming, locked_candidates, pointing};
pub(super) use mixed_fish::{franken_fish, mutant_fish};
pub(super) use set::{hidden_set, locked_set, naked_set};
pub(super) use single::{full_house, hidden_single, naked_single};
pub(super) use template::template;
pub(super) use wing::{xy_wing, xyz_wing};
