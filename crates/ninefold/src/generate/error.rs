use crate::Stopped;

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The budget ended first.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// No puzzle can meet the order.
    #[error("{reason}")]
    #[non_exhaustive]
    Impossible {
        /// Why, in words.
        reason: String,
    },
    /// The search reached its own limit. Another seed may still meet the order.
    #[error("{reason}")]
    #[non_exhaustive]
    NotFound {
        /// What stood in the way, in words.
        reason: String,
    },
}

pub(super) fn impossible(reason: impl Into<String>) -> GenerateError {
    GenerateError::Impossible { reason: reason.into() }
}

/// What `make` gives for each index from 0, up to the first error.
pub(super) fn series<T>(
    mut make: impl FnMut(u64) -> Result<T, GenerateError>,
) -> impl Iterator<Item = Result<T, GenerateError>> {
    let mut has_failed = false;
    (0..).map_while(move |index| {
        (!has_failed).then(|| make(index).inspect_err(|_| has_failed = true))
    })
}
