//! Printable puzzles: a PDF booklet, or an SVG picture.
//!
//! ```
//! use ninefold::print::{Booklet, Entry, PerPage};
//! use ninefold::{Budget, Generator};
//!
//! let puzzle = Generator::new(1).puzzle(0, &Budget::unlimited())?;
//! let entry = Entry::new(*puzzle.givens()).caption("Warm-up").answer(*puzzle.solution());
//! let pdf = Booklet::new().title("Friday").per_page(PerPage::One).pdf(&[entry])?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod font;
mod layout;
mod pdf;
mod svg;

use crate::Grid;
use crate::names::named;

/// A booklet holds at most this many puzzles.
pub const MAX_PUZZLES: usize = 10_000;
/// A title or a caption has at most this many characters.
const MAX_TEXT: usize = 200;

/// One puzzle to print.
#[derive(Clone, Debug)]
pub struct Entry {
    givens: Grid,
    caption: String,
    answer: Option<Grid>,
}

impl Entry {
    /// A puzzle with no caption and no answer.
    pub fn new(givens: Grid) -> Self {
        Self { givens, caption: String::new(), answer: None }
    }

    /// Sets a few words to stand above the grid, such as its level.
    #[must_use]
    pub fn caption(self, caption: &str) -> Self {
        Self { caption: caption.into(), ..self }
    }

    /// Sets the grid for the answer pages.
    #[must_use]
    pub fn answer(self, solution: Grid) -> Self {
        Self { answer: Some(solution), ..self }
    }
}

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8½ × 11 inches.
    Letter,
}

named!(Paper, "paper size");

impl Paper {
    /// Every size.
    pub const ALL: &[Self] = &[Self::A4, Self::Letter];

    /// The name on the command line, such as `a4`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }
}

/// How many puzzles share a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PerPage {
    /// One, across the page.
    One,
    /// One above the other.
    Two,
    /// Two rows of two.
    Four,
    /// Three rows of two.
    Six,
}

named!(PerPage, "number of puzzles to a page");

impl PerPage {
    /// Every choice.
    pub const ALL: &[Self] = &[Self::One, Self::Two, Self::Four, Self::Six];

    /// The name on the command line, such as `4`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::One => "1",
            Self::Two => "2",
            Self::Four => "4",
            Self::Six => "6",
        }
    }
}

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
}

/// How puzzles are laid out for print.
#[derive(Clone, Debug, Default)]
pub struct Booklet {
    title: String,
    paper: Paper,
    per_page: Option<PerPage>,
    pencil_marks: bool,
}

impl Booklet {
    /// A4, no title, no pencil marks; four puzzles to a page, or one or two if there are no more.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the heading of every page. Any white space in it becomes one space.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self { title: title.split_whitespace().collect::<Vec<_>>().join(" "), ..self }
    }

    /// Sets the paper.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Sets how many puzzles share a page.
    #[must_use]
    pub fn per_page(self, per_page: PerPage) -> Self {
        Self { per_page: Some(per_page), ..self }
    }

    /// Sets whether empty cells show their candidates.
    #[must_use]
    pub fn pencil_marks(self, pencil_marks: bool) -> Self {
        Self { pencil_marks, ..self }
    }

    /// A vector PDF with its fonts embedded: the numbered puzzles, and then the answers of those
    /// that have one. The font covers Latin, Greek and Cyrillic text.
    pub fn pdf(&self, entries: &[Entry]) -> Result<Vec<u8>, PrintError> {
        if !(1..=MAX_PUZZLES).contains(&entries.len()) {
            return Err(PrintError::PuzzleCount);
        }
        let fonts = font::Fonts::new();
        self.check_text(entries, |character| fonts.has(character))?;
        Ok(pdf::write(&self.title, &layout::pages(self, entries, &fonts), &fonts))
    }

    /// One puzzle as an SVG picture, with the title and the caption. It uses the viewer's fonts.
    pub fn svg(&self, entry: &Entry) -> Result<String, PrintError> {
        self.check_text(std::slice::from_ref(entry), |character| {
            !matches!(character, '\u{fffe}' | '\u{ffff}')
        })?;
        Ok(svg::write(&self.title, &layout::picture(self, entry, &font::Fonts::new())))
    }

    fn check_text(
        &self,
        entries: &[Entry],
        can_print: impl Fn(char) -> bool,
    ) -> Result<(), PrintError> {
        for text in [&self.title].into_iter().chain(entries.iter().map(|entry| &entry.caption)) {
            if text.chars().count() > MAX_TEXT {
                return Err(PrintError::TextTooLong);
            }
            let mut missing = String::new();
            for character in text.chars() {
                if (character.is_control() || !can_print(character)) && !missing.contains(character)
                {
                    missing.push(character);
                }
            }
            if !missing.is_empty() {
                return Err(PrintError::MissingCharacters { characters: missing });
            }
        }
        Ok(())
    }
}
