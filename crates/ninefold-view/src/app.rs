//! The state of the window, and one frame of it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::{CentralPanel, Context, Frame, Panel, Ui};
use ninefold::game::Game;
use ninefold::{Budget, Digit, Grid};

use crate::action::{Action, Command, Mode};
use crate::analysis::Analysis;
use crate::board::{self, Scene};
use crate::clock::Clock;
use crate::dialog::{Dialog, PrintOptions};
use crate::editor::Editor;
use crate::files::{self, Choice, FileRequest, NativeChooser, Purpose};
use crate::lesson::Lesson;
use crate::notice::Notice;
use crate::selection::Selection;
use crate::settings::Settings;
use crate::store::{Slot, Store};
use crate::task::{self, Task};
use crate::{keys, menu, panel, theme};

/// How often the time is saved while no move is made.
const TIME_SAVE_PERIOD: u64 = 10;

/// What the window needs from the system.
pub struct Platform {
    /// Where games and settings are kept. It is created if need be.
    pub data_folder: Option<PathBuf>,
    /// The system's file chooser.
    pub chooser: NativeChooser,
}

impl Platform {
    /// A system with no file chooser of its own.
    pub fn without_chooser(data_folder: Option<PathBuf>) -> Self {
        Self { data_folder, chooser: Arc::new(|_| Box::new(|| Choice::Unavailable)) }
    }
}

/// What to do on the window's thread when a task has ended.
pub(crate) type Sequel = Box<dyn FnOnce(&mut App) + Send>;

/// The game's window.
pub struct App {
    pub(crate) ctx: Context,
    pub(crate) game: Game,
    pub(crate) slot: Arc<Slot>,
    /// The game only fills the board while the file that the player named is read.
    pub(crate) is_stand_in: bool,
    pub(crate) store: Store,
    pub(crate) settings: Settings,
    pub(crate) chooser: NativeChooser,
    /// While this is set, the board shows it and not the game.
    pub(crate) editor: Option<Editor>,
    pub(crate) lesson: Option<Lesson>,
    pub(crate) analysis: Analysis,
    pub(crate) print_options: PrintOptions,
    pub(crate) selection: Selection,
    pub(crate) mode: Mode,
    /// The digit in hand, when digits are picked first.
    pub(crate) picked: Option<Digit>,
    pub(crate) clock: Clock,
    pub(crate) notice: Option<Notice>,
    pub(crate) dialog: Option<Dialog>,
    /// The one thing that the player is waiting for, with a name for the wait.
    pub(crate) task: Option<Task<Sequel>>,
    pub(crate) task_name: &'static str,
    /// The system's file chooser. Nothing here can close it, so its answer must always count.
    pub(crate) choosing: Option<Task<(Purpose, FileRequest, Choice)>>,
    /// Exports are not cancelled by the next task.
    pub(crate) export: Option<Task<Result<String, String>>>,
    saved_settings: Settings,
    window_title: String,
}

impl App {
    /// Opens `file` if there is one, else the game that was played last, else a new puzzle.
    pub fn new(ctx: &Context, platform: Platform, file: Option<&Path>) -> Self {
        theme::install(ctx);
        let store = Store::new(ctx, platform.data_folder);
        let settings = store.shelf.settings();
        settings.apply(ctx);
        let last = store
            .shelf
            .games()
            .first()
            .map(|(path, _)| (store.shelf.open(path), files::file_name(path)));
        let mut app = Self {
            ctx: ctx.clone(),
            game: Game::new(Grid::EMPTY),
            slot: store.shelf.new_slot(),
            is_stand_in: false,
            store,
            chooser: platform.chooser,
            editor: None,
            lesson: None,
            analysis: Analysis::default(),
            print_options: PrintOptions::default(),
            selection: Selection::first_cell(),
            mode: Mode::default(),
            picked: None,
            clock: Clock::default(),
            notice: None,
            dialog: None,
            task: None,
            task_name: "",
            choosing: None,
            export: None,
            saved_settings: settings.clone(),
            settings,
            window_title: String::new(),
        };
        let mut fault = None;
        match last {
            Some((Ok((game, slot)), _)) => app.resume(game, slot),
            unusable => {
                app.generate_now(file.is_some());
                if let Some((Err(error), name)) = unusable {
                    fault = Some(format!("Your last game ({name}) was left as it is: {error}."));
                }
            }
        }
        if app.settings.is_entering {
            app.open_draft();
        }
        if let Some(fault) = fault {
            app.notice = Some(Notice::bad(fault));
        }
        if let Some(file) = file {
            app.import(file.to_owned());
        }
        app
    }

