//! The choices for a file of puzzles.

use super::entry::Entry;
use super::error::PrintError;
use super::layout::{Drawing, Figure, Fill, Floor, Frame, Press};
use super::measure::{Margins, PageSize};
use super::options::{Answers, Paper, PerPage};
use super::section::Section;
use super::text::{Font, Fonts};
use super::warning::Warning;
use super::wording::{Word, Wording, one_line};

/// How puzzles are laid out for print.
#[derive(Clone, Debug)]
pub struct Booklet {
    pub(super) title: String,
    pub(super) subtitle: String,
    pub(super) author: String,
    pub(super) imprint: String,
    page_size: PageSize,
    margins: Option<Margins>,
    pub(super) is_book: bool,
    pub(super) is_large_print: bool,
    pub(super) per_page: Option<PerPage>,
    pub(super) answers: Answers,
    pub(super) answers_per_page: Option<usize>,
    pub(super) first_number: usize,
    pub(super) captions: String,
    pencil_marks: bool,
    pub(super) shows_rules: bool,
    pub(super) has_name_line: bool,
    pub(super) wording: Wording,
    pub(super) fonts: Vec<Font>,
}

/// A finished file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Printed {
    /// Its content.
    pub bytes: Vec<u8>,
    /// Its number of pages. A picture has one.
    pub pages: usize,
    /// What its reader will miss.
    pub warnings: Vec<Warning>,
}

impl Default for Booklet {
    fn default() -> Self {
        Self {
            title: String::new(),
            subtitle: String::new(),
            author: String::new(),
            imprint: String::new(),
            page_size: PageSize::default(),
            margins: None,
            is_book: false,
            is_large_print: false,
            per_page: None,
            answers: Answers::default(),
            answers_per_page: None,
            first_number: 1,
            captions: "{level}".into(),
            pencil_marks: false,
            shows_rules: true,
            has_name_line: false,
            wording: Wording::new(),
            fonts: Vec::new(),
        }
    }
}

