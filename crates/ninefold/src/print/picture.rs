//! One puzzle as a picture, for a web page or a newspaper.

use super::booklet::{Booklet, Printed, answer};
use super::check::check_entry;
use super::entry::Entry;
use super::error::{PrintError, bad_setting, too_small};
use super::layout::{Figure, Press, STRETCH, Sheet, heading_height};
use super::measure::{INCH, Width};
use super::options::Answers;
use super::page::Page;
use super::warning::losses;
use super::wording::fill;
use super::write::{png, svg};
use crate::draw::Point;

/// The width that a picture is laid out at, in points. On narrower paper it is laid out at its true
/// size, so that its words can still be read.
const USUAL_WIDTH: f32 = 448.0;
const PNG_PIXELS: u32 = 1200;

/// The format and the size of a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picture {
    is_png: bool,
    width: Option<Width>,
    dpi: u32,
}

impl Picture {
    /// SVG, at first 448 pixels wide. It uses the viewer's fonts, unless the booklet has its own.
    pub const SVG: Self = Self { is_png: false, width: None, dpi: 300 };
    /// PNG, at first 1,200 pixels wide. It is grey unless a rule has a colour.
    pub const PNG: Self = Self { is_png: true, ..Self::SVG };

    /// The picture that a file with this extension is, in either letter case.
    pub fn for_extension(extension: &str) -> Option<Self> {
        let formats = [("svg", Self::SVG), ("png", Self::PNG)];
        formats.into_iter().find(|it| it.0.eq_ignore_ascii_case(extension)).map(|it| it.1)
    }

    /// Sets the width, from 64 to 6,000 pixels or from an inch. The height follows.
    #[must_use]
    pub fn width(self, width: Width) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Sets a PNG's pixels to an inch, at first 300.
    #[must_use]
    pub fn dpi(self, dpi: u32) -> Self {
        Self { dpi, ..self }
    }

    fn pixels(self) -> Result<u32, PrintError> {
        let pixels = match self.width {
            Some(Width::Length(length)) if length.points() < INCH => {
                return Err(bad_setting("a picture must be 1in (25.4mm) wide or more"));
            }
            Some(Width::Length(length)) if self.is_png => {
                (length.points() / INCH * self.dpi as f32).round() as u32
            }
            Some(Width::Pixels(pixels)) => pixels,
            _ if self.is_png => PNG_PIXELS,
            _ => USUAL_WIDTH as u32,
        };
        match (pixels, self.dpi) {
            (_, 0 | 10_000..) => {
                Err(bad_setting("a picture may have from 1 to 9,999 dots to an inch"))
            }
            (64..=6000, _) => Ok(pixels),
            _ => Err(bad_setting(format!(
                "that is {pixels} pixels wide; a picture may be 64 to 6,000"
            ))),
        }
    }
}

impl Booklet {
    /// One puzzle as an SVG picture, with the title and the caption.
    pub fn svg(&self, entry: &Entry) -> Result<String, PrintError> {
        Ok(String::from_utf8_lossy(&self.picture(entry, Picture::SVG)?.bytes).into())
    }

    /// One puzzle as a picture, with the title, the caption and its rules; or else, for
    /// [`Answers::Only`], its answer with the title.
    pub fn picture(&self, entry: &Entry, picture: Picture) -> Result<Printed, PrintError> {
        let (pixels, press) =
            (picture.pixels()?, &self.press(picture.is_png || !self.fonts.is_empty()));
        self.check_choices(&press.fonts)?;
        check_entry(entry, &press.fonts)?;
        let number = self.first_number;
        let [label, title] =
            [&self.title, self.title_or_default()].map(|it| fill(it, &[("n", &number)]));
        let figure = match self.answers {
            Answers::Only => answer(entry, label, press).ok_or(PrintError::NoAnswer)?,
            _ => self.puzzle(
                entry,
                label,
                entry.captioned(&self.captions, number, press.wording),
                press,
            ),
        };
        let (width, shown, unit) = match picture.width {
            Some(Width::Length(length)) => {
                (length.points().min(USUAL_WIDTH), length.points(), "pt")
            }
            _ => (USUAL_WIDTH, pixels as f32, ""),
        };
        let page = page(&figure, width, press)?;
        let bytes = match picture.is_png {
            true => png::write(&page, pixels, picture.dpi, &press.fonts)?,
            false => svg::write(&title, &page, (shown / width, unit), &press.fonts).into(),
        };
        Ok(Printed { bytes, pages: 1, warnings: losses(entry, &press.fonts).collect() })
    }
}

/// A page of `width` that just holds `figure`.
fn page(figure: &Figure, width: f32, press: &Press) -> Result<Page, PrintError> {
    let border = width / 56.0;
    let side = width - 2.0 * border;
    if side < figure.drawing.side_for_text(press.floor.text / STRETCH) {
        return Err(too_small(format!(
            "the picture has no room for text of {} pt",
            press.floor.text
        )));
    }
    let rules = figure.key.iter().chain(&figure.prose);
    let words = figure.words(rules, [side, side], (side / 39.0).max(7.0), press);
    let top = if figure.has_heading() { heading_height(side, press.floor) } else { 0.0 };
    let (mut sheet, bottom) = (Sheet::default(), top + figure.drawing.height(side));
    figure.draw(&mut sheet, Point::new(0.0, top), side, press);
    words.draw(&mut sheet, Point::new(0.0, bottom), side);
    let descent = if words.height() > 0.0 { 3.0 } else { 0.0 };
    let size = Point::new(width, bottom + words.height() + descent + 2.0 * border);
    Ok(sheet.into_page(size, Point::new(border, border), press.floor))
}
