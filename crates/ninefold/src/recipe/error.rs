use std::fmt;
use std::path::Path;

/// Why a recipe gave no book. It displays as `file:line: reason`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {reason}")]
pub struct RecipeError {
    place: Place,
    reason: String,
    is_unmet: bool,
}

impl RecipeError {
    /// The line of the mistake, if it has one.
    pub fn line(&self) -> Option<u64> {
        self.place.line
    }

    /// Whether the files are sound, and only the time or the tries ran out.
    pub fn is_unmet(&self) -> bool {
        self.is_unmet
    }
}

/// A file, or a line of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Place {
    file: String,
    line: Option<u64>,
}

impl Place {
    pub fn new(path: &Path, line: Option<u64>) -> Self {
        Self { file: path.display().to_string(), line }
    }

    pub fn error(&self, reason: impl fmt::Display) -> RecipeError {
        RecipeError { place: self.clone(), reason: reason.to_string(), is_unmet: false }
    }

    pub fn unmet(&self, reason: impl fmt::Display) -> RecipeError {
        RecipeError { is_unmet: true, ..self.error(reason) }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.file)?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}
