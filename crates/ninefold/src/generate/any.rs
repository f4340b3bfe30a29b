//! One generator for every size and rule, and batches in which no puzzle comes twice.

use std::ops::RangeInclusive;

use super::band::ANY_GIVENS;
use super::classic::Generator;
use super::error::{GenerateError, impossible, series};
use super::pattern::Pattern;
use super::variant::{Order, Variant};
use crate::logic::{Level, Rating, Technique};
use crate::variant::{Fingerprint, Grid, Seen, Sudoku};
use crate::{Budget, Symmetry};

/// How many stand-ins are made for a puzzle that came before, until the order counts as used up.
const STAND_INS: u64 = 500;

/// An endless, numbered series of random puzzles of any size and mix of [`Variant`]s.
///
/// Each has one solution, is finished by the hints, and has several solutions without any one of its
/// variants. Seeds work as they do for [`Generator`], which makes the plain 9×9 ones.
///
/// ```
/// use ninefold::logic::Level;
/// use ninefold::{AnyGenerator, Budget, Variant};
///
/// let generator = AnyGenerator::new(42).size(6).rules([Variant::Killer]).level(Level::Medium);
/// let killer = generator.puzzle(0, &Budget::unlimited())?;
/// assert_eq!(killer.givens().digits().count(), 0);
/// assert_eq!(killer.count_solutions(2, &Budget::unlimited())?, 1);
/// # Ok::<(), ninefold::GenerateError>(())
/// ```
#[derive(Clone, Debug)]
pub struct AnyGenerator {
    seed: u64,
    order: Order,
    ratings: Option<RangeInclusive<Rating>>,
    technique: Option<Technique>,
    minimal: bool,
    pattern: Option<Pattern>,
}

/// A puzzle of a series.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub sudoku: Sudoku,
    /// Its solution.
    pub solution: Grid,
    fingerprint: Fingerprint,
    index: u64,
}

impl AnyGenerator {
    /// The series for `seed`: 9×9, with no variant, and with rotational symmetry.
    pub fn new(seed: u64) -> Self {
        let (variants, symmetry) = (Vec::new(), Symmetry::default());
        let order = Order { size: 9, variants, level: None, symmetry, givens: ANY_GIVENS };
        Self { seed, order, ratings: None, technique: None, minimal: false, pattern: None }
    }

    /// Sets the number of cells along a side: 4 to 16, or with no variant 25.
    #[must_use]
    pub fn size(mut self, size: u8) -> Self {
        self.order.size = size;
        self
    }

    /// Sets the variants, in place of any set before.
    #[must_use]
    pub fn rules(mut self, variants: impl IntoIterator<Item = Variant>) -> Self {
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

    /// Keeps to a band of numbers of givens.
    #[must_use]
    pub fn givens(mut self, band: RangeInclusive<usize>) -> Self {
        self.order.givens = band;
        self
    }

    /// As [`Generator::ratings`], and only for plain 9×9.
    #[must_use]
    pub fn ratings(self, band: RangeInclusive<Rating>) -> Self {
        Self { ratings: Some(band), ..self }
    }

    /// As [`Generator::technique`], and only for plain 9×9.
    #[must_use]
    pub fn technique(self, technique: Technique) -> Self {
        Self { technique: Some(technique), ..self }
    }

    /// As [`Generator::minimal`], and only for plain 9×9.
    #[must_use]
    pub fn minimal(self, minimal: bool) -> Self {
        Self { minimal, ..self }
    }

    /// As [`Generator::pattern`], and only for plain 9×9.
    #[must_use]
    pub fn pattern(self, pattern: Pattern) -> Self {
        Self { pattern: Some(pattern), ..self }
    }

    /// The order in a few words for a file's name, such as `9x9-killer-hard`. The seed is no part of it.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn name(&self) -> String {
        let Order { size, variants, level, symmetry, givens } = &self.order;
        let band =
            |name, lowest: usize, highest: usize| format!("{name}-{lowest}-{}", highest.min(999));
        let tenths = |rating: &Rating| usize::from(rating.tenths());
        let choices = [
            level.map(|level| level.to_string()),
            self.ratings.as_ref().map(|it| band("rating", tenths(it.start()), tenths(it.end()))),
            self.technique.map(|technique| technique.to_string()),
            (*givens != ANY_GIVENS).then(|| band("givens", *givens.start(), *givens.end())),
            (*symmetry != Symmetry::default()).then(|| format!("symmetry-{symmetry}")),
            self.minimal.then(|| "minimal".into()),
        ];
        let kind =
            [format!("{size}x{size}")].into_iter().chain(variants.iter().map(Variant::to_string));
        Vec::from_iter(kind.chain(choices.into_iter().flatten())).join("-")
    }

