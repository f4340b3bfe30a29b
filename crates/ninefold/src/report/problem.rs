//! What keeps a puzzle from a clean answer.

use std::fmt;

use super::names::Names;
use super::warning::unseen_rules;
use crate::format::AnyRecord;
use crate::logic::ExplainError;
use crate::variant::{Solutions, Sudoku};
use crate::{NotUnique, Notation, Stopped};

/// The kind of a [`Problem`]. It displays as its word in JSON, such as `timeout`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// The record is not a puzzle.
    Unreadable,
    /// The puzzle has no solution.
    Unsolvable,
    /// The puzzle is sound, but its player has gone wrong.
    Mistake,
    /// The puzzle has several solutions.
    Ambiguous,
    /// The [`Budget`](crate::Budget) ended the work, after the puzzle was solved.
    OutOfTime,
    /// The budget ended before the solutions were known.
    Unknown,
    /// The format that was asked for cannot hold the puzzle, or the change cannot be made to it.
    Refused,
    /// The variant is sound, but no technique finds a step.
    Stuck,
}

impl Fault {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::Unsolvable => "unsolvable",
            Self::Mistake => "mistake",
            Self::Ambiguous => "ambiguous",
            Self::OutOfTime => "timeout",
            Self::Unknown => "unknown",
            Self::Refused => "refused",
            Self::Stuck => "stuck",
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What is wrong with a puzzle, or why its answer is incomplete. It displays as a message.
#[derive(Clone, Debug)]
pub struct Problem(pub(super) Cause);

#[derive(Clone, Debug)]
pub(super) enum Cause {
    Givens(NotUnique),
    /// The words for a clash in a variant.
    Clash(String),
    /// The givens have a solution, but none is left among the record's own candidates.
    Candidates,
    /// A player has entered a wrong digit, or removed a right one.
    Mistake,
    Stopped(Stopped),
    Unknown(Stopped),
    Stuck,
    /// Why the work that was asked for cannot be done on this puzzle.
    Refused(String),
}

impl Problem {
    pub(crate) fn refused(reason: impl Into<String>) -> Self {
        Self(Cause::Refused(reason.into()))
    }

    /// The problem of `sudoku`, if solving it found anything but one solution.
    pub fn of(sudoku: &Sudoku, found: &Result<Solutions, Stopped>) -> Option<Self> {
        match *found {
            Ok(Solutions::Unique(_)) => None,
            Ok(Solutions::Several(_)) => Some(NotUnique::SeveralSolutions.into()),
            Ok(Solutions::None) => Some(Self::unsolvable(sudoku)),
            Err(stopped) => Some(Self(Cause::Unknown(stopped))),
        }
    }

    /// Why `sudoku` cannot be explained.
    pub(super) fn unexplained(sudoku: &Sudoku, error: ExplainError) -> Self {
        match error {
            ExplainError::Unsolvable(_) => Self::unsolvable(sudoku),
            ExplainError::Mistake => Self(Cause::Mistake),
            ExplainError::Stopped(stopped) => Self(Cause::Unknown(stopped)),
        }
    }

    pub(crate) fn unsolvable(sudoku: &Sudoku) -> Self {
        let names = Names { sudoku, notation: Notation::RowColumn };
        // A classic clash keeps its cells, as only a classic record knows the line of each.
        let clash = match sudoku.as_classic() {
            Some(givens) => {
                givens.clashes().first().copied().map(NotUnique::Clash).map(Cause::Givens)
            }
            None => sudoku.clashes().next().map(|clash| Cause::Clash(names.clash(&clash))),
        };
        Self(clash.unwrap_or(Cause::Givens(NotUnique::NoSolution)))
    }

    /// Its kind.
    pub fn fault(&self) -> Fault {
        match self.0 {
            Cause::Givens(NotUnique::SeveralSolutions) => Fault::Ambiguous,
            Cause::Givens(NotUnique::Clash(_) | NotUnique::NoSolution)
            | Cause::Clash(_)
            | Cause::Candidates => Fault::Unsolvable,
            Cause::Mistake => Fault::Mistake,
            Cause::Stopped(_) => Fault::OutOfTime,
            Cause::Unknown(_) => Fault::Unknown,
            Cause::Stuck => Fault::Stuck,
            Cause::Refused(_) => Fault::Refused,
        }
    }

    /// Why the fault may lie not in the puzzle, but in what could be read of `record`.
    #[doc(hidden)]
    pub fn warning(&self, record: &AnyRecord) -> Option<&'static str> {
        let is_not_unique = matches!(self.fault(), Fault::Unsolvable | Fault::Ambiguous);
        unseen_rules(record.notes()?).filter(|_| is_not_unique)
    }

    /// The line to blame in the file that `record` came from.
    #[doc(hidden)]
    pub fn line_in(&self, record: &AnyRecord) -> u64 {
        let cell = match self.0 {
            Cause::Givens(NotUnique::Clash(clash)) => clash.cells().iter().last(),
            _ => None,
        };
        cell.zip(record.as_classic()).map_or(record.line(), |(cell, record)| record.line_of(cell))
    }
}

impl From<NotUnique> for Problem {
    fn from(cause: NotUnique) -> Self {
        Self(Cause::Givens(cause))
    }
}

impl From<Stopped> for Problem {
    fn from(stopped: Stopped) -> Self {
        Self(Cause::Stopped(stopped))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Cause::Givens(cause) => cause.fmt(f),
            Cause::Candidates | Cause::Mistake => ExplainError::Mistake.fmt(f),
            Cause::Clash(words) | Cause::Refused(words) => f.write_str(words),
            Cause::Stopped(stopped) => stopped.fmt(f),
            Cause::Unknown(stopped) => write!(f, "unknown, as {stopped}"),
            Cause::Stuck => f.write_str("no step was found"),
        }
    }
}
