//! What is in front of the player.

use ninefold::variant::Grid;

use crate::day::Day;
use crate::input::Filter;
use crate::model::{Class, Editor, Place};
use crate::work::advice::Advice;
use crate::work::deal::Deal;
use crate::work::export::Kind;
use crate::work::import::PuzzleList;
use crate::work::step::Step;

/// What the board shows.
pub enum Front {
    /// The first game is on its way.
    Waiting,
    Play,
    Paused,
    Hint(Box<Step>, Stage),
    Walk(Walk),
    /// A page of the lesson on the table.
    Example(usize),
    /// The drill on the table was solved, by its step with this index.
    Praise(usize),
    /// The advice is for the draft as it stands, and is on its way if there is none.
    Edit(Box<Editor>, Option<Advice>),
}

/// How much of a hint has been shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// What to look for.
    What,
    /// The technique, and where it is.
    Where,
    Why,
    /// One part of the proof.
    Part(usize),
}

pub struct Walk {
    pub steps: Vec<Step>,
    pub end: Grid,
    /// The step that is shown, or one past the last for the end.
    pub index: usize,
    /// The part of its proof that is shown, unless all is.
    pub part: Option<usize>,
}

/// The kept games, and which of them to list.
#[derive(Default)]
pub struct Recent {
    /// The newest first.
    pub places: Vec<Place>,
    pub filter: Filter,
    pub search: String,
    /// The number of the first one to list, as it was typed.
    pub first: String,
    /// Why the last one could not be deleted.
    pub refusal: Option<String>,
}

/// What may stand over any front.
pub enum Dialog {
    Grades,
    Kinds,
    Learn,
    Practise,
    /// With the day that is chosen.
    Daily(Day),
    /// With the games that its chart shows, once they are chosen.
    Progress(Option<Class>),
    Recent(Recent),
    /// With the number of the first one to list, as it was typed.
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
