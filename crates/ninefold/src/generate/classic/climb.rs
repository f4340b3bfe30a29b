//! The search for the very hardest puzzles, which chance does not bring: always change the one that
//! best resists trial and error, and rate only those that set a record.

use std::collections::{BinaryHeap, HashSet};

use rand::Rng;
use rand::seq::IteratorRandom;

use super::dig;
use super::hunt::Hunt;
use super::order::Fit;
use crate::logic::{Rating, rate_up_to};
use crate::solve::resistance;
use crate::{Candidates, Cell, CellSet, DigitSet, Grid, Puzzle, Stopped, Symmetry};

/// How many changes one ascent makes, which bounds its memory.
const CHANGES: u64 = 100_000;
/// The resistance from which a record is worth rating, and that from which any puzzle is.
const NOTABLE: u32 = 150;
const OUTSTANDING: u32 = 800;
/// What a given costs, in resistance: hard puzzles have few.
const COST_OF_A_GIVEN: i32 = 8;
/// A few puzzles resist trials and yet fall to patterns that are rated no higher than this.
const SHAM: Rating = Rating::from_tenths(79);

/// Climbs from one random puzzle after another, until the hunt's tries run out.
pub(super) fn climb(mut hunt: Hunt) -> Result<Option<Puzzle>, Stopped> {
    while hunt.tries > 0 {
        if let Some(puzzle) = ascend(&mut hunt)? {
            return Ok(Some(puzzle));
        }
    }
    Ok(None)
}

fn ascend(hunt: &mut Hunt) -> Result<Option<Puzzle>, Stopped> {
    let start = dig::dig(&dig::random_solution(hunt.rng), hunt.symmetry, hunt.rng);
    let (mut puzzles, mut seen) = (vec![start], HashSet::new());
    let mut by_promise = BinaryHeap::from([(i32::MIN / 2, 0)]);
    let mut bar = NOTABLE;
    for _ in 0..CHANGES.min(hunt.tries) {
        hunt.budget.check()?;
        hunt.tries = hunt.tries.saturating_sub(1);
        // Each use lowers a puzzle's promise, so that none holds the search for good.
        let mut best = by_promise.peek_mut().expect("nothing leaves the heap");
        best.0 -= 1;
        let next = changed(&puzzles[best.1], hunt.symmetry, hunt.rng);
        drop(best);
        let Some(next) = next.filter(|next| seen.insert(*next.givens())) else { continue };
        let resistance = resistance(&next);
        if resistance >= bar {
            if rate_up_to(&next, SHAM, hunt.budget)?.1 {
                continue;
            }
            let fit = hunt.fit(&next)?;
            // What overshoots the order would only lead further from it.
            if matches!(fit, Fit::TooHard | Fit::Promising) {
                continue;
            }
            bar = (resistance + 1).min(OUTSTANDING);
            if fit == Fit::Exact
                && let Some(puzzle) = hunt.padded(next, *hunt.order.givens.start())?
            {
                return Ok(Some(puzzle));
            }
        }
        let cost = COST_OF_A_GIVEN * next.givens().filled().len() as i32;
        by_promise.push((resistance as i32 - cost, puzzles.len()));
        puzzles.push(next);
    }
    Ok(None)
}

/// A puzzle with another digit for one given, and so with another solution, if there is any.
fn changed(puzzle: &Puzzle, symmetry: Symmetry, rng: &mut impl Rng) -> Option<Puzzle> {
    let (mut givens, mut shown) = (*puzzle.givens(), puzzle.givens().filled());
    let (cell, freed) = (shown.iter().choose(rng)?, shown.iter().choose(rng)?);
    (symmetry.orbit(cell) | CellSet::from(freed)).iter().for_each(|cell| givens.clear(cell));
    let others = givens.pencil_marks(cell) - DigitSet::from(puzzle.givens()[cell]?);
    givens.set(cell, others.iter().choose(rng)?);
    let solution = givens.first_solution()?;
    loop {
        let givens = Grid::from_fn(|cell| solution[cell].filter(|_| shown.contains(cell)));
        let allowed = Candidates::from_fn(|cell| givens[cell].map_or(DigitSet::ALL, Into::into));
        let Some(rival) = allowed.first_two_solutions().into_iter().find(|it| *it != solution)
        else {
            let puzzle = Puzzle::proven(givens, solution);
            return Some(dig::dig_again(&puzzle, CellSet::ALL, symmetry, rng));
        };
        let telling = Cell::all().filter(|&cell| rival[cell] != solution[cell]).choose(rng)?;
        shown |= symmetry.orbit(telling);
    }
}
