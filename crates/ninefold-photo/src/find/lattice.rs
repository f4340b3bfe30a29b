//! The crossings of lines that can be reached from one cell.

use std::collections::{BTreeMap, BinaryHeap};

use image::GrayImage;
use ninefold::draw::Point;

use super::line::Frame;

/// A column and a row of crossings, counted from the seed.
pub type Place = (i32, i32);

/// From any cell, this many crossings reach one past the far edge of a 9×9.
const REACH: i32 = 10;
/// The least contrast of a line: in grey levels, and as a share of the seed's faintest.
const FAINTEST: (f32, f32) = (1.5, 0.1);
/// On a flat surface, a crossing is no farther than this from where the others suggest it, in cells.
const PLAY: f32 = 0.08;

#[derive(Clone, Copy, PartialEq)]
pub enum Surface {
    /// Only the nearest crossings tell where the next is.
    Bent,
    /// All of them tell, so that bold pencil marks between faint lines cannot lead them astray.
    Flat,
}

#[derive(Clone)]
pub struct Lattice {
    pub crossings: BTreeMap<Place, Point>,
    /// What has less contrast is no line.
    pub faintest: f32,
    side: f32,
    surface: Surface,
}

impl Lattice {
    pub fn grown(picture: &GrayImage, seed: Frame, surface: Surface) -> Option<Self> {
        let corners = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|place| {
            let at = seed.at + seed.right * place.0 as f32 + seed.down * place.1 as f32;
            (place, Frame { at, ..seed }.crossing(picture))
        });
        let contrast = corners.iter().map(|(_, found)| found.1).fold(f32::MAX, f32::min);
        let faintest = FAINTEST.0.max(FAINTEST.1 * contrast);
        let crossings = corners.into_iter().map(|(place, found)| (place, found.0)).collect();
        let mut lattice = Self { crossings, faintest, side: seed.side(), surface };
        (contrast > 2.0 * FAINTEST.0).then(|| {
            lattice.grow(picture);
            lattice
        })
    }

    /// The place with most known neighbours comes first, since its guess is the surest.
    fn grow(&mut self, picture: &GrayImage) {
        let mut waiting: BinaryHeap<_> =
            self.crossings.keys().flat_map(|&place| self.openings(place)).collect();
        while let Some((_, place)) = waiting.pop() {
            if !self.crossings.contains_key(&place) && self.look_again(picture, place) {
                waiting.extend(self.openings(place));
            }
        }
    }

    /// The neighbours that are worth a look, each after the number of its own that are known.
    fn openings(&self, place: Place) -> impl Iterator<Item = (usize, Place)> {
        let is_known = |place: &Place| self.crossings.contains_key(place);
        let is_near = |(x, y): Place| [x, y].iter().all(|it| (-REACH..=REACH + 1).contains(it));
        neighbours(place)
            .filter(move |&place| !is_known(&place) && is_near(place))
            .map(move |place| (neighbours(place).filter(is_known).count(), place))
            .filter(|&(known, _)| known >= 2)
    }

    /// Looks for a crossing where the others suggest it, and returns whether there is one.
    pub fn look_again(&mut self, picture: &GrayImage, place: Place) -> bool {
        self.crossings.remove(&place);
        let frame = self.frame(place).filter(|it| (0.5..2.0).contains(&(it.side() / self.side)));
        let found = frame.and_then(|frame| {
            let (point, contrast) = frame.crossing(picture);
            let is_near =
                self.surface == Surface::Bent || (point - frame.at).length() < PLAY * self.side;
            (is_near && contrast >= self.faintest).then_some(point)
        });
        self.crossings.extend(found.map(|point| (place, point)));
        found.is_some()
    }

    /// The crossing itself, or else where it would be.
    pub fn point(&self, place: Place) -> Option<Point> {
        self.crossings.get(&place).copied().or_else(|| Some(self.frame(place)?.at))
    }

    /// The flat grid that best fits the crossings round an unknown one, by weighted least squares.
    fn frame(&self, place: Place) -> Option<Frame> {
        let falloff = if self.surface == Surface::Bent { -3 } else { 0 };
        let samples = self.crossings.iter().map(|(&(x, y), &point)| {
            let (x, y) = ((x - place.0) as f32, (y - place.1) as f32);
            ((x * x + y * y).powi(falloff), Point::new(x, y), point)
        });
        let zero = Point::default();
        let (total, step, point) = samples.clone().fold((0.0, zero, zero), |sum, it| {
            (sum.0 + it.0, sum.1 + it.1 * it.0, sum.2 + it.2 * it.0)
        });
        let (mean_step, mean_point) = (step * total.recip(), point * total.recip());
        let (mut xx, mut xy, mut yy, mut by_x, mut by_y) = (0.0, 0.0, 0.0, zero, zero);
        for (weight, step, point) in samples {
            let (Point { x, y }, point) = (step - mean_step, (point - mean_point) * weight);
            (xx, xy, yy) = (xx + weight * x * x, xy + weight * x * y, yy + weight * y * y);
            (by_x, by_y) = (by_x + point * x, by_y + point * y);
        }
        let scale = (xx * yy - xy * xy).recip();
        let (right, down) = ((by_x * yy - by_y * xy) * scale, (by_y * xx - by_x * xy) * scale);
        let at = mean_point - right * mean_step.x - down * mean_step.y;
        at.length().is_finite().then_some(Frame { at, right, down })
    }

    pub fn has_cell_like(&self, seed: Frame) -> bool {
        (0.8..1.25).contains(&(seed.side() / self.side))
            && self.crossings.values().any(|&point| (point - seed.at).length() < self.side / 3.0)
    }
}

fn neighbours((x, y): Place) -> impl Iterator<Item = Place> {
    let around = (-1..=1).flat_map(move |right| (-1..=1).map(move |down| (x + right, y + down)));
    around.filter(move |&place| place != (x, y))
}
