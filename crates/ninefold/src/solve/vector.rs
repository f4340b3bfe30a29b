//! Sets of digits, one to each lane of a vector.
//!
//! The solver's functions are all `#[inline(always)]`: only code inlined into a `#[simd]` function
//! is compiled for the instruction set that was chosen at run time.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

/// Sixteen lanes, each a set of digits with a bit for each.
pub(super) type Sets<S> = u16x16<S>;

/// Sets in any number of lanes.
pub(super) trait AnySets<S: Simd>: SimdInt<S, Element = u16> {}

impl<S: Simd, V: SimdInt<S, Element = u16>> AnySets<S> for V {}

/// The index in reading order of a place in a box.
#[inline(always)]
pub(super) const fn cell_index(square: usize, place: usize) -> usize {
    (square / 3 * 3 + place / 3) * 9 + square % 3 * 3 + place % 3
}

/// The set of all nine digits.
pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// Each lane's own number.
pub(super) const LANE_NUMBERS: [u16; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// All ones in the lanes that are empty, and zero in the others.
#[inline(always)]
pub(super) fn if_empty<S: Simd, V: AnySets<S>>(sets: V) -> V {
    let zero = V::splat(sets.token(), 0);
    sets.simd_eq(zero).select(!zero, zero)
}

#[inline(always)]
pub(super) fn without_lowest<S: Simd, V: AnySets<S>>(sets: V) -> V {
    sets & (sets - 1)
}

#[inline(always)]
pub(super) fn lowest<S: Simd, V: AnySets<S>>(sets: V) -> V {
    sets & !(sets - 1)
}

/// The sets that have one member, with the others emptied.
#[inline(always)]
pub(super) fn singles<S: Simd, V: AnySets<S>>(sets: V) -> V {
    sets & if_empty(without_lowest(sets))
}

/// From the nine cells of a box, the digits in each of its three rows and three columns.
#[inline(always)]
pub(super) fn segments<S: Simd, V: AnySets<S>>(c: &[V; 9]) -> ([V; 3], [V; 3]) {
    (
        [c[0] | c[1] | c[2], c[3] | c[4] | c[5], c[6] | c[7] | c[8]],
        [c[0] | c[3] | c[6], c[1] | c[4] | c[7], c[2] | c[5] | c[8]],
    )
}

/// A segment has room for three digits. For a box's three parallel segments, returns what each may
/// keep, and a set that is not empty if one must take more than three.
#[inline(always)]
pub(super) fn limit_to_three<S: Simd, V: AnySets<S>>(segments: [V; 3]) -> ([V; 3], V) {
    let (mut keep, mut overflow) = (segments, V::splat(segments[0].token(), 0));
    for line in 0..3 {
        let confined = segments[line] & !(segments[(line + 1) % 3] | segments[(line + 2) % 3]);
        let beyond_two = without_lowest(without_lowest(confined));
        keep[line] = confined | if_empty(beyond_two);
        overflow |= without_lowest(beyond_two);
    }
    (keep, overflow)
}

/// What a cell adds to its peers' scores as a place to guess: -1 for a pair, 1 if it is filled, and
/// else 0. Also its digit, if it is filled.
#[inline(always)]
pub(super) fn weigh<S: Simd, V: AnySets<S>>(cell: V) -> (V, V) {
    let rest = without_lowest(cell);
    // All ones is -1.
    let (is_single, is_small) = (if_empty(rest), if_empty(without_lowest(rest)));
    (is_small - is_single - is_single, cell & is_single)
}

/// The digits that two or three of these sets have.
#[inline(always)]
pub(super) fn repeated<S: Simd, V: AnySets<S>>(a: V, b: V, c: V) -> V {
    a & b | c & (a | b)
}
