//! What the board shows. Its picture and its words for a screen reader both come from this.

use std::collections::BTreeSet;
use std::sync::Arc;

use ninefold::Notation;
use ninefold::draw::Board;
use ninefold::game::Colour;
use ninefold::variant::{Alphabet, Cell, DigitSet};

use super::paint::colour_name;
use crate::work::step::Proof;

pub struct Scene {
    pub size: u8,
    /// The cell that the arrow keys move from.
    pub cursor: Cell,
    pub selected: BTreeSet<Cell>,
    pub is_won: bool,
    pub is_paused: bool,
    /// A digit or a tool is in hand, so a finger must not count until it is known to be no pinch.
    pub writes_on_press: bool,
    /// It is a tool, so a drag draws, and a finger that rests may be about to drag.
    pub is_drawing: bool,
    pub(crate) drawing: Arc<Board>,
    /// It has boxes, and no other rule.
    pub(crate) is_plain: bool,
    pub(crate) alphabet: Alphabet,
    pub(crate) notation: Notation,
    pub(crate) squares: Vec<Square>,
    /// The cells of each house or rule that has a conflict.
    pub(crate) conflicts: Vec<BTreeSet<Cell>>,
    pub(crate) broken_rules: Vec<usize>,
    pub(crate) highlight: Option<u8>,
    /// The cells whose name is being pointed at.
    pub(crate) lit: BTreeSet<Cell>,
    pub(crate) proof: Proof,
}

#[derive(Clone, Default)]
pub struct Square {
    pub digit: Option<u8>,
    pub is_given: bool,
    pub notes: DigitSet,
    /// Those of its notes that may prove not to be true candidates.
    pub undecided: DigitSet,
    pub centre: DigitSet,
    pub colour: Option<Colour>,
    pub tints: Vec<(u8, Colour)>,
    /// It must differ from the selected cell.
    pub is_peer: bool,
    pub is_clashing: bool,
    pub is_unshaded: bool,
    /// A check has shown its digit or its notes to be wrong.
    pub is_wrong: bool,
    /// Whether it has two candidates, while those are sought.
    pub is_pair: Option<bool>,
}

impl Scene {
    pub(super) fn squares(&self) -> impl Iterator<Item = (Cell, &Square)> {
        Cell::all(self.size).zip(&self.squares)
    }

    /// A cell in words, such as `H-VI, 8, in conflict`.
    pub fn describe(&self, cell: Cell) -> String {
        let (square, symbol) =
            (&self.squares[cell.index(self.size)], |it| self.alphabet.symbol(it));
        let mut parts = vec![cell.name(self.notation)];
        parts.push(match square.digit {
            Some(digit) if square.is_given => format!("given {}", symbol(digit)),
            Some(digit) => symbol(digit),
            None if self.is_paused => "hidden".into(),
            None => "empty".into(),
        });
        for (name, digits) in [
            ("notes", square.notes - square.undecided),
            ("undecided", square.undecided),
            ("centre", square.centre),
        ] {
            let listed =
                digits.iter().fold(name.to_owned(), |text, it| format!("{text} {}", symbol(it)));
            parts.extend((!digits.is_empty()).then_some(listed));
        }
        parts.extend(
            square.tints.iter().map(|&(it, tint)| format!("{} {}", colour_name(tint), symbol(it))),
        );
        parts.extend(square.colour.map(|colour| colour_name(colour).into()));
        let states = [
            (square.is_pair == Some(true), "pair"),
            (self.proof.cells.contains(&cell), "boxed"),
            (self.proof.blockers.iter().any(|blocker| blocker.0 == cell), "highlighted"),
            (self.proof.starts.iter().any(|start| start.0 == cell), "start"),
            (self.lit.contains(&cell), "lit"),
            (square.is_wrong, "wrong"),
            (square.is_clashing, "in conflict"),
            (square.is_unshaded && !square.is_clashing, "unshaded"),
        ];
        parts.extend(states.into_iter().filter(|state| state.0).map(|state| state.1.into()));
        parts.join(", ")
    }
}
