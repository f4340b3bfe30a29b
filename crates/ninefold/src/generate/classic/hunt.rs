//! The search for a puzzle to order: start at random, and stay near whatever comes close.

use rand::{Rng, RngExt};

use super::order::Fit;
use super::{Generator, dig};
use crate::logic::{Level, Rating, rate_up_to};
use crate::{Budget, Puzzle, Stopped};

/// An easy puzzle keeps this many givens, so that it feels easy as well.
const EASY_GIVENS: usize = 34;

/// How many neighbours are tried, with no gain, before starting afresh.
fn patience(fit: Fit) -> u32 {
    match fit {
        Fit::TooEasy(70..) => 150,
        Fit::Promising => 60,
        _ => 12,
    }
}

impl Generator {
    pub(super) fn hunt(&self, rng: &mut impl Rng, budget: &Budget) -> Result<Puzzle, Stopped> {
        let is_easy = self.order.is_easy() && !self.minimal;
        let may_be_easy = self.order.may_be_easy() && !self.minimal;
        let mut best: Option<(Puzzle, Fit, u32)> = None;
        loop {
            budget.check()?;
            let mut puzzle = match best {
                _ if is_easy => self.dig_easy(rng, budget)?,
                Some((near, fit, _)) => self.neighbour(&near, fit, rng),
                None => dig::dig(&dig::random_solution(rng), self.symmetry, rng),
            };
            if may_be_easy {
                puzzle = self.filled_out(puzzle, rng, budget)?;
            }
            let is_repeat = best.is_some_and(|(near, ..)| near == puzzle);
            let fit = if is_repeat { Fit::TooEasy(0) } else { self.fit(&puzzle, budget)? };
            best = match best {
                _ if fit == Fit::Exact => return Ok(puzzle),
                // With nothing to steer by, a fresh puzzle is as good as any.
                _ if self.order.is_any() => None,
                Some((_, near, 0)) if fit <= near => None,
                Some((_, near, tries)) if fit == near => Some((puzzle, fit, tries - 1)),
                Some((puzzle, near, tries)) if fit < near => Some((puzzle, near, tries - 1)),
                _ => Some((puzzle, fit, patience(fit))),
            };
        }
    }

    fn fit(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Fit, Stopped> {
        Ok(match self.order.fit(puzzle, budget)? {
            Fit::Exact if self.minimal && !dig::is_minimal(puzzle, self.symmetry) => Fit::Promising,
            fit => fit,
        })
    }

    /// Gives an easy puzzle the givens that it lacks. Any other stays as it is.
    fn filled_out(
        &self,
        mut puzzle: Puzzle,
        rng: &mut impl Rng,
        budget: &Budget,
    ) -> Result<Puzzle, Stopped> {
        let is_sparse = |puzzle: &Puzzle| puzzle.givens().filled().len() < EASY_GIVENS;
        if is_sparse(&puzzle) && rate_up_to(&puzzle, *Level::Easy.ratings().end(), budget)?.1 {
            while is_sparse(&puzzle) {
                puzzle = dig::with_more(&puzzle, 1, self.symmetry, rng);
            }
        }
        Ok(puzzle)
    }

    /// The same solution with a few more givens, dug again with those last. A promising puzzle may
    /// instead keep them all, which can clear the hard part and leave the part that is wanted.
    fn neighbour(&self, puzzle: &Puzzle, fit: Fit, rng: &mut impl Rng) -> Puzzle {
        if fit == Fit::Promising && !self.minimal && rng.random() {
            return dig::with_more(puzzle, 1, self.symmetry, rng);
        }
        let fuller = dig::with_more(puzzle, rng.random_range(2..=4), self.symmetry, rng);
        dig::dig_again(&fuller, puzzle.givens().filled(), self.symmetry, rng)
    }

    /// Removes givens for as long as the puzzle stays easy enough and full enough.
    fn dig_easy(&self, rng: &mut impl Rng, budget: &Budget) -> Result<Puzzle, Stopped> {
        let limit = Rating::from_tenths(self.order.possible_ratings().next_back().unwrap_or(0));
        let solution = dig::random_solution(rng);
        let mut givens = solution;
        for orbit in dig::shuffled_orbits(givens.filled(), self.symmetry, rng) {
            let mut fewer = givens;
            orbit.iter().for_each(|cell| fewer.clear(cell));
            // What singles solve has one solution.
            if fewer.filled().len() >= EASY_GIVENS
                && rate_up_to(&Puzzle::proven(fewer, solution), limit, budget)?.1
            {
                givens = fewer;
            }
        }
        Ok(Puzzle::proven(givens, solution))
    }
}
