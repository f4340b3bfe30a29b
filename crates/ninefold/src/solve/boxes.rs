//! One position in nine vectors, and the deductions that sweep all of it at once.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u64x4};

use super::vector::{
    ALL_DIGITS, Sets, if_empty, limit_to_three, segments, singles, without_lowest,
};
use crate::{Candidates, Cell, DigitSet, Grid};

/// The candidates of all cells. The index is the place within a box, and the lane is the box
/// (4 × band + stack), so one operation works on the nine boxes together.
#[derive(Clone, Copy)]
pub(super) struct Boxes<S: Simd>(pub [Sets<S>; 9]);

/// A position laid out like [`Boxes`], before an instruction set is chosen.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(crate) struct Layout(pub(super) [[u16; 16]; 9]);

/// No completion of the position keeps the rules.
pub(super) struct Contradiction;

/// All ones in the lanes that hold a box.
pub(super) const BOX_LANES: [u16; 16] = [!0, !0, !0, 0, !0, !0, !0, 0, !0, !0, !0, 0, 0, 0, 0, 0];

pub(super) const fn lane_of_box(square: usize) -> usize {
    square / 3 * 4 + square % 3
}

pub(super) const fn box_of_lane(lane: usize) -> usize {
    lane / 4 * 3 + lane % 4
}

/// The place and the lane of each cell, in reading order.
pub(super) const SLOTS: [(usize, usize); 81] = {
    let mut slots = [(0, 0); 81];
    let mut index = 0;
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        slots[index] = (row % 3 * 3 + column % 3, row / 3 * 4 + column / 3);
        index += 1;
    }
    slots
};

impl Layout {
    /// What a grid's cell allows, from its byte.
    #[inline(always)]
    pub(super) fn digits_of(byte: u8) -> u16 {
        static DIGITS: [u16; 256] = {
            let mut digits = [ALL_DIGITS; 256];
            let mut digit = 0;
            while digit < 9 {
                digits[digit + 1] = 1 << digit;
                digit += 1;
            }
            digits
        };
        DIGITS[usize::from(byte)]
    }

    /// Sets what one cell allows.
    pub fn set(&mut self, cell: Cell, digits: DigitSet) {
        let (place, lane) = SLOTS[cell.index()];
        self.0[place][lane] = digits.bits();
    }

    #[inline(always)]
    pub(super) fn from_fn(digits_at: impl Fn(usize) -> u16) -> Self {
        let mut sets = [[0; 16]; 9];
        for (index, &(place, lane)) in SLOTS.iter().enumerate() {
            sets[place][lane] = digits_at(index);
        }
        Self(sets)
    }
}

impl From<&Grid> for Layout {
    fn from(grid: &Grid) -> Self {
        Self::from_fn(|index| Self::digits_of(grid.bytes()[index]))
    }
}

impl From<&Candidates> for Layout {
    fn from(candidates: &Candidates) -> Self {
        Self::from_fn(|index| candidates[Cell::at_index(index)].bits())
    }
}

impl<S: Simd> Boxes<S> {
    #[inline(always)]
    pub fn load(simd: S, layout: &Layout) -> Self {
        let mut sets = [Sets::splat(simd, 0); 9];
        for (sets, lanes) in sets.iter_mut().zip(&layout.0) {
            *sets = Sets::load_array_ref(simd, lanes);
        }
        Self(sets)
    }

    #[inline(always)]
    pub fn to_layout(self) -> Layout {
        let mut layout = Layout::default();
        for place in 0..9 {
            layout.0[place] = self.0[place].to_array();
        }
        layout
    }

    /// The digits of a solved position.
    #[inline(always)]
    pub fn to_grid(self) -> Grid {
        let (layout, mut digits) = (self.to_layout(), [0; 81]);
        for (digit, &(place, lane)) in digits.iter_mut().zip(&SLOTS) {
            *digit = layout.0[place][lane].trailing_zeros() as u8 + 1;
        }
        Grid::from_bytes(digits)
    }

    /// Whether every cell is down to one candidate.
    #[inline(always)]
    pub fn is_filled(&self) -> bool {
        let mut extra = without_lowest(self.0[0]);
        for &cell in &self.0[1..] {
            extra |= without_lowest(cell);
        }
        !any_box(extra)
    }

    /// Sweeps until nothing changes.
    #[inline(always)]
    pub fn propagate(&mut self, simd: S) -> Result<(), Contradiction> {
        let mut before = Sets::splat(simd, 0);
        loop {
            self.clear_placed_digits(simd);
            self.clear_blocked_segments();
            let sum = self.place_hidden_singles(simd)?;
            // Candidates only ever go, so an equal sum means no change.
            if !any_box(sum ^ before) {
                return Ok(());
            }
            before = sum;
        }
    }

