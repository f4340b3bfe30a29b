//! The game in hand.

use std::collections::BTreeSet;

use ninefold::game::AnyGame;
use ninefold::variant::Cell;

use super::front::Front;
use crate::model::{Place, Surface};
use crate::work::assess::Assessment;
use crate::work::drill::Drill;

pub struct Table {
    pub game: AnyGame,
    /// A drill has none, nor has the empty grid that stands in before the first game.
    pub place: Option<Place>,
    pub drill: Option<Drill>,
    pub surface: Surface,
    pub assessment: Option<Assessment>,
    /// The board has changed since it was last checked as the player types.
    pub is_unwatched: bool,
    /// The digits that were shown to be wrong. Each is marked for as long as it stands.
    pub wrong_digits: BTreeSet<(Cell, u8)>,
    /// The cells whose marks were shown to be wrong, until the player changes them.
    pub wrong_marks: BTreeSet<Cell>,
}

impl Table {
    pub fn new(game: AnyGame, place: Option<Place>) -> Self {
        Self {
            surface: Surface::new(game.board()),
            game,
            place,
            assessment: None,
            drill: None,
            is_unwatched: false,
            wrong_digits: BTreeSet::new(),
            wrong_marks: BTreeSet::new(),
        }
    }

    /// What the board shows of it at first.
    pub fn front(&self) -> Front {
        match (&self.drill, &self.place) {
            (Some(drill), _) if drill.is_example => Front::Example(0),
            (Some(drill), _) => drill.solved_by.map_or(Front::Play, Front::Praise),
            (None, Some(_)) => Front::Play,
            (None, None) => Front::Waiting,
        }
    }
}
