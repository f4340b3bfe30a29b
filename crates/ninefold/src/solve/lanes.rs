//! As many positions at once as the CPU's vectors have lanes: 8, 16 or 32.
//!
//! The rules are those of `boxes`, so both reach the same candidates and make the same guesses. Here
//! no lane is idle and nothing is shuffled, and each box sees what the boxes before it have just found.

use fearless_simd::prelude::*;

use super::boxes::lane_of_box;
use super::position::Position;
use super::vector::{
    ALL_DIGITS, cell_index, if_empty, limit_to_three, repeated, segments, weigh, without_lowest,
};

/// One cell of every lane's position.
type Cells<S> = <S as Simd>::u16s;

/// The cells are in groups of four, and the last is padded.
const GROUPS: usize = 21;

/// A box, with its first cell and the other boxes of its band and its stack.
struct Square {
    own: usize,
    corner: usize,
    band: [usize; 2],
    stack: [usize; 2],
}

const fn square(own: usize) -> Square {
    let (first, corner) = (own / 3 * 3, cell_index(own, 0));
    let band = [first + (own + 1) % 3, first + (own + 2) % 3];
    Square { own, corner, band, stack: [(own + 3) % 9, (own + 6) % 9] }
}

/// Boxes that share no line are neighbours in this order, so the processor can overlap them.
static SQUARES: [Square; 9] = [
    square(0),
    square(4),
    square(8),
    square(1),
    square(5),
    square(6),
    square(2),
    square(3),
    square(7),
];

pub(super) struct Lanes<S: Simd> {
    /// In reading order. See [`Self::turn`] for their other form.
    cells: [Cells<S>; 4 * GROUPS],
    /// By box, the digits in each of its three rows, and in each of its three columns.
    rows: [[Cells<S>; 3]; 9],
    columns: [[Cells<S>; 3]; 9],
    /// The sum of all cells. Candidates only go, so it shows any change.
    sum: Cells<S>,
    /// By box and place. It is of use only within `choose`, which would be slow to clear it.
    is_no_pair: [[Cells<S>; 9]; 9],
}

/// What is known of the positions, with a bit for each lane. No lane is in two of these.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    pub broken: u32,
    pub solved: u32,
    pub stalled: u32,
}

#[inline(always)]
fn where_zero<S: Simd>(cells: Cells<S>) -> u32 {
    cells.simd_eq(0).to_bitmask() as u32
}

