//! Moves, and their spelling in a saved game.

use crate::names::named;
use crate::{Candidate, Cell, CellSet, Digit};

/// Something that a player does to the board. No move changes a given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Enters a digit, whether or not it clashes.
    Place {
        /// Where.
        cell: Cell,
        /// What.
        digit: Digit,
    },
    /// Adds a mark to empty cells.
    Mark {
        /// Of which kind.
        marks: Marks,
        /// Where.
        cells: CellSet,
        /// What.
        digit: Digit,
    },
    /// Takes a mark out of cells.
    Unmark {
        /// Of which kind.
        marks: Marks,
        /// Where.
        cells: CellSet,
        /// What.
        digit: Digit,
    },
    /// Strikes out candidates of any digits, as a hint does.
    Strike(Vec<Candidate>),
    /// Colours cells.
    Colour {
        /// Where.
        cells: CellSet,
        /// The colour, or `None` to clear it.
        colour: Option<Colour>,
    },
    /// Clears the top layer that any of the cells has: entries, else marks, else colours.
    Erase(CellSet),
    /// Fills in a solution, if there is one. It does not count as a win.
    Reveal,
    /// Clears everything but the givens.
    Restart,
}

/// The kinds of small digit in an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Marks {
    /// The player's own pencil marks, each in its fixed place.
    Pencil,
    /// The player's marks in the middle of the cell.
    Centre,
    /// Candidates that are ruled out.
    Struck,
}

named!(Marks, "kind of mark");

impl Marks {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Pencil, Self::Centre, Self::Struck];

    /// The name in a saved game, such as `pencil`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pencil => "pencil",
            Self::Centre => "centre",
            Self::Struck => "struck",
        }
    }
}

/// One of nine cell colours, known by the digit key that applies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(Digit);

impl Colour {
    /// The colour of that digit key.
    pub const fn new(digit: Digit) -> Self {
        Self(digit)
    }

    /// Its digit key.
    pub const fn digit(self) -> Digit {
        self.0
    }
}

impl Move {
    /// The move as words, such as `mark pencil 5 r1c1 r1c2`.
    pub(super) fn spell(&self) -> String {
        let list =
            |cells: &CellSet| cells.iter().map(|cell| format!(" {cell}")).collect::<String>();
        match self {
            Self::Place { cell, digit } => format!("place {digit} {cell}"),
            Self::Mark { marks, cells, digit } => format!("mark {marks} {digit}{}", list(cells)),
            Self::Unmark { marks, cells, digit } => {
                format!("unmark {marks} {digit}{}", list(cells))
            }
            Self::Colour { cells, colour: Some(Colour(number)) } => {
                format!("colour {number}{}", list(cells))
            }
            Self::Colour { cells, colour: None } => format!("uncolour{}", list(cells)),
            Self::Erase(cells) => format!("erase{}", list(cells)),
            Self::Strike(candidates) => {
                candidates.iter().fold("strike".into(), |text, Candidate { cell, digit }| {
                    format!("{text} {digit} {cell}")
                })
            }
            Self::Reveal => "reveal".into(),
            Self::Restart => "restart".into(),
        }
    }

    /// The inverse of [`Self::spell`].
    pub(super) fn parse(text: &str) -> Option<Self> {
        let cells =
            |words: &[&str]| words.iter().map(|word| parse_cell(word)).collect::<Option<CellSet>>();
        Some(match text.split(' ').collect::<Vec<_>>()[..] {
            ["place", digit, cell] => {
                Self::Place { cell: parse_cell(cell)?, digit: parse_digit(digit)? }
            }
            ["mark", marks, digit, ref rest @ ..] => Self::Mark {
                marks: marks.parse().ok()?,
                cells: cells(rest)?,
                digit: parse_digit(digit)?,
            },
            ["unmark", marks, digit, ref rest @ ..] => Self::Unmark {
                marks: marks.parse().ok()?,
                cells: cells(rest)?,
                digit: parse_digit(digit)?,
            },
            ["colour", number, ref rest @ ..] => Self::Colour {
                cells: cells(rest)?,
                colour: Some(Colour::new(parse_digit(number)?)),
            },
            ["uncolour", ref rest @ ..] => Self::Colour { cells: cells(rest)?, colour: None },
            ["erase", ref rest @ ..] => Self::Erase(cells(rest)?),
            ["strike", ref rest @ ..] => {
                let candidate = |pair: &[&str]| {
                    Some(Candidate::new(parse_cell(pair.get(1)?)?, parse_digit(pair[0])?))
                };
                Self::Strike(rest.chunks(2).map(candidate).collect::<Option<_>>()?)
            }
            ["reveal"] => Self::Reveal,
            ["restart"] => Self::Restart,
            _ => return None,
        })
    }
}

fn parse_digit(word: &str) -> Option<Digit> {
    Digit::new(word.parse().ok()?)
}

fn parse_cell(word: &str) -> Option<Cell> {
    let (row, column) = word.strip_prefix('r')?.split_once('c')?;
    Cell::new(parse_digit(row)?.index(), parse_digit(column)?.index())
}
