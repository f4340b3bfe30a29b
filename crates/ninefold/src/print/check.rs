//! The choices and texts that are refused before any page is laid out.

use super::booklet::Booklet;
use super::entry::{Entry, check_caption};
use super::error::{MAX_TEXT, PrintError, bad_setting};
use super::section::Section;
use super::text::Fonts;

const MAX_ANSWERS_PER_PAGE: usize = 48;
const MAX_FIRST_NUMBER: usize = 999_999_999;

impl Booklet {
    /// Refuses choices with which no PDF can be made, whatever its puzzles.
    pub fn check(&self) -> Result<(), PrintError> {
        let press = self.press(true);
        self.check_choices(&press.fonts)?;
        self.frame(0, press.floor).map(drop)
    }

    /// The same for a section's own choices.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn check_section(&self, section: &Section) -> Result<(), PrintError> {
        check_section(section, &self.press(true).fonts)
    }

    pub(super) fn check_choices(&self, fonts: &Fonts) -> Result<(), PrintError> {
        if self.answers_per_page.is_some_and(|it| !(1..=MAX_ANSWERS_PER_PAGE).contains(&it)) {
            return Err(bad_setting(format!(
                "a page holds from 1 to {MAX_ANSWERS_PER_PAGE} answers"
            )));
        }
        if self.first_number > MAX_FIRST_NUMBER {
            return Err(bad_setting("the first number may have up to nine digits"));
        }
        check_caption(&self.captions)?;
        [&self.title, &self.subtitle, &self.author, &self.captions]
            .into_iter()
            .try_for_each(|line| check_line(line, fonts))?;
        self.wording
            .replacements()
            .chain([&*self.imprint])
            .try_for_each(|text| check_characters(text, fonts))
    }
}

pub(super) fn check_section(section: &Section, fonts: &Fonts) -> Result<(), PrintError> {
    section.captions.iter().try_for_each(|template| check_caption(template))?;
    section.captions.iter().chain([&section.title]).try_for_each(|line| check_line(line, fonts))?;
    check_characters(&section.text, fonts)?;
    section.entries.iter().try_for_each(|entry| check_entry(entry, fonts))
}

pub(super) fn check_entry(entry: &Entry, fonts: &Fonts) -> Result<(), PrintError> {
    if entry.answer.as_ref().is_some_and(|answer| answer.size() != entry.sudoku.size()) {
        return Err(PrintError::AnswerSize);
    }
    check_line(&entry.caption, fonts)
}

fn check_line(text: &str, fonts: &Fonts) -> Result<(), PrintError> {
    if text.chars().count() > MAX_TEXT {
        Err(PrintError::TextTooLong)
    } else {
        check_characters(text, fonts)
    }
}

fn check_characters(text: &str, fonts: &Fonts) -> Result<(), PrintError> {
    let characters = fonts.missing(text);
    if characters.is_empty() { Ok(()) } else { Err(PrintError::MissingCharacters { characters }) }
}
