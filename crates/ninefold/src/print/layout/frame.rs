//! A page's margins and its foot, and the room that they leave.

use super::press::{Floor, Press};
use super::sheet::Sheet;
use crate::draw::{Align, Point, Weight};
use crate::print::error::{PrintError, too_small};
use crate::print::measure::{INCH, Margins, PageSize};
use crate::print::page::Page;

/// What print-on-demand services ask for, in inches: the outside margins, and the inside one up to
/// each number of pages.
const OUTSIDE: f32 = 0.25;
const INSIDE: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];
/// The floor can make a small grid's border so much thicker than it was measured.
const SLACK: f32 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    size: PageSize,
    margins: Margins,
    is_book: bool,
    /// The font size of its foot.
    foot: f32,
}

impl Frame {
    /// The frame of loose pages, or else of a book of `bound_pages`.
    pub fn new(
        size: PageSize,
        mut margins: Margins,
        bound_pages: Option<usize>,
        floor: Floor,
    ) -> Result<Self, PrintError> {
        if let Some(pages) = bound_pages {
            let Margins { top, right, bottom, left } = margins;
            if [top, right, bottom, left].iter().any(|&margin| margin < OUTSIDE * INCH - 0.01) {
                return Err(too_small("a book needs margins of 0.25in (6.35mm) or more"));
            }
            let inside = INSIDE.iter().find(|(most, _)| pages <= *most).map_or(0.0, |it| it.1);
            margins.left += (inside - OUTSIDE) * INCH;
        }
        let frame =
            Self { size, margins, is_book: bound_pages.is_some(), foot: floor.text.max(9.0) };
        if frame.width().min(frame.height()) < 10.0 * floor.text.max(7.0) {
            return Err(too_small("the margins leave too little room on this paper"));
        }
        Ok(frame)
    }

    pub fn is_book(&self) -> bool {
        self.is_book
    }

    pub fn width(&self) -> f32 {
        self.size.width - self.margins.left - self.margins.right - 2.0 * SLACK
    }

    /// Down to the foot.
    pub fn height(&self) -> f32 {
        self.size.height - self.margins.top - self.margins.bottom - 2.0 * SLACK - 2.8 * self.foot
    }

    /// The font size of running text.
    pub fn text_size(&self) -> f32 {
        (self.width() / 32.0).clamp(9.0, 13.0)
    }

    /// Between figures.
    pub fn gap(&self) -> f32 {
        (0.05 * self.width()).min(24.0)
    }

    /// Puts `sheet` on page `number`. A book's pages mirror each other, and have `title` at the foot
    /// if there is room.
    pub fn page(&self, mut sheet: Sheet, number: usize, title: &str, press: &Press) -> Page {
        let is_left = self.is_book && number.is_multiple_of(2);
        if !sheet.is_unnumbered {
            let at = |align: Align| {
                Point::new(align.share() * self.width(), self.height() + 2.5 * self.foot)
            };
            let (align, weight) = match (self.is_book, is_left) {
                (false, _) => (Align::Centre, Weight::Regular),
                (true, true) => (Align::Left, Weight::Bold),
                (true, false) => (Align::Right, Weight::Bold),
            };
            if self.is_book
                && (press.fonts.width(Weight::Regular, title) + 7.0) * self.foot < self.width()
            {
                sheet.text(title, at(Align::Centre), Align::Centre, self.foot, Weight::Regular);
            }
            sheet.text(&number.to_string(), at(align), align, self.foot, weight);
        }
        let left = if is_left { self.margins.right } else { self.margins.left };
        let origin = Point::new(left + SLACK, self.margins.top + SLACK);
        sheet.into_page(Point::new(self.size.width, self.size.height), origin, press.floor)
    }
}
