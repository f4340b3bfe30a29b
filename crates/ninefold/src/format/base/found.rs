//! A puzzle of any kind, before its place in the file is known.

use super::error::Problem;
use crate::variant::rules::PencilMarks;
use crate::variant::{GridRule, Layout, Notes, Sudoku};
use crate::{Cell, Position};

pub enum Found {
    Classic(Position, Option<Box<Notes>>),
    Other(Box<Sudoku>, Evidence),
}

/// How surely some text is a puzzle of another size, and not a damaged classic one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// Enough only after a puzzle of the same size.
    Weak,
    /// Enough, except after a 9×9.
    Fair,
    Strong,
}

impl From<Position> for Found {
    fn from(position: Position) -> Self {
        Self::Classic(position, None)
    }
}

impl From<Sudoku> for Found {
    fn from(sudoku: Sudoku) -> Self {
        Self::Other(Box::new(sudoku), Evidence::Strong)
    }
}

impl Found {
    /// Its givens in reading order, with 0 for a blank.
    pub fn digits(&self) -> &[u8] {
        match self {
            Self::Classic(position, _) => position.givens().bytes(),
            Self::Other(sudoku, _) => sudoku.givens().as_bytes(),
        }
    }

    pub fn size(&self) -> u8 {
        self.digits().len().isqrt() as u8
    }

    pub fn is_solved(&self) -> bool {
        match self {
            Self::Classic(position, _) => position.givens().is_solved(),
            Self::Other(..) => !self.digits().contains(&0),
        }
    }

    pub fn sudoku(&self) -> Option<&Sudoku> {
        if let Self::Other(sudoku, _) = self { Some(sudoku) } else { None }
    }

    pub fn evidence(&self) -> Evidence {
        if let Self::Other(_, evidence) = *self { evidence } else { Evidence::Strong }
    }

    pub fn into_sudoku(self) -> Sudoku {
        match self {
            Self::Classic(position, notes) => {
                let mut sudoku = sudoku_of(&position);
                sudoku.notes = *notes.unwrap_or_default();
                sudoku
            }
            Self::Other(sudoku, _) => *sudoku,
        }
    }

    pub fn with_rules(self, rules: &[GridRule]) -> Result<Self, Problem> {
        if rules.is_empty() {
            return Ok(self);
        }
        let evidence = self.evidence();
        let mut sudoku = self.into_sudoku();
        let said = (!sudoku.notes.prose.is_empty()).then(|| sudoku.rules_in_words());
        sudoku = rules.iter().copied().try_fold(sudoku, Sudoku::with)?;
        // The setter's prose is all that a site shows of the rules.
        if let Some(said) = said {
            let added = sudoku.rules_in_words().into_iter().filter(|it| !said.contains(it));
            added.for_each(|sentence| sudoku.notes.prose.extend(["\n", &sentence]));
        }
        Ok(Self::Other(Box::new(sudoku), evidence))
    }

    /// The same with the regions of a map, which leaves no doubt of its size.
    pub fn with_layout(self, layout: Layout) -> Result<Self, Problem> {
        if matches!(self, Self::Classic(..)) && layout.box_shape() == Some((3, 3)) {
            return Ok(self);
        }
        let old = self.into_sudoku();
        let mut sudoku = Sudoku::new(layout, old.givens().clone(), old.rules().to_vec())?;
        sudoku.notes = old.notes;
        Ok(sudoku.into())
    }
}

/// The givens. A position that has candidates is held to them, and to the entries among them.
fn sudoku_of(position: &Position) -> Sudoku {
    let classic = Sudoku::from(*position.givens());
    let Some(candidates) = position.stated_candidates() else { return classic };
    let marks = Cell::all().filter(|&cell| position.givens().is_empty(cell)).map(|cell| {
        let entry = position.entries().get(cell);
        let digits = entry.map_or(candidates[cell], |entry| [entry].into_iter().collect());
        PencilMarks { cell: cell.into(), digits: digits.into() }.into()
    });
    Sudoku::new(classic.layout().clone(), classic.givens().clone(), marks.collect())
        .expect("marks of 1 to 9 fit a 9×9")
}
