//! Classic puzzles to order.

mod climb;
mod dig;
mod fill;
mod hunt;
mod order;

use std::ops::RangeInclusive;

use rand_pcg::Pcg64Mcg;

use super::band::{ANY_GIVENS, band_parts};
use super::error::{GenerateError, series};
use super::pattern::Pattern;
use super::seed::seeded;
use crate::logic::{Level, Rating, Technique};
use crate::{Budget, Puzzle, Symmetry};
use hunt::Hunt;
use order::Order;

/// How many puzzles are looked at for one part of a level, before any of the level will do.
const TRIES_FOR_A_PART: u64 = 2_000;
/// The same before giving up on a band of givens, which may well hold no puzzle of the order.
const TRIES_FOR_GIVENS: u64 = 200_000;

/// An endless, numbered series of random puzzles, each with exactly one solution.
///
/// A seed and an index give the same puzzle on every platform within one version of this library.
/// Puzzles do not depend on each other, so threads can share out the indices.
///
/// ```
/// use ninefold::{Budget, Generator, Solutions, Symmetry};
///
/// let generator = Generator::new(42).symmetry(Symmetry::Mirror);
/// let puzzle = generator.puzzle(0, &Budget::unlimited())?;
/// assert_eq!(puzzle.givens().solve(), Solutions::Unique(*puzzle.solution()));
/// assert!(Symmetry::Mirror.holds_for(puzzle.givens()));
/// # Ok::<(), ninefold::GenerateError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    seed: u64,
    symmetry: Symmetry,
    minimal: bool,
    level: Option<Level>,
    band: Option<RangeInclusive<Rating>>,
    order: Order,
    pattern: Option<Pattern>,
}

impl Generator {
    /// The series for `seed`, with rotational symmetry.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            symmetry: Symmetry::default(),
            minimal: false,
            level: None,
            band: None,
            order: Order::ANY,
            pattern: None,
        }
    }

    /// Sets the symmetry of the pattern of givens.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Sets whether every single given must be needed. The symmetry holds either way. Without
    /// this, an easy puzzle has at least 34 givens, unless fewer are asked for.
    #[must_use]
    pub fn minimal(self, minimal: bool) -> Self {
        Self { minimal, ..self }
    }

    /// Keeps to a band of numbers of givens.
    #[must_use]
    pub fn givens(mut self, band: RangeInclusive<usize>) -> Self {
        self.order.givens = band;
        self
    }

    /// Keeps to one level, in place of any set before. The series spreads over the level's ratings.
    ///
    /// ```
    /// use ninefold::logic::{Level, level};
    /// use ninefold::{Budget, Generator};
    ///
    /// let puzzle = Generator::new(7).level(Level::Hard).puzzle(0, &Budget::unlimited())?;
    /// assert_eq!(level(&puzzle), Level::Hard);
    /// # Ok::<(), ninefold::GenerateError>(())
    /// ```
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }.with_order_narrowed()
    }

    /// Keeps to a band of ratings, in place of any set before. With a level too, both must hold.
    #[must_use]
    pub fn ratings(self, band: RangeInclusive<Rating>) -> Self {
        Self { band: Some(band), ..self }.with_order_narrowed()
    }

    fn with_order_narrowed(mut self) -> Self {
        let bands = self.level.map(Level::ratings).into_iter().chain(self.band.clone());
        self.order.ratings = bands.fold(Order::ANY.ratings, |so_far, band| {
            band.start().tenths().max(*so_far.start())..=band.end().tenths().min(*so_far.end())
        });
        self
    }

    /// Keeps to puzzles whose hints need `technique`, and nothing harder. Hints find a wing or an
    /// almost locked set before an aligned exclusion, so that is the hardest step of the rating.
    #[must_use]
    pub fn technique(mut self, technique: Technique) -> Self {
        self.order.technique = Some(technique);
        self
    }

    /// Fills just these cells. The symmetry and the band of givens then play no part.
    #[must_use]
    pub fn pattern(self, pattern: Pattern) -> Self {
        Self { pattern: Some(pattern), ..self }
    }

    /// Refuses an order that is known to be impossible. One that is merely very rare passes, so
    /// give [`Generator::puzzle`] a time limit for those.
    pub fn check(&self) -> Result<(), GenerateError> {
        self.pattern.map_or(Ok(()), Pattern::check)?;
        self.order.check(self.minimal)
    }

    /// The series from its start. It ends after the first error.
    ///
    /// ```
    /// use ninefold::{Budget, Generator};
    ///
    /// let ten: Vec<_> = Generator::new(1).puzzles(&Budget::unlimited()).take(10).collect::<Result<_, _>>()?;
    /// # Ok::<(), ninefold::GenerateError>(())
    /// ```
    pub fn puzzles(
        &self,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<Puzzle, GenerateError>> + use<> {
        let (generator, budget) = (self.clone(), budget.clone());
        series(move |index| generator.puzzle(index, &budget))
    }

    /// Makes puzzle number `index` of the series.
    pub fn puzzle(&self, index: u64, budget: &Budget) -> Result<Puzzle, GenerateError> {
        self.check()?;
        let (symmetry, minimal, rng) = (self.symmetry, self.minimal, &mut self.rng(index));
        if let Some(Pattern(cells)) = self.pattern {
            let filled = fill::fill(cells, &self.order, minimal, rng, budget)?;
            let reason = || format!("gave up after {} tries to fill the pattern", fill::CHANGES);
            return filled.ok_or_else(|| GenerateError::NotFound { reason: reason() });
        }
        let mut hunt = |order: &Order, tries| {
            let hunt = Hunt { order, symmetry, minimal, tries, rng, budget };
            if order.is_beyond_chance() { climb::climb(hunt) } else { hunt.run() }
        };
        if let (Some(level), None, None) = (self.level, &self.band, self.order.technique)
            && let part = self.order.within(level, self.seed.wrapping_add(index))
            && let Some(puzzle) = hunt(&part, TRIES_FOR_A_PART)?
        {
            return Ok(puzzle);
        }
        let tries = if self.order.givens == ANY_GIVENS { u64::MAX } else { TRIES_FOR_GIVENS };
        hunt(&self.order, tries)?.ok_or_else(|| GenerateError::NotFound {
            reason: format!(
                "gave up after {tries} tries: none that met the rest had so many givens, or so few"
            ),
        })
    }

    /// Mixes in the whole order, so that a booklet of several levels from one seed repeats no
    /// solution. The index joins last, so that the series of nearby seeds do not overlap.
    fn rng(&self, index: u64) -> Pcg64Mcg {
        let Order { ratings, technique, givens } = &self.order;
        let classic = || Technique::ALL.iter().filter(|technique| technique.suits(true));
        let place = |own| classic().take_while(|&&technique| technique != own).count() as u64;
        let order = [
            u64::from(*ratings.start()),
            u64::from(*ratings.end()),
            technique.map_or(u64::MAX, place),
            self.symmetry as u64,
            u64::from(self.minimal),
        ];
        seeded(self.seed, order.into_iter().chain(band_parts(givens)).chain([index]))
    }
}
