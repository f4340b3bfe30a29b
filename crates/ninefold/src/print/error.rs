/// A booklet holds at most this many puzzles.
pub const MAX_PUZZLES: usize = 10_000;
/// A title or a caption has at most this many characters.
pub(super) const MAX_TEXT: usize = 200;

/// Why nothing was printed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// A title or a caption holds characters that cannot be printed.
    #[error("the font lacks these characters: {characters:?}")]
    #[non_exhaustive]
    MissingCharacters {
        /// The characters.
        characters: String,
    },
    /// A title or a caption is longer than 200 characters.
    #[error("a title or caption may have up to {MAX_TEXT} characters")]
    TextTooLong,
    /// There is no puzzle, or more than [`MAX_PUZZLES`].
    #[error("a booklet holds from 1 to {MAX_PUZZLES} puzzles")]
    PuzzleCount,
    /// An answer has another size than its puzzle.
    #[error("an answer has another size than its puzzle")]
    AnswerSize,
    /// Only answers were asked for, and there is none.
    #[error("there is no answer to print")]
    NoAnswer,
    /// The page has no room for what must go on it.
    #[error("{reason}")]
    #[non_exhaustive]
    TooSmall {
        /// What does not fit, in words.
        reason: String,
    },
    /// A measure, a font or a word cannot be used.
    #[error("{reason}")]
    #[non_exhaustive]
    Setting {
        /// What is wrong with it, in words.
        reason: String,
    },
}

pub(super) fn bad_setting(reason: impl Into<String>) -> PrintError {
    PrintError::Setting { reason: reason.into() }
}

pub(super) fn too_small(reason: impl Into<String>) -> PrintError {
    PrintError::TooSmall { reason: reason.into() }
}
