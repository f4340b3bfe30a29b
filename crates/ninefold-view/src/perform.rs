//! Carries out commands.

use egui::ViewportCommand;
use ninefold::game::{Check, Game, Move, Status};
use ninefold::{CellSet, Grid, Solutions};

use crate::action::Command;
use crate::app::App;
use crate::dialog::{self, Dialog};
use crate::editor::Editor;
use crate::files::{ExportKind, Purpose};
use crate::notice::Notice;
use crate::selection::Selection;

impl App {
    /// Whether a command makes sense now. Buttons, menus and keys all ask this.
    pub(crate) fn allows(&self, command: Command) -> bool {
        use Command::*;
        let is_playing = self.editor.is_none() && !self.clock.paused && !self.is_walking();
        match (command, &self.editor) {
            (Undo, Some(editor)) => editor.can_undo(),
            (Redo, Some(editor)) => editor.can_redo(),
            (PlayEntered, editor) => {
                editor.as_ref().is_some_and(|editor| editor.grid.first_solution().is_some())
            }
            (CancelEntering, editor) => editor.is_some(),
            (Erase, Some(_)) => true,
            (Undo, None) => is_playing && self.game.can_undo(),
            (Redo, None) => is_playing && self.game.can_redo(),
            (Restart, _) => is_playing && self.game.can_undo(),
            (WalkThrough, _) => is_playing,
            (MoreHint | ApplyHint, _) => is_playing && self.lesson.is_some(),
            (Back, _) => self.can_turn_page(-1),
            (Forward, _) => self.can_turn_page(1),
            (Solution | StartSolver | Hint, _) => {
                is_playing && self.game.status() == Status::Playing
            }
            (Erase | Check | Rewind | PencilMarks | SetMode(_) | NextMode, _) => is_playing,
            (Pause, editor) => editor.is_none() && self.game.is_timed(),
            (Import | Export | Print, _) => self.choosing.is_none(),
            (EnterPuzzle | EditPuzzle, editor) => editor.is_none(),
            _ => true,
        }
    }

    /// Whether a command that toggles is on.
    pub(crate) fn is_on(&self, command: Command) -> Option<bool> {
        match command {
            Command::PencilMarks => Some(self.game.shows_candidates()),
            Command::ConflictShading => Some(self.settings.conflict_shading),
            Command::Pause => Some(self.clock.paused),
            Command::GenerateAt(level) => Some(self.settings.level() == level),
            Command::SetMode(mode) => Some(self.mode == mode),
            _ => None,
        }
    }

    pub(crate) fn run(&mut self, command: Command) {
        if !self.allows(command) {
            return;
        }
        match command {
            Command::Generate => self.generate(),
            Command::GenerateAt(level) => {
                self.settings.level = level.name().into();
                self.generate();
            }
            Command::Practise => self.dialog = Some(Dialog::Practise),
            Command::Print => self.dialog = Some(Dialog::Print),
            Command::Hint | Command::MoreHint | Command::ApplyHint => self.hint(),
            Command::WalkThrough => self.walk_through(),
            Command::Back => self.turn_page(-1),
            Command::Forward => self.turn_page(1),
            Command::CloseLesson => self.lesson = None,
            Command::EnterPuzzle => self.open_draft(),
            Command::EditPuzzle => self.edit(*self.game.givens()),
            Command::PlayEntered => {
                self.settings.draft = None;
                self.open_position("Entered puzzle", &self.shown_grid().into());
            }
            Command::CancelEntering => {
                (self.editor, self.settings.draft, self.notice) = (None, None, None);
            }
            Command::Import => self.choose_file(Purpose::Import),
            Command::Export => self.dialog = Some(Dialog::Export(ExportKind::default())),
            Command::Recent => {
                self.save();
                let shelf = self.store.shelf.clone();
                self.spawn(
                    "Reading",
                    move |_| dialog::recent_games(&shelf),
                    |app, games| app.dialog = Some(Dialog::Recent(games)),
                );
            }
            Command::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::Undo => match &mut self.editor {
                Some(editor) => editor.undo(&mut self.selection),
                None => self.change(Game::undo),
            },
            Command::Redo => match &mut self.editor {
                Some(editor) => editor.redo(&mut self.selection),
                None => self.change(Game::redo),
            },
            Command::Erase => match &mut self.editor {
                Some(editor) => editor.erase(&self.selection),
                None => self.play(Move::Erase(self.selection.cells)),
            },
            Command::SelectAll => self.selection.cells = CellSet::ALL,
            Command::Deselect => {
                self.selection = Selection::only(self.selection.cursor);
                (self.picked, self.notice, self.task, self.lesson) = (None, None, None, None);
            }
            Command::Copy => {
                self.ctx.copy_text(self.shown_grid().to_line());
                self.notice = Some(Notice::plain("The board is on the clipboard."));
            }
            Command::Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::PencilMarks => {
                self.game.set_shows_candidates(!self.game.shows_candidates());
                self.save();
            }
            Command::ConflictShading => self.settings.conflict_shading ^= true,
            Command::Check => self.notice = Some(self.check()),
            Command::Rewind => self.rewind(),
            Command::Solution | Command::StartSolver => self.reveal(),
            Command::Pause => self.clock.paused ^= true,
            Command::Restart => self.restart(),
            Command::ZoomIn => self.settings.set_zoom(self.settings.zoom + 0.1),
            Command::ZoomOut => self.settings.set_zoom(self.settings.zoom - 0.1),
            Command::ZoomReset => self.settings.set_zoom(1.0),
            Command::Settings => self.dialog = Some(Dialog::Settings),
            Command::Shortcuts => self.dialog = Some(Dialog::Shortcuts),
            Command::SetMode(mode) => self.mode = mode,
            Command::NextMode => self.mode = self.mode.next(),
        }
    }

