//! How long a puzzle withstands trial and error: a guide to the hardest ratings that costs
//! microseconds, where the ratings themselves cost up to seconds.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use fearless_simd_macros::simd;

use super::boxes::{Boxes, Layout, SLOTS};
use super::puzzle::Puzzle;

/// Few puzzles that trials can solve outlast this many rounds.
const ROUNDS: u32 = 12;

/// A round supposes each candidate in turn, and removes those that sweeps alone refute. This is
/// the sum of the spare candidates that each round leaves: about 40 at a rating of 8.5, 100 at 9.2,
/// and over 1,000 from 10.
pub(crate) fn resistance(puzzle: &Puzzle) -> u32 {
    dispatch!(Level::new(), simd => rounds(simd, puzzle.givens().into()))
}

#[simd]
fn rounds<S: Simd>(simd: S, mut position: Layout) -> u32 {
    let mut sum = 0;
    for to_go in (1..=ROUNDS).rev() {
        let Some(before) = swept(simd, &position) else { break };
        position = before;
        let mut left = 0;
        for (place, lane) in SLOTS {
            let digits = before.0[place][lane];
            for digit in (0..9).map(|bit| digits & 1 << bit).filter(|&it| it != 0 && it != digits) {
                let mut supposed = before;
                supposed.0[place][lane] = digit;
                if swept(simd, &supposed).is_none() {
                    position.0[place][lane] &= !digit;
                }
            }
            left += position.0[place][lane].count_ones() - 1;
        }
        if left == 0 || position.0 == before.0 {
            return sum + left * to_go;
        }
        sum += left;
    }
    sum
}

#[simd]
fn swept<S: Simd>(simd: S, position: &Layout) -> Option<Layout> {
    let mut boxes = Boxes::load(simd, position);
    boxes.propagate(simd).ok()?;
    Some(boxes.to_layout())
}
