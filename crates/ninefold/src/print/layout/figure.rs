//! One grid, with the heading above it and the words for beneath it.

use std::rc::Rc;

use super::drawing::Drawing;
use super::press::{Floor, Press};
use super::sheet::Sheet;
use super::words::{Paragraph, Words};
use crate::draw::{Align, Board, KeyEntry, Point, Weight};
use crate::print::wording::Word;
use crate::variant::Sudoku;

/// A heading is written no smaller than this. What does not fit then goes beneath the grid.
const SMALLEST_HEADING: f32 = 8.0;
/// The gaps before a heading's name and its caption, in font sizes.
const GAPS: [f32; 2] = [0.7, 1.0];

pub struct Figure<'a> {
    pub drawing: Rc<Drawing<'a>>,
    pub label: String,
    pub caption: String,
    /// The puzzle's title and setter.
    name: String,
    /// Where its answer is.
    pointer: Option<Paragraph>,
    /// The rules in our words, and in the setter's.
    pub key: Vec<Paragraph>,
    pub prose: Vec<Paragraph>,
}

/// What stands above a grid.
struct Heading<'a> {
    label: &'a str,
    name: &'a str,
    caption: &'a str,
    size: f32,
}

/// The rules of `sudoku` in words, each with its swatch.
pub fn key(sudoku: &Sudoku, press: &Press) -> Vec<Paragraph> {
    let paragraph = |key: KeyEntry| {
        let sentence = Paragraph::new(press.wording.sentence(&key.words));
        Paragraph { key: Some(key.into()), ..sentence }
    };
    Board::new(sudoku).key().into_iter().map(paragraph).collect()
}

fn heading_size(side: f32, floor: Floor) -> f32 {
    (side / 20.0).clamp(floor.text.max(9.0), (1.25 * floor.text).max(14.0))
}

/// The room for a heading above a grid of `side`.
pub fn heading_height(side: f32, floor: Floor) -> f32 {
    1.55 * heading_size(side, floor)
}

impl<'a> Figure<'a> {
    pub fn new(label: String, drawing: Drawing<'a>) -> Self {
        let (caption, name, key, prose) = Default::default();
        Self { drawing: drawing.into(), label, caption, name, pointer: None, key, prose }
    }

    pub fn add_name(&mut self, sudoku: &Sudoku, press: &Press) {
        let by = |author: String| press.wording.with(Word::By, &[("author", &author)]);
        let notes = &sudoku.notes;
        self.name = match [&notes.title, &notes.author].map(|text| press.fonts.printable(text)) {
            [title, author] if author.is_empty() => title,
            [title, author] if title.is_empty() => by(author),
            [title, author] => format!("{title}, {}", by(author)),
        };
    }

    /// A plain 9×9 puzzle needs no words of ours.
    pub fn add_rules(&mut self, sudoku: &Sudoku, press: &Press) {
        if sudoku.as_classic().is_none() {
            self.key = key(sudoku, press);
        }
        let lines = sudoku.notes.prose.lines().map(|line| press.fonts.printable(line));
        self.prose = lines.filter(|line| !line.is_empty()).map(Paragraph::new).collect();
        if !self.prose.is_empty() {
            self.prose.insert(0, Paragraph::bold(press.wording.get(Word::SetterWords)));
        }
    }

    pub fn point_to_answer(&mut self, page: usize, press: &Press) {
        let text = press.wording.with(Word::AnswerPage, &[("n", &page)]);
        self.pointer = Some(Paragraph { align: Align::Right, ..Paragraph::new(text) });
    }

    /// Whether the two have the same rules, in any order.
    pub fn has_key_of(&self, other: &Self) -> bool {
        self.key.len() == other.key.len() && self.key.iter().all(|rule| other.key.contains(rule))
    }

    pub fn has_heading(&self) -> bool {
        [&self.label, &self.name, &self.caption].iter().any(|text| !text.is_empty())
    }

    /// As much of its heading as fits above a grid of `side`.
    fn heading(&self, side: f32, press: &Press) -> Heading<'_> {
        let (label, name, caption) = (&*self.label, &*self.name, &*self.caption);
        let sized = |[label, name, caption]: [_; 3]| {
            let width = |text: &str, gap| match text {
                "" => 0.0,
                text => gap + press.fonts.width(Weight::Regular, text),
            };
            let width = press.fonts.width(Weight::Bold, label)
                + width(name, GAPS[0])
                + width(caption, GAPS[1]);
            Heading {
                label,
                name,
                caption,
                size: heading_size(side, press.floor).min(side / width),
            }
        };
        let mut fullest =
            [[label, name, caption], [label, "", caption], [label, "", ""]].into_iter().map(sized);
        let fitting =
            fullest.find(|heading| heading.size >= SMALLEST_HEADING.max(press.floor.text));
        fitting.unwrap_or(Heading { label: "", name: "", caption: "", size: 0.0 })
    }

    /// The words beneath a grid of `side`: what its heading cannot hold, and then `rules`.
    pub fn words<'p>(
        &self,
        rules: impl Iterator<Item = &'p Paragraph>,
        [side, width]: [f32; 2],
        size: f32,
        press: &Press,
    ) -> Words {
        let Heading { label, name, caption, .. } = self.heading(side, press);
        let parts = [(&self.label, label), (&self.name, name), (&self.caption, caption)];
        let moved = parts.into_iter().filter(|(whole, shown)| whole != shown);
        let moved = Vec::from_iter(moved.map(|(text, _)| Paragraph::bold(text)));
        let mut all = Vec::from_iter(self.pointer.iter().chain(&moved));
        rules.for_each(|rule| all.push(rule));
        Words::new(all, size, width, press).spaced()
    }

    /// Draws the grid in a square, and the heading above that.
    pub fn draw(&self, sheet: &mut Sheet<'a>, corner: Point, side: f32, press: &Press) {
        let Heading { label, name, caption, size } = self.heading(side, press);
        let indent =
            if label.is_empty() { 0.0 } else { GAPS[0] + press.fonts.width(Weight::Bold, label) };
        let at = |x| corner + Point::new(x, -0.45 * size);
        sheet.text(label, at(0.0), Align::Left, size, Weight::Bold);
        sheet.text(name, at(indent * size), Align::Left, size, Weight::Regular);
        sheet.text(caption, at(side), Align::Right, size, Weight::Regular);
        sheet.grid(&self.drawing, corner, side);
    }
}
