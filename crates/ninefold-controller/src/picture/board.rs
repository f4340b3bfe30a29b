//! The board as a picture. Every state has a shape as well as a colour.

use ninefold::draw::{Form, Ink, Layer, Point, Rect, Weight};
use ninefold::game::Colour;
use ninefold::variant::{Cell, House};

use super::figure::{Picture, around, rounded, text};
use super::paint::Paint;
use super::scene::{Scene, Square};

impl Scene {
    /// The cell at a point of the picture, unless the point is within `margin` of the cell's edge.
    pub fn cell_at(&self, point: Point, margin: f32) -> Option<Cell> {
        let is_clear = |length: f32| (margin..=1.0 - margin).contains(&length.fract());
        self.drawing.cell_at(point).filter(|_| is_clear(point.x) && is_clear(point.y))
    }

    /// What the picture holds without its labels, which are above and to the left.
    pub fn bare_bounds(&self) -> Rect {
        self.drawing.bounds()
    }

    pub fn picture(&self) -> Picture {
        // The gutter has room for "VIII" whatever it shows, so that the board never moves.
        let Rect { min, max } = self.bare_bounds();
        let gutter = Point::new(2.3, 1.6) * self.label_size();
        let mut picture = Picture { bounds: Rect { min: min - gutter, max }, figures: Vec::new() };
        picture.add(Form::rect(self.grid_rect()), Paint::Ground);
        self.draw_labels(&mut picture);
        if self.is_paused {
            self.draw_layer(&mut picture, Layer::Grid);
            self.draw_pause_sign(&mut picture);
            return picture;
        }

        for (cell, _) in self.squares().filter(|(_, square)| square.is_unshaded) {
            picture.add(Form::rect(Rect::of_cell(cell)), Paint::Unshaded);
        }
        self.draw_layer(&mut picture, Layer::Shading);
        self.draw_layer(&mut picture, Layer::Lines);
        self.draw_layer(&mut picture, Layer::Cages);
        // These let what is beneath show, and so cover the shapes that are filled with paper too.
        self.squares().for_each(|(cell, square)| self.draw_surface(&mut picture, cell, square));
        self.draw_layer(&mut picture, Layer::Grid);
        self.conflicts.iter().for_each(|cells| picture.outline(cells, 0.045, Paint::Conflict));
        self.draw_proof(&mut picture);
        picture.outline(&self.selected, 0.07, Paint::Accent);
        picture.outline(&self.lit, 0.09, Paint::Link);
        self.draw_layer(&mut picture, Layer::Signs);
        for (cell, square) in self.squares() {
            match square.digit {
                Some(digit) => self.draw_digit(&mut picture, cell, square, digit),
                None => self.draw_notes(&mut picture, cell, square),
            }
            if square.is_wrong {
                let centre = Rect::of_cell(cell).min + Point::new(0.83, 0.83);
                picture.add(Form::Disc { centre, radius: 0.14 }, Paint::Conflict);
                picture.cross(Rect::around(centre, 0.1, 0.1), 0.035, Paint::Window);
            }
        }
        self.draw_numbers(&mut picture);
        picture
    }

    fn grid_rect(&self) -> Rect {
        around(&[Cell::new(0, 0), Cell::new(self.size - 1, self.size - 1)])
    }

    /// About the same on the screen at any size of grid.
    fn label_size(&self) -> f32 {
        (f32::from(self.size) * 0.023).min(0.4)
    }

    fn draw_labels(&self, picture: &mut Picture) {
        let (size, edge) = (self.label_size(), self.drawing.bounds().min);
        for line in 0..self.size {
            let along = f32::from(line) + 0.5;
            for (house, at, cursor) in [
                (House::Row(line), Point::new(edge.x - 1.25 * size, along), self.cursor.row),
                (House::Column(line), Point::new(along, edge.y - 0.9 * size), self.cursor.column),
            ] {
                let (weight, paint) = match cursor == line && !self.selected.is_empty() {
                    true => (Weight::Bold, Paint::Accent),
                    false => (Weight::Regular, Paint::Label),
                };
                picture.add(text(house.label(self.notation), at, size, weight), paint);
            }
        }
    }

