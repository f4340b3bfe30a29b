//! Patches of paper that look like one cell.

use std::ops::RangeInclusive;

use image::{GrayImage, imageops};
use ninefold::draw::Point;

use super::line::Frame;

/// The side in pixels of the cells that one level serves.
const SIDES: RangeInclusive<f32> = 11.0..=56.0;
/// Ink is darker than its surroundings by this many grey levels, and by this share.
const INK: (u8, u8) = (2, 64);
/// A line takes about this many pixels from the patch of a cell.
const LINE: f32 = 2.5;

/// The upper left corner of each likely cell, the largest first.
pub fn seeds(picture: &GrayImage) -> Vec<Frame> {
    let mut paper = paper(picture);
    let (width, mut patch, mut seeds) = (picture.width() as usize, Vec::new(), Vec::new());
    for start in 0..paper.len() {
        if paper[start] {
            take_patch(&mut paper, width, start, &mut patch);
            seeds.extend(as_cell(&patch, width));
        }
    }
    seeds.sort_by(|a, b| b.side().total_cmp(&a.side()));
    seeds
}

/// Whether each pixel is free of ink.
fn paper(picture: &GrayImage) -> Vec<bool> {
    let surroundings = imageops::fast_blur(picture, 3.0);
    let (pixels, width) = (picture.as_raw(), picture.width() as usize);
    let pixel = |index: usize| pixels.get(index).copied().unwrap_or(0);
    let is_paper = |(index, &mean): (usize, &u8)| {
        // Beside heavy ink the mean is dark, and a faint line shows only against its own two sides.
        let sides = |by: usize| pixel(index.wrapping_sub(by)).min(pixel(index + by));
        let light = mean.max(sides(2)).max(sides(2 * width));
        pixels[index] >= light.saturating_sub(INK.0 + light / INK.1)
    };
    surroundings.iter().enumerate().map(is_paper).collect()
}

/// Moves all the paper that joins `start` into `patch`.
fn take_patch(paper: &mut [bool], width: usize, start: usize, patch: &mut Vec<usize>) {
    patch.clear();
    patch.push(start);
    paper[start] = false;
    let mut done = 0;
    while let Some(&pixel) = patch.get(done) {
        done += 1;
        for next in [pixel.wrapping_sub(1), pixel + 1, pixel.wrapping_sub(width), pixel + width] {
            if paper.get_mut(next).is_some_and(std::mem::take) {
                patch.push(next);
            }
        }
    }
}

fn as_cell(patch: &[usize], width: usize) -> Option<Frame> {
    let area = patch.len() as f32;
    if !SIDES.contains(&(area.sqrt() + LINE)) {
        return None;
    }
    let point = |&pixel: &usize| Point::new((pixel % width) as f32, (pixel / width) as f32);
    let points: Vec<_> = patch.iter().map(|it| point(it) + Point::new(0.5, 0.5)).collect();
    let utmost =
        |by: &dyn Fn(Point) -> f32| points.iter().copied().max_by(|&a, &b| by(a).total_cmp(&by(b)));
    // Two opposite corners lie farthest apart, and the other two farthest from their diagonal.
    let centre = points.iter().fold(Point::default(), |sum, &it| sum + it) * area.recip();
    let a = utmost(&|it| (it - centre).length())?;
    let c = utmost(&|it| (it - a).length())?;
    let (b, d) = (utmost(&|it| cross(it, c - a))?, utmost(&|it| cross(c - a, it))?);
    let (one, other) = ((b - a + c - d) * 0.5, (d - a + c - b) * 0.5);

    let spanned = cross(one, other);
    let is_square = (0.6..1.67).contains(&(one.length() / other.length()))
        && spanned > 0.8 * one.length() * other.length()
        && (a + c - b - d).length() < 0.35 * one.length()
        && (0.65..1.45).contains(&(area / spanned));
    // Of the four ways to stand, take the one that is nearest to upright.
    let stands = [(one, other), (other, one * -1.0)];
    let stands = stands.into_iter().flat_map(|(x, y)| [(x, y), (x * -1.0, y * -1.0)]);
    let (right, down) = stands.max_by(|a, b| a.0.unit().x.total_cmp(&b.0.unit().x))?;
    let [right, down] = [right, down].map(|side| side + side.unit() * (LINE + 1.0));
    is_square.then(|| Frame { at: (a + b + c + d) * 0.25 - (right + down) * 0.5, right, down })
}

/// The area that two ways span, which is positive if the second is clockwise from the first.
fn cross(a: Point, b: Point) -> f32 {
    a.x * b.y - a.y * b.x
}
