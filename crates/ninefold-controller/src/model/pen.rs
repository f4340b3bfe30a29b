//! Drawing in a draft: from taps, drags and keys to strokes.

use std::cmp::Reverse;

use ninefold::variant::{Cell, Rule, Sudoku};

use super::editor::Editor;
use super::notice::Notice;
use super::selection::Selection;
use super::setup::{GRID_SWITCHES, rebuilt};
use super::stroke::{Fault, Stroke};
use super::tool::Tool;

/// Each returns the reason, if a clue was refused.
impl Editor {
    /// A tap goes on with the clue in hand if it can, and else starts another.
    pub fn tap(&mut self, cell: Cell, selection: &mut Selection) -> Option<Notice> {
        match self.stroke.as_ref().is_some_and(|it| it.takes_tap(cell)) {
            true => self.toggle(cell, selection),
            false => self.begin(cell, selection),
        }
    }

    /// Adds a cell to the clue in hand however far away it is, or takes it out.
    pub fn toggle(&mut self, cell: Cell, selection: &mut Selection) -> Option<Notice> {
        if self.stroke.is_none() {
            return self.begin(cell, selection);
        }
        selection.cursor = cell;
        self.alter(selection, |stroke| stroke.toggle(cell))
    }

    pub fn drag(&mut self, to: Cell, selection: &mut Selection) -> Option<Notice> {
        if self.stroke.is_none() {
            self.begin(selection.cursor, selection);
        }
        selection.cursor = to;
        self.alter(selection, |stroke| stroke.drag(to))
    }

    /// An arrow key draws as a drag does if it `extends`, and else only moves the cursor.
    pub fn step(
        &mut self,
        by: (i8, i8),
        extends: bool,
        selection: &mut Selection,
    ) -> Option<Notice> {
        let Cell { row, column } = selection.cursor;
        let size = self.sudoku().size();
        if !extends {
            selection.step(by, false, size);
            selection.cells.extend(self.stroke.iter().flat_map(Stroke::cells));
            return None;
        }
        let to = Cell::new(row.checked_add_signed(by.0)?, column.checked_add_signed(by.1)?);
        let to = Some(to).filter(|to| to.is_within(size))?;
        let from = selection.cursor;
        let refusal = match &mut self.stroke {
            Some(stroke) if !stroke.is_full() && stroke.goes_on_from(from) => {
                stroke.pointer = from;
                None
            }
            _ => self.begin(from, selection),
        };
        self.drag(to, selection).or(refusal)
    }

    /// The key is for the clue in hand, unless the cursor has left that.
    pub fn type_in_clue(&mut self, key: u8, selection: &mut Selection) -> Option<Notice> {
        if !self.is_on_stroke(selection) {
            self.begin(selection.cursor, selection);
        }
        self.alter(selection, |stroke| stroke.type_key(key))
    }

    pub fn shorten(&mut self, selection: &mut Selection) -> Option<Notice> {
        self.alter(selection, Stroke::backspace)
    }

    /// Lets go of the clue in hand.
    pub fn finish(&mut self, selection: &mut Selection) -> Option<Notice> {
        *selection = Selection::only(selection.cursor);
        let fault = self.stroke.take()?.result().err()?;
        self.tool.map(|tool| refusal(tool, fault))
    }

    /// Takes out the clue that was just drawn, or else one at the cursor. Returns whether it did.
    pub fn erase_clue(&mut self, selection: &mut Selection) -> bool {
        let is_new = self.stroke.as_ref().is_some_and(|it| it.base != *self.sudoku());
        if is_new && self.is_on_stroke(selection) {
            self.alter(selection, Stroke::clear);
            return true;
        }
        let sudoku = self.sudoku();
        let Some(index) = clue_at(sudoku, selection.cursor, self.tool) else { return false };
        let mut rules = sudoku.rules().to_vec();
        rules.remove(index);
        let rest = rebuilt(sudoku, sudoku.layout().clone(), rules).expect("the others still fit");
        *selection = Selection::only(selection.cursor);
        self.replace(rest, selection)
    }

    fn is_on_stroke(&self, selection: &Selection) -> bool {
        let is_on = |it: &Stroke| it.cells().contains(&selection.cursor);
        self.stroke.as_ref().is_some_and(is_on)
    }

    fn begin(&mut self, cell: Cell, selection: &mut Selection) -> Option<Notice> {
        // One cell may be a stray tap, and what was meant has been refused already.
        let is_news = |it: &Stroke| it.cells().len() > 1 && !it.is_meant();
        let is_news = self.stroke.as_ref().is_some_and(is_news);
        let earlier = self.finish(selection).filter(|_| is_news);
        selection.cursor = cell;
        self.stroke = Some(Stroke::new(self.tool?, self.sudoku().clone(), cell));
        self.alter(selection, |_| {}).or(earlier)
    }

    /// However often a stroke changes, it is one step to undo.
    fn alter(
        &mut self,
        selection: &mut Selection,
        change: impl FnOnce(&mut Stroke),
    ) -> Option<Notice> {
        let mut stroke = self.stroke.take()?;
        change(&mut stroke);
        let (sudoku, fault) = match stroke.result() {
            Ok(sudoku) => (sudoku, None),
            Err(fault) => (stroke.base.clone(), Some(fault)),
        };
        self.amend(&stroke.base, sudoku, selection.cursor);
        // The cursor stays with the clue, ready for its number.
        if let Some(&last) =
            stroke.cells().last().filter(|_| !stroke.cells().contains(&selection.cursor))
        {
            selection.cursor = last;
        }
        selection.cells = stroke.cells().iter().copied().chain([selection.cursor]).collect();
        let fault = fault.filter(|fault| matches!(fault, Fault::Refused(_)) && stroke.is_meant());
        self.stroke = Some(stroke).filter(|it| !it.cells().is_empty());
        Some(refusal(self.tool?, fault?))
    }
}

/// The place among the rules of the clue that a setter means by a cell: one of the tool's own kind,
/// and then the smallest. What a switch stands for is no clue.
fn clue_at(sudoku: &Sudoku, cell: Cell, tool: Option<&Tool>) -> Option<usize> {
    let own = tool.and_then(Tool::sample).map(|sample| sample.rules()[0].name());
    let switches = GRID_SWITCHES.iter().filter(|switch| switch.is_on(sudoku));
    let switched: Vec<_> = switches.flat_map(|it| it.rules(sudoku.layout())).flatten().collect();
    let rank = |(index, rule): (usize, &Rule)| {
        let cells = rule.cells(sudoku.layout());
        (cells.contains(&cell) && !switched.contains(rule))
            .then(|| (Some(rule.name()) == own, Reverse(cells.len()), cells[0] == cell, index))
    };
    sudoku.rules().iter().enumerate().filter_map(rank).max().map(|(.., index)| index)
}

fn refusal(tool: &Tool, fault: Fault) -> Notice {
    let text = match fault {
        Fault::Unfinished => format!("It was not finished. {}.", tool.usage),
        Fault::Refused(why) => why,
    };
    Notice::bad(text).headed(format!("{}: not drawn", tool.name))
}
