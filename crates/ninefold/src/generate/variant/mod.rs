//! Puzzles of other sizes and rules to order. `docs/generating.md` explains the method.

// Each imports only those before it.
mod cages;
mod canvas;
mod kind;
mod regions;

mod draft;
mod lines;
mod marks;

mod attempt;

pub(super) use attempt::Order;
pub use kind::Variant;

use super::band::{band_parts, check_givens};
use super::error::{GenerateError, impossible};
use super::seed::seeded;
use crate::Budget;
use crate::variant::{Cell, Grid, Layout, SIZES, Sudoku};
use attempt::Miss;

/// The tries at one puzzle, times its number of cells if those are more than 81.
const PATIENCE: usize = 50_000;

impl Order {
    /// The empty grid with its rules, unless the order is plainly impossible.
    pub fn start(&self) -> Result<Sudoku, GenerateError> {
        let Order { size, variants, givens, symmetry, .. } = self;
        if !matches!(size, 4..=16 | 25) {
            return Err(impossible(format!("found size {size}; expected 4 to 16, or 25")));
        }
        if let Some(variant) = variants.iter().find(|variant| !variant.fits(*size)) {
            let sizes = Vec::from_iter(SIZES.filter(|&it| variant.fits(it)));
            let between = if sizes.len() == 2 { "and" } else { "to" };
            let (first, last) = (sizes[0], sizes[sizes.len() - 1]);
            return Err(impossible(format!("{variant} is for sizes {first} {between} {last}")));
        }
        if self.has(Variant::Killer) && *givens.start() > 0 {
            return Err(impossible("a killer has no givens"));
        }
        check_givens(givens, *size)?;
        let are_paired = Cell::all(*size).all(|cell| cell.image(*symmetry, *size) != cell);
        if are_paired && givens.start() == givens.end() && givens.start() % 2 == 1 {
            return Err(impossible(format!(
                "with {symmetry} symmetry, a {size}×{size} has an even number of givens"
            )));
        }
        let ground = Layout::standard(*size).and_then(|layout| self.ground(layout));
        ground.map_err(|invalid| impossible(invalid.to_string()))
    }

    /// Puzzle number `index` of the series for `seed`, and its solution.
    pub fn make(
        &self,
        seed: u64,
        index: u64,
        budget: &Budget,
    ) -> Result<(Sudoku, Grid), GenerateError> {
        let (start, Order { size, variants, level, symmetry, givens }) = (self.start()?, self);
        let order = [u64::from(*size), level.map_or(u64::MAX, |it| it as u64), *symmetry as u64];
        let names = variants.iter().flat_map(|variant| variant.name().bytes()).map(u64::from);
        let parts = names.chain(order).chain(band_parts(givens)).chain([index]);
        let (mut rng, mut misses) = (seeded(seed, parts), Vec::new());
        let is_jigsaw = self.has(Variant::Jigsaw);
        for _ in 0..PATIENCE / usize::from(*size).max(9).pow(2) {
            // Rules that few grids keep need a long search, but another jigsaw is soon drawn.
            let stalls = misses.iter().filter(|&&miss| miss == Miss::GridNotFound).count() as u64;
            let turns = if is_jigsaw { 8 + stalls / 4 } else { 8 << stalls.min(12) };
            match self.attempt(&start, turns, &mut rng, budget) {
                Ok(solved) => return Ok(solved),
                Err(Miss::Stopped(stopped)) => return Err(stopped.into()),
                Err(Miss::NoGrid) if !is_jigsaw => {
                    return Err(impossible(format!("no {size}×{size} grid keeps these rules")));
                }
                Err(miss) => misses.push(miss),
            }
            if turns >= 8 << 12 {
                break;
            }
        }
        Err(not_found(&misses))
    }
}

/// Names what went wrong most often.
fn not_found(misses: &[Miss]) -> GenerateError {
    // A try that came as far as a puzzle says more than one that found no cages.
    let weight =
        |&miss: &&Miss| (*miss != Miss::NoCages, misses.iter().filter(|&it| it == miss).count());
    let commonest = misses.iter().max_by_key(weight);
    let cause = match commonest {
        Some(Miss::TooEasy) => "the puzzles came out easier than that level".into(),
        Some(Miss::TooHard) => "the puzzles came out harder than that level".into(),
        Some(Miss::TooFull) => "the puzzles needed more givens than that".into(),
        Some(Miss::NoCages) => "no cages were found that need no givens".into(),
        Some(Miss::NotNeeded(variant)) => format!("the puzzles did not need the {variant} rule"),
        _ => "no grid was found that keeps these rules".into(),
    };
    GenerateError::NotFound { reason: format!("gave up after {} tries: {cause}", misses.len()) }
}
