//! Paragraphs, broken into lines.

use std::rc::Rc;

use super::press::Press;
use super::sheet::Sheet;
use crate::draw::{Align, Cap, Form, Ink, KeyEntry, Point, Weight};
use crate::print::text::{is_right_to_left, wrap};
use crate::print::wording::one_line;

/// Lengths, in font sizes.
const ASCENT: f32 = 1.07;
const LEADING: f32 = 1.3;
const SWATCH: (f32, f32) = (3.2, 1.45);
const INDENT: f32 = SWATCH.0 + 0.7;
/// A swatch is never drawn with larger cells than this.
const SWATCH_CELL: f32 = 2.9;
/// The room for a page number in the contents.
const PAGE_NUMBER: f32 = 3.5;

#[derive(Clone, Debug)]
pub struct Paragraph {
    pub text: String,
    pub weight: Weight,
    /// Its font size and the space above it, in the font size of the words round it.
    pub scale: f32,
    pub space: f32,
    /// Left is where its script starts a line.
    pub align: Align,
    /// Set for the sentences of a key, which leave room for swatches if any has one.
    pub key: Option<Rc<KeyEntry>>,
    /// A number that dots lead to.
    pub page: Option<usize>,
}

/// Paragraphs that say the same are the same, whichever puzzle their swatches come from.
impl PartialEq for Paragraph {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Paragraph {
    pub fn new(text: impl Into<String>) -> Self {
        let (text, weight, align) = (text.into(), Weight::Regular, Align::Left);
        Self { text, weight, scale: 1.0, space: 0.1, align, key: None, page: None }
    }

    pub fn bold(text: impl Into<String>) -> Self {
        Self { weight: Weight::Bold, space: 0.7, ..Self::new(text) }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    /// The paragraphs of a text in which an empty line parts them.
    pub fn all_in(text: &str) -> Vec<Self> {
        let lines = Vec::from_iter(text.lines().map(str::trim));
        let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
        paragraphs
            .map(|lines| Self { space: 0.7, ..Self::new(one_line(&lines.join(" "))) })
            .collect()
    }
}

#[derive(Clone)]
struct Row {
    /// One line of a paragraph. Only the first has its key, and only the last its page.
    line: Paragraph,
    size: f32,
    indent: f32,
    width: f32,
    /// From the baseline of the row before.
    drop: f32,
    is_mirrored: bool,
}

#[derive(Clone, Default)]
pub struct Words(Vec<Row>);

impl Words {
    /// They are of `size`, or of the floor's if that is larger.
    pub fn new<'a>(
        paragraphs: impl IntoIterator<Item = &'a Paragraph, IntoIter: Clone>,
        size: f32,
        width: f32,
        press: &Press,
    ) -> Self {
        let (paragraphs, base) = (paragraphs.into_iter(), size.max(press.floor.text));
        let has_swatches =
            paragraphs.clone().flat_map(|it| &it.key).any(|key| !key.swatch.is_empty());
        let mut rows = Vec::new();
        for paragraph in paragraphs {
            let Paragraph { ref text, weight, scale, space, align, ref key, page } = *paragraph;
            let (size, is_mirrored) = (base * scale, is_right_to_left(text));
            let (indent, space) = match has_swatches && key.is_some() {
                true => (INDENT, space.max(0.35)),
                false => (0.0, space),
            };
            let room = width / size - indent - page.map_or(0.0, |_| PAGE_NUMBER);
            let lines = wrap(text, room, |text| press.fonts.width(weight, text));
            for (index, line) in lines.iter().enumerate() {
                // A line that starts in another script must still run the paragraph's way.
                let text = match (is_right_to_left(line), is_mirrored) {
                    (true, false) => format!("\u{200e}{line}"),
                    (false, true) => format!("\u{200f}{line}"),
                    _ => line.to_string(),
                };
                let drop = match (rows.last(), index) {
                    (None, _) => size * ASCENT,
                    (Some(Row { size: above, .. }), 0) => {
                        size * ASCENT + above * (LEADING - ASCENT) + base * space
                    }
                    _ => size * LEADING,
                };
                let width = size * (indent + press.fonts.width(weight, &text));
                let key = key.clone().filter(|_| index == 0);
                let page = page.filter(|_| index + 1 == lines.len());
                let line = Paragraph { text, weight, scale, space, align, key, page };
                rows.push(Row { line, size, indent: size * indent, width, drop, is_mirrored });
            }
        }
        Self(rows)
    }

    /// With a gap above, unless there are no words.
    pub fn spaced(mut self) -> Self {
        self.0.iter_mut().take(1).for_each(|row| row.drop += 0.7 * row.size);
        self
    }

    /// Down to the last baseline.
    pub fn height(&self) -> f32 {
        self.0.iter().map(|row| row.drop).sum()
    }

    pub fn width(&self) -> f32 {
        self.0.iter().map(|row| row.width).fold(0.0, f32::max)
    }

    /// Cuts the rows into a part that is at most `first` high, and parts of at most `rest`.
    /// Each but the last ends with `notice`.
    pub fn split(self, first: f32, rest: f32, notice: &Self) -> Vec<Self> {
        let (mut left, mut room) = (self.height(), first);
        let (mut parts, mut rows) = (Vec::new(), Vec::new());
        for row in self.0 {
            if left > room + 0.01 && row.drop + notice.height() > room {
                parts.push(Self([std::mem::take(&mut rows), notice.0.clone()].concat()));
                room = rest;
            }
            (left, room) = (left - row.drop, room - row.drop);
            rows.push(row);
        }
        parts.push(Self(rows));
        parts
    }

    /// Draws them in a column of `width`.
    pub fn draw(&self, sheet: &mut Sheet, corner: Point, width: f32) {
        let mut y = corner.y;
        for &Row { ref line, size, indent, width: used, drop, is_mirrored } in &self.0 {
            y += drop;
            let at = |x: f32| Point::new(corner.x + if is_mirrored { width - x } else { x }, y);
            let (start, end) = match is_mirrored {
                true => (Align::Right, Align::Left),
                false => (Align::Left, Align::Right),
            };
            let (x, align) = match line.align {
                Align::Left => (indent, start),
                Align::Centre => (width / 2.0, Align::Centre),
                Align::Right => (width, end),
            };
            sheet.text(&line.text, at(x), align, size, line.weight);
            if let Some(KeyEntry { swatch, bounds, .. }) = line.key.as_deref() {
                let fit = (SWATCH.0 / bounds.width()).min(SWATCH.1 / bounds.height());
                let scale = size * fit.min(SWATCH_CELL);
                let centre = at(size * SWATCH.0 / 2.0) - Point::new(0.0, size * 0.33);
                sheet.place(swatch.iter().cloned(), scale, centre - bounds.centre() * scale);
            }
            if let Some(page) = line.page {
                sheet.text(&page.to_string(), at(width), end, size, Weight::Regular);
                let points = vec![at(width - size * 2.6), at(used + size * 0.6)];
                let dash = Some([0.01, size * 0.4]);
                let dots = Form::Line { points, width: size * 0.09, cap: Cap::Round, dash };
                sheet.place([dots.inked(Ink::Clue)], 1.0, Point::default());
            }
        }
    }
}
