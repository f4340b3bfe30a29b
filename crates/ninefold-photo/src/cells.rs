//! From a grid in a picture to its 81 cells, each as the network wants it.

use std::array::from_fn;

use image::{GrayImage, Luma};
use ninefold::draw::Point;

use crate::find::Mesh;
use crate::pyramid::{Pyramid, brightness, halved};

/// The side of a [`Patch`] in pixels. A straightened cell has twice that.
pub const SIDE: usize = 32;
/// So many pixels from its edge, a cell is clear of the lines.
const MARGIN: usize = 5;
/// A puzzle has at least 17 givens, so the cell with this rank in contrast has one.
const TYPICAL_RANK: usize = 14;
/// Fainter marks than this share of a typical digit stay faint: they are noise, or the next page.
const FAINT: f32 = 0.6;

/// A cell by rows, in which paper is 0 and ink about 1, whatever their colours.
#[derive(Clone)]
pub struct Patch {
    pub ink: [f32; SIDE * SIDE],
    /// That of its strongest marks, as a share of the light there.
    pub contrast: f32,
}

impl Patch {
    /// How many rows have ink clear of the lines, by the measure of the cell's own strongest.
    pub fn height(&self) -> usize {
        let strongest = inner_rows(&self.ink).map(|row| row.iter().copied().fold(0.0, f32::max));
        let top = strongest.clone().fold(0.0, f32::max);
        strongest.filter(|&it| it > 0.4 * top).count()
    }

    /// Turned a quarter clockwise.
    pub fn turned(&self) -> Self {
        let ink = from_fn(|index| self.ink[(SIDE - 1 - index % SIDE) * SIDE + index / SIDE]);
        Self { ink, ..*self }
    }
}

/// The grid alone, flat and square.
pub fn straightened(pyramid: &Pyramid, mesh: &Mesh) -> GrayImage {
    let cell = 2.0 * SIDE as f32;
    let is_sharp = |&(_, scale): &(_, f32)| mesh.cell_side() / scale >= 0.75 * cell;
    let (level, scale) = pyramid.levels().find(is_sharp).unwrap_or((pyramid.whole(), 1.0));
    GrayImage::from_fn(9 * cell as u32, 9 * cell as u32, |x, y| {
        Luma([(brightness(level, source(mesh, (x, y)) * scale.recip()) + 0.5) as u8])
    })
}

/// Where in the picture a pixel of the straightened grid comes from.
pub fn source(mesh: &Mesh, (x, y): (u32, u32)) -> Point {
    mesh.at(Point::new(x as f32 + 0.5, y as f32 + 0.5) * (2.0 * SIDE as f32).recip())
}

/// The cells of a straightened grid, in reading order.
pub fn patches(straightened: &GrayImage) -> Vec<Patch> {
    let grid = halved(straightened);
    let pixel = |cell: usize, index: usize| {
        let (x, y) = (cell % 9 * SIDE + index % SIDE, cell / 9 * SIDE + index / SIDE);
        grid[(x as u32, y as u32)][0]
    };
    let mut patches: Vec<_> = (0..81).map(|cell| patch(from_fn(|it| pixel(cell, it)))).collect();
    let mut contrasts: Vec<_> = patches.iter().map(|patch| patch.contrast).collect();
    contrasts.sort_by(|a, b| b.total_cmp(a));
    let least = (FAINT * contrasts[TYPICAL_RANK]).max(0.05);
    for Patch { ink, contrast } in &mut patches {
        ink.iter_mut().for_each(|it| *it = (*it / contrast.max(least)).clamp(-1.0, 1.5));
    }
    patches
}

/// The ink is still a share of the light.
fn patch(pixels: [u8; SIDE * SIDE]) -> Patch {
    let mut inner: Vec<u8> = inner_rows(&pixels).flatten().copied().collect();
    inner.sort_unstable();
    let [darkest, paper, lightest] = [2, 50, 98].map(|it| f32::from(inner[inner.len() * it / 100]));
    let mark = if lightest - paper > 1.25 * (paper - darkest) { lightest } else { darkest };
    // In the dark, noise would otherwise count as strong marks.
    let scale = (mark - paper).signum() / (paper.max(mark) + 30.0);
    let ink = pixels.map(|pixel| (f32::from(pixel) - paper) * scale);
    Patch { ink, contrast: (mark - paper) * scale }
}

/// The part of a cell that is clear of the lines.
fn inner_rows<T>(cell: &[T; SIDE * SIDE]) -> impl Iterator<Item = &[T]> + Clone {
    let rows = cell.as_chunks::<SIDE>().0[MARGIN..SIDE - MARGIN].iter();
    rows.map(|row| &row[MARGIN..SIDE - MARGIN])
}
