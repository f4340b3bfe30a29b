//! Sections as the pages of a PDF: front matter, puzzles and answers.

use super::booklet::{Booklet, Printed, answer};
use super::check::check_section;
use super::entry::Entry;
use super::error::{MAX_PUZZLES, PrintError};
use super::layout::{Figure, Frame, Head, Laid, Opener, Press, Run, SMALLEST_MARK, Sheet, front};
use super::options::Answers;
use super::section::Section;
use super::warning::{Warning, idle_sentences, losses, repeats};
use super::wording::Word;
use super::write::pdf::{self, Document};

/// The least side of a cell, in points: to be written in, with poor sight and with good; to be read
/// with ease; and to be made out, where the user has asked for so many answers.
const LARGE_CELL: f32 = 32.0;
const WRITABLE_CELL: f32 = 22.0;
const READABLE_CELL: f32 = 11.3;
const LEGIBLE_CELL: f32 = 8.0;

impl Booklet {
    /// A vector PDF with its fonts embedded: the numbered puzzles, and then the answers of those
    /// that have one.
    pub fn pdf(&self, entries: &[Entry]) -> Result<Vec<u8>, PrintError> {
        Ok(self.print(&[Section::new(entries.into())])?.bytes)
    }

    /// The same for puzzles in sections, with its warnings. In a book, and in a section with a
    /// title, each puzzle gives the page of its answer.
    pub fn print(&self, sections: &[Section]) -> Result<Printed, PrintError> {
        let entries = || sections.iter().flat_map(|section| &section.entries);
        if !(1..=MAX_PUZZLES).contains(&entries().count()) {
            return Err(PrintError::PuzzleCount);
        }
        let press = &self.press(true);
        self.check_choices(&press.fonts)?;
        sections.iter().try_for_each(|section| check_section(section, &press.fonts))?;
        let (frame, sheets, mut warnings) = Manuscript::new(self, sections, press)?.bound()?;
        warnings.extend(entries().flat_map(|entry| losses(entry, &press.fonts)));
        warnings.extend(repeats(entries()));
        warnings.extend(idle_sentences(press.wording, entries()));

        let (title, author, is_book) = (self.title_or_default(), &self.author, self.is_book);
        let (count, numbered) = (sheets.len(), sheets.into_iter().zip(1..));
        let pages = numbered.map(|(sheet, number)| frame.page(sheet, number, title, press));
        let bytes = pdf::write(&Document { title, author, is_book }, pages, &press.fonts)?;
        Ok(Printed { bytes, pages: count, warnings })
    }
}

/// All the figures of a PDF, before they have pages.
struct Manuscript<'a> {
    booklet: &'a Booklet,
    press: &'a Press<'a>,
    parts: Vec<Part<'a>>,
    answers: Vec<Figure<'a>>,
}

/// A section's figures.
struct Part<'a> {
    section: &'a Section,
    title: &'a str,
    opener: Option<Opener>,
    figures: Vec<Figure<'a>>,
    /// For each figure that points to its answer, which of the answers that is.
    pointers: Vec<Option<usize>>,
}

impl<'a> Manuscript<'a> {
    fn new(
        booklet: &'a Booklet,
        sections: &'a [Section],
        press: &'a Press,
    ) -> Result<Self, PrintError> {
        let mut script = Self { booklet, press, parts: Vec::new(), answers: Vec::new() };
        let mut first_number = booklet.first_number;
        for section in sections.iter().filter(|section| !section.entries.is_empty()) {
            script.add(section, first_number);
            first_number += section.entries.len();
        }
        if booklet.answers == Answers::Only {
            script.parts.clear();
        }
        if script.parts.is_empty() && script.answers.is_empty() {
            Err(PrintError::NoAnswer)
        } else {
            Ok(script)
        }
    }

