//! All that a player has put on a board, to tell two boards apart.

use ninefold::game::{AnyGame, Colour, Marks};
use ninefold::variant::{Cell, DigitSet};

#[derive(PartialEq, Hash)]
pub struct Contents {
    digit: Option<u8>,
    marks: Vec<DigitSet>,
    colour: Option<Colour>,
    tints: Vec<(u8, Colour)>,
}

impl Contents {
    /// One for each cell, in reading order.
    pub fn of_each(game: &AnyGame) -> Vec<Self> {
        let grid = game.grid();
        let contents = |cell| Self {
            digit: grid.get(cell),
            marks: Marks::ALL.iter().map(|&marks| game.all_marks(marks, cell)).collect(),
            colour: game.colour(cell),
            tints: (1..=grid.size()).filter_map(|it| Some((it, game.tint(cell, it)?))).collect(),
        };
        Cell::all(grid.size()).map(contents).collect()
    }
}
