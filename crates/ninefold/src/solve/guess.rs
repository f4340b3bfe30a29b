//! Where to guess when deduction stalls.

use fearless_simd::i16x16;
use fearless_simd::prelude::*;

use super::boxes::{
    BOX_LANES, Boxes, Contradiction, Layout, along_band, along_stack, any_box, lane_of_box,
};
use super::vector::{LANE_NUMBERS, Sets, if_empty, lowest, weigh};

/// A digit to try in one cell.
pub(super) struct Guess {
    pub place: usize,
    /// The lane of the cell's box.
    pub lane: usize,
    /// The digit to try is the lowest of these that the cell has.
    pub among: u16,
}

impl Guess {
    /// The guess at the pair with this key. All ones stands for no pair.
    #[inline(always)]
    pub fn of_key(key: u16) -> Option<Self> {
        let (place, lane) = (usize::from(key >> 4 & 15), usize::from(key & 15));
        (key != u16::MAX).then_some(Self { place, lane, among: !0 })
    }
}

impl<S: Simd> Boxes<S> {
    /// Splits the position in two: returns it with the guess made, and rules the guess out in `self`.
    #[inline(always)]
    pub fn split(&mut self, simd: S, Guess { place, lane, among }: Guess) -> Self {
        let lane = if_empty(Sets::load_array(simd, LANE_NUMBERS) ^ lane as u16);
        let digit = lowest(self.0[place] & among) & lane;
        let mut guessed = *self;
        guessed.0[place] = guessed.0[place] & !lane | digit;
        self.0[place] ^= digit;
        guessed
    }

    /// The two-candidate cell whose peers are most open, so that either answer settles much.
    #[inline(always)]
    pub fn choose(&self, simd: S) -> Result<Guess, Contradiction> {
        let zero = Sets::splat(simd, 0);
        let mut weight = [zero; 9];
        let (mut placed, mut placed_sum) = (zero, zero);
        for (weight, cell) in weight.iter_mut().zip(self.0) {
            let digit;
            (*weight, digit) = weigh(cell);
            placed |= digit;
            placed_sum += digit;
        }
        // A sweep sees a digit placed twice in a box only once the box runs out of room.
        if any_box(placed ^ placed_sum) {
            return Err(Contradiction);
        }

        let (mut row_weight, mut column_weight, mut box_weight) = ([zero; 3], [zero; 3], zero + 64);
        for line in 0..3 {
            let row = weight[3 * line] + weight[3 * line + 1] + weight[3 * line + 2];
            let column = weight[line] + weight[line + 3] + weight[line + 6];
            row_weight[line] = along_band(row, 1) + along_band(row, 2);
            column_weight[line] = along_stack(column, 1) + along_stack(column, 2);
            box_weight += row;
        }
        // A cell's key, from the top bit down: score, place, lane. The lowest pair wins.
        let mut best = !zero;
        for place in 0..9 {
            let score = box_weight + row_weight[place / 3] + column_weight[place % 3];
            let is_no_pair = !(weight[place].bitcast::<i16x16<S>>() >> 15).bitcast::<Sets<S>>();
            best = best.min(score << 8 | (16 * place as u16) | is_no_pair);
        }
        let key =
            (best | Sets::load_array(simd, LANE_NUMBERS) | !Sets::load_array(simd, BOX_LANES))
                .reduce_min();
        Ok(match Guess::of_key(key) {
            Some(guess) => guess,
            None => self.guess_without_pairs(simd),
        })
    }

    /// A digit with two places if there is one, and else the cell with fewest candidates.
    #[inline(always)]
    pub fn guess_without_pairs(&self, simd: S) -> Guess {
        self.digit_with_two_places(simd).unwrap_or_else(|| self.to_layout().smallest_open_cell())
    }

    /// A digit with two places in some box. Sparse grids need this two-way guess: a wider one can
    /// take seconds to refute.
    #[inline(always)]
    fn digit_with_two_places(&self, simd: S) -> Option<Guess> {
        let zero = Sets::splat(simd, 0);
        let (mut once, mut twice, mut more) = (zero, zero, zero);
        for cell in self.0 {
            more |= twice & cell;
            twice |= once & cell;
            once |= cell;
        }
        let digits = lowest(twice & !more) & Sets::load_array(simd, BOX_LANES);
        let number = digits.to_array().iter().position(|&digit| digit != 0)?;
        let place = self.0.iter().position(|cell| cell[number] & digits[number] != 0)?;
        Some(Guess { place, lane: number, among: digits[number] })
    }
}

impl Layout {
    #[cold]
    fn smallest_open_cell(&self) -> Guess {
        let cells = (0..9).flat_map(|square| (0..9).map(move |place| (place, lane_of_box(square))));
        let sizes = cells.map(|(place, lane)| (self.0[place][lane].count_ones(), lane, place));
        let (_, lane, place) = sizes.filter(|&(size, ..)| size > 1).min().unwrap_or_default();
        Guess { place, lane, among: !0 }
    }
}