    /// Whether its puzzles have rules beyond rows, columns and boxes.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn has_variants(&self) -> bool {
        !self.order.variants.is_empty()
    }

    /// Refuses an order that is plainly impossible. [`Self::puzzle`] finds the others out.
    pub fn check(&self) -> Result<(), GenerateError> {
        self.classic()?.map_or_else(|| self.order.start().map(drop), |classic| classic.check())
    }

    /// The generator that the order goes to, if it is for plain 9×9.
    fn classic(&self) -> Result<Option<Generator>, GenerateError> {
        let Order { size, variants, level, symmetry, givens } = &self.order;
        if *size != 9 || !variants.is_empty() {
            return match (&self.ratings, self.technique, self.minimal, self.pattern) {
                (None, None, false, None) => Ok(None),
                _ => Err(impossible(
                    "rating, technique, minimal and pattern are for classic 9×9; other puzzles take a level",
                )),
            };
        }
        let classic = Generator::new(self.seed).symmetry(*symmetry).minimal(self.minimal);
        let classic = level.iter().copied().fold(classic.givens(givens.clone()), Generator::level);
        let classic = self.ratings.iter().cloned().fold(classic, Generator::ratings);
        let classic = self.pattern.into_iter().fold(classic, Generator::pattern);
        Ok(Some(self.technique.into_iter().fold(classic, Generator::technique)))
    }

    /// Makes puzzle number `index` of the series.
    pub fn puzzle(&self, index: u64, budget: &Budget) -> Result<Sudoku, GenerateError> {
        Ok(self.generate(index, budget)?.sudoku)
    }

    /// The series from its start, with no puzzle [twice](Self::distinct). It ends after the first error.
    pub fn puzzles(
        &self,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<Sudoku, GenerateError>> + use<> {
        let (generator, budget, mut seen) = (self.clone(), budget.clone(), Seen::default());
        series(move |index| {
            let made = generator.generate(index, &budget)?;
            Ok(generator.distinct(made, &mut seen, &budget)?.sudoku)
        })
    }

    /// The same puzzle with its solution, ready for [`Self::distinct`].
    pub fn generate(&self, index: u64, budget: &Budget) -> Result<Generated, GenerateError> {
        let (sudoku, solution) = match self.classic()? {
            Some(classic) => {
                let puzzle = classic.puzzle(index, budget)?;
                ((*puzzle.givens()).into(), (*puzzle.solution()).into())
            }
            None => self.order.make(self.seed, index, budget)?,
        };
        let fingerprint = Fingerprint::of(&sudoku, &solution).expect("it is the solution");
        Ok(Generated { sudoku, solution, fingerprint, index })
    }

    /// `made`, or a stand-in for it if an equivalent puzzle has been `seen`, which it joins. Threads
    /// may generate, and the batch is the same so long as this is called in the order of the indices.
    ///
    /// ```
    /// use ninefold::variant::Seen;
    /// use ninefold::{AnyGenerator, Budget};
    ///
    /// let (generator, budget) = (AnyGenerator::new(1).size(4), &Budget::unlimited());
    /// let mut seen = Seen::default();
    /// let mut next = |index| generator.distinct(generator.generate(index, budget)?, &mut seen, budget);
    /// // There are only so many 4×4 puzzles.
    /// assert!((0..1000).any(|index| next(index).is_err()));
    /// ```
    pub fn distinct(
        &self,
        mut made: Generated,
        seen: &mut Seen,
        budget: &Budget,
    ) -> Result<Generated, GenerateError> {
        let (mut series, index) = (None, made.index);
        for tries in 0..=STAND_INS {
            if tries > 0 {
                let series = series.get_or_insert_with(|| self.clone());
                // Small grids have few sparse puzzles, so later stand-ins may be fuller.
                if tries == STAND_INS / 10 && self.order.givens == ANY_GIVENS {
                    series.order.givens = 0..=usize::from(self.order.size).pow(2) * 3 / 4;
                }
                // They come from far along the series, where no batch reaches.
                made = series.generate(index.wrapping_add(tries << 48), budget)?;
            }
            if seen.insert(made.fingerprint) {
                return Ok(made);
            }
        }
        let reason = format!(
            "gave up after {STAND_INS} tries: each puzzle was equivalent to an earlier one"
        );
        Err(GenerateError::NotFound { reason })
    }
}
