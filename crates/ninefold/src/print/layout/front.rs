//! The pages before a book's puzzles: its title, its imprint and its contents.

use super::frame::Frame;
use super::press::Press;
use super::sheet::Sheet;
use super::words::{Paragraph, Words};
use crate::draw::{Align, Form, Hue, Ink, Point, Rect, Weight};
use crate::print::error::{PrintError, too_small};
use crate::print::wording::Word;

/// A large centred heading. Its size is as near `largest` as keeps its words whole and it short.
pub(super) fn display(text: &str, largest: f32, frame: &Frame, press: &Press) -> Words {
    let width = |text| press.fonts.width(Weight::Bold, text);
    let longest = text.split(' ').map(width).fold(0.0, f32::max);
    let fills_its_share = (0.15 * frame.width() * frame.height() / width(text)).sqrt();
    let size = largest.min(frame.width() / longest).min(fills_its_share);
    Words::new([&Paragraph::bold(text).centred()], size, frame.width(), press)
}

/// Words from `top` down, on `first` and as many more sheets as they need. It also tells where they end.
pub(super) fn flow<'a>(
    words: Words,
    first: Sheet<'a>,
    top: f32,
    frame: &Frame,
) -> (Vec<Sheet<'a>>, f32) {
    let (mut sheets, mut next, mut bottom) = (Vec::new(), Some((first, top)), top);
    for part in words.split(frame.height() - top, frame.height(), &Words::default()) {
        let (mut sheet, top) = next.take().unwrap_or_default();
        part.draw(&mut sheet, Point::new(0.0, top), frame.width());
        bottom = top + part.height();
        sheets.push(sheet);
    }
    (sheets, bottom)
}

/// A sheet with a heading some way down, and where that ends.
pub(super) fn headed<'a>(title: &str, frame: &Frame, press: &Press) -> (Sheet<'a>, f32) {
    let (mut sheet, top) = (Sheet::default(), 0.06 * frame.height());
    let heading = display(title, frame.width() / 13.0, frame, press);
    heading.draw(&mut sheet, Point::new(0.0, top), frame.width());
    sheet.bookmark = Some(title.into());
    (sheet, top + heading.height() + frame.text_size())
}

pub fn title_page<'a>(
    [title, subtitle, author]: [&str; 3],
    frame: &Frame,
    press: &Press,
) -> Result<Sheet<'a>, PrintError> {
    let (mut sheet, width) = (Sheet::unnumbered(), frame.width());
    let line = |text| Words::new([&Paragraph::new(text).centred()], width / 23.0, width, press);
    let (title, subtitle, author) =
        (display(title, width / 9.5, frame, press), line(subtitle).spaced().spaced(), line(author));
    let spare = frame.height() - title.height() - subtitle.height() - author.height();
    if spare < 0.0 {
        return Err(too_small("the title, subtitle and author do not fit on one page"));
    }
    let (top, side) = (0.16 * spare, (0.4 * spare).min(0.42 * width));
    title.draw(&mut sheet, Point::new(0.0, top), width);
    subtitle.draw(&mut sheet, Point::new(0.0, top + title.height()), width);
    author.draw(
        &mut sheet,
        Point::new(0.0, frame.height() - author.height() - 0.06 * spare),
        width,
    );
    if side / 5.0 >= press.floor.text {
        let middle = title.height() + subtitle.height() + 0.55 * spare;
        ornament(&mut sheet, Point::new(width - side, 2.0 * middle - side) * 0.5, side);
    }
    Ok(sheet)
}

/// One box of a puzzle.
fn ornament(sheet: &mut Sheet, corner: Point, side: f32) {
    let mut shapes = Vec::new();
    for (index, digit) in (0u8..).zip(["4", "", "2", "", "9", "", "8", "", "6"]) {
        let at = Point::new(f32::from(index % 3) + 0.5, f32::from(index / 3) + 0.5);
        let (cell, align, weight) = (Rect::around(at, 1.0, 1.0), Align::Centre, Weight::Bold);
        shapes.push(match digit {
            "" => Form::rect(cell).inked(Ink::Wash(Hue::Grey)),
            _ => Form::Text { text: digit.into(), at, align, size: 0.6, weight }.inked(Ink::Given),
        });
    }
    for line in [0.0, 1.0, 2.0, 3.0] {
        let (width, ink) =
            if line % 3.0 == 0.0 { (0.06, Ink::Border) } else { (0.014, Ink::CellLine) };
        shapes.push(Form::bar([0.0, 3.0].map(|x| Point::new(x, line)), width).inked(ink));
        shapes.push(Form::bar([0.0, 3.0].map(|y| Point::new(line, y)), width).inked(ink));
    }
    sheet.place(shapes, side / 3.0, corner);
}

/// The back of the title page, with small print at its foot. Each line of `text` starts a line.
pub fn imprint<'a>(text: &str, frame: &Frame, press: &Press) -> Vec<Sheet<'a>> {
    let lines = Vec::from_iter(
        text.lines().flat_map(Paragraph::all_in).map(|line| Paragraph { space: 0.3, ..line }),
    );
    let words = Words::new(&lines, 8.0, frame.width(), press);
    let top = (frame.height() - words.height()).max(0.0);
    flow(words, Sheet::unnumbered(), top, frame).0
}

/// A list of titles, each with its page.
pub fn contents<'a>(
    titles: impl Iterator<Item = (String, usize)>,
    frame: &Frame,
    press: &Press,
) -> Vec<Sheet<'a>> {
    let line = |(title, page)| Paragraph { space: 0.9, page: Some(page), ..Paragraph::new(title) };
    let (lines, size) = (Vec::from_iter(titles.map(line)), frame.text_size() + 1.0);
    let (sheet, top) = headed(press.wording.get(Word::Contents), frame, press);
    flow(Words::new(&lines, size, frame.width(), press), sheet, top + 2.0 * size, frame).0
}
