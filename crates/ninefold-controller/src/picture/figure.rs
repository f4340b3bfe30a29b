//! Forms with a paint, and a pen for the usual ones.

use std::collections::BTreeSet;
use std::f32::consts::FRAC_PI_2;

use ninefold::draw::{Align, Form, Point, Rect, Shape, Weight};
use ninefold::variant::{Cell, Grid};

use super::paint::Paint;

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub form: Form,
    pub paint: Paint,
    /// From 0 for unseen to 1 for solid.
    pub opacity: f32,
}

/// Figures to paint in order. Lengths are in cells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub bounds: Rect,
    pub figures: Vec<Figure>,
}

/// The smallest rectangle round some cells.
pub(super) fn around<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Rect {
    cells.into_iter().copied().map(Rect::of_cell).reduce(Rect::union).unwrap_or_default()
}

/// Points along a circle, with angles clockwise from the right.
pub(super) fn arc(centre: Point, radius: f32, [from, to]: [f32; 2]) -> Vec<Point> {
    let steps = ((to - from).abs() * 3.0).ceil();
    let angles = (0..=steps as u8).map(|step| from + (to - from) * f32::from(step) / steps);
    angles.map(|angle| centre + Point::new(angle.cos(), angle.sin()) * radius).collect()
}

pub(super) fn rounded(rect: Rect, radius: f32) -> Vec<Point> {
    let corners = rect.grown(-radius).corners().into_iter().zip([2.0, 3.0, 4.0, 5.0]);
    corners
        .flat_map(|(at, turn)| arc(at, radius, [turn, turn + 1.0].map(|it| it * FRAC_PI_2)))
        .collect()
}

pub(super) fn text(text: impl Into<String>, at: Point, size: f32, weight: Weight) -> Form {
    Form::Text { text: text.into(), at, align: Align::Centre, size, weight }
}

impl Picture {
    pub(crate) fn of_shapes(shapes: &[Shape], bounds: Rect) -> Self {
        let mut picture = Self { bounds, figures: Vec::new() };
        shapes.iter().for_each(|shape| picture.add(shape.form.clone(), Paint::Ink(shape.ink)));
        picture
    }

    /// A small picture of a grid for a list: a dot for each digit.
    pub(crate) fn thumbnail(givens: &Grid, grid: &Grid) -> Self {
        let last = grid.size() - 1;
        let bounds = around(&[Cell::new(0, 0), Cell::new(last, last)]).grown(0.5);
        let mut picture = Self { bounds, figures: Vec::new() };
        picture.add(Form::Polygon(rounded(bounds, bounds.width() * 0.08)), Paint::Ground);
        for (cell, _) in grid.digits() {
            let paint = if givens.get(cell).is_some() { Paint::Label } else { Paint::Accent };
            picture.add(Form::Disc { centre: Rect::of_cell(cell).centre(), radius: 0.38 }, paint);
        }
        picture
    }

    /// Frames to lay over a photograph of a 9×9.
    pub(crate) fn over_photo(doubtful: &BTreeSet<Cell>, cursor: Cell) -> Self {
        let bounds = around(&[Cell::new(0, 0), Cell::new(8, 8)]);
        let mut picture = Self { bounds, figures: Vec::new() };
        for &cell in doubtful {
            picture.wash(Form::rect(Rect::of_cell(cell)), Paint::Hint, 0.25);
            picture.outline(&[cell].into(), 0.06, Paint::Hint);
        }
        picture.outline(&[cursor].into(), 0.1, Paint::Accent);
        picture
    }

    pub(super) fn add(&mut self, form: Form, paint: Paint) {
        self.wash(form, paint, 1.0);
    }

    pub(super) fn wash(&mut self, form: Form, paint: Paint, opacity: f32) {
        self.figures.push(Figure { form, paint, opacity });
    }

    /// One line just inside the edge of each connected part of `cells`.
    pub(super) fn outline(&mut self, cells: &BTreeSet<Cell>, width: f32, paint: Paint) {
        // A strip's two ends along one axis: at the near edge, right across, or at the far edge.
        let span = |step: i8| [[0.0, width], [0.0, 1.0], [1.0 - width, 1.0]][(step + 1) as usize];
        for &cell in cells {
            let is_inside = |down: i8, right: i8| {
                let (row, column) =
                    (cell.row.wrapping_add_signed(down), cell.column.wrapping_add_signed(right));
                cells.contains(&Cell::new(row, column))
            };
            for (down, right) in (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)))
            {
                let is_covered =
                    down != 0 && right != 0 && !(is_inside(down, 0) && is_inside(0, right));
                if !is_inside(down, right) && !is_covered {
                    let ([top, bottom], [left, end], corner) =
                        (span(down), span(right), Rect::of_cell(cell).min);
                    let (min, max) =
                        (corner + Point::new(left, top), corner + Point::new(end, bottom));
                    self.add(Form::rect(Rect { min, max }), paint);
                }
            }
        }
    }
}