    /// The game being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Waits for the work on other threads, and takes its results.
    pub fn settle(&mut self) {
        while self.task.is_some()
            || self.choosing.is_some()
            || self.export.is_some()
            || self.analysis.is_busy()
        {
            std::thread::sleep(Duration::from_millis(1));
            self.take_results();
        }
        self.store.shelf.flush();
    }

    /// Runs one frame.
    pub fn ui(&mut self, ui: &mut Ui) {
        self.take_results();
        self.count_time();
        for action in self.key_actions() {
            self.perform(action);
        }
        if let Some(path) =
            ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            self.dialog = None;
            self.import(path);
        }

        let mut actions = Vec::new();
        let frame = Frame::new().fill(theme::palette(ui).window).inner_margin(8);
        Panel::top("top").frame(frame).show(ui, |ui| menu::show(ui, self, &mut actions));
        let width = (ui.available_width() * 0.31).clamp(212.0, 340.0);
        let side =
            Panel::right("side").exact_size(width).resizable(false).show_separator_line(false);
        side.frame(frame).show(ui, |ui| panel::show(ui, self, &mut actions));
        CentralPanel::default()
            .frame(frame)
            .show(ui, |ui| board::show(ui, &Scene::of(self), &mut actions));
        self.show_dialog();

        if !actions.is_empty() {
            ui.ctx().request_repaint();
        }
        for action in actions {
            self.perform(action);
        }
        self.end_frame();
    }

    fn key_actions(&self) -> Vec<Action> {
        if self.dialog.is_some() || egui::Popup::is_any_open(&self.ctx) {
            return Vec::new();
        }
        let on_board =
            self.ctx.memory(|memory| memory.focused().is_none_or(|id| id == board::id()));
        let focus = keys::Focus { on_board, entering_puzzle: self.editor.is_some() };
        self.ctx.input(|input| keys::actions(&input.events, focus))
    }

    /// Starts `work` on another thread, in place of any task before it, and then its sequel here.
    pub(crate) fn spawn<T: Send + 'static>(
        &mut self,
        name: &'static str,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
        sequel: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.task_name = name;
        self.task = Some(Task::spawn(&self.ctx, move |budget| -> Sequel {
            let result = work(budget);
            Box::new(move |app| sequel(app, result))
        }));
    }

    fn take_results(&mut self) {
        if let Some(sequel) = task::finished(&mut self.task) {
            sequel(self);
        }
        if let Some((purpose, request, choice)) = task::finished(&mut self.choosing) {
            self.take_choice(purpose, request, choice);
        }
        if let Some(result) = task::finished(&mut self.export) {
            self.notice = Some(result.map_or_else(Notice::bad, Notice::good));
        }
        self.update_analysis();
    }

    fn count_time(&mut self) {
        let since = self.ctx.input(|input| self.clock.tick(input));
        if self.is_timing() {
            let period = |game: &Game| game.elapsed().as_secs() / TIME_SAVE_PERIOD;
            let before = period(&self.game);
            self.game.add_time(since);
            if period(&self.game) != before {
                self.save();
            }
        }
    }

    fn is_timing(&self) -> bool {
        self.clock.is_running() && self.editor.is_none() && self.game.is_timed()
    }

    fn end_frame(&mut self) {
        self.update_analysis();
        if self.is_timing() {
            // egui wakes a frame early; aim past the second, so that one frame shows it.
            let to_next_second = 1040 - self.game.elapsed().subsec_millis();
            self.ctx.request_repaint_after(Duration::from_millis(to_next_second.into()));
        }
        self.settings.is_entering = self.editor.is_some();
        if let Some(editor) = &self.editor {
            self.settings.draft = Some(editor.grid.to_line());
        }
        if self.settings != self.saved_settings {
            self.settings.apply(&self.ctx);
            self.store.save_settings(&self.settings);
            self.saved_settings = self.settings.clone();
        }
        if self.window_title != self.title() {
            self.window_title = self.title();
            self.ctx.send_viewport_cmd(egui::ViewportCommand::Title(format!(
                "{} – Ninefold",
                self.window_title
            )));
        }
    }

    pub(crate) fn title(&self) -> String {
        match (&self.editor, self.game.title()) {
            (Some(_), _) => Command::EnterPuzzle.name().into(),
            (None, "") => "Sudoku".into(),
            (None, title) => {
                title.chars().filter(|character| !character.is_control()).take(100).collect()
            }
        }
    }

    pub(crate) fn save(&self) {
        if !self.is_stand_in || self.game.can_undo() || self.game.can_redo() {
            self.store.save(&self.slot, &self.game);
        }
    }
}

/// Keeps the last seconds played, and lets an export end.
impl Drop for App {
    fn drop(&mut self) {
        (self.task, self.choosing) = (None, None);
        self.save();
        while self.export.is_some() && task::finished(&mut self.export).is_none() {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}
