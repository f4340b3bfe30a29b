//! A position as it waits outside the lanes.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x16};

use super::boxes::{Layout, SLOTS};
use crate::Grid;

/// Each cell's candidates in reading order, padded to whole vectors.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Position(pub [u16; 96]);

impl Position {
    pub const EMPTY: Self = Self([0; 96]);

    #[inline(always)]
    pub fn set_to_grid<S: Simd>(&mut self, simd: S, grid: &Grid) {
        // For each byte of a grid, the two bytes of the set that it allows.
        let low = u8x16::load_array(simd, [0xff, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0]);
        let high = u8x16::load_array(simd, [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
        for start in (0..80).step_by(16) {
            let digits = u8x16::from_slice(simd, &grid.bytes()[start..][..16]);
            let (first, second) = low.swizzle_dyn(digits).interleave(high.swizzle_dyn(digits));
            first.combine(second).bitcast::<u16x16<S>>().store_slice(&mut self.0[start..][..16]);
        }
        self.0[80] = Layout::digits_of(grid.bytes()[80]);
    }

    /// The digits of a solved position.
    #[inline(always)]
    pub fn digits<S: Simd>(&self, simd: S) -> Grid {
        // A product with this constant has different top bits for each power of two.
        const DE_BRUIJN: u16 = 0x09af;
        const DIGITS: [u8; 16] = {
            let (mut digits, mut bit) = ([0; 16], 0);
            while bit < 9 {
                digits[(DE_BRUIJN << bit >> 12) as usize] = bit + 1;
                bit += 1;
            }
            digits
        };
        let (digits, mut grid) = (u8x16::load_array(simd, DIGITS), [0; 81]);
        for start in (0..80).step_by(16) {
            let cells = u16x16::from_slice(simd, &self.0[start..][..16]);
            let (first, second) = ((cells * DE_BRUIJN) >> 12).split();
            digits.swizzle_dyn(first.relaxed_narrow(second)).store_slice(&mut grid[start..][..16]);
        }
        grid[80] = self.0[80].trailing_zeros() as u8 + 1;
        Grid::from_bytes(grid)
    }
}

impl From<&Position> for Layout {
    #[inline(always)]
    fn from(position: &Position) -> Self {
        Self::from_fn(|cell| position.0[cell])
    }
}

impl From<Layout> for Position {
    fn from(layout: Layout) -> Self {
        let mut position = Self::EMPTY;
        for (cell, (place, lane)) in position.0.iter_mut().zip(SLOTS) {
            *cell = layout.0[place][lane];
        }
        position
    }
}
