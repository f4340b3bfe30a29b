/// Why a picture gave no reading.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PhotoError {
    /// It is in another format, or is no picture.
    #[error("only JPEG, PNG and WebP pictures can be read, so save it as one of those")]
    Unsupported,
    /// It is past [`Photo::MAX_BYTES`](crate::Photo::MAX_BYTES) or
    /// [`Photo::MAX_PIXELS`](crate::Photo::MAX_PIXELS), or its pixels would fill over 1 GiB.
    #[error("the picture is too large: the limits are 128 MiB, 256 megapixels and 1 GiB of pixels")]
    TooLarge,
    /// It could not be decoded, for this reason.
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    /// It shows no whole grid of nine rows and columns.
    #[error("the picture shows no whole 9×9 grid")]
    NoGrid,
    /// The grid is empty, or holds something else than digits.
    #[error("the picture shows a grid, but no digits of a classic Sudoku in it")]
    NoDigits,
    /// The grid has cages.
    #[error("the picture shows a killer, and only a classic Sudoku can be read from a picture")]
    Killer,
    /// The grid's regions are not boxes.
    #[error("the picture shows a jigsaw, and only a classic Sudoku can be read from a picture")]
    Jigsaw,
}