impl<S: Simd> Lanes<S> {
    pub const COUNT: usize = Cells::<S>::LEN;

    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = Cells::<S>::splat(simd, 0);
        Self {
            cells: [zero; 4 * GROUPS],
            rows: [[zero; 3]; 9],
            columns: [[zero; 3]; 9],
            sum: zero,
            is_no_pair: [[zero; 9]; 9],
        }
    }

    /// Transposes each group of four cells in each four lanes, there or back. While they are turned, a
    /// lane has four cells side by side, and so is copied in 21 moves and not 81.
    #[inline(always)]
    pub fn turn(&mut self) {
        for group in self.cells.as_chunks_mut::<4>().0 {
            let [a, b, c, d] = *group;
            let ((a, b), (c, d)) =
                (swap_halves::<S, S::u32s>(a, b), swap_halves::<S, S::u32s>(c, d));
            let ((a, c), (b, d)) =
                (swap_halves::<S, S::u64s>(a, c), swap_halves::<S, S::u64s>(b, d));
            *group = [a, b, c, d];
        }
    }

    /// Four cells of a lane, while the cells are turned.
    #[inline(always)]
    fn turned(&mut self, lane: usize, group: usize) -> &mut [u16; 4] {
        &mut self.cells[4 * group + lane % 4].as_mut_slice().as_chunks_mut().0
            [lane % Self::COUNT / 4]
    }

    /// Puts a position in a lane, while the cells are turned.
    #[inline(always)]
    pub fn load(&mut self, lane: usize, position: &Position) {
        for (group, cells) in position.0.as_chunks().0[..GROUPS].iter().enumerate() {
            *self.turned(lane, group) = *cells;
        }
        self.sum[lane % Self::COUNT] = 0;
    }

    /// Copies a lane out, while the cells are turned.
    #[inline(always)]
    pub fn store(&mut self, lane: usize, position: &mut Position) {
        for (group, cells) in position.0.as_chunks_mut().0[..GROUPS].iter_mut().enumerate() {
            *cells = *self.turned(lane, group);
        }
    }

    /// Puts a digit in one cell of a lane and takes it from the rest of its box, while the cells are turned.
    #[inline(always)]
    pub fn place(&mut self, lane: usize, square: usize, place: usize, digit: u16) {
        let (corner, cell) = (cell_index(square, 0), cell_index(square, place));
        for place in 0..9 {
            let other = corner + cell_index(0, place);
            self.turned(lane, other / 4)[other % 4] &= !digit;
        }
        self.turned(lane, cell / 4)[cell % 4] = digit;
    }

    #[inline(always)]
    fn of_box(&self, corner: usize) -> [Cells<S>; 9] {
        let corner = &self.cells[corner..][..21];
        let mut cells = [corner[0]; 9];
        for place in 0..9 {
            cells[place] = corner[cell_index(0, place)];
        }
        cells
    }

    #[inline(always)]
    fn set_box(&mut self, corner: usize, cells: &[Cells<S>; 9]) {
        let corner = &mut self.cells[corner..][..21];
        for place in 0..9 {
            corner[cell_index(0, place)] = cells[place];
        }
    }

    /// Brings the segments up to date after lanes were changed.
    #[inline(always)]
    pub fn refresh(&mut self) {
        for &Square { own, corner, .. } in &SQUARES {
            (self.rows[own], self.columns[own]) = segments(&self.of_box(corner));
        }
    }

    #[inline(always)]
    pub fn sweep(&mut self, simd: S) -> Outcome {
        let zero = Cells::<S>::splat(simd, 0);
        let (mut least, mut sum) = (!zero, zero);
        for square in &SQUARES {
            self.sweep_box(square, &mut least, &mut sum);
        }
        let mut everywhere = !zero;
        for first in 0..3 {
            let ([a, b, c], columns) = (&self.rows.as_chunks().0[first], &self.columns);
            let (d, e, f) = (&columns[first], &columns[first + 3], &columns[first + 6]);
            for line in 0..3 {
                everywhere &= (a[line] | b[line] | c[line]) & (d[line] | e[line] | f[line]);
            }
        }
        let broken = !where_zero::<S>(if_empty(least) | (everywhere ^ ALL_DIGITS));
        // With every digit in every house, the least possible sum leaves one digit to a cell.
        let solved = where_zero::<S>(sum ^ (9 * ALL_DIGITS)) & !broken;
        let stalled = where_zero::<S>(sum ^ self.sum) & !(broken | solved);
        self.sum = sum;
        Outcome { broken, solved, stalled }
    }

    /// Applies every rule to one box. Adds its cells to `sum`, and empties `least` where it is broken.
    #[inline(always)]
    fn sweep_box(&mut self, square: &Square, least: &mut Cells<S>, sum: &mut Cells<S>) {
        let &Square { own, corner, band: [left, right], stack: [up, down] } = square;
        let keep_row = kept::<S>(&self.rows[left], &self.rows[right]);
        let keep_column = kept::<S>(&self.columns[up], &self.columns[down]);

        let mut cells = self.of_box(corner);
        let (mut is_single, mut placed) = (cells, [Cells::<S>::splat(sum.token(), 0); 3]);
        for place in 0..9 {
            cells[place] &= keep_row[place / 3] & keep_column[place % 3];
            is_single[place] = if_empty(without_lowest(cells[place]));
            placed[place / 3] |= cells[place] & is_single[place];
        }
        let placed = placed[0] | placed[1] | placed[2];
        for place in 0..9 {
            cells[place] &= !(placed & !is_single[place]);
        }
        let [a, b, c, d, e, f, g, h, i] = cells;
        let twice = repeated(a, b, c)
            | repeated(d, e, f)
            | repeated(g, h, i)
            | repeated(a | b | c, d | e | f, g | h | i);
        for cell in &mut cells {
            let hidden = *cell & !twice;
            *cell = hidden.simd_eq(0).select(*cell, hidden);
            (*least, *sum) = ((*least).min(*cell), *sum + *cell);
        }
        self.set_box(corner, &cells);
        let (rows, columns) = segments(&cells);
        (self.rows[own], self.columns[own]) = (rows, columns);
        *least &= if_empty((rows[0] | rows[1] | rows[2]) ^ ALL_DIGITS);
    }

    /// For each stalled lane, the key of the cell to guess at, as [`Boxes::choose`](super::boxes::Boxes::choose)
    /// finds it. The checks before a guess may show that a lane is broken, or no longer stalled.
    #[inline(always)]
    pub fn choose(&mut self, simd: S, outcome: &mut Outcome) -> Cells<S> {
        let zero = Cells::<S>::splat(simd, 0);
        let (mut faults, mut changes) = (zero, zero);
        // The weights of each box's segments, and of whole rows and columns.
        let (mut across, mut down) = ([[zero; 3]; 9], [[zero; 3]; 9]);
        let (mut rows, mut columns) = ([zero; 9], [zero; 9]);
        for &Square { own: square, corner, .. } in &SQUARES {
            let (keep_row, row_overflow) = limit_to_three(self.rows[square]);
            let (keep_column, column_overflow) = limit_to_three(self.columns[square]);
            let (mut cells, mut placed, mut placed_sum) = (self.of_box(corner), zero, zero);
            for place in 0..9 {
                let (weight, digit) = weigh(cells[place]);
                (placed, placed_sum) = (placed | digit, placed_sum + digit);
                across[square][place / 3] += weight;
                down[square][place % 3] += weight;
                self.is_no_pair[square][place] = if_empty(weight >> 15);
                let kept = cells[place] & keep_row[place / 3] & keep_column[place % 3];
                changes |= kept ^ cells[place];
                cells[place] = kept;
            }
            self.set_box(corner, &cells);
            faults |= row_overflow | column_overflow | placed ^ placed_sum;
            for line in 0..3 {
                rows[square / 3 * 3 + line] += across[square][line];
                columns[square % 3 * 3 + line] += down[square][line];
            }
        }
        let mut best = !zero;
        for square in 0..9 {
            let (across, down) = (across[square], down[square]);
            let in_box = across[0] + across[1] + across[2] + 64;
            let (mut of_row, mut of_column) = (across, down);
            for line in 0..3 {
                let in_row = rows[square / 3 * 3 + line] - across[line] + in_box;
                let in_column = columns[square % 3 * 3 + line] - down[line];
                of_row[line] = (in_row << 8) + (48 * line + lane_of_box(square)) as u16;
                of_column[line] = (in_column << 8) + 16 * line as u16;
            }
            for place in 0..9 {
                let key = of_row[place / 3] + of_column[place % 3];
                best = best.min(key | self.is_no_pair[square][place]);
            }
        }
        outcome.broken |= outcome.stalled & !where_zero::<S>(faults);
        outcome.stalled &= where_zero::<S>(faults | changes);
        best
    }
}

/// Swaps the high half of each `Wide` element of `a` with the low half of that of `b`.
#[inline(always)]
fn swap_halves<S: Simd, Wide: SimdInt<S, ByteVector = S::u8s>>(
    a: Cells<S>,
    b: Cells<S>,
) -> (Cells<S>, Cells<S>) {
    let half = 4 * size_of::<Wide::Element>() as u32;
    let (a, b) = (a.bitcast::<Wide>(), b.bitcast::<Wide>());
    (((a << half >> half) | b << half).bitcast(), (a >> half | (b >> half << half)).bitcast())
}

/// For each of a box's three segments, the digits that the two other boxes along its line can hold
/// in the two other lines.
#[inline(always)]
fn kept<S: Simd>(a: &[Cells<S>; 3], b: &[Cells<S>; 3]) -> [Cells<S>; 3] {
    [a[1] & b[2] | a[2] & b[1], a[0] & b[2] | a[2] & b[0], a[0] & b[1] | a[1] & b[0]]
}
