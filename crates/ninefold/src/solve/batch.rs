//! The search in lanes: for many grids, or for the many solutions of one.
//!
//! A round sweeps until enough lanes have news, and then serves them all. A lane cannot recurse by
//! itself, so the other side of each guess waits on a stack.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use fearless_simd_macros::simd;

use super::boxes::{Boxes, Layout, box_of_lane};
use super::guess::Guess;
use super::lanes::{Lanes, Outcome};
use super::position::Position;
use super::search::{Tally, search, start_count};
use super::vector::cell_index;
use crate::board::bits;
use crate::{Budget, Grid, Stopped};

/// Where lanes get their positions from, and what becomes of those.
trait Work<S: Simd> {
    /// The position for a lane that has finished with its last.
    fn next(&mut self, simd: S, lane: usize) -> Option<&Position>;

    /// A place for the other side of a lane's guess.
    fn defer(&mut self, lane: usize) -> &mut Position;

    fn count(&mut self, lane: usize, solution: impl FnOnce() -> Grid);
}

/// Slots are reused, since clearing one would cost as much as filling it.
#[derive(Default)]
struct Stack {
    slots: Vec<Position>,
    depth: usize,
}

impl Stack {
    #[inline(always)]
    fn push(&mut self) -> &mut Position {
        if self.depth == self.slots.len() {
            self.slots.push(Position::EMPTY);
        }
        self.depth += 1;
        &mut self.slots[self.depth - 1]
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<&Position> {
        self.depth = self.depth.checked_sub(1)?;
        Some(&self.slots[self.depth])
    }
}

/// A grid for each lane. Each makes the same guesses as the recursive search, in the same order, so
/// that search can take over at any point.
struct ManyGrids<'a> {
    grids: &'a [&'a Grid],
    tallies: Vec<Tally>,
    /// How many grids have been given a lane.
    started: usize,
    /// For each lane, which grid it has and what is left of it.
    jobs: Vec<(usize, Stack)>,
    fresh: Position,
}

impl<S: Simd> Work<S> for ManyGrids<'_> {
    #[inline(always)]
    fn next(&mut self, simd: S, lane: usize) -> Option<&Position> {
        let (index, stack) = &mut self.jobs[lane];
        if stack.depth > 0 && !self.tallies[*index].is_complete() {
            return stack.pop();
        }
        stack.depth = 0;
        self.fresh.set_to_grid(simd, self.grids.get(self.started)?);
        *index = self.started;
        self.started += 1;
        Some(&self.fresh)
    }

    #[inline(always)]
    fn defer(&mut self, lane: usize) -> &mut Position {
        self.jobs[lane].1.push()
    }

    #[inline(always)]
    fn count(&mut self, lane: usize, solution: impl FnOnce() -> Grid) {
        self.tallies[self.jobs[lane].0].add(solution);
    }
}

/// Counts the solutions of each grid up to `limit`, with the instruction set `level`.
pub(super) fn tally_each(level: Level, grids: &[&Grid], limit: u64) -> Vec<Tally> {
    let tallies = vec![Tally::new(limit); grids.len()];
    let mut work =
        ManyGrids { grids, tallies, started: 0, jobs: Vec::new(), fresh: Position::EMPTY };
    if limit > 0 {
        dispatch!(level, simd => search_each(simd, &mut work));
    }
    work.tallies
}

#[simd]
fn search_each<S: Simd>(simd: S, work: &mut ManyGrids) {
    work.jobs.resize_with(Lanes::<S>::COUNT, Default::default);
    let mut lanes = Lanes::new(simd);
    let mut busy = refill(simd, &mut lanes, work, all_lanes::<S>());
    // With fewer puzzles than this in hand, one at a time is faster.
    while busy.count_ones() as usize > Lanes::<S>::COUNT.ilog2() as usize {
        busy = round(simd, &mut lanes, work, busy);
    }
    for lane in bits(busy) {
        let (index, stack) = &mut work.jobs[lane];
        lanes.store(lane, stack.push());
        while let Some(position) = stack.pop() {
            search(simd, &mut Boxes::load(simd, &position.into()), &mut work.tallies[*index]);
        }
    }
}

/// One grid for all lanes. The order of its solutions depends on their number, so it only counts.
struct OneGrid {
    stack: Stack,
    found: u64,
}

