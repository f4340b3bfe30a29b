//! The techniques that only variants have: a file for each family.

// Each imports only those before it.
mod board;

mod cases;
mod common_peer;
mod leftovers;
mod marked;
mod partner;
mod rising;
mod sets;
mod sum;
mod ways;

mod look;

mod crowd;
mod links;
mod trail;

mod chain;
mod contradiction;

pub(super) use board::RuleBoard;
pub(super) use cases::clue_cases;
pub(super) use chain::rule_chain;
pub(super) use common_peer::common_peer;
pub(super) use contradiction::contradiction;
pub(super) use crowd::crowded_clues;
pub(super) use leftovers::leftovers;
pub(super) use marked::marked_cell;
pub(super) use partner::no_partner;
pub(super) use rising::rising_digits;
pub(super) use sets::{cage_combinations, renban_runs};
pub(super) use sum::{added_sums, bounds, last_cell, rule_of_45};
pub(super) use ways::{innie_outie_difference, innies_and_outies, needed_digit, ways_to_fill};