impl Booklet {
    /// A4, no title, no pencil marks; four puzzles to a page, or one or two if there are no more.
    /// A page holds fewer where large grids or long rules would leave cells too small to write in.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the heading of every page, or a book's title. Any white space in it becomes one space.
    /// In a picture, `{n}` stands for the first number.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self { title: one_line(title), ..self }
    }

    /// Sets a line for beneath the title on a book's title page.
    #[must_use]
    pub fn subtitle(self, subtitle: &str) -> Self {
        Self { subtitle: one_line(subtitle), ..self }
    }

    /// Sets the name for a book's title page, and for the PDF's own details.
    #[must_use]
    pub fn author(self, author: &str) -> Self {
        Self { author: one_line(author), ..self }
    }

    /// Sets lines of small print for the back of a book's title page, such as its copyright.
    #[must_use]
    pub fn imprint(self, imprint: &str) -> Self {
        Self { imprint: imprint.into(), ..self }
    }

    /// Sets the paper.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        self.page_size(paper.into())
    }

    /// Sets paper of any size.
    #[must_use]
    pub fn page_size(self, page_size: PageSize) -> Self {
        Self { page_size, ..self }
    }

    /// Sets the margins, which hold nothing, not even page numbers. At first they are a twelfth of
    /// the page's shorter side, from 0.25in to 42pt.
    #[must_use]
    pub fn margins(self, margins: Margins) -> Self {
        Self { margins: Some(margins), ..self }
    }

    /// Sets whether the pages will be bound. They then mirror each other, with a gutter that suits
    /// their number, which is even. A title page and contents come first. No text is under 7 pt,
    /// and no line under 0.75 pt.
    #[must_use]
    pub fn book(self, is_book: bool) -> Self {
        Self { is_book, ..self }
    }

    /// Sets whether all text is of 16 pt or more, in answers too.
    #[must_use]
    pub fn large_print(self, is_large_print: bool) -> Self {
        Self { is_large_print, ..self }
    }

    /// Sets how many puzzles share a page. It holds fewer only where they could not be read.
    #[must_use]
    pub fn per_page(self, per_page: PerPage) -> Self {
        Self { per_page: Some(per_page), ..self }
    }

    /// Sets whether answers are printed, and where.
    #[must_use]
    pub fn answers(self, answers: Answers) -> Self {
        Self { answers, ..self }
    }

    /// Sets how many answers share a page, from 1 to 48. At first it is twelve, or six if there are
    /// no more. It holds fewer only where they could not be read.
    #[must_use]
    pub fn answers_per_page(self, count: usize) -> Self {
        Self { answers_per_page: Some(count), ..self }
    }

    /// Sets the number of the first puzzle.
    #[must_use]
    pub fn first_number(self, number: u32) -> Self {
        Self { first_number: number as usize, ..self }
    }

    /// Sets the caption of each puzzle that has none of its own. It may hold `{n}`, `{level}`,
    /// `{rating}`, `{givens}` and `{variant}`, and at first is `{level}`. An answer has no caption.
    #[must_use]
    pub fn caption(self, template: &str) -> Self {
        Self { captions: template.into(), ..self }
    }

    /// Sets whether empty cells show their candidates.
    #[must_use]
    pub fn pencil_marks(self, pencil_marks: bool) -> Self {
        Self { pencil_marks, ..self }
    }

    /// Sets whether the rules stand in words, as they do at first: on a section's how-to-play page,
    /// or else beneath a puzzle that is not plain 9×9. The setter's own words stand beneath any.
    #[must_use]
    pub fn show_rules(self, shows_rules: bool) -> Self {
        Self { shows_rules, ..self }
    }

    /// Sets whether each page of puzzles has lines for a name and a date.
    #[must_use]
    pub fn name_line(self, has_name_line: bool) -> Self {
        Self { has_name_line, ..self }
    }

    /// Sets the fixed words.
    #[must_use]
    pub fn wording(self, wording: Wording) -> Self {
        Self { wording, ..self }
    }

    /// Adds a font for the words. Each character is taken from the first font that has it, bold or
    /// not as it is needed, and last from Noto Sans, which has Latin, Greek and Cyrillic.
    #[must_use]
    pub fn font(mut self, font: Font) -> Self {
        self.fonts.push(font);
        self
    }

    /// Whether the captions need puzzles to be [rated](Entry::rated), in `section` or else anywhere.
    #[doc(hidden)]
    pub fn shows_ratings(&self, section: Option<&Section>) -> bool {
        section.and_then(|it| it.captions.as_ref()).unwrap_or(&self.captions).contains("{rating}")
    }

    pub(super) fn press(&self, embeds_fonts: bool) -> Press<'_> {
        let floor = match (self.is_large_print, self.is_book) {
            (true, _) => Floor::LARGE_PRINT,
            (false, true) => Floor::BOOK,
            (false, false) => Floor::PLAIN,
        };
        Press { fonts: Fonts::new(&self.fonts, embeds_fonts), wording: &self.wording, floor }
    }

    pub(super) fn frame(&self, pages: usize, floor: Floor) -> Result<Frame, PrintError> {
        let margins = self.margins.unwrap_or(Margins::usual(self.page_size));
        Frame::new(self.page_size, margins, self.is_book.then_some(pages), floor)
    }

    pub(super) fn title_or_default(&self) -> &str {
        if self.title.is_empty() { self.wording.get(Word::Sudoku) } else { &self.title }
    }

    pub(super) fn puzzle<'a>(
        &self,
        entry: &'a Entry,
        label: String,
        caption: String,
        press: &Press,
    ) -> Figure<'a> {
        let fill = if self.pencil_marks { Fill::Marks } else { Fill::Nothing };
        let mut figure = Figure::new(label, Drawing::new(&entry.sudoku, fill, press.floor));
        figure.caption = caption;
        figure.add_name(&entry.sudoku, press);
        if self.shows_rules {
            figure.add_rules(&entry.sudoku, press);
        }
        figure
    }
}

/// The figure of a puzzle's answer, if it has one.
pub(super) fn answer<'a>(entry: &'a Entry, label: String, press: &Press) -> Option<Figure<'a>> {
    let fill = Fill::Answer(entry.answer.as_ref()?);
    Some(Figure::new(label, Drawing::new(&entry.sudoku, fill, press.floor)))
}