impl<S: Simd> Work<S> for OneGrid {
    #[inline(always)]
    fn next(&mut self, _: S, _: usize) -> Option<&Position> {
        self.stack.pop()
    }

    #[inline(always)]
    fn defer(&mut self, _: usize) -> &mut Position {
        self.stack.push()
    }

    #[inline(always)]
    fn count(&mut self, _: usize, _: impl FnOnce() -> Grid) {
        self.found += 1;
    }
}

/// Counts the solutions of `start` up to `limit`, with the instruction set `level`.
pub(super) fn count(
    level: Level,
    start: &Layout,
    limit: u64,
    budget: &Budget,
) -> Result<u64, Stopped> {
    let (found, left) = dispatch!(level, simd => start_count(simd, start, limit));
    if left.is_empty() {
        return Ok(found);
    }
    let stack = Stack { depth: left.len(), slots: left.into_iter().map(Position::from).collect() };
    dispatch!(level, simd => count_together(simd, OneGrid { stack, found }, limit, budget))
}

#[simd]
fn count_together<S: Simd>(
    simd: S,
    mut work: OneGrid,
    limit: u64,
    budget: &Budget,
) -> Result<u64, Stopped> {
    let (mut lanes, mut busy) = (Lanes::new(simd), 0);
    for rounds in 0_u64.. {
        busy |= refill(simd, &mut lanes, &mut work, all_lanes::<S>() & !busy);
        if busy == 0 || work.found >= limit {
            break;
        } else if rounds.is_multiple_of(1024) {
            budget.check()?;
        }
        busy = round(simd, &mut lanes, &mut work, busy);
    }
    Ok(work.found.min(limit))
}

const fn all_lanes<S: Simd>() -> u32 {
    u32::MAX >> (32 - Lanes::<S>::COUNT)
}

/// Gives each of the `idle` lanes its next position, and returns those that got one.
#[inline(always)]
fn refill<S: Simd>(simd: S, lanes: &mut Lanes<S>, work: &mut impl Work<S>, mut idle: u32) -> u32 {
    for lane in bits(idle) {
        match work.next(simd, lane) {
            Some(position) => lanes.load(lane, position),
            None => idle ^= 1 << lane,
        }
    }
    idle
}

/// Takes the `busy` lanes a step on, and returns those that still are. Between rounds the cells are turned.
#[simd]
fn round<S: Simd, W: Work<S>>(simd: S, lanes: &mut Lanes<S>, work: &mut W, busy: u32) -> u32 {
    let (Outcome { broken, solved, stalled }, keys) = deduce(simd, lanes, busy);
    let mut solution = Position::EMPTY;
    for lane in bits(solved & busy) {
        work.count(
            lane,
            #[inline(always)]
            || {
                lanes.store(lane, &mut solution);
                solution.digits(simd)
            },
        );
    }
    for lane in bits(stalled & busy) {
        let other = work.defer(lane);
        lanes.store(lane, other);
        let guess = Guess::of_key(keys[lane]).unwrap_or_else(|| guess_without_pairs(simd, other));
        let (square, place) = (box_of_lane(guess.lane), guess.place);
        let cell = &mut other.0[cell_index(square, place)];
        let digit = 1 << (*cell & guess.among).trailing_zeros();
        *cell ^= digit;
        lanes.place(lane, square, place, digit);
    }
    let ended = (broken | solved) & busy;
    busy & !ended | refill(simd, lanes, work, ended)
}

#[simd]
fn deduce<S: Simd>(simd: S, lanes: &mut Lanes<S>, busy: u32) -> (Outcome, S::u16s) {
    lanes.turn();
    lanes.refresh();
    let mut outcome = loop {
        let outcome = lanes.sweep(simd);
        // Serving the lanes costs about three sweeps, however few they are.
        let sweeping = busy & !(outcome.broken | outcome.solved | outcome.stalled);
        if 8 * sweeping.count_ones() <= 3 * busy.count_ones() {
            break outcome;
        }
    };
    let keys = match outcome.stalled & busy {
        0 => S::u16s::splat(simd, 0),
        _ => lanes.choose(simd, &mut outcome),
    };
    lanes.turn();
    (outcome, keys)
}

#[simd]
fn guess_without_pairs<S: Simd>(simd: S, position: &Position) -> Guess {
    Boxes::load(simd, &Layout::from(position)).guess_without_pairs(simd)
}
