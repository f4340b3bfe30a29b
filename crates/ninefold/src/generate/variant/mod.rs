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

pub use kind::Variant;

use super::classic::Generator;
use super::error::GenerateError;
use super::seed::seeded;
use crate::logic::Level;
use crate::variant::{Layout, SIZES, Sudoku};
use crate::{Budget, Symmetry};
use attempt::{Miss, Order};

/// The tries at one puzzle, times its number of cells if those are more than 81.
const PATIENCE: usize = 50_000;

/// An endless, numbered series of random puzzles of any size and mix of [`Variant`]s.
///
/// Each has one solution, is finished by the hints, and has several solutions without any one of its
/// variants. Seeds work as they do for [`Generator`], which makes the plain 9×9 ones.
///
/// ```
/// use ninefold::logic::Level;
/// use ninefold::{AnyGenerator, Budget, Variant};
///
/// let generator = AnyGenerator::new(42).size(6).variants([Variant::Killer]).level(Level::Medium);
/// let killer = generator.puzzle(0, &Budget::unlimited())?;
/// assert_eq!(killer.givens().filled().count(), 0);
/// assert_eq!(killer.count_solutions(2, &Budget::unlimited())?, 1);
/// # Ok::<(), ninefold::GenerateError>(())
/// ```
#[derive(Clone, Debug)]
pub struct AnyGenerator {
    seed: u64,
    order: Order,
}

fn impossible(reason: impl Into<String>) -> GenerateError {
    GenerateError::Impossible { reason: reason.into() }
}

impl AnyGenerator {
    /// The series for `seed`: 9×9, with no variant, and with rotational symmetry.
    pub fn new(seed: u64) -> Self {
        let order =
            Order { size: 9, variants: Vec::new(), level: None, symmetry: Symmetry::default() };
        Self { seed, order }
    }

    /// Sets the number of cells along a side: 4 to 16, or with no variant 25.
    #[must_use]
    pub fn size(mut self, size: u8) -> Self {
        self.order.size = size;
        self
    }

    /// Sets the variants, in place of any set before.
    #[must_use]
    pub fn variants(mut self, variants: impl IntoIterator<Item = Variant>) -> Self {
        self.order.variants = variants.into_iter().collect();
        self.order.variants.sort();
        self.order.variants.dedup();
        self
    }

    /// Keeps to one level. Without this, a variant is easy or medium.
    #[must_use]
    pub fn level(mut self, level: Level) -> Self {
        self.order.level = Some(level);
        self
    }

    /// Sets the symmetry of the givens, and of a jigsaw's regions.
    #[must_use]
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.order.symmetry = symmetry;
        self
    }

    /// Refuses an order that is plainly impossible. [`Self::puzzle`] finds the others out.
    pub fn check(&self) -> Result<(), GenerateError> {
        self.start().map(drop)
    }

    fn start(&self) -> Result<Sudoku, GenerateError> {
        let Order { size, variants, .. } = &self.order;
        if !matches!(size, 4..=16 | 25) {
            return Err(impossible(format!("found size {size}; expected 4 to 16, or 25")));
        }
        if let Some(variant) = variants.iter().find(|variant| !variant.fits(*size)) {
            let sizes = Vec::from_iter(SIZES.filter(|&it| variant.fits(it)));
            let between = if sizes.len() == 2 { "and" } else { "to" };
            let (first, last) = (sizes[0], sizes[sizes.len() - 1]);
            return Err(impossible(format!("{variant} is for sizes {first} {between} {last}")));
        }
        let ground = Layout::standard(*size).and_then(|layout| self.order.ground(layout));
        ground.map_err(|invalid| impossible(invalid.to_string()))
    }

    /// Makes puzzle number `index` of the series.
    pub fn puzzle(&self, index: u64, budget: &Budget) -> Result<Sudoku, GenerateError> {
        let (start, Order { size, variants, level, symmetry }) = (self.start()?, &self.order);
        if *size == 9 && variants.is_empty() {
            let classic = Generator::new(self.seed).symmetry(*symmetry);
            let classic = level.iter().copied().fold(classic, Generator::level);
            return Ok((*classic.puzzle(index, budget)?.givens()).into());
        }
        let order = [u64::from(*size), level.map_or(u64::MAX, |it| it as u64), *symmetry as u64];
        let names = variants.iter().flat_map(|variant| variant.name().bytes()).map(u64::from);
        let parts = names.chain(order).chain([index]);
        let (mut rng, mut misses) = (seeded(self.seed, parts), Vec::new());
        let is_jigsaw = self.order.has(Variant::Jigsaw);
        for _ in 0..PATIENCE / usize::from(*size).max(9).pow(2) {
            // Rules that few grids keep need a long search, but another jigsaw is soon drawn.
            let stalls = misses.iter().filter(|&&miss| miss == Miss::GridNotFound).count() as u64;
            let turns = if is_jigsaw { 8 + stalls / 4 } else { 8 << stalls.min(12) };
            match self.order.attempt(&start, turns, &mut rng, budget) {
                Ok(sudoku) => return Ok(sudoku),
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
        Some(Miss::NoCages) => "no cages were found that need no givens".into(),
        Some(Miss::NotNeeded(variant)) => format!("the puzzles did not need the {variant} rule"),
        _ => "no grid was found that keeps these rules".into(),
    };
    GenerateError::NotFound { reason: format!("gave up after {} tries: {cause}", misses.len()) }
}
