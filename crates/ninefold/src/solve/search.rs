//! The recursive search: deduce, guess, and search both answers to the guess.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use fearless_simd_macros::simd;

use super::boxes::{Boxes, Layout};
use crate::Grid;

/// The solutions found so far.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub found: u64,
    limit: u64,
    /// Empty until one is found.
    pub first: Grid,
}

impl Tally {
    pub fn new(limit: u64) -> Self {
        Self { found: 0, limit, first: Grid::EMPTY }
    }

    /// Counts a solution. Only the first is worth the cost of spelling out.
    #[inline(always)]
    pub fn add(&mut self, solution: impl FnOnce() -> Grid) {
        if self.found == 0 {
            self.first = solution();
        }
        self.found += 1;
    }

    #[inline(always)]
    pub fn is_complete(&self) -> bool {
        self.found >= self.limit
    }

    pub fn solution(self) -> Option<Grid> {
        (self.found > 0).then_some(self.first)
    }
}

/// Counts the solutions of `start` up to `limit`, with the instruction set `level`.
pub(super) fn tally(level: Level, start: Layout, limit: u64) -> Tally {
    let mut tally = Tally::new(limit);
    dispatch!(level, simd => search(simd, &mut Boxes::load(simd, &start), &mut tally));
    tally
}

/// Each level fills a cell, so the recursion is at most 81 deep.
#[simd]
pub(super) fn search<S: Simd>(simd: S, position: &mut Boxes<S>, tally: &mut Tally) {
    while !tally.is_complete()
        && let Some(mut guessed) = advance(simd, position, tally)
    {
        search(simd, &mut guessed, tally);
    }
}

/// How many steps a count takes alone, before it is worth spreading over lanes.
const STEPS_ALONE: usize = 200;

/// The same search on a stack of its own, for a few steps. Returns the solutions so far, and the
/// positions that are left.
#[simd]
pub(super) fn start_count<S: Simd>(simd: S, start: &Layout, limit: u64) -> (u64, Vec<Layout>) {
    let (mut tally, mut pending) = (Tally::new(limit), vec![Boxes::load(simd, start)]);
    for _ in 0..STEPS_ALONE {
        if tally.is_complete() || !step(simd, &mut pending, &mut tally) {
            return (tally.found, Vec::new());
        }
    }
    (tally.found, pending.into_iter().map(Boxes::to_layout).collect())
}

/// The first two solutions, or as many as there are.
#[simd]
pub(super) fn first_two<S: Simd>(simd: S, start: &Layout) -> Vec<Grid> {
    let (mut solutions, mut pending) = (Vec::new(), vec![Boxes::load(simd, start)]);
    let mut tally = Tally::new(1);
    while solutions.len() < 2 && step(simd, &mut pending, &mut tally) {
        solutions.extend(std::mem::replace(&mut tally, Tally::new(1)).solution());
    }
    solutions
}

/// Advances the last of the `pending` positions, and returns whether there was one.
#[inline(always)]
fn step<S: Simd>(simd: S, pending: &mut Vec<Boxes<S>>, tally: &mut Tally) -> bool {
    let Some(position) = pending.last_mut() else { return false };
    match advance(simd, position, tally) {
        Some(guessed) => pending.push(guessed),
        None => pending.truncate(pending.len() - 1),
    }
    true
}

/// Deduces all it can. If a guess is then needed, returns the position with that guess made and
/// leaves its opposite in `position`.
///
/// Kept apart from `search`: unoptimised, this frame is over 100 KiB, too large to recurse on.
#[simd]
fn advance<S: Simd>(simd: S, position: &mut Boxes<S>, tally: &mut Tally) -> Option<Boxes<S>> {
    // A local copy can live in registers.
    let mut boxes = *position;
    loop {
        boxes.propagate(simd).ok()?;
        if boxes.is_filled() {
            tally.add(
                #[inline(always)]
                || boxes.to_grid(),
            );
            return None;
        }
        if !boxes.fill_segments(simd).ok()? {
            let guessed = boxes.split(simd, boxes.choose(simd).ok()?);
            *position = boxes;
            return Some(guessed);
        }
    }
}
