//! What `.sdk` and `.ss` files append to a grid: a player's progress, and never another puzzle.

use super::recognise::{Context, Found};
use crate::{Candidate, Cell, Digit, Grid, Position};

/// The part of an `.sdk` file that is being read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Section {
    /// The file has no sections so far.
    #[default]
    None,
    Puzzle,
    /// The grid as the player left it.
    State,
    /// Pencil marks, colours and so on, in each program's own spelling.
    Other,
}

/// A change to the grid before it.
pub(super) enum Progress {
    Grid(Grid),
    Enter(Candidate),
    Eliminate(Candidate),
}

impl Progress {
    pub fn applied_to(self, position: Position) -> Position {
        match self {
            Self::Grid(state) => position.with_entries(&state),
            Self::Enter(Candidate { cell, digit }) => {
                let mut entries = *position.entries();
                entries.set(cell, digit);
                position.with_entries(&entries)
            }
            Self::Eliminate(Candidate { cell, digit }) => {
                let mut candidates = position.candidates();
                candidates[cell].remove(digit);
                position.with_candidates(&candidates)
            }
        }
    }
}

pub(super) fn recognise_section(line: &str, context: &mut Context) -> Option<Found> {
    let name = line.trim().strip_prefix('[').and_then(|name| name.strip_suffix(']'));
    let name = name.filter(|name| name.starts_with(char::is_alphabetic) && !name.contains(','));
    match name.map(str::to_ascii_lowercase).as_deref() {
        // The title of a collection, whose later headings are titles too.
        Some("puzzles") => None,
        Some(name) if name.starts_with("puzzle") => Some(Found::Section(Section::Puzzle)),
        Some("state") => Some(Found::Section(Section::State)),
        Some("pencilmarks") => Some(Found::Section(Section::Other)),
        Some(_) if context.section != Section::None => Some(Found::Section(Section::Other)),
        _ => (context.section == Section::Other).then_some(Found::Section(Section::Other)),
    }
}

/// `I003` enters 3 in cell 0; `E02006` eliminates 6 from cell 2.
pub(super) fn recognise_history(line: &str, _: &mut Context) -> Option<Found> {
    let (kind, numbers) = line.trim().split_at_checked(1)?;
    let progress = match (kind, numbers.len()) {
        ("I" | "i", 3) => Progress::Enter,
        ("E" | "e", 5) => Progress::Eliminate,
        _ => return None,
    };
    let (cell, digit) = numbers.split_at_checked(2)?;
    let cell = Cell::all().nth(cell.parse().ok()?)?;
    Some(Found::Progress(progress(Candidate::new(cell, Digit::new(digit.parse().ok()?)?))))
}
