//! Random puzzles.

mod dig;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::{Budget, Puzzle, Stopped, Symmetry};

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
}

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The budget ended first.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Generator {
    /// The series for `seed`, with rotational symmetry.
    pub fn new(seed: u64) -> Self {
        Self { seed, symmetry: Symmetry::default(), minimal: false }
    }

    /// Sets the symmetry of the pattern of givens.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Sets whether every single given must be needed. The symmetry holds either way.
    #[must_use]
    pub fn minimal(self, minimal: bool) -> Self {
        Self { minimal, ..self }
    }

    /// Makes puzzle number `index` of the series.
    pub fn puzzle(&self, index: u64, budget: &Budget) -> Result<Puzzle, GenerateError> {
        let mut rng = self.rng(index);
        loop {
            budget.check()?;
            let puzzle = dig::dig(&dig::random_solution(&mut rng), self.symmetry, &mut rng);
            if !self.minimal || dig::is_minimal(&puzzle, self.symmetry) {
                return Ok(puzzle);
            }
        }
    }

    /// Mixes the seed before the index joins it, so that the series of nearby seeds do not overlap.
    fn rng(&self, index: u64) -> Pcg64Mcg {
        use rand::Rng;
        let series = Pcg64Mcg::seed_from_u64(self.seed).next_u64();
        Pcg64Mcg::seed_from_u64(series.wrapping_add(index))
    }
}
