//! Carries out what the player does on the board: digits, marks and selecting.

use ninefold::game::{Colour, Marks, Move};
use ninefold::{Cell, Digit};

use crate::action::{Action, Command, Gesture, Mode};
use crate::app::App;
use crate::notice::Notice;
use crate::selection::Selection;

impl App {
    pub(crate) fn perform(&mut self, action: Action) {
        let is_walking = self.is_walking();
        match (action, &mut self.editor) {
            (Action::Command(command), _) => self.run(command),
            (Action::PasteText(text), _) => self.paste(text),
            (Action::Point(_, Gesture::Press), _) if self.clock.paused => self.run(Command::Pause),
            _ if self.clock.paused => {}
            (Action::Step { rows, columns, .. }, _) if is_walking => self.turn_page(rows + columns),
            _ if is_walking => {}
            (Action::Step { rows, columns, extend }, _) => {
                self.selection.step(rows, columns, extend)
            }
            (Action::Point(cell, gesture), _) => self.point(cell, gesture),

            (Action::Digit(digit, _) | Action::Keypad(digit), Some(editor)) => {
                editor.type_cell(Some(digit), &mut self.selection)
            }
            (Action::Blank, Some(editor)) => editor.type_cell(None, &mut self.selection),
            (Action::EndRow, editor) => {
                if editor.as_mut().is_some_and(|editor| !editor.end_row(&mut self.selection)) {
                    self.run(Command::PlayEntered);
                }
            }
            (Action::Backspace, Some(editor)) => editor.backspace(&mut self.selection),

            (Action::Keypad(digit), None) if self.settings.digit_first => {
                self.picked = Some(digit).filter(|_| self.picked != Some(digit))
            }
            (Action::Keypad(digit), None) => self.write(digit, self.mode),
            (Action::Digit(digit, mode), None) => self.write(digit, mode.unwrap_or(self.mode)),
            (Action::Blank | Action::Backspace, None) => self.run(Command::Erase),
        }
    }

    /// The digit that a click will write.
    pub(crate) fn digit_in_hand(&self) -> Option<Digit> {
        self.picked.filter(|_| self.settings.digit_first && self.editor.is_none())
    }

    fn point(&mut self, cell: Cell, gesture: Gesture) {
        let grid = self.shown_grid();
        match (gesture, self.digit_in_hand()) {
            (Gesture::Toggle, _) => self.selection.toggle(cell),
            (Gesture::DragOver, None) => self.selection.add(cell),
            (Gesture::DoubleClick, None) => {
                self.selection.cells =
                    grid.get(cell).map_or(cell.into(), |digit| grid.cells_with(digit))
            }
            (Gesture::Press | Gesture::RightClick, None) => self.selection = Selection::only(cell),
            (Gesture::Press | Gesture::RightClick, Some(digit)) => {
                self.selection = Selection::only(cell);
                self.write(digit, if gesture == Gesture::Press { self.mode } else { Mode::Pencil });
            }
            (Gesture::DragOver | Gesture::DoubleClick, Some(_)) => {}
        }
    }

    fn write(&mut self, digit: Digit, mode: Mode) {
        let cells = self.selection.cells;
        let pencil = if self.game.shows_candidates() { Marks::Struck } else { Marks::Pencil };
        let action = match (mode, cells.single()) {
            (Mode::Digit, Some(cell)) => Move::Place { cell, digit },
            (Mode::Digit | Mode::Pencil, _) => self.game.mark_move(pencil, cells, digit),
            (Mode::Centre, _) => self.game.mark_move(Marks::Centre, cells, digit),
            (Mode::Colour, _) => self.game.colour_move(cells, Colour::new(digit)),
        };
        if let Some(cell) = cells.single().filter(|_| mode != Mode::Colour) {
            self.notice = self.refusal(cell, digit, mode).map(Notice::plain).or(self.notice.take());
        }
        self.play(action);
    }

    /// Why writing in `cell` will change nothing, if the reason may not be plain to see.
    fn refusal(&self, cell: Cell, digit: Digit, mode: Mode) -> Option<String> {
        let (grid, notation) = (self.game.grid(), self.settings.notation());
        if !self.game.givens().is_empty(cell) {
            return Some(format!("{} is a given, and cannot be changed.", notation.cell(cell)));
        }
        let is_mark = mode != Mode::Digit && grid.is_empty(cell);
        let house = cell
            .houses()
            .into_iter()
            .find(|&house| is_mark && grid.house(house).conflict(digit))?;
        Some(format!("There is already a {digit} in {}.", notation.house(house)))
    }
}
