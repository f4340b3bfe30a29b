//! Lines that a solution bears out, and that keep clear of each other.

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::canvas::{Canvas, between};
use crate::variant::rules::{Arrow, Renban, Thermo, Whisper};
use crate::variant::{Cell, Rule};

/// The share of the cells that lines cover, in hundredths.
const COVER: usize = 44;
/// Each line is the best from so many starts.
const STARTS: usize = 8;
const STEPS: [(i8, i8); 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];

pub struct Line {
    lengths: RangeInclusive<usize>,
    /// Whether a line may begin with these digits, in a grid of this size.
    begins: fn(&[u8], u8) -> bool,
    /// Whether such a beginning is a whole line.
    ends: fn(&[u8]) -> bool,
    rule: fn(Vec<Cell>, u8) -> Rule,
}

pub const THERMO: Line = Line {
    lengths: 3..=6,
    begins: |digits, _| digits.is_sorted_by(|low, high| low < high),
    ends: |_| true,
    rule: |cells, _| Thermo { cells, is_slow: false }.into(),
};

pub const ARROW: Line = Line {
    lengths: 3..=5,
    begins: |digits, _| digits[1..].iter().sum::<u8>() <= digits[0],
    ends: |digits| digits[1..].iter().sum::<u8>() == digits[0],
    rule: |path, _| Arrow { circle: vec![path[0]], path }.into(),
};

pub const WHISPER: Line = Line {
    lengths: 3..=6,
    begins: |digits, size| digits.windows(2).all(|it| it[0].abs_diff(it[1]) >= size.div_ceil(2)),
    ends: |_| true,
    rule: |cells, size| Whisper { cells, gap: size.div_ceil(2) }.into(),
};

pub const RENBAN: Line = Line {
    lengths: 3..=5,
    // One that held every digit would say next to nothing.
    begins: |digits, size| {
        !digits[..digits.len() - 1].contains(&digits[digits.len() - 1])
            && span(digits) <= 5.min(size - 1).into()
    },
    ends: |digits| span(digits) == digits.len(),
    rule: |cells, _| Renban { cells }.into(),
};

fn span(digits: &[u8]) -> usize {
    let ends = digits.iter().max().zip(digits.iter().min());
    ends.map_or(0, |(highest, lowest)| usize::from(highest - lowest) + 1)
}

impl Line {
    pub fn draw(&self, canvas: &mut Canvas, rng: &mut impl Rng) {
        let all = Vec::from_iter(Cell::all(canvas.size()));
        let mut wanted = canvas.share(all.len() * COVER / 100);
        for _ in 0..all.len() / 2 {
            let free =
                Vec::from_iter(all.iter().copied().filter(|&cell| canvas.is_free(cell, cell)));
            // Lines of one length would look made by a machine.
            let (longest, mut best) =
                (rng.random_range(self.lengths.start() + 1..=*self.lengths.end()), None);
            for &start in free.sample(rng, STARTS) {
                self.grow(&mut vec![start], longest, canvas, &mut best);
            }
            let Some((_, cells)) = best else { continue };
            canvas.taken.extend(cells.iter().map(|&cell| between(cell, cell)));
            canvas.taken.extend(cells.windows(2).map(|pair| between(pair[0], pair[1])));
            wanted = wanted.saturating_sub(cells.len());
            canvas.rules.push((self.rule)(cells, canvas.size()));
            if wanted < *self.lengths.start() - 1 {
                break;
            }
        }
    }

    /// Tries every way on from `cells`, and keeps the most handsome line.
    fn grow(
        &self,
        cells: &mut Vec<Cell>,
        longest: usize,
        canvas: &Canvas,
        best: &mut Option<(i32, Vec<Cell>)>,
    ) {
        let digits: Vec<_> = cells.iter().map(|&cell| canvas.digit(cell)).collect();
        if !(self.begins)(&digits, canvas.size()) {
            return;
        }
        if self.lengths.contains(&cells.len()) && (self.ends)(&digits) {
            let score = looks(cells, canvas);
            if best.as_ref().is_none_or(|best| score > best.0) {
                *best = Some((score, cells.clone()));
            }
        }
        let last = cells[cells.len() - 1];
        for next in STEPS.iter().filter_map(|&step| last.offset(step, canvas.size())) {
            // A line that came back to its own side would turn sharply, or look like a knot.
            let is_clear =
                cells[..cells.len() - 1].iter().all(|&it| it != next && !it.touches(next));
            if cells.len() < longest
                && is_clear
                && canvas.is_free(next, next)
                && canvas.is_free(last, next)
            {
                cells.push(next);
                self.grow(cells, longest, canvas, best);
                cells.pop();
            }
        }
    }
}

/// Higher for a line that is long, runs along rows and columns, seldom turns and has room.
fn looks(cells: &[Cell], canvas: &Canvas) -> i32 {
    let slants = cells.windows(2).filter(|pair| !pair[0].touches(pair[1])).count();
    let turns =
        cells.windows(3).filter(|it| between(it[0], it[2]) != between(it[1], it[1])).count();
    let beside = cells.iter().flat_map(|cell| cell.neighbours(canvas.size()));
    let crowding = beside.filter(|&cell| !canvas.is_free(cell, cell)).count();
    6 * cells.len() as i32 - (3 * slants + turns + 2 * crowding) as i32
}
