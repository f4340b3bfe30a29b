//! Where everything goes on a page, in points from the top left. PDF and SVG both draw from this.

use super::font::{DIGIT_HEIGHT, Fonts, Weight};
use super::{Booklet, Entry, Paper, PerPage};
use crate::{Candidates, Cell, Grid};

const MARGIN: f32 = 42.0;
const GAP: f32 = 24.0;
/// The room above a grid for its number and caption.
const HEADING: f32 = 20.0;

pub(super) struct Page {
    pub width: f32,
    pub height: f32,
    pub lines: Vec<Line>,
    pub texts: Vec<Text>,
}

pub(super) struct Line {
    pub from: (f32, f32),
    pub to: (f32, f32),
    pub width: f32,
}

#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

pub(super) struct Text {
    pub text: String,
    /// The point on the baseline that the text is aligned to.
    pub at: (f32, f32),
    pub align: Align,
    pub size: f32,
    pub weight: Weight,
}

/// A grid to draw, and the words above it.
struct Figure<'a> {
    label: String,
    entry: &'a Entry,
    answer: Option<&'a Grid>,
    pencil_marks: bool,
}

pub(super) fn pages(booklet: &Booklet, entries: &[Entry], fonts: &Fonts) -> Vec<Page> {
    let figure = |(entry, number): (_, usize)| Figure {
        label: format!("No. {number}"),
        entry,
        answer: None,
        pencil_marks: booklet.pencil_marks,
    };
    let puzzles: Vec<_> = entries.iter().zip(1..).map(figure).collect();
    let answers = entries.iter().zip(1..).filter(|(entry, _)| entry.answer.is_some()).map(figure);
    let answers: Vec<_> =
        answers.map(|figure| Figure { answer: figure.entry.answer.as_ref(), ..figure }).collect();
    let arrangement = match (booklet.per_page, entries.len()) {
        (Some(PerPage::One), _) | (None, 1) => (1, 1),
        (Some(PerPage::Two), _) | (None, 2) => (1, 2),
        (Some(PerPage::Four) | None, _) => (2, 2),
        (Some(PerPage::Six), _) => (2, 3),
    };
    let answers_title = if booklet.title.is_empty() {
        "Answers".into()
    } else {
        format!("{}: answers", booklet.title)
    };
    let sections = [
        (&booklet.title, &puzzles, arrangement),
        (&answers_title, &answers, if answers.len() > 6 { (3, 4) } else { (2, 3) }),
    ];
    let contents = sections.into_iter().flat_map(|(title, figures, (columns, rows))| {
        figures.chunks(columns * rows).map(move |figures| (title, figures, (columns, rows)))
    });
    let page = |((title, figures, arrangement), number): ((&String, _, _), usize)| {
        let mut page = Page::of(booklet.paper);
        page.title(title, fonts);
        page.figures(
            figures,
            arrangement,
            if title.is_empty() { MARGIN } else { MARGIN + 34.0 },
            fonts,
        );
        page.text(
            number,
            (page.width / 2.0, page.height - MARGIN + 12.0),
            Align::Centre,
            9.0,
            Weight::Regular,
        );
        page
    };
    contents.zip(1..).map(page).collect()
}

pub(super) fn picture(booklet: &Booklet, entry: &Entry, fonts: &Fonts) -> Page {
    const SIDE: f32 = 432.0;
    const BORDER: f32 = 8.0;
    let top =
        BORDER + if booklet.title.is_empty() && entry.caption.is_empty() { 0.0 } else { HEADING };
    let mut page = Page {
        width: SIDE + 2.0 * BORDER,
        height: top + SIDE + BORDER,
        lines: Vec::new(),
        texts: Vec::new(),
    };
    page.figure(
        &Figure {
            label: booklet.title.clone(),
            entry,
            answer: None,
            pencil_marks: booklet.pencil_marks,
        },
        (BORDER, top),
        SIDE,
        fonts,
    );
    page
}