    /// The digits on the board: the game's, or those being typed in.
    pub(crate) fn shown_grid(&self) -> Grid {
        self.editor.as_ref().map_or_else(|| self.game.grid(), |editor| editor.grid)
    }

    pub(crate) fn play(&mut self, action: Move) {
        self.change(|game| game.play(action));
    }

    /// Every change to the board comes through here, and is saved.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Game) -> bool) {
        if change(&mut self.game) {
            self.save();
            self.lesson = None;
            let grid = self.game.grid();
            let is_full_but_wrong = grid.filled() == CellSet::ALL && !grid.is_solved();
            self.notice = is_full_but_wrong.then(|| {
                Notice::bad("The board is full, but a digit is repeated.").offering(Command::Rewind)
            });
        }
    }

    pub(crate) fn check(&self) -> Notice {
        match self.game.check() {
            Check::Right => Notice::good("Everything so far is right."),
            Check::Wrong => {
                Notice::bad("There is a mistake on the board. Rewind goes back to just before it.")
                    .offering(Command::Rewind)
            }
            _ => self.verdict(),
        }
    }

    fn rewind(&mut self) {
        let mut moves = 0;
        self.change(|game| {
            moves = game.rewind();
            moves > 0
        });
        self.notice = Some(match moves {
            0 => self.check(),
            1 => Notice::good("Went back 1 move. Everything is right again."),
            _ => Notice::good(format!("Went back {moves} moves. Everything is right again.")),
        });
    }

    fn reveal(&mut self) {
        self.play(Move::Reveal);
        self.notice = Some(match self.game.solutions() {
            Solutions::Unique(_) => Notice::plain("This is the solution. Undo takes it back."),
            Solutions::Several(_) => {
                Notice::plain("This is one of several solutions. Undo takes it back.")
            }
            Solutions::None => self.verdict(),
        });
    }

    fn restart(&mut self) {
        if self.game.was_won() {
            // The win keeps its time, so playing again is a game of its own.
            let mut again = Game::new(*self.game.givens());
            again.set_title(self.game.title());
            again.note_solution_seen();
            self.begin(again);
        } else {
            self.play(Move::Restart);
            self.notice = Some(Notice::plain("The board is cleared. Undo brings it back."));
        }
    }

    /// Says how many solutions the game's puzzle has.
    pub(crate) fn verdict(&self) -> Notice {
        let notice = Notice::verdict(self.game.givens(), self.settings.notation());
        match self.game.solutions() {
            Solutions::Unique(_) => notice,
            Solutions::Several(_) | Solutions::None => notice.offering(Command::EditPuzzle),
        }
    }

    pub(crate) fn open_draft(&mut self) {
        self.edit(self.settings.draft());
        self.selection = self.editor.as_ref().map_or(self.selection, Editor::next_cell);
    }

    fn edit(&mut self, grid: Grid) {
        (self.editor, self.notice, self.clock.paused) = (Some(Editor::new(grid)), None, false);
        (self.selection, self.lesson) = (Selection::first_cell(), None);
    }
}
