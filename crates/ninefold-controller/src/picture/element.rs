//! Pictures as SVG elements, for a page. A length is in thousandths of a cell.

use std::fmt::Write;

use ninefold::draw::{Align, Cap, DIGIT_HEIGHT, Form, Point, Rect, Theme, Weight};
use serde::{Serialize, Serializer};

use super::figure::{Figure, Picture};
use super::paint::Paint;

/// A `path` or a `text`. Its lengths are whole, so that it can be hashed.
#[derive(Hash, Serialize)]
pub struct Element {
    #[serde(flatten)]
    form: Outline,
    /// In the light theme and in the dark.
    #[serde(serialize_with = "colours")]
    paint: Paint,
    /// In percent.
    opacity: u8,
}

#[derive(Hash, Serialize)]
#[serde(untagged)]
enum Outline {
    Path { d: Path, stroke: Option<Stroke> },
    Text { text: String, x: i32, y: i32, size: i32, anchor: &'static str, is_bold: bool },
}

#[derive(Hash)]
enum Path {
    Through(Vec<[i32; 2]>),
    Circle([i32; 2], i32),
}

#[derive(Hash, Serialize)]
struct Stroke {
    width: i32,
    cap: &'static str,
    dash: Option<[i32; 2]>,
}

fn whole(length: f32) -> i32 {
    (length * 1000.0).round() as i32
}

/// A rectangle as the numbers of a `viewBox`.
pub fn view_box(rect: Rect) -> [i32; 4] {
    [rect.min.x, rect.min.y, rect.width(), rect.height()].map(whole)
}

impl From<&Figure> for Element {
    fn from(&Figure { ref form, paint, opacity }: &Figure) -> Self {
        let point = |point: &Point| [point.x, point.y].map(whole);
        let through = |points: &[Point]| Path::Through(points.iter().map(point).collect());
        let circle = |centre, radius| Path::Circle(point(centre), whole(radius));
        let stroke = |width, cap, dash: Option<[f32; 2]>| {
            let cap = match cap {
                Cap::Flat => "butt",
                Cap::Round => "round",
                Cap::Square => "square",
            };
            Some(Stroke { width: whole(width), cap, dash: dash.map(|dash| dash.map(whole)) })
        };
        let form = match *form {
            Form::Line { ref points, width, cap, dash } => {
                Outline::Path { d: through(points), stroke: stroke(width, cap, dash) }
            }
            Form::Polygon(ref points) => Outline::Path { d: through(points), stroke: None },
            Form::Disc { ref centre, radius } => {
                Outline::Path { d: circle(centre, radius), stroke: None }
            }
            Form::Ring { ref centre, radius, width } => {
                Outline::Path { d: circle(centre, radius), stroke: stroke(width, Cap::Flat, None) }
            }
            Form::Text { ref text, at, align, size, weight } => Outline::Text {
                text: text.clone(),
                x: whole(at.x),
                y: whole(at.y + size * DIGIT_HEIGHT / 2.0),
                size: whole(size),
                anchor: match align {
                    Align::Left => "start",
                    Align::Centre => "middle",
                    Align::Right => "end",
                },
                is_bold: weight == Weight::Bold,
            },
        };
        Self { form, paint, opacity: (opacity * 100.0).round() as u8 }
    }
}

impl Serialize for Path {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&match self {
            Self::Through(points) => points.iter().fold("M".to_owned(), |mut d, [x, y]| {
                write!(d, " {x} {y}").expect("a string takes any text");
                d
            }),
            Self::Circle([x, y], r) => {
                format!("M{} {y}A{r} {r} 0 0 0 {} {y}A{r} {r} 0 0 0 {0} {y}Z", x - r, x + r)
            }
        })
    }
}

impl Paint {
    /// As CSS writes it, in the light theme and in the dark.
    pub fn css(self) -> [String; 2] {
        let hex = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
        [Theme::Light, Theme::Dark].map(|theme| hex(self.rgb(theme)))
    }
}

fn colours<S: Serializer>(paint: &Paint, serializer: S) -> Result<S::Ok, S::Error> {
    paint.css().serialize(serializer)
}

impl Serialize for Picture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Svg {
            view_box: [i32; 4],
            elements: Vec<Element>,
        }
        let elements = self.figures.iter().map(Element::from).collect();
        Svg { view_box: view_box(self.bounds), elements }.serialize(serializer)
    }
}
