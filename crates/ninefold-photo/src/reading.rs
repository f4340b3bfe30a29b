use image::GrayImage;
use ninefold::{CellSet, Grid, Solutions};

use crate::error::PhotoError;
use crate::network::Guess;
use crate::repair::{Chances, Repaired, repair};
use crate::sight::Sight;

/// The puzzle that a picture shows, and how far to trust it.
#[derive(Clone, Debug)]
pub struct Reading {
    givens: Grid,
    doubtful: CellSet,
    is_trustworthy: bool,
    grids: usize,
    picture: GrayImage,
}

impl Reading {
    /// Reads one of a picture's `grids`.
    pub(crate) fn of(sight: Sight, is_jigsaw: bool, grids: usize) -> Result<Self, PhotoError> {
        if sight.is_killer() {
            return Err(PhotoError::Killer);
        }
        if !sight.has_digits() {
            return Err(PhotoError::NoDigits);
        }
        // What is no digit could stand for anything.
        let chances = |it: &Guess| -> Chances { it.values.map(|own| own + it.other / 10.0) };
        let Repaired { givens, doubtful, is_trustworthy } =
            repair(&Vec::from_iter(sight.guesses.iter().map(chances)));
        // Uneven print can look like a jigsaw, whose digits never make a classic puzzle by chance.
        if is_jigsaw && !is_trustworthy {
            return Err(PhotoError::Jigsaw);
        }
        let doubtful = doubtful | sight.suspect;
        Ok(Self { givens, doubtful, is_trustworthy, grids, picture: sight.picture })
    }

    /// The likeliest digits that have one solution, or failing that the likeliest digits.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The cells to check against the picture: those that were hard to read, those that the rules
    /// changed, and those that clash.
    pub fn doubtful(&self) -> CellSet {
        self.doubtful
    }

    /// Whether the givens have one solution, and no other reading is nearly as likely. Some cells
    /// may be doubtful even so.
    pub fn is_trustworthy(&self) -> bool {
        self.is_trustworthy
    }

    /// Why it is not to be trusted, in words.
    pub fn fault(&self) -> Option<&'static str> {
        (!self.is_trustworthy).then(|| match self.givens.solve() {
            Solutions::None => "the digits that were read have no solution",
            Solutions::Several(_) => {
                "the digits that were read have several solutions, so some were missed or the \
                 puzzle is a variant"
            }
            Solutions::Unique(_) => "too many digits were hard to read",
        })
    }

    /// What else to tell of the picture: that it has several grids of about this size.
    pub fn remark(&self) -> Option<String> {
        let grids = self.grids;
        (grids > 1).then(|| {
            format!("the picture has {grids} grids, and the one nearest its middle was read")
        })
    }

    /// The grid alone, flat and upright: a grey byte for each pixel of a square, by rows.
    pub fn straightened(&self) -> &[u8] {
        &self.picture
    }
}
