//! The search for solutions under any constraints. `docs/variant-solver.md` explains the method.
//!
//! Each file stands on those before it: `bits`, `board`, `links`, `filter`, `network`, `derive`,
//! `propagate`, the two searches `backtrack` and `learn`, and `stages`, which runs them.

mod backtrack;
pub mod bits;
mod board;
mod derive;
pub mod filter;
mod learn;
mod links;
mod network;
mod propagate;
mod scores;
mod stages;
mod tally;

#[cfg(test)]
mod tests;

pub use tally::Tally;

use super::constraints::{Constraints, Mask};
use crate::{Budget, Stopped};
use network::Network;
use propagate::Propagator;

/// Counts the solutions up to `limit`.
pub fn tally(constraints: Constraints, limit: u64, budget: &Budget) -> Result<Tally, Stopped> {
    tally_for(u64::MAX, constraints, limit, budget)
}

/// The same, but it also stops after so many `turns` of about half a millisecond. They are counted as
/// work, so it stops at the same point on any machine.
pub fn tally_for(
    turns: u64,
    constraints: Constraints,
    limit: u64,
    budget: &Budget,
) -> Result<Tally, Stopped> {
    // A set of cells takes as few words as the size allows.
    match constraints.size {
        ..=11 => stages::search::<2>(constraints, limit, turns, budget),
        12..=16 => stages::search::<4>(constraints, limit, turns, budget),
        _ => stages::search::<10>(constraints, limit, turns, budget),
    }
}

/// The candidates that deduction leaves, with no guess, unless it shows that there is no solution.
pub fn deduce(constraints: Constraints) -> Option<Vec<Mask>> {
    fn deduce<const W: usize>(constraints: Constraints) -> Option<Vec<Mask>> {
        let network = Network::<W>::new(constraints);
        let mut propagator = Propagator::start(&network, ()).ok()?;
        propagator.run().ok()?;
        Some((0..network.area()).map(|cell| propagator.board.mask(cell)).collect())
    }
    match constraints.size {
        ..=11 => deduce::<2>(constraints),
        _ => deduce::<10>(constraints),
    }
}
