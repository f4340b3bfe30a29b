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
