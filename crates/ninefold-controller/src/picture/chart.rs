//! Pictures of progress.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::time::Duration;

use ninefold::draw::{Align, Form, Point, Rect, Weight};

use super::figure::{Picture, arc};
use super::paint::Paint;
use crate::model::{Win, typical_time};
use crate::words;

const PLOT: Rect = Rect { min: Point::new(0.0, 0.0), max: Point::new(9.0, 4.0) };
const LABEL_SIZE: f32 = 0.38;
/// The latest so many wins are shown.
const MOST_WINS: usize = 60;
/// The typical time at a win is that of so many up to it.
const WINDOW: usize = 5;

fn label(words: String, at: Point, align: Align) -> Form {
    Form::Text { text: words, at, align, size: LABEL_SIZE, weight: Weight::Regular }
}

impl Picture {
    /// A ring that fills, and takes a tick when it is full.
    pub(crate) fn ring(done: u32, goal: u32) -> Self {
        let centre = Point::default();
        let mut picture = Self { bounds: Rect::around(centre, 3.4, 3.4), figures: Vec::new() };
        if done >= goal {
            let tick = [(-0.45, 0.02), (-0.12, 0.36), (0.47, -0.32)].map(|(x, y)| Point::new(x, y));
            picture.add(Form::Disc { centre, radius: 1.0 }, Paint::Good);
            picture.add(Form::line(tick, 0.22), Paint::Window);
            return picture;
        }
        picture.add(Form::Ring { centre, radius: 0.88, width: 0.2 }, Paint::CellLine);
        if done > 0 {
            let angles = [0.0, TAU * done as f32 / goal as f32].map(|it| it - FRAC_PI_2);
            picture.add(Form::line(arc(centre, 0.88, angles), 0.26), Paint::Good);
        }
        picture
    }

    /// The times of some wins, which are in the order of their days.
    pub(crate) fn chart(wins: &[&Win]) -> Self {
        let bounds = Rect { min: Point::new(-1.5, -1.1), max: PLOT.max + Point::new(0.3, 0.8) };
        let mut picture = Self { bounds, figures: Vec::new() };
        let first = wins.len().saturating_sub(MOST_WINS);
        let longest = wins[first..].iter().map(|win| win.time().as_secs()).max().unwrap_or(0);
        let top = Duration::from_secs((longest / 120 + 1) * 120);
        let at = |index: usize, time: Duration| {
            let x = ((index - first) as f32 + 0.5) / (wins.len() - first) as f32;
            Point::new(
                x * PLOT.width(),
                (1.0 - time.div_duration_f32(top).min(1.0)) * PLOT.height(),
            )
        };
        for time in [Duration::ZERO, top / 2, top] {
            let y = at(first, time).y;
            picture.add(
                Form::line([0.0, PLOT.width()].map(|x| Point::new(x, y)), 0.02),
                Paint::CellLine,
            );
            picture.add(label(words::time(time), Point::new(-0.2, y), Align::Right), Paint::Label);
        }
        for (win, x, align) in
            [(wins.get(first), 0.0, Align::Left), (wins.last(), PLOT.width(), Align::Right)]
        {
            let day = win.map(|win| win.day.short()).unwrap_or_default();
            picture.add(label(day, Point::new(x, PLOT.height() + 0.45), align), Paint::Label);
        }
        let shown = || first..wins.len();
        let typical = shown().filter_map(|index| {
            Some(at(
                index,
                typical_time(wins[index.saturating_sub(WINDOW - 1)..=index].iter().copied())?,
            ))
        });
        let best = shown().filter_map(|index| {
            Some(at(
                index,
                wins[..=index].iter().filter(|win| win.competes).map(|win| win.time()).min()?,
            ))
        });
        let lines: [Vec<_>; 2] = [typical.collect(), best.collect()];
        for (points, paint) in
            lines.into_iter().zip([Paint::Accent, Paint::Good]).filter(|it| it.0.len() > 1)
        {
            picture.add(Form::line(points, 0.07), paint);
        }
        shown().for_each(|index| picture.dot(at(index, wins[index].time()), wins[index].competes));
        picture.key();
        picture
    }

    fn dot(&mut self, centre: Point, is_unaided: bool) {
        let form = match is_unaided {
            true => Form::Disc { centre, radius: 0.1 },
            false => Form::Ring { centre, radius: 0.09, width: 0.04 },
        };
        self.add(form, Paint::Label);
    }

    fn key(&mut self) {
        let at = |x| Point::new(x, -0.7);
        for (x, paint) in [(0.0, Paint::Accent), (2.3, Paint::Good)] {
            self.add(Form::line([at(x), at(x + 0.4)], 0.07), paint);
        }
        self.dot(at(4.4), true);
        self.dot(at(6.9), false);
        for (x, name) in [(0.55, "Typical"), (2.85, "Best"), (4.65, "Unaided"), (7.15, "With help")]
        {
            self.add(label(name.into(), at(x), Align::Left), Paint::Label);
        }
    }
}
