//! What goes on a page, before it is known which page that is.

use std::rc::Rc;

use super::drawing::Drawing;
use super::press::Floor;
use crate::draw::{Align, DIGIT_HEIGHT, Form, Ink, Point, Shape, Weight};
use crate::print::page::Page;
use crate::print::text::Lettering;

/// It is measured from the corner where the top and left margins meet.
#[derive(Clone, Default)]
pub struct Sheet<'a> {
    items: Vec<Item<'a>>,
    pub bookmark: Option<String>,
    /// A title page and a blank one show no number.
    pub is_unnumbered: bool,
}

#[derive(Clone)]
enum Item<'a> {
    Shape(Shape, Lettering),
    /// With its top left corner and its side.
    Grid(Rc<Drawing<'a>>, Point, f32),
}

impl<'a> Sheet<'a> {
    pub fn unnumbered() -> Self {
        Self { is_unnumbered: true, ..Self::default() }
    }

    /// Writes `text`, aligned to a point on its baseline.
    pub fn text(&mut self, text: &str, at: Point, align: Align, size: f32, weight: Weight) {
        if !text.is_empty() {
            let at = at - Point::new(0.0, size * DIGIT_HEIGHT / 2.0);
            let shape = Form::Text { text: text.into(), at, align, size, weight }.inked(Ink::Clue);
            self.items.push(Item::Shape(shape, Lettering::Words));
        }
    }

    /// Draws a thin level line.
    pub fn line(&mut self, [left, right]: [f32; 2], y: f32) {
        let ends = [left + 0.5, right - 0.5].map(|x| Point::new(x, y));
        self.place([Form::line(ends, 0.5).inked(Ink::Clue)], 1.0, Point::default());
    }

    /// Adds shapes at `scale` points to a cell.
    pub fn place(&mut self, shapes: impl IntoIterator<Item = Shape>, scale: f32, origin: Point) {
        let item = |shape| Item::Shape(placed(shape, scale, origin), Lettering::Grid);
        self.items.extend(shapes.into_iter().map(item));
    }

    /// Draws a grid at the top of a square.
    pub fn grid(&mut self, drawing: &Rc<Drawing<'a>>, corner: Point, side: f32) {
        self.items.push(Item::Grid(drawing.clone(), corner, side));
    }

    /// The page of `size` that has this at `origin`, with nothing under `floor`.
    pub fn into_page(self, size: Point, origin: Point, floor: Floor) -> Page {
        let mut shapes = Vec::new();
        for item in self.items {
            match item {
                Item::Shape(shape, lettering) => {
                    shapes.push((floor.raised(placed(shape, 1.0, origin)), lettering));
                }
                Item::Grid(drawing, corner, side) => {
                    let (scale, bounds) = (side / drawing.span(), drawing.bounds);
                    let top = origin + corner + Point::new(side / 2.0, 0.0);
                    let origin = top - Point::new(bounds.centre().x, bounds.min.y) * scale;
                    let raised =
                        |shape| (floor.raised(placed(shape, scale, origin)), Lettering::Grid);
                    shapes.extend(drawing.shapes().into_iter().map(raised));
                }
            }
        }
        Page { width: size.x, height: size.y, shapes, bookmark: self.bookmark }
    }
}

fn placed(shape: Shape, scale: f32, origin: Point) -> Shape {
    Shape { form: shape.form.placed(scale, origin), ..shape }
}