    fn add(&mut self, section: &'a Section, first_number: usize) {
        let Self { booklet, press, .. } = *self;
        let title = match &*section.title {
            "" if booklet.is_book => press.wording.get(Word::Puzzles),
            title => title,
        };
        let template = section.captions.as_ref().unwrap_or(&booklet.captions);
        let (mut figures, mut pointers) = (Vec::new(), Vec::new());
        for (entry, number) in section.entries.iter().zip(first_number..) {
            let label = press.wording.with(Word::Number, &[("n", &number)]);
            let answer = (booklet.answers != Answers::None)
                .then(|| answer(entry, label.clone(), press))
                .flatten();
            pointers.push((answer.is_some() && !title.is_empty()).then_some(self.answers.len()));
            self.answers.extend(answer);
            figures.push(booklet.puzzle(
                entry,
                label,
                entry.captioned(template, number, press.wording),
                press,
            ));
        }
        let numbers = first_number..=first_number + figures.len() - 1;
        let has_opener = section.has_opener && booklet.shows_rules && !title.is_empty();
        let opener = has_opener.then(|| Opener::new(section, numbers, press));
        // The opener has said it all, unless the puzzles differ.
        if has_opener && figures.iter().all(|figure| figure.has_key_of(&figures[0])) {
            figures.iter_mut().for_each(|figure| figure.key.clear());
        }
        self.parts.push(Part { section, title, opener, figures, pointers });
    }

    /// The gutter depends on the number of pages, and the puzzles name pages that come after them.
    /// So this lays all out again until the guess at both has caught up.
    fn bound(mut self) -> Result<(Frame, Vec<Sheet<'a>>, Vec<Warning>), PrintError> {
        let Self { booklet, press, .. } = self;
        let (mut pages, mut before_answers) = (0, 0);
        loop {
            let (frame, mut warnings) = (booklet.frame(pages, press.floor)?, Vec::new());
            let answers = self.answer_sheets(&frame, &mut warnings)?;
            let has_pointers = self.point_to_answers(before_answers, &answers);
            let mut body = Vec::new();
            for part in &self.parts {
                // An opener is a right-hand page, and the front matter ends on a left-hand one.
                if booklet.is_book && part.opener.is_some() {
                    body.resize(body.len().next_multiple_of(2), Sheet::unnumbered());
                }
                body.extend(self.puzzle_sheets(part, &frame, &mut warnings)?);
            }
            let front = self.front_sheets(body.iter().chain(&answers.sheets), 0, &frame)?.len();
            let is_behind = has_pointers && before_answers < front + body.len();
            before_answers = before_answers.max(front + body.len());
            pages = pages.max(before_answers + answers.sheets.len());
            if is_behind || booklet.frame(pages, press.floor)? != frame {
                continue;
            }
            body.resize(before_answers - front, Sheet::unnumbered());
            body.extend(answers.sheets);
            let mut sheets = self.front_sheets(body.iter(), front, &frame)?;
            sheets.extend(body);
            if booklet.is_book {
                sheets.resize(sheets.len().next_multiple_of(2), Sheet::unnumbered());
            }
            warnings.dedup();
            return Ok((frame, sheets, warnings));
        }
    }

    /// Gives the figures the pages of their answers, and tells whether any names one.
    fn point_to_answers(&mut self, before_answers: usize, answers: &Laid) -> bool {
        let mut has_pointers = false;
        for Part { figures, pointers, .. } in &mut self.parts {
            for (figure, pointer) in figures.iter_mut().zip(pointers) {
                if let Some(answer) = *pointer {
                    figure.point_to_answer(
                        before_answers + answers.places[answer].sheet + 1,
                        self.press,
                    );
                    has_pointers = true;
                }
            }
        }
        has_pointers
    }