    /// Removes each placed digit from the rest of its box.
    #[inline(always)]
    fn clear_placed_digits(&mut self, simd: S) {
        let mut placed = Sets::splat(simd, 0);
        for cell in self.0 {
            placed |= singles(cell);
        }
        for cell in &mut self.0 {
            *cell = *cell & !placed | singles(*cell);
        }
    }

    /// Keeps a digit in a three-cell segment only if the other two boxes along its line can hold
    /// the digit in the other two lines. That is row and column elimination and locked candidates
    /// in one step.
    #[inline(always)]
    fn clear_blocked_segments(&mut self) {
        let (rows, columns) = segments(&self.0);
        let (mut keep_row, mut keep_column) = (rows, columns);
        for line in 0..3 {
            let (x, y) = ((line + 1) % 3, (line + 2) % 3);
            keep_row[line] = along_band(rows[x], 1) & along_band(rows[y], 2)
                | along_band(rows[x], 2) & along_band(rows[y], 1);
            keep_column[line] = along_stack(columns[x], 1) & along_stack(columns[y], 2)
                | along_stack(columns[x], 2) & along_stack(columns[y], 1);
        }
        for place in 0..9 {
            self.0[place] &= keep_row[place / 3] & keep_column[place % 3];
        }
    }

    /// Places each digit that has one cell left in its box, and returns each box's sum of sets.
    #[inline(always)]
    fn place_hidden_singles(&mut self, simd: S) -> Result<Sets<S>, Contradiction> {
        let zero = Sets::splat(simd, 0);
        let (mut once, mut twice) = (zero, zero);
        for cell in self.0 {
            twice |= once & cell;
            once |= cell;
        }
        let (mut least, mut sum) = (!zero, zero);
        for cell in &mut self.0 {
            let hidden = *cell & !twice;
            *cell = hidden | *cell & if_empty(hidden);
            least = least.min(*cell);
            sum += *cell;
        }
        let (empty_cell, homeless_digit) = (if_empty(least), once ^ ALL_DIGITS);
        if any_box(empty_cell | homeless_digit) { Err(Contradiction) } else { Ok(sum) }
    }

    /// Three digits confined to a segment fill it, and four cannot. This is worth its cost only
    /// before a guess; without it some sparse grids take seconds. Returns whether anything changed.
    #[inline(always)]
    pub fn fill_segments(&mut self, simd: S) -> Result<bool, Contradiction> {
        let zero = Sets::splat(simd, 0);
        let (rows, columns) = segments(&self.0);
        let (keep_row, row_overflow) = limit_to_three(rows);
        let (keep_column, column_overflow) = limit_to_three(columns);
        let mut changed = zero;
        for (place, cell) in self.0.iter_mut().enumerate() {
            let kept = *cell & keep_row[place / 3] & keep_column[place % 3];
            changed |= kept ^ *cell;
            *cell = kept;
        }
        if any_box(row_overflow | column_overflow) {
            Err(Contradiction)
        } else {
            Ok(any_box(changed))
        }
    }
}

/// Whether any box's lane is not zero.
#[inline(always)]
pub(super) fn any_box<S: Simd>(sets: Sets<S>) -> bool {
    (sets & Sets::load_array(sets.simd, BOX_LANES)).simd_eq(0).any_false()
}

/// Gives each box the value of the box `by` (1 or 2) places to its right, wrapping round.
#[inline(always)]
pub(super) fn along_band<S: Simd>(sets: Sets<S>, by: usize) -> Sets<S> {
    const SOURCES: [[u8; 32]; 2] = [
        byte_indices([1, 2, 0, 3, 5, 6, 4, 7, 1, 2, 0, 3, 5, 6, 4, 7]),
        byte_indices([2, 0, 1, 3, 6, 4, 5, 7, 2, 0, 1, 3, 6, 4, 5, 7]),
    ];
    sets.swizzle_dyn_within_blocks(u8x32::load_array(sets.simd, SOURCES[by - 1]))
}

/// Gives each box the value of the box `by` (1 or 2) places below it, wrapping round.
#[inline(always)]
pub(super) fn along_stack<S: Simd>(sets: Sets<S>, by: usize) -> Sets<S> {
    let bands = sets.bitcast::<u64x4<S>>().to_array();
    u64x4::load_array(
        sets.simd,
        [bands[by % 3], bands[(by + 1) % 3], bands[(by + 2) % 3], bands[3]],
    )
    .bitcast()
}

/// Swizzles move bytes, and a lane has two.
const fn byte_indices(lanes: [u8; 16]) -> [u8; 32] {
    let mut bytes = [0; 32];
    let mut index = 0;
    while index < 32 {
        bytes[index] = 2 * lanes[index / 2] + index as u8 % 2;
        index += 1;
    }
    bytes
}
