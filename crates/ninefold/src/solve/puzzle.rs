use crate::{Clash, Grid, Solutions};

/// Givens that are proven to have exactly one solution, with that solution.
///
/// ```
/// use ninefold::{Grid, NotUnique, Puzzle};
///
/// let givens: Grid =
///     "..81..5..96..8.....5..36.98..7.69.12..68.73..81.45.6..42.67..8.....4..63..5..87..".parse()?;
/// assert!(Puzzle::new(givens)?.solution().is_solved());
/// assert_eq!(Puzzle::new(Grid::EMPTY), Err(NotUnique::SeveralSolutions));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
}

/// Why a grid is not a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotUnique {
    /// Givens break a rule. This is the first such clash.
    #[error("{0}")]
    Clash(Clash),
    /// No givens clash, yet they cannot be completed.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The givens can be completed in two or more ways.
    #[error("the puzzle has more than one solution")]
    SeveralSolutions,
}

impl Puzzle {
    /// Solves `givens` and proves the solution unique.
    pub fn new(givens: Grid) -> Result<Self, NotUnique> {
        match givens.solve() {
            Solutions::Unique(solution) => Ok(Self { givens, solution }),
            Solutions::Several(_) => Err(NotUnique::SeveralSolutions),
            Solutions::None => Err(givens
                .clashes()
                .first()
                .map_or(NotUnique::NoSolution, |&clash| NotUnique::Clash(clash))),
        }
    }

    /// For a caller that has made the proof itself.
    pub(crate) const fn proven(givens: Grid, solution: Grid) -> Self {
        Self { givens, solution }
    }

    /// The digits that the player starts with.
    pub const fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The one solution.
    pub const fn solution(&self) -> &Grid {
        &self.solution
    }
}
