use super::geometry::{Point, Rect};
use super::ink::Ink;

/// The height of a digit, as a share of the font size, that text is laid out for.
pub const DIGIT_HEIGHT: f32 = 0.714;

/// One thing to paint.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shape {
    /// Where it is, and what it is like.
    pub form: Form,
    /// What it is painted with.
    pub ink: Ink,
    /// The place in [`Sudoku::rules`](crate::variant::Sudoku::rules) of the rule that it shows.
    pub rule: Option<usize>,
}

/// All that a painter must be able to paint.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// Straight steps from point to point, with round joins.
    Line {
        /// Two or more.
        points: Vec<Point>,
        /// Its thickness. Paint at least one pixel.
        width: f32,
        /// How it ends, and how each dash does.
        cap: Cap,
        /// The lengths of a dash and of the gap after it.
        dash: Option<[f32; 2]>,
    },
    /// A filled polygon, which is convex.
    Polygon(Vec<Point>),
    /// A filled circle.
    Disc {
        /// Its middle.
        centre: Point,
        /// From there to its edge.
        radius: f32,
    },
    /// A circle that is not filled.
    Ring {
        /// Its middle.
        centre: Point,
        /// From there to the middle of its line.
        radius: f32,
        /// The line's thickness.
        width: f32,
    },
    /// One line of text, in a font without serifs.
    Text {
        /// The characters. They are never markup.
        text: String,
        /// A point half of [`DIGIT_HEIGHT`] above the baseline.
        at: Point,
        /// Which part of the text is at that point.
        align: Align,
        /// The font size.
        size: f32,
        /// The font's weight.
        weight: Weight,
    },
}

/// How a line ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cap {
    /// At its last point.
    Flat,
    /// In half a circle.
    Round,
    /// In half a square.
    Square,
}

/// The part of a text that is put at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How heavy a text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Weight {
    Regular,
    Bold,
}

impl Align {
    /// The share of the text's width that comes before its point.
    pub fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// About how wide a clue is at font size 1, in any likely font.
pub(super) fn text_width(text: &str) -> f32 {
    let width = |character| match character {
        ' ' | 'i' | 'j' | 'l' | 'I' => 0.3,
        'f' | 'r' | 't' => 0.42,
        'm' | 'w' | 'M' | 'W' => 0.92,
        'A'..='Z' => 0.72,
        _ => 0.58,
    };
    text.chars().map(width).sum()
}

impl Form {
    /// A solid line with round ends.
    pub fn line(points: impl Into<Vec<Point>>, width: f32) -> Self {
        Self::Line { points: points.into(), width, cap: Cap::Round, dash: None }
    }

    /// A line that returns to its first point.
    pub fn closed(points: &[Point], width: f32) -> Self {
        Self::line([points, &points[..1]].concat(), width)
    }

    pub(crate) fn bar(ends: [Point; 2], width: f32) -> Self {
        Self::Line { points: ends.into(), width, cap: Cap::Square, dash: None }
    }

    /// A filled rectangle.
    pub fn rect(rect: Rect) -> Self {
        Self::Polygon(rect.corners().into())
    }

    /// A `>` whose tip is at `tip`, and which points along `way`.
    pub(super) fn chevron(tip: Point, way: Point, [back, side]: [f32; 2], width: f32) -> Self {
        let (base, side) = (tip - way.unit() * back, way.unit().turned() * side);
        Self::line([base - side, tip, base + side], width)
    }

    /// Centred text of `size`, or smaller if it would be wider than `room`.
    pub(super) fn text(
        text: impl ToString,
        at: Point,
        size: f32,
        room: f32,
        weight: Weight,
    ) -> Self {
        let text = text.to_string();
        let size = size.min(room / text_width(&text));
        Self::Text { text, at, align: Align::Centre, size, weight }
    }

    pub(crate) fn inked(self, ink: Ink) -> Shape {
        Shape { form: self, ink, rule: None }
    }

    /// The same form, magnified by `scale` about the origin and then moved by `offset`.
    #[must_use]
    pub fn placed(mut self, scale: f32, offset: Point) -> Self {
        let place = |point: &mut Point| *point = *point * scale + offset;
        match &mut self {
            Self::Line { points, width, dash, .. } => {
                points.iter_mut().for_each(place);
                dash.iter_mut().flatten().chain([width]).for_each(|length| *length *= scale);
            }
            Self::Polygon(points) => points.iter_mut().for_each(place),
            Self::Disc { centre: point, radius: length }
            | Self::Text { at: point, size: length, .. } => {
                place(point);
                *length *= scale;
            }
            Self::Ring { centre, radius, width } => {
                place(centre);
                (*radius, *width) = (*radius * scale, *width * scale);
            }
        }
        self
    }

    fn extent(&self) -> Option<Rect> {
        let spot = |&point: &Point| Rect { min: point, max: point };
        Some(match self {
            Self::Line { points, width, .. } => {
                points.iter().map(spot).reduce(Rect::union)?.grown(width / 2.0)
            }
            Self::Polygon(points) => points.iter().map(spot).reduce(Rect::union)?,
            Self::Disc { centre, radius } => spot(centre).grown(*radius),
            Self::Ring { centre, radius, width } => spot(centre).grown(radius + width / 2.0),
            Self::Text { text, at, align, size, .. } => {
                let width = size * text_width(text);
                Rect::around(*at + Point::new((0.5 - align.share()) * width, 0.0), width, *size)
            }
        })
    }
}

/// The smallest rectangle round some shapes, if there are any.
pub(super) fn extent<'a>(shapes: impl IntoIterator<Item = &'a Shape>) -> Option<Rect> {
    shapes.into_iter().filter_map(|shape| shape.form.extent()).reduce(Rect::union)
}
