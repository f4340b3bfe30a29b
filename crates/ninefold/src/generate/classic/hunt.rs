//! The search for a puzzle to order: start at random, and stay near whatever comes close.

use std::cmp::Reverse;

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::dig;
use super::order::{Fit, Order};
use crate::generate::band::wanted_givens;
use crate::logic::{Level, Rating, rate_up_to};
use crate::{Budget, Puzzle, Stopped, Symmetry};

/// An easy puzzle keeps this many givens, so that it feels easy as well.
const EASY_GIVENS: usize = 34;

/// How many neighbours are tried, with no gain, before starting afresh.
fn patience(fit: Fit) -> u32 {
    match fit {
        Fit::OffCount(_) | Fit::TooEasy(70..) => 150,
        Fit::Forestalled(_) => 1_000,
        Fit::Promising => 60,
        _ => 12,
    }
}

fn givens(puzzle: &Puzzle) -> usize {
    puzzle.givens().filled().len()
}

pub(super) struct Hunt<'a> {
    pub order: &'a Order,
    pub symmetry: Symmetry,
    pub minimal: bool,
    /// How many more puzzles may be looked at.
    pub tries: u64,
    pub rng: &'a mut Pcg64Mcg,
    pub budget: &'a Budget,
}

impl Hunt<'_> {
    /// A puzzle that meets the order, unless the tries run out.
    pub fn run(mut self) -> Result<Option<Puzzle>, Stopped> {
        let has_room = !self.minimal && *self.order.givens.end() >= EASY_GIVENS;
        let is_easy = has_room && self.order.is_easy();
        let may_be_easy = has_room && self.order.may_be_easy();
        let wanted = wanted_givens(&self.order.givens, 9, self.rng);
        let mut best: Option<(Puzzle, Fit, u32)> = None;
        while self.tries > 0 {
            self.budget.check()?;
            let mut puzzle = match best {
                _ if is_easy => self.dig_easy(wanted.max(EASY_GIVENS))?,
                Some((near, fit, _)) => self.neighbour(&near, fit),
                None => dig::dig(&dig::random_solution(self.rng), self.symmetry, self.rng),
            };
            if may_be_easy {
                puzzle = self.filled_out(puzzle)?;
            }
            let is_repeat = best.is_some_and(|(near, ..)| near == puzzle);
            let fit = if is_repeat { Fit::OffCount(Reverse(81)) } else { self.fit(&puzzle)? };
            best = match best {
                _ if fit == Fit::Exact => match self.padded(puzzle, wanted)? {
                    Some(puzzle) => return Ok(Some(puzzle)),
                    None => None,
                },
                // With nothing to steer by, a fresh puzzle is as good as any.
                _ if self.order.is_any() => None,
                Some((_, near, 0)) if fit <= near => None,
                Some((_, near, tries)) if fit == near => Some((puzzle, fit, tries - 1)),
                Some((puzzle, near, tries)) if fit < near => Some((puzzle, near, tries - 1)),
                _ => Some((puzzle, fit, patience(fit))),
            };
        }
        Ok(None)
    }

    /// Too few givens are no fault yet, unless none may be added.
    pub fn fit(&mut self, puzzle: &Puzzle) -> Result<Fit, Stopped> {
        self.tries = self.tries.saturating_sub(1);
        let fewest = if self.minimal { *self.order.givens.start() } else { 0 };
        let off = givens(puzzle).abs_diff(givens(puzzle).clamp(fewest, *self.order.givens.end()));
        if off > 0 {
            return Ok(Fit::OffCount(Reverse(off)));
        }
        Ok(match self.order.fit(puzzle, self.budget)? {
            Fit::Exact if self.minimal && !dig::is_minimal(puzzle, self.symmetry) => Fit::Promising,
            fit => fit,
        })
    }

    /// Adds givens that keep it to the order, until it has `wanted`. It may fall short of the band.
    pub fn padded(&mut self, mut puzzle: Puzzle, wanted: usize) -> Result<Option<Puzzle>, Stopped> {
        if givens(&puzzle) < wanted && !self.minimal {
            for orbit in dig::shuffled_orbits(!puzzle.givens().filled(), self.symmetry, self.rng) {
                let fuller = dig::with_shown(&puzzle, orbit);
                if givens(&puzzle) < wanted
                    && givens(&fuller) < 81
                    && self.fit(&fuller)? == Fit::Exact
                {
                    puzzle = fuller;
                }
            }
        }
        Ok(self.order.givens.contains(&givens(&puzzle)).then_some(puzzle))
    }

    /// Gives an easy puzzle the givens that it lacks. Any other stays as it is.
    fn filled_out(&mut self, mut puzzle: Puzzle) -> Result<Puzzle, Stopped> {
        let is_sparse = |puzzle: &Puzzle| givens(puzzle) < EASY_GIVENS;
        if is_sparse(&puzzle) && rate_up_to(&puzzle, *Level::Easy.ratings().end(), self.budget)?.1 {
            while is_sparse(&puzzle) {
                puzzle = dig::with_more(&puzzle, 1, self.symmetry, self.rng);
            }
        }
        Ok(puzzle)
    }

    /// The same solution with a few more givens, dug again with those last. A promising puzzle may
    /// instead keep them all, which can clear the hard part and leave the part that is wanted.
    fn neighbour(&mut self, puzzle: &Puzzle, fit: Fit) -> Puzzle {
        if fit == Fit::Promising && !self.minimal && self.rng.random() {
            return dig::with_more(puzzle, 1, self.symmetry, self.rng);
        }
        let fuller = dig::with_more(puzzle, self.rng.random_range(2..=4), self.symmetry, self.rng);
        dig::dig_again(&fuller, puzzle.givens().filled(), self.symmetry, self.rng)
    }

    /// Removes givens for as long as the puzzle stays easy enough, and keeps `fewest`.
    fn dig_easy(&mut self, fewest: usize) -> Result<Puzzle, Stopped> {
        let limit = Rating::from_tenths(self.order.possible_ratings().next_back().unwrap_or(0));
        let solution = dig::random_solution(self.rng);
        let mut givens = solution;
        for orbit in dig::shuffled_orbits(givens.filled(), self.symmetry, self.rng) {
            let mut fewer = givens;
            orbit.iter().for_each(|cell| fewer.clear(cell));
            // What singles solve has one solution.
            if fewer.filled().len() >= fewest
                && rate_up_to(&Puzzle::proven(fewer, solution), limit, self.budget)?.1
            {
                givens = fewer;
            }
        }
        Ok(Puzzle::proven(givens, solution))
    }
}
