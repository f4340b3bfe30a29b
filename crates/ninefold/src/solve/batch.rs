//! The search for many grids: each lane has a puzzle, and takes the next when it is done.
//!
//! A lane cannot recurse by itself, so it keeps the other side of each guess on a stack. It makes
//! the same guesses as the recursive search, which therefore can take over at any point.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use fearless_simd_macros::simd;

use super::boxes::{Boxes, Layout};
use super::guess::Guess;
use super::lanes::{LANES, Lanes, Outcome};
use super::search::{Tally, search};
use crate::Grid;

/// With fewer puzzles than this in hand, one at a time is faster.
const FEWEST_LANES: u32 = 5;

/// Counts the solutions of each grid up to `limit`, with the instruction set `level`.
pub(super) fn tally_each(level: Level, grids: &[&Grid], limit: u64) -> Vec<Tally> {
    let mut tallies = vec![Tally::new(limit); grids.len()];
    if limit > 0 {
        dispatch!(level, simd => run(simd, grids, &mut tallies));
    }
    tallies
}

#[derive(Default)]
struct Job {
    /// Which grid the lane has.
    index: usize,
    /// The positions still to search are `stack[..depth]`. Slots are reused, since clearing one
    /// would cost as much as filling it.
    stack: Vec<Layout>,
    depth: usize,
}

impl Job {
    /// The slot above the stack.
    #[inline(always)]
    fn spare(&mut self) -> &mut Layout {
        if self.depth == self.stack.len() {
            self.stack.push(Layout::default());
        }
        &mut self.stack[self.depth]
    }
}

/// The numbers of the lanes in a mask.
#[inline(always)]
fn each(mut lanes: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

#[simd]
fn run<S: Simd>(simd: S, grids: &[&Grid], tallies: &mut [Tally]) {
    let mut lanes = Lanes::new(simd);
    let mut jobs: [Job; LANES] = Default::default();
    let (mut next, mut busy) = (0, 0u16);
    loop {
        let wave = grids[next..].first_chunk().filter(|_| busy == 0);
        if let Some(wave) = wave {
            lanes.load_grids(simd, wave);
        }
        for lane in each(!busy).take(grids.len() - next) {
            if wave.is_none() {
                lanes.load_grid(lane, grids[next]);
            }
            (jobs[lane].index, jobs[lane].depth) = (next, 0);
            next += 1;
            busy |= 1 << lane;
        }
        if busy.count_ones() < FEWEST_LANES {
            break;
        }
        let Outcome { broken, solved, stalled } = sweep_until_news(simd, &mut lanes, busy);
        // All are copied out before any is read back, which gives the stores time to land.
        for lane in each(stalled & busy) {
            lanes.store(lane, jobs[lane].spare());
        }
        let mut ended = (broken | solved) & busy;
        if solved & busy == u16::MAX {
            for (job, digits) in jobs.iter().zip(&lanes.digits(simd)) {
                tallies[job.index].add(|| Grid::from_bytes(*digits));
            }
        } else {
            for lane in each(solved & busy) {
                tallies[jobs[lane].index].add(
                    #[inline(always)]
                    || lanes.to_grid(lane),
                );
            }
        }
        for lane in each(stalled & busy) {
            ended |= u16::from(!guess(simd, &mut lanes, lane, &mut jobs[lane])) << lane;
        }
        for lane in each(ended) {
            let job = &mut jobs[lane];
            if job.depth == 0 || tallies[job.index].is_complete() {
                busy ^= 1 << lane;
            } else {
                job.depth -= 1;
                lanes.load(lane, &job.stack[job.depth]);
            }
        }
    }
    for lane in each(busy) {
        let job = &mut jobs[lane];
        lanes.store(lane, job.spare());
        for layout in job.stack[..=job.depth].iter().rev() {
            search(simd, &mut Boxes::load(simd, layout), &mut tallies[job.index]);
        }
    }
}

#[simd]
fn sweep_until_news<S: Simd>(simd: S, lanes: &mut Lanes<S>, busy: u16) -> Outcome {
    lanes.refresh();
    loop {
        let outcome = lanes.sweep(simd);
        // Solved lanes wait for the others, so that easy puzzles come and go sixteen at a time.
        if (outcome.broken | outcome.stalled) & busy != 0 || !outcome.solved & busy == 0 {
            return outcome;
        }
    }
}

/// Gets a stalled lane going again, from its copy in the spare slot. False if it is broken.
#[inline(always)]
fn guess<S: Simd>(simd: S, lanes: &mut Lanes<S>, lane: usize, job: &mut Job) -> bool {
    let slot = &mut job.stack[job.depth];
    let mut boxes = Boxes::load(simd, slot);
    let Ok(has_changed) = boxes.fill_segments(simd) else { return false };
    if has_changed {
        lanes.load(lane, &boxes.to_layout());
        return true;
    }
    let Ok(Guess { place, lane: box_lane, among }) = boxes.choose(simd) else { return false };
    let digit = 1 << (slot.0[place][box_lane] & among).trailing_zeros();
    lanes.place(lane, box_lane / 4 * 3 + box_lane % 4, place, digit);
    slot.0[place][box_lane] ^= digit;
    job.depth += 1;
    true
}
