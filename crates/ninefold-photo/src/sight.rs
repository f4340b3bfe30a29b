//! What the eye alone makes of a grid, before the rules are asked.

use image::{GrayImage, RgbImage, imageops};
use ninefold::{Cell, CellSet};

use crate::cells::{Patch, patches, straightened};
use crate::colours::bring_out;
use crate::find::Mesh;
use crate::network::{Guess, guess};
use crate::pyramid::Pyramid;

/// So many of the strongest cells settle which way is up.
const WITNESSES: usize = 16;
/// A killer has a cage in nearly every cell, and pencil marks pass for one in a few.
const LEAST_CAGED: usize = 30;
/// A digit with less than this share of the usual height may be a pencil mark.
const SMALL: f32 = 0.75;

pub struct Sight {
    /// The straightened grid, upright.
    pub picture: GrayImage,
    /// In reading order.
    pub guesses: Vec<Guess>,
    /// The cells that are not wholly in the picture, or whose digit may be a large pencil mark.
    pub suspect: CellSet,
}

impl Sight {
    pub fn of(pyramid: &Pyramid, colours: Option<&RgbImage>, mesh: &Mesh) -> Self {
        let mut picture = straightened(pyramid, mesh);
        if let Some(colours) = colours {
            let scale = colours.width() as f32 / pyramid.whole().width() as f32;
            bring_out(&mut picture, colours, mesh, scale);
        }
        let mut cut_off: CellSet =
            Cell::all().filter(|&cell| mesh.is_cut_off(cell, pyramid.whole())).collect();
        for _ in 0..quarter_turns(patches(&picture)) {
            picture = imageops::rotate90(&picture);
            cut_off =
                cut_off.iter().filter_map(|it| Cell::new(it.column(), 8 - it.row())).collect();
        }
        let patches = patches(&picture);
        let guesses: Vec<_> = patches.iter().map(guess).collect();
        Self { suspect: cut_off | small_digits(&patches, &guesses), guesses, picture }
    }

    pub fn is_killer(&self) -> bool {
        self.guesses.iter().filter(|guess| guess.is_caged).count() >= LEAST_CAGED
    }

    /// Whether digits are a good part of what the cells hold.
    pub fn has_digits(&self) -> bool {
        let digits: f32 = self.guesses.iter().flat_map(|guess| &guess.values[1..]).sum();
        digits > self.guesses.iter().map(|guess| guess.other).sum::<f32>().max(4.0)
    }
}

fn small_digits(patches: &[Patch], guesses: &[Guess]) -> CellSet {
    let digits = Cell::all().filter(|cell| guesses[cell.index()].is_filled());
    let mut digits: Vec<_> = digits.map(|cell| (patches[cell.index()].height(), cell)).collect();
    digits.sort();
    let usual = digits.get(digits.len() / 2).map_or(0, |it| it.0);
    digits.into_iter().filter(|it| (it.0 as f32) < SMALL * usual as f32).map(|it| it.1).collect()
}

/// How often to turn the grid clockwise, so that fewest cells hold what is no upright digit.
fn quarter_turns(mut patches: Vec<Patch>) -> usize {
    patches.sort_by(|a, b| b.contrast.total_cmp(&a.contrast));
    // Pencil marks are strong too, and say nothing.
    let witnesses = patches.into_iter().filter(|it| guess(it).is_filled()).take(WITNESSES);
    let mut strangeness = [0.0; 4];
    for mut patch in witnesses {
        for sum in &mut strangeness {
            *sum += guess(&patch).other;
            patch = patch.turned();
        }
    }
    (0..4).min_by(|&a, &b| strangeness[a].total_cmp(&strangeness[b])).unwrap_or(0)
}