    fn draw_layer(&self, picture: &mut Picture, layer: Layer) {
        for shape in self.drawing.layer(layer) {
            let is_broken = shape.rule.is_some_and(|rule| self.broken_rules.contains(&rule));
            let paint = if is_broken { Paint::Broken(shape.ink) } else { Paint::Ink(shape.ink) };
            // Cages are everywhere, and must not outshine the digits.
            let is_faint = !is_broken && matches!(shape.form, Form::Line { dash: Some(_), .. });
            picture.wash(shape.form.clone(), paint, if is_faint { 0.7 } else { 1.0 });
        }
    }

    fn draw_surface(&self, picture: &mut Picture, cell: Cell, square: &Square) {
        let washes = [
            (square.is_peer && !square.is_unshaded, Paint::Accent, 0.09),
            (square.is_pair == Some(true), Paint::Good, 0.2),
            (self.selected.contains(&cell), Paint::Accent, 0.16),
            (square.is_wrong, Paint::Conflict, 0.16),
            (self.lit.contains(&cell), Paint::Link, 0.22),
        ];
        for (_, paint, opacity) in washes.into_iter().filter(|wash| wash.0) {
            picture.wash(Form::rect(Rect::of_cell(cell)), paint, opacity);
        }
        square.colour.into_iter().for_each(|colour| draw_colour(picture, cell, colour));
    }

    fn draw_digit(&self, picture: &mut Picture, cell: Cell, square: &Square, digit: u8) {
        let shape =
            self.drawing.digit(cell, digit, if square.is_given { Ink::Given } else { Ink::Entry });
        let centre = Rect::of_cell(cell).centre();
        if square.is_clashing {
            let underline = [-0.2, 0.2].map(|x| centre + Point::new(x, 0.32));
            picture.add(Form::line(underline, 0.05), Paint::Conflict);
        } else if self.highlight == Some(digit) && !self.selected.contains(&cell)
            || self.proof.blockers.iter().any(|it| it.0 == cell)
        {
            picture.highlight(centre, 0.68);
        }
        let is_bad = square.is_clashing || square.is_wrong;
        picture.add(shape.form, if is_bad { Paint::Conflict } else { Paint::Ink(shape.ink) });
    }

    fn draw_pause_sign(&self, picture: &mut Picture) {
        let (centre, unit) = (self.grid_rect().centre(), f32::from(self.size) / 9.0);
        let sign = rounded(Rect::around(centre, 4.4 * unit, 1.8 * unit), 0.2 * unit);
        picture.add(Form::Polygon(sign.clone()), Paint::Window);
        picture.add(Form::closed(&sign, 0.02 * unit), Paint::CellLine);
        let below = |by: f32| centre + Point::new(0.0, by * unit);
        picture.add(text("Paused", below(-0.24), 0.55 * unit, Weight::Bold), Paint::Text);
        picture
            .add(text("Press to go on", below(0.42), 0.27 * unit, Weight::Regular), Paint::Label);
    }
}

/// It is inset, so that the shading still shows. The tab's place tells colours apart.
fn draw_colour(picture: &mut Picture, cell: Cell, colour: Colour) {
    let (patch, paint) = (Rect::of_cell(cell).grown(-0.06), Paint::Colour(colour));
    picture.wash(Form::Polygon(rounded(patch, 0.08)), paint, 0.4);
    let x = patch.min.x + patch.width() * f32::from(colour.digit().get()) / 10.0;
    let tab = Rect::around(Point::new(x, patch.max.y - 0.02), 0.14, 0.06);
    picture.add(Form::Polygon(rounded(tab, 0.028)), paint);
}
