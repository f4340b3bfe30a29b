//! A message in the side panel, where it never covers the board.

use crate::action::Command;

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

#[derive(Clone)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
    /// Buttons under the text.
    pub offers: Vec<Command>,
}

impl Notice {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { tone: Tone::Plain, text: text.into(), offers: Vec::new() }
    }

    pub fn good(text: impl Into<String>) -> Self {
        Self { tone: Tone::Good, ..Self::plain(text) }
    }

    pub fn bad(text: impl Into<String>) -> Self {
        Self { tone: Tone::Bad, ..Self::plain(text) }
    }

    pub fn offering(mut self, command: Command) -> Self {
        self.offers.push(command);
        self
    }

    /// Says how many solutions a puzzle has.
    pub fn verdict(givens: &ninefold::Grid, notation: ninefold::Notation) -> Self {
        use ninefold::{NotUnique, Puzzle};
        match Puzzle::new(*givens) {
            Ok(_) => Self::good("This puzzle has one solution."),
            Err(NotUnique::SeveralSolutions) => {
                Self::plain("This puzzle has several solutions. Any of them wins.")
            }
            Err(NotUnique::Clash(clash)) => Self::bad(format!(
                "This puzzle has no solution: {} is repeated in {}.",
                clash.digit(),
                notation.house(clash.house())
            )),
            Err(_) => Self::bad("This puzzle has no solution."),
        }
    }
}
