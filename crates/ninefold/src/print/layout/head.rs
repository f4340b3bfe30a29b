//! What stands at the top of each page of a run.

use super::frame::Frame;
use super::press::Press;
use super::sheet::Sheet;
use super::words::{Paragraph, Words};
use crate::draw::{Align, Point, Weight};
use crate::print::error::{PrintError, too_small};
use crate::print::wording::Word;

#[derive(Default)]
pub struct Head<'a> {
    pub sheet: Sheet<'a>,
    pub height: f32,
}

impl Head<'_> {
    /// `title` shrinks to one line, as far as the floor lets it. In a book it is small, above a rule.
    pub fn new(title: &str, frame: &Frame, press: &Press) -> Self {
        let (mut head, width) = (Self::default(), frame.width());
        if !title.is_empty() {
            let largest = if frame.is_book() { 10.0 } else { (width / 18.0).min(20.0) };
            let size = largest.min(width / press.fonts.width(Weight::Bold, title));
            let words = Words::new([&Paragraph::bold(title).centred()], size, width, press);
            words.draw(&mut head.sheet, Point::default(), width);
            head.height = words.height() + 14.0;
            if frame.is_book() {
                head.sheet.line([0.0, width], words.height() + 6.0);
            }
        }
        head
    }

    /// Adds the user's own paragraphs.
    pub fn add_text(&mut self, text: &str, frame: &Frame, press: &Press) {
        let words = Words::new(&Paragraph::all_in(text), frame.text_size(), frame.width(), press);
        words.draw(&mut self.sheet, Point::new(0.0, self.height), frame.width());
        self.height += if words.height() > 0.0 { words.height() + 12.0 } else { 0.0 };
    }

    /// Adds lines to write a name and a date on.
    pub fn add_name_line(&mut self, frame: &Frame, press: &Press) -> Result<(), PrintError> {
        let (size, width) = (press.floor.text.max(11.0), frame.width());
        let y = self.height + 1.8 * size;
        for (word, left, right) in [(Word::Name, 0.0, 0.6), (Word::Date, 0.63, 1.0)] {
            let (text, left, right) = (press.wording.get(word), left * width, right * width);
            let start = left + size * (press.fonts.width(Weight::Regular, text) + 0.4);
            if start + size > right {
                return Err(too_small(format!("the page is too narrow for a line after {text:?}")));
            }
            self.sheet.text(text, Point::new(left, y), Align::Left, size, Weight::Regular);
            self.sheet.line([start, right], y + 1.0);
        }
        self.height = y + 1.2 * size;
        Ok(())
    }
}