impl Page {
    fn of(paper: Paper) -> Self {
        let (width, height) = match paper {
            Paper::A4 => (595.276, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        Self { width, height, lines: Vec::new(), texts: Vec::new() }
    }

    fn text(
        &mut self,
        text: impl ToString,
        at: (f32, f32),
        align: Align,
        size: f32,
        weight: Weight,
    ) {
        self.texts.extend(
            Some(Text { text: text.to_string(), at, align, size, weight })
                .filter(|text| !text.text.is_empty()),
        );
    }

    fn title(&mut self, title: &str, fonts: &Fonts) {
        let size = ((self.width - 2.0 * MARGIN) / fonts.width(Weight::Bold, title)).min(20.0);
        self.text(title, (self.width / 2.0, MARGIN + 16.0), Align::Centre, size, Weight::Bold);
    }

    fn figures(
        &mut self,
        figures: &[Figure],
        (columns, rows): (usize, usize),
        top: f32,
        fonts: &Fonts,
    ) {
        let room = (self.width - 2.0 * MARGIN + GAP, self.height - top - MARGIN - 10.0 + GAP);
        let side = (room.0 / columns as f32 - GAP).min(room.1 / rows as f32 - GAP - HEADING);
        // Spare room widens the gaps a little, and the rest goes round the block.
        let pitch = (
            (room.0 / columns as f32).min(side + 2.0 * GAP),
            (room.1 / rows as f32).min(side + HEADING + 2.5 * GAP),
        );
        let left = (self.width - side - pitch.0 * (columns - 1) as f32) / 2.0;
        let top =
            top + HEADING + (room.1 - GAP - HEADING - side - pitch.1 * (rows - 1) as f32) / 4.0;
        for (index, figure) in figures.iter().enumerate() {
            self.figure(
                figure,
                (
                    left + pitch.0 * (index % columns) as f32,
                    top + pitch.1 * (index / columns) as f32,
                ),
                side,
                fonts,
            );
        }
    }

    fn figure(&mut self, figure: &Figure, (left, top): (f32, f32), side: f32, fonts: &Fonts) {
        let caption = &figure.entry.caption;
        let words =
            fonts.width(Weight::Bold, &figure.label) + 1.0 + fonts.width(Weight::Regular, caption);
        let size = (side / 20.0).clamp(9.0, 14.0).min(side / words);
        self.text(&figure.label, (left, top - 7.0), Align::Left, size, Weight::Bold);
        self.text(caption, (left + side, top - 7.0), Align::Right, size, Weight::Regular);

        let step = side / 9.0;
        for line in 0..=9 {
            let (offset, width) = (
                line as f32 * step,
                if line % 3 == 0 { (step * 0.065).max(1.5) } else { (step * 0.014).max(0.35) },
            );
            self.lines.push(Line {
                from: (left + offset, top),
                to: (left + offset, top + side),
                width,
            });
            self.lines.push(Line {
                from: (left, top + offset),
                to: (left + side, top + offset),
                width,
            });
        }
        let (givens, candidates) = (&figure.entry.givens, Candidates::of(&figure.entry.givens));
        for cell in Cell::all() {
            let mut digit = |digit, (dx, dy): (f32, f32), size: f32, weight| {
                let (x, y) = (
                    cell.column() as f32 + 0.5 + dx,
                    cell.row() as f32 + 0.5 + dy + size * DIGIT_HEIGHT / 2.0,
                );
                self.text(
                    digit,
                    (left + x * step, top + y * step),
                    Align::Centre,
                    size * step,
                    weight,
                );
            };
            match (givens.get(cell), figure.answer.and_then(|answer| answer.get(cell))) {
                (Some(given), _) => digit(given, (0.0, 0.0), 0.62, Weight::Bold),
                (None, Some(answer)) => digit(answer, (0.0, 0.0), 0.62, Weight::Regular),
                (None, None) => {
                    for mark in candidates[cell].iter().filter(|_| figure.pencil_marks) {
                        let place = [mark.index() % 3, mark.index() / 3]
                            .map(|third| (third as f32 - 1.0) * 0.29);
                        digit(mark, place.into(), 0.24, Weight::Regular);
                    }
                }
            }
        }
    }
}