    /// A book's pages have its title at the foot, and others have it in the head.
    fn head(&self, section: &str, frame: &Frame) -> Head<'a> {
        let title = match (&*self.booklet.title, section) {
            (title, "") => title.into(),
            (title, _) if title.is_empty() || frame.is_book() => section.into(),
            (title, _) => {
                self.press.wording.with(Word::Heading, &[("title", &title), ("section", &section)])
            }
        };
        Head::new(&title, frame, self.press)
    }

    fn puzzle_sheets(
        &self,
        part: &Part<'a>,
        frame: &Frame,
        warnings: &mut Vec<Warning>,
    ) -> Result<Vec<Sheet<'a>>, PrintError> {
        let (Self { booklet, press, .. }, Part { section, title, figures, .. }) = (self, part);
        let mut head = self.head(title, frame);
        if booklet.has_name_line {
            head.add_name_line(frame, press)?;
        }
        if part.opener.is_none() {
            head.add_text(&section.text, frame, press);
        }
        let asked = section.per_page.or(booklet.per_page).map(|per_page| per_page.count());
        let per_page = asked.unwrap_or(if figures.len() <= 2 { figures.len() } else { 4 });
        let smallest_cell = match asked {
            Some(_) => READABLE_CELL,
            None if booklet.is_large_print => LARGE_CELL,
            None => WRITABLE_CELL,
        };
        let laid = Run { head, per_page, smallest_cell, frame, press }.lay_out(figures)?;
        warnings.extend(fewer(asked, &laid, "puzzles"));
        for ((entry, figure), place) in section.entries.iter().zip(figures).zip(&laid.places) {
            if place.side < figure.drawing.side_for_marks() && press.floor.text < SMALLEST_MARK {
                let text = format!(
                    "the candidates are under {SMALLEST_MARK} pt, even with the page to themselves"
                );
                warnings.push(Warning::new(&entry.source, text));
            }
        }
        let opener = |opener: &Opener| opener.sheets(title, frame, press);
        let mut sheets = Vec::from_iter(part.opener.iter().flat_map(opener).chain(laid.sheets));
        let bookmark = if title.is_empty() { press.wording.get(Word::Puzzles) } else { title };
        sheets[0].bookmark = Some(bookmark.into());
        Ok(sheets)
    }

    fn answer_sheets(
        &self,
        frame: &Frame,
        warnings: &mut Vec<Warning>,
    ) -> Result<Laid<'a>, PrintError> {
        let (press, asked) = (self.press, self.booklet.answers_per_page);
        let (per_page, smallest_cell) = match asked {
            Some(count) => (count, LEGIBLE_CELL),
            None => (if self.answers.len() > 6 { 12 } else { 6 }, READABLE_CELL),
        };
        let title = press.wording.get(Word::Answers);
        let run = Run { head: self.head(title, frame), per_page, smallest_cell, frame, press };
        let mut laid = run.lay_out(&self.answers)?;
        laid.sheets.iter_mut().take(1).for_each(|first| first.bookmark = Some(title.into()));
        warnings.extend(fewer(asked, &laid, "answers"));
        Ok(laid)
    }

    /// The even number of pages before `body`, whose first is page `front` + 1.
    fn front_sheets<'s>(
        &self,
        body: impl Iterator<Item = &'s Sheet<'a>>,
        front: usize,
        frame: &Frame,
    ) -> Result<Vec<Sheet<'a>>, PrintError>
    where
        'a: 's,
    {
        let Self { booklet, press, .. } = self;
        if !booklet.is_book {
            return Ok(Vec::new());
        }
        let lines = [booklet.title_or_default(), &booklet.subtitle, &booklet.author];
        let mut sheets = vec![front::title_page(lines, frame, press)?];
        sheets.extend(front::imprint(&booklet.imprint, frame, press));
        let titles =
            body.zip(front + 1..).filter_map(|(sheet, page)| Some((sheet.bookmark.clone()?, page)));
        sheets.extend(front::contents(titles, frame, press));
        sheets.resize(sheets.len().next_multiple_of(2), Sheet::unnumbered());
        Ok(sheets)
    }
}

/// A warning, if some page has room for fewer than were asked for.
fn fewer(asked: Option<usize>, laid: &Laid, what: &str) -> Option<Warning> {
    let (asked, fewest) = (asked?, laid.places.iter().map(|place| place.per_page).min()?);
    let text =
        format!("{asked} {what} to a page would be too small to read; some pages hold {fewest}");
    (fewest < asked).then(|| Warning::new("", text))
}
