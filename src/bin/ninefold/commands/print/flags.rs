//! The flags that say how pages look.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueHint};
use ninefold::print::{
    Answers, Booklet, Font, Grouping, Margins, PageSize, PerPage, Width, Wording,
};
use ninefold::recipe::read_words;

use crate::flags::one_of;

const PAGES: &str = "Pages";
const BOOKS: &str = "Books";
const WORDS: &str = "Words";
const PICTURES: &str = "Pictures";

#[derive(Args)]
pub struct Look {
    /// a4, a5, letter, or any size, such as 6x9in, or for landscape 297x210mm
    #[arg(long, help_heading = PAGES, value_name = "SIZE", default_value = "a4")]
    paper: PageSize,
    /// One length for all sides, such as 0.5in; or top and side; or top, outside, bottom and inside
    #[arg(long, help_heading = PAGES, value_name = "LENGTHS")]
    margin: Option<Margins>,
    /// Puzzles to a page [default: 4, or all if there are one or two, or as many as can be written in]
    #[arg(long, help_heading = PAGES, value_name = "N", value_parser = one_of(PerPage::ALL, PerPage::name))]
    per_page: Option<PerPage>,
    /// Answers to a page, from 1 to 48 [default: 12, or 6 if there are no more, or as many as can be read]
    #[arg(long, help_heading = PAGES, value_name = "N")]
    answers_per_page: Option<usize>,
    /// Leave out the answer pages
    #[arg(long, help_heading = PAGES)]
    no_answers: bool,
    /// Print the answers in place of the puzzles
    #[arg(long, help_heading = PAGES, visible_alias = "answer", conflicts_with = "no_answers")]
    pub answers_only: bool,
    /// Keep all text at 16 pt or more, in answers too
    #[arg(long, help_heading = PAGES)]
    large_print: bool,
    /// Show each empty cell's candidates
    #[arg(long, help_heading = PAGES, visible_alias = "pencil-marks")]
    marks: bool,
    /// Add lines for a name and a date
    #[arg(long, help_heading = PAGES)]
    name_line: bool,

    /// Make a book to be bound: mirrored margins with a gutter, a title page, contents and an even page count
    #[arg(long, help_heading = BOOKS)]
    book: bool,
    /// Sort the puzzles into sections, each with a how-to-play page; auto moves no puzzle [default: auto in a book]
    #[arg(long, help_heading = BOOKS, value_name = "BY", ignore_case = true)]
    #[arg(value_parser = one_of(Grouping::ALL, Grouping::name))]
    sections: Option<Grouping>,
    /// Put the easiest puzzles of each section first
    #[arg(long, help_heading = BOOKS)]
    pub rising: bool,
    /// A line beneath the title on the title page
    #[arg(long, help_heading = BOOKS, value_name = "TEXT", requires = "book")]
    subtitle: Option<String>,
    /// A name for the title page
    #[arg(long, help_heading = BOOKS, value_name = "TEXT", requires = "book")]
    author: Option<String>,
    /// Small print for the back of the title page
    #[arg(long, help_heading = BOOKS, value_name = "TEXT", requires = "book")]
    imprint: Option<String>,

    /// A heading for every page, or the book's title
    #[arg(long, help_heading = WORDS, value_name = "TEXT")]
    title: Option<String>,
    /// The number of the first puzzle
    #[arg(long, help_heading = WORDS, value_name = "N", default_value_t = 1)]
    pub first_number: u32,
    /// Words above each puzzle, which may hold n, level, rating, givens and variant in braces [default: {level}]
    #[arg(long, help_heading = WORDS, value_name = "TEXT", group = "captioning")]
    caption: Option<String>,
    /// A file with a line of words for each puzzle
    #[arg(long, help_heading = WORDS, value_name = "FILE", value_hint = ValueHint::FilePath, group = "captioning")]
    pub captions: Option<PathBuf>,
    /// Leave out the captions
    #[arg(long, help_heading = WORDS, group = "captioning")]
    no_captions: bool,
    /// Leave out the rules in words
    #[arg(long, help_heading = WORDS)]
    no_rules: bool,
    /// Replace a fixed word, such as answers=Lösungen
    #[arg(long, help_heading = WORDS, value_name = "KEY=TEXT")]
    word: Vec<String>,
    /// Replace fixed words with those in a file, such as --list-words writes
    #[arg(long, help_heading = WORDS, value_name = "FILE", value_hint = ValueHint::FilePath)]
    words: Option<PathBuf>,
    /// Write every fixed word to be translated, with the rules of any puzzles that are named
    #[arg(long, help_heading = WORDS)]
    pub list_words: bool,
    /// A TrueType or OpenType font for the words; repeat it for a bold one, or for more scripts
    #[arg(long, help_heading = WORDS, value_name = "FILE", value_hint = ValueHint::FilePath)]
    font: Vec<PathBuf>,

    /// A picture's width: pixels, or a length such as 80mm [default: 1200 for PNG, 448 for SVG]
    #[arg(long, help_heading = PICTURES, value_name = "WIDTH")]
    pub width: Option<Width>,
    /// A PNG's pixels to an inch [default: 300]
    #[arg(long, help_heading = PICTURES, value_name = "N")]
    pub dpi: Option<u32>,
}

impl Look {
    pub fn wording(&self) -> Result<Wording> {
        let mut wording = self.words.as_ref().map(read_words).transpose()?.unwrap_or_default();
        for word in &self.word {
            let (key, text) = word.split_once('=').context("a --word is written KEY=TEXT")?;
            wording.set(key, text)?;
        }
        Ok(wording)
    }

    pub fn booklet(&self, wording: Wording) -> Result<Booklet> {
        let text = |text: &Option<String>| text.clone().unwrap_or_default();
        let answers = match (self.no_answers, self.answers_only) {
            (true, _) => Answers::None,
            (_, true) => Answers::Only,
            _ => Answers::After,
        };
        let booklet = Booklet::new()
            .page_size(self.paper)
            .answers(answers)
            .large_print(self.large_print)
            .pencil_marks(self.marks)
            .name_line(self.name_line)
            .book(self.book)
            .title(&text(&self.title))
            .subtitle(&text(&self.subtitle))
            .author(&text(&self.author))
            .imprint(&text(&self.imprint))
            .first_number(self.first_number)
            .show_rules(!self.no_rules)
            .wording(wording);
        let caption = if self.no_captions || self.captions.is_some() {
            Some("")
        } else {
            self.caption.as_deref()
        };
        let booklet = caption.into_iter().fold(booklet, Booklet::caption);
        let booklet = self.margin.into_iter().fold(booklet, Booklet::margins);
        let booklet = self.per_page.into_iter().fold(booklet, Booklet::per_page);
        let booklet = self.answers_per_page.into_iter().fold(booklet, Booklet::answers_per_page);
        self.font.iter().try_fold(booklet, |booklet, path| Ok(booklet.font(Font::open(path)?)))
    }

    pub fn sections(&self) -> Grouping {
        self.sections.unwrap_or(if self.book { Grouping::Auto } else { Grouping::None })
    }

    /// Whether it asks for what no picture can have. `--paper` and `--per-page` are passed over.
    pub fn is_for_pages(&self) -> bool {
        self.margin.is_some() || self.answers_per_page.is_some() || self.name_line
    }

    /// Whether it asks for what only one PDF of all the puzzles can have.
    pub fn is_for_one_pdf(&self) -> bool {
        self.book || self.sections.is_some() || self.rising
    }
}
