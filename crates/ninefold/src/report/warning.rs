//! Doubts about a file that do not change its answer.

use super::names::Names;
use crate::Notation;
use crate::format::AnyRecord;
use crate::variant::{Grid, Notes, Sudoku};

/// What to say of a puzzle with these notes if it has no solution, or several.
pub fn unseen_rules(notes: &Notes) -> Option<&'static str> {
    notes.may_hide_rules().then_some("this file probably has rules that Ninefold cannot see")
}

/// Says why the solution that a record's file states is not one, if it states one that is not.
#[inline]
#[doc(hidden)]
pub fn wrong_stated_solution(record: &AnyRecord) -> Option<String> {
    let stated = record.notes()?.stated_solution.as_ref()?;
    let reason = misfit(&record.sudoku(), stated)?;
    Some(format!("the solution in the file does not fit the puzzle: {reason}"))
}

/// The given that `answer` changes or the rule that it breaks, if any. It may have blanks.
pub fn misfit(puzzle: &Sudoku, answer: &Grid) -> Option<String> {
    let solved = puzzle.with_givens(answer.clone()).ok()?;
    let names = |sudoku| Names { sudoku, notation: Notation::RowColumn };
    let is_changed = |&(cell, digit): &_| answer.get(cell).is_some_and(|other| other != digit);
    Some(match puzzle.givens().digits().find(is_changed) {
        Some((cell, _)) => format!("it does not keep {}", names(puzzle).given(cell)),
        None => names(&solved).clash(&solved.clashes().next()?),
    })
}
