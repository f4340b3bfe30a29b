//! The order in which the searches run, and how they share the time.
//!
//! Time is counted as work, not by the clock, so a puzzle always gives the same solution first.

use super::backtrack::Backtracker;
use super::derive;
use super::filter::Outcome;
use super::learn::Learner;
use super::network::Network;
use super::propagate::Propagator;
use super::tally::Tally;
use crate::variant::constraints::Constraints;
use crate::{Budget, Stopped};

/// Most puzzles end within this much work, which is less than deriving more constraints costs.
const FIRST_TRY: u64 = 2000;
/// The work of one turn, about half a millisecond.
const TURN: u64 = 3000;
/// The turns at which the backtracker starts afresh with what it has noticed.
const FRESH_STARTS: [u64; 3] = [4, 16, 64];
/// The learner keeps a nogood for each solution, so it leaves long counts to the backtracker.
const MOST_LEARNT_SOLUTIONS: u64 = 5000;

/// After `turns` turns it gives up, as if time had run out.
pub fn search<const W: usize>(
    constraints: Constraints,
    limit: u64,
    turns: u64,
    budget: &Budget,
) -> Result<Tally, Stopped> {
    let mut network = Network::<W>::new(constraints);
    let none = Tally::new(limit);
    let Ok(mut first) = Backtracker::new(&network, none.clone()) else { return Ok(none) };
    if first.advance(FIRST_TRY) {
        return Ok(first.tally);
    }
    if strengthen(&mut network, budget).is_err() {
        return Ok(none);
    }
    match (Backtracker::new(&network, none.clone()), Learner::new(&network, none.clone())) {
        (Ok(backtracker), Ok(learner)) => race(backtracker, learner, network.size, turns, budget),
        _ => Ok(none),
    }
}

/// Adds the constraints that follow from the stated ones, or as many as `budget` has time for.
pub fn strengthen<const W: usize>(network: &mut Network<W>, budget: &Budget) -> Outcome {
    let mut propagator = Propagator::start(network, ())?;
    propagator.run()?;
    let board = propagator.board;
    derive::add_leftovers(network);
    derive::add_sums(network, &board, budget);
    Ok(())
}

/// Each search is a hundred times faster than the other on some puzzles, so they take turns.
fn race<const W: usize>(
    mut backtracker: Backtracker<W>,
    mut learner: Learner<W>,
    size: usize,
    turns: u64,
    budget: &Budget,
) -> Result<Tally, Stopped> {
    for turn in 1..=turns {
        budget.check()?;
        if FRESH_STARTS.contains(&turn) {
            backtracker.reconsider();
        }
        if backtracker.advance(TURN) {
            return Ok(backtracker.tally);
        }
        let (counted, learnt) = (backtracker.tally.count, learner.tally.count);
        let is_in_the_race = learnt < MOST_LEARNT_SOLUTIONS && counted < 2 * learnt + 100;
        if is_in_the_race && learner.advance(learners_turn(size, backtracker.sum_share())) {
            return Ok(learner.tally);
        }
    }
    Err(Stopped::TimeLimit)
}

/// A large grid needs learning. A failed sum teaches little, as all its cells are to blame.
fn learners_turn(size: usize, sum_share: f32) -> u64 {
    match size {
        17.. => 16 * TURN,
        _ if sum_share > 0.25 => TURN / 8,
        _ => TURN,
    }
}
