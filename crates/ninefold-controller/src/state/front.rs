//! What is in front of the player.

use ninefold::variant::Grid;

use crate::model::{Editor, Place};
use crate::work::advice::Advice;
use crate::work::deal::Deal;
use crate::work::export::Kind;
use crate::work::import::PuzzleList;
use crate::work::lesson::Step;

/// What the board shows.
pub enum Front {
    /// The first game is on its way.
    Waiting,
    Play,
    Paused,
    Hint(Box<Step>, Stage),
    Walk(Walk),
    /// The advice is for the draft as it stands, and is on its way if there is none.
    Edit(Box<Editor>, Option<Advice>),
}

/// How much of a hint has been shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Where,
    Which,
    Why,
}

pub struct Walk {
    pub steps: Vec<Step>,
    pub end: Grid,
    /// The step that is shown, or one past the last for the end.
    pub index: usize,
}

/// What may stand over any front.
pub enum Dialog {
    Grades,
    Kinds,
    Practise,
    /// Each of these two has the number of the first one to list, as it was typed.
    Recent(Vec<Place>, String),
    Puzzles(PuzzleList, String),
    /// A puzzle was opened, of which there is a game in this place.
    Resume(Place, Box<Deal>),
    /// The kinds of file that can be written, and the one that is chosen.
    Export(Vec<Kind>, usize),
    Print,
    /// The link to the puzzle and perhaps one to the game, and the one that is chosen.
    Share(Vec<Option<String>>, usize),
    Tools,
    Grid,
    /// With the text so far.
    Paste(String),
    Settings,
    Shortcuts,
    /// A walk through would cost the game its chance of a best time.
    ConfirmWalk,
    /// So would the solution.
    ConfirmSolution,
    ConfirmDiscard,
    /// Quitting would lose work.
    ConfirmQuit,
}
