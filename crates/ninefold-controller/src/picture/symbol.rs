//! The symbols that a proof is drawn with, on the board and in its legend.

use ninefold::draw::{Cap, Form, Point, Rect, Weight};

use super::figure::{Picture, rounded, text};
use super::paint::Paint;

/// What is drawn behind a candidate. One in a forcing chain may have both shapes.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Badge {
    pub circle: bool,
    pub square: bool,
    pub struck: bool,
}

#[derive(Clone, Copy)]
pub enum Symbol {
    Circle,
    Square,
    Struck,
    Gone,
    Start,
    Blocker,
    Cover,
    Arrow { is_strong: bool },
}

impl Symbol {
    pub fn sample(self) -> Picture {
        let (at, plain) = (Point::default(), Badge::default());
        let mut picture = Picture { bounds: Rect::around(at, 0.5, 0.32), figures: Vec::new() };
        match self {
            Self::Circle => picture.badge(Badge { circle: true, ..plain }, "n", at, 0.24),
            Self::Square => picture.badge(Badge { square: true, ..plain }, "n", at, 0.24),
            Self::Struck => picture.badge(Badge { struck: true, ..plain }, "n", at, 0.24),
            Self::Gone => picture.gone("n", at, 0.24),
            Self::Start => {
                picture.start(at, 0.155);
                picture.add(text("n", at, 0.2, Weight::Bold), Paint::Text);
            }
            Self::Blocker => {
                picture.highlight(at, 0.32);
                picture.add(text("n", at, 0.24, Weight::Bold), Paint::Text);
            }
            Self::Cover => picture.cover(picture.bounds.grown(-0.03)),
            Self::Arrow { is_strong } => {
                picture.arrow([-0.25, 0.0, 0.25].map(|x| Point::new(x, 0.0)), is_strong);
            }
        }
        picture
    }
}

/// The point at some share of a curve that is drawn towards `bend`.
pub(super) fn along([from, bend, to]: [Point; 3], share: f32) -> Point {
    from.towards(bend, share).towards(bend.towards(to, share), share)
}

fn dashed(points: Vec<Point>, dash: [f32; 2]) -> Form {
    Form::Line { points, width: 0.03, cap: Cap::Flat, dash: Some(dash) }
}

impl Picture {
    pub(super) fn badge(&mut self, badge: Badge, symbol: &str, at: Point, size: f32) {
        let square =
            Form::Polygon(rounded(Rect::around(at, size * 1.15, size * 1.15), size * 0.12));
        let disc = |radius: f32| Form::Disc { centre: at, radius: size * radius };
        if badge.struck {
            // It keeps its shape, which says what part it played.
            let back = if badge.square { square } else { disc(0.62) };
            self.add(back.clone(), Paint::Window);
            self.wash(back, Paint::Conflict, 0.2);
            // Thin and shallow, so that the digit can still be read.
            let half = Point::new(0.62, -0.3) * size;
            self.add(Form::line([at - half, at + half], size / 14.0), Paint::Conflict);
        } else {
            if badge.square {
                self.add(square, Paint::Accent);
            }
            if badge.circle {
                self.add(disc(if badge.square { 0.5 } else { 0.62 }), Paint::Good);
            }
        }
        let paint = if badge.struck { Paint::Conflict } else { Paint::Window };
        self.add(text(symbol, at, size, Weight::Bold), paint);
    }

    /// The trace of a candidate that was removed before.
    pub(super) fn gone(&mut self, symbol: &str, at: Point, size: f32) {
        let (half, radius) = (Point::new(0.5, -0.36) * size, size * 0.62);
        self.add(Form::Ring { centre: at, radius, width: size / 14.0 }, Paint::Link);
        self.add(text(symbol, at, size, Weight::Regular), Paint::Link);
        self.add(Form::line([at - half, at + half], size / 14.0), Paint::Link);
    }

    /// What lies behind the candidate that a chain starts from.
    pub(super) fn start(&mut self, centre: Point, size: f32) {
        self.add(Form::Disc { centre, radius: size * 1.02 }, Paint::Hint);
    }

    /// The number of a link. It is in brackets, as in the text, so that it passes for no candidate.
    pub(super) fn tag(&mut self, number: usize, at: Point) {
        let width = if number < 10 { 0.3 } else { 0.42 };
        self.wash(Form::Polygon(rounded(Rect::around(at, width, 0.24), 0.1)), Paint::Window, 0.9);
        self.add(text(format!("({number})"), at, 0.19, Weight::Bold), Paint::Link);
    }

    /// Along a curve: solid for a strong link, and dashed for a weak one.
    pub(super) fn arrow(&mut self, [from, bend, tip]: [Point; 3], is_strong: bool) {
        let back = (bend - tip).unit() * 0.15;
        let end = tip + back * 0.7;
        let points: Vec<_> =
            (0..=16).map(|step: u8| along([from, bend, end], f32::from(step) / 16.0)).collect();
        self.add(
            if is_strong { Form::line(points, 0.03) } else { dashed(points, [0.08, 0.06]) },
            Paint::Link,
        );
        let side = back.turned() * 0.45;
        self.add(Form::Polygon(vec![tip, tip + back - side, tip + back + side]), Paint::Link);
    }

    /// The dashed frame of a house that loses a digit.
    pub(super) fn cover(&mut self, rect: Rect) {
        let corners = rect.corners();
        self.add(dashed([&corners[..], &corners[..1]].concat(), [0.1, 0.07]), Paint::Link);
    }

    pub(super) fn cross(&mut self, rect: Rect, width: f32, paint: Paint) {
        let [a, b, c, d] = rect.corners();
        [[a, c], [b, d]].into_iter().for_each(|ends| self.add(Form::line(ends, width), paint));
    }

    /// What lies behind a highlighted digit.
    pub(super) fn highlight(&mut self, centre: Point, side: f32) {
        self.wash(
            Form::Polygon(rounded(Rect::around(centre, side, side), side * 0.25)),
            Paint::Accent,
            0.24,
        );
    }
}
