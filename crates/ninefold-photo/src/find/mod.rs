//! Finding the grid: from any one clean cell, follow the lines outwards, a crossing at a time.
//!
//! Each step looks only at its own neighbourhood, so perspective, curved paper and uneven light need
//! no handling of their own.

mod line;

mod seed;

mod lattice;

mod smooth;

mod mesh;

use image::{GrayImage, imageops};
use ninefold::draw::Point;

use crate::pyramid::Pyramid;
use lattice::{Lattice, Surface};
use line::Frame;
pub use mesh::Mesh;

/// A grid that shows only at a finer level than this is too small a part of the picture.
const MOST_PIXELS: usize = 4_000_000;
/// How many lattices are grown at one level, and how many of those over one place.
const MOST_TRIES: usize = 60;
const TRIES_FOR_A_PLACE: usize = 3;
/// A grid with this share of the longest side is as likely to be the one that is meant.
const RIVAL_SIZE: f32 = 0.8;

/// The largest grids of the picture, the one nearest its middle first.
pub fn grids(pyramid: &Pyramid) -> Vec<Mesh> {
    let mut found: Vec<Mesh> = Vec::new();
    for (level, scale) in pyramid.levels().take_while(|(level, _)| level.len() <= MOST_PIXELS) {
        // Large grids show first, and the level after that shows them better.
        let is_last = found.iter().any(Mesh::is_clear);
        let mut negative = level.clone();
        imageops::invert(&mut negative);
        let pictures = [level, &negative].map(|picture| (picture, seed::seeds(picture)));
        let on = |surface| {
            pictures.iter().flat_map(move |(picture, seeds)| dark_grids(picture, seeds, surface))
        };
        found.extend(on(Surface::Bent).map(|it| it.scaled(scale)));
        if !found.is_empty() && !found.iter().any(Mesh::is_clear) {
            found.extend(on(Surface::Flat).map(|it| it.scaled(scale)));
        }
        if is_last {
            break;
        }
    }
    found.sort_by(|a, b| b.quality.total_cmp(&a.quality));
    let mut distinct: Vec<Mesh> = Vec::new();
    for mesh in found {
        if distinct.iter().all(|it| (it.centre() - mesh.centre()).length() > 4.0 * it.cell_side()) {
            distinct.push(mesh);
        }
    }
    let largest = distinct.iter().map(Mesh::cell_side).fold(0.0, f32::max);
    distinct.retain(|mesh| mesh.cell_side() >= RIVAL_SIZE * largest);
    let (width, height) = pyramid.whole().dimensions();
    let middle = Point::new(width as f32, height as f32) * 0.5;
    distinct.sort_by_key(|mesh| (mesh.centre() - middle).length() as u32);
    distinct
}

/// The grids whose lines are darker than their cells. Each may come several times.
fn dark_grids(picture: &GrayImage, seeds: &[Frame], surface: Surface) -> Vec<Mesh> {
    let mut lattices: Vec<Lattice> = Vec::new();
    for &seed in seeds {
        let tries = lattices.iter().filter(|lattice| lattice.has_cell_like(seed)).count();
        if tries < TRIES_FOR_A_PLACE && lattices.len() < MOST_TRIES {
            lattices.extend(Lattice::grown(picture, seed, surface));
        }
    }
    lattices.iter().filter_map(|lattice| Mesh::within(lattice, picture)).collect()
}
