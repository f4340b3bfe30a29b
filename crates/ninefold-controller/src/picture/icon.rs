//! The icons on buttons, each on a square of 24 units.

use std::f32::consts::{FRAC_PI_2, PI};

use ninefold::draw::{Form, Point, Rect, Weight};
use serde::{Deserialize, Serialize};

use super::figure::{Picture, arc, rounded, text};
use super::paint::Paint;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Icon {
    Plus,
    Chevron,
    Undo,
    Redo,
    Erase,
    Check,
    Hint,
    Pause,
    Play,
    Digit,
    Note,
    Centre,
    Colour,
    Highlight,
    Pencil,
    Grid,
    Jigsaw,
    Bin,
    Book,
    Earlier,
    Later,
}

const PEN: f32 = 1.7;

fn points(points: &[(f32, f32)]) -> Vec<Point> {
    points.iter().map(|&(x, y)| Point::new(x, y)).collect()
}

fn line(through: &[(f32, f32)]) -> Form {
    Form::line(points(through), PEN)
}

fn dot(x: f32, y: f32, radius: f32) -> Form {
    Form::Disc { centre: Point::new(x, y), radius }
}

impl Icon {
    pub const SIDE: f32 = 24.0;

    pub fn picture(self) -> Picture {
        let bounds = Rect { min: Point::default(), max: Point::new(Self::SIDE, Self::SIDE) };
        let mut picture = Picture { bounds, figures: Vec::new() };
        self.forms().into_iter().for_each(|form| picture.add(form, Paint::Text));
        picture
    }

    /// Its forms, all in the colour of the button's text.
    pub fn forms(self) -> Vec<Form> {
        let middle = Point::new(12.0, 12.0);
        let cell = || Form::closed(&rounded(Rect::around(middle, 19.0, 19.0), 3.5), 1.4);
        match self {
            Self::Plus => {
                vec![line(&[(12.0, 5.0), (12.0, 19.0)]), line(&[(5.0, 12.0), (19.0, 12.0)])]
            }
            Self::Chevron => vec![line(&[(7.0, 10.0), (12.0, 15.0), (17.0, 10.0)])],
            Self::Earlier => vec![line(&[(14.5, 6.5), (9.0, 12.0), (14.5, 17.5)])],
            Self::Later => vec![line(&[(9.5, 6.5), (15.0, 12.0), (9.5, 17.5)])],
            Self::Book => {
                let page = |edge| points(&[(12.0, 7.0), (edge, 4.5), (edge, 17.5), (12.0, 20.0)]);
                [3.0, 21.0].map(|edge| Form::closed(&page(edge), PEN)).into()
            }
            Self::Bin => vec![
                line(&[(4.5, 7.0), (19.5, 7.0)]),
                line(&[(9.5, 7.0), (9.5, 4.0), (14.5, 4.0), (14.5, 7.0)]),
                line(&[(6.5, 7.0), (7.5, 20.0), (16.5, 20.0), (17.5, 7.0)]),
            ],
            Self::Undo => turning_back(|point| point),
            Self::Redo => turning_back(|point| Point::new(Self::SIDE - point.x, point.y)),
            Self::Erase => vec![
                Form::closed(
                    &points(&[(2.5, 12.0), (8.5, 5.5), (21.0, 5.5), (21.0, 18.5), (8.5, 18.5)]),
                    PEN,
                ),
                line(&[(11.3, 9.3), (16.7, 14.7)]),
                line(&[(11.3, 14.7), (16.7, 9.3)]),
            ],
            Self::Check => vec![
                Form::Ring { centre: middle, radius: 9.0, width: PEN },
                line(&[(7.8, 12.3), (10.8, 15.3), (16.2, 9.2)]),
            ],
            Self::Hint => {
                let glass = arc(Point::new(12.0, 9.3), 6.5, [0.7 * PI, 2.3 * PI]);
                let bulb = [glass, points(&[(15.0, 17.3), (9.0, 17.3)])].concat();
                vec![Form::closed(&bulb, PEN), line(&[(10.0, 21.0), (14.0, 21.0)])]
            }
            Self::Pause => {
                [8.8, 15.2].map(|x| Form::line(points(&[(x, 6.5), (x, 17.5)]), 2.8)).into()
            }
            Self::Play => vec![Form::Polygon(points(&[(8.0, 5.0), (19.0, 12.0), (8.0, 19.0)]))],
            Self::Digit => vec![cell(), text("5", middle, 15.0, Weight::Bold)],
            Self::Note => {
                let places = [(7.5, 7.5), (12.0, 7.5), (16.5, 12.0), (7.5, 16.5)];
                [cell()].into_iter().chain(places.map(|(x, y)| dot(x, y, 1.5))).collect()
            }
            Self::Centre => {
                [cell()].into_iter().chain([7.8, 12.0, 16.2].map(|x| dot(x, 12.0, 1.5))).collect()
            }
            Self::Colour => {
                let belly = arc(Point::new(12.0, 14.5), 6.5, [-0.2 * PI, 1.2 * PI]);
                vec![
                    Form::closed(&[belly, points(&[(12.0, 2.8)])].concat(), PEN),
                    dot(12.0, 14.8, 3.2),
                ]
            }
            Self::Pencil => vec![
                Form::closed(
                    &points(&[(4.0, 20.0), (5.0, 15.0), (16.0, 4.0), (20.0, 8.0), (9.0, 19.0)]),
                    PEN,
                ),
                line(&[(13.5, 6.5), (17.5, 10.5)]),
            ],
            Self::Grid => {
                let bars = [8.8, 15.2].map(|at| [[(at, 2.5), (at, 21.5)], [(2.5, at), (21.5, at)]]);
                bars.iter()
                    .flatten()
                    .map(|bar| Form::line(points(bar), 1.4))
                    .chain([cell()])
                    .collect()
            }
            Self::Jigsaw => vec![
                cell(),
                line(&[(8.8, 3.0), (8.8, 8.8), (15.2, 8.8), (15.2, 21.0)]),
                line(&[(3.0, 15.2), (15.2, 15.2)]),
            ],
            Self::Highlight => vec![
                Form::Ring { centre: Point::new(10.5, 10.5), radius: 6.8, width: PEN },
                Form::line(points(&[(15.7, 15.7), (20.5, 20.5)]), 2.2),
            ],
        }
    }
}

fn turning_back(place: impl Fn(Point) -> Point) -> Vec<Form> {
    let bend = arc(Point::new(14.5, 14.5), 5.5, [-FRAC_PI_2, FRAC_PI_2]);
    let shaft = [points(&[(4.5, 9.0)]), bend, points(&[(8.0, 20.0)])].concat();
    let head = points(&[(9.0, 4.5), (4.5, 9.0), (9.0, 13.5)]);
    [shaft, head].map(|line| Form::line(Vec::from_iter(line.into_iter().map(&place)), PEN)).into()
}
