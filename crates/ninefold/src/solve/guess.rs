//! Where to guess when deduction stalls.

use fearless_simd::prelude::*;

use super::boxes::{BOX_LANES, Boxes, along_band, along_stack, any_box};
use super::vector::{LANE_NUMBERS, Sets, if_empty, lowest, without_lowest};

/// A digit to try in one cell.
struct Guess<S: Simd> {
    place: usize,
    /// All ones in the lane of the cell's box.
    lane: Sets<S>,
    /// The digit in that lane, and zero elsewhere.
    digit: Sets<S>,
}

impl<S: Simd> Boxes<S> {
    /// Splits an unfilled position in two: returns it with a digit guessed, and rules that digit
    /// out in `self`.
    #[inline(always)]
    pub fn split(&mut self, simd: S) -> Self {
        let Guess { place, lane, digit } = self.choose(simd);
        let mut guessed = *self;
        guessed.0[place] = guessed.0[place] & !lane | digit;
        self.0[place] ^= digit;
        guessed
    }

    /// The two-candidate cell whose peers are most open, so that either answer settles much.
    #[inline(always)]
    fn choose(&self, simd: S) -> Guess<S> {
        let zero = Sets::splat(simd, 0);
        let (mut open, mut pair, mut weight) = ([zero; 9], [zero; 9], [zero; 9]);
        let (mut box_weight, mut any_pair) = (zero, zero);
        for place in 0..9 {
            let rest = without_lowest(self.0[place]);
            open[place] = !if_empty(rest) & Sets::load_array(simd, BOX_LANES);
            pair[place] = open[place] & if_empty(without_lowest(rest));
            // All ones is -1, so a cell weighs 0, -1 or -2 and the lowest total wins.
            weight[place] = open[place] + pair[place];
            box_weight += weight[place];
            any_pair |= pair[place];
        }
        if !any_box(any_pair)
            && let Some(guess) = self.digit_with_two_places(simd)
        {
            return guess;
        }

        let (mut row_weight, mut column_weight) = ([zero; 3], [zero; 3]);
        for line in 0..3 {
            let row = weight[3 * line] + weight[3 * line + 1] + weight[3 * line + 2];
            let column = weight[line] + weight[line + 3] + weight[line + 6];
            row_weight[line] = along_band(row, 1) + along_band(row, 2);
            column_weight[line] = along_stack(column, 1) + along_stack(column, 2);
        }
        // A cell's key, from the top bit down: not a pair, score, place, lane.
        let lanes = Sets::load_array(simd, LANE_NUMBERS);
        let mut best = !zero;
        for place in 0..9 {
            let score = box_weight + row_weight[place / 3] + column_weight[place % 3] + 127;
            let key = !pair[place] & 0x8000 | score << 8 | (lanes + 16 * place as u16);
            best = best.min(key | !open[place]);
        }
        let key = best.reduce_min();
        let (place, lane) = (usize::from(key >> 4 & 15), if_empty(lanes ^ (key & 15)));
        Guess { place, lane, digit: lowest(self.0[place]) & lane }
    }

    /// A digit with two places in some box. Sparse grids need this two-way guess: a wider one can
    /// take seconds to refute.
    #[inline(always)]
    fn digit_with_two_places(&self, simd: S) -> Option<Guess<S>> {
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
        let lane = if_empty(Sets::load_array(simd, LANE_NUMBERS) ^ number as u16);
        Some(Guess { place, lane, digit: digits & lane })
    }
}
