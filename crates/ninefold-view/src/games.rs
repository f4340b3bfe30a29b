//! Going from one game to another: generating, importing, exporting and reopening.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::Arc;

use ninefold::game::Game;
use ninefold::logic::{Level, Technique};
use ninefold::{Budget, Generator, Position, Solutions};

use crate::action::Command;
use crate::analysis::Watch;
use crate::app::App;
use crate::dialog::{self, Dialog};
use crate::files::{self, Choice, ExportKind, FileRequest, Loaded, Purpose};
use crate::notice::Notice;
use crate::selection::Selection;
use crate::store::Slot;
use crate::task::Task;

pub fn random_generator() -> Generator {
    // The standard library seeds each `RandomState` from the operating system.
    Generator::new(RandomState::new().hash_one(()))
}

fn generated(level: Level, budget: &Budget) -> Option<Game> {
    let mut game = Game::new(*random_generator().level(level).puzzle(0, budget).ok()?.givens());
    game.set_title("Generated puzzle");
    Some(game)
}

fn practice(technique: Technique, budget: &Budget) -> Option<Game> {
    let generator = match technique {
        // Every puzzle comes to a full house, but one that needs nothing else is all but solved.
        Technique::FullHouse => random_generator().level(Level::Easy),
        _ => random_generator().technique(technique),
    };
    let puzzle = generator.puzzle(0, budget).ok()?;
    let mut game = Game::practice(&puzzle, technique, budget).ok()?;
    game.set_title(&format!("Practice: {}", technique.title()));
    // Pencil marks would give a single away, and everything else needs them.
    game.set_shows_candidates(!matches!(
        technique,
        Technique::FullHouse | Technique::HiddenSingle | Technique::NakedSingle
    ));
    Some(game)
}

impl App {
    pub(crate) fn generate(&mut self) {
        let level = self.settings.level();
        self.spawn(
            "Generating",
            move |budget| generated(level, budget),
            |app, game| game.into_iter().for_each(|game| app.begin(game)),
        );
    }

    pub(crate) fn practise(&mut self, technique: Technique) {
        self.spawn(
            "Generating",
            move |budget| practice(technique, budget),
            move |app, game| {
                if let Some(game) = game {
                    app.switch_to(game, app.store.shelf.new_slot());
                    let text = format!(
                        "{}\n{} That is the next move here.",
                        technique.title(),
                        technique.summary()
                    );
                    app.notice = Some(Notice::plain(text).offering(Command::Hint));
                }
            },
        );
    }

    /// For the first frame, which must have a board to show. A stand-in is kept only once played.
    pub(crate) fn generate_now(&mut self, is_stand_in: bool) {
        if let Some(game) = generated(self.settings.level(), &Budget::unlimited()) {
            self.is_stand_in = is_stand_in;
            self.resume(game, self.store.shelf.new_slot());
        }
    }

    /// Keeps the current game, and starts another.
    pub(crate) fn begin(&mut self, mut game: Game) {
        game.set_shows_candidates(game.shows_candidates() || self.game.shows_candidates());
        self.switch_to(game, self.store.shelf.new_slot());
    }

    fn switch_to(&mut self, game: Game, slot: Arc<Slot>) {
        self.save();
        self.is_stand_in = false;
        self.resume(game, slot);
    }

    pub(crate) fn resume(&mut self, game: Game, slot: Arc<Slot>) {
        (self.game, self.slot, self.editor, self.picked) = (game, slot, None, None);
        self.selection = (!self.game.grid().filled())
            .first()
            .map_or_else(Selection::first_cell, Selection::only);
        (self.clock.paused, self.lesson) = (false, None);
        // Another game of the same puzzle has a record of its own.
        self.analysis.record = Watch::default();
        self.notice =
            (!matches!(self.game.solutions(), Solutions::Unique(_))).then(|| self.verdict());
        self.save();
    }

    pub(crate) fn open_position(&mut self, title: &str, position: &Position) {
        let mut game = Game::at(position);
        game.set_title(title);
        self.begin(game);
        let mut verdict = self.verdict();
        if self.allows(Command::StartSolver) && self.game.solutions().any().is_some() {
            verdict.offers.insert(0, Command::StartSolver);
        }
        self.notice = Some(verdict);
    }

    pub(crate) fn open_recent(&mut self, path: PathBuf) {
        if path == self.slot.path() {
            self.editor = None;
            return;
        }
        let shelf = self.store.shelf.clone();
        self.spawn(
            "Opening",
            move |_| shelf.open(&path),
            |app, opened| match opened {
                Ok((game, slot)) => app.switch_to(game, slot),
                Err(error) => {
                    app.notice = Some(Notice::bad(format!("That game was left as it is: {error}.")))
                }
            },
        );
    }

    pub(crate) fn import(&mut self, path: PathBuf) {
        self.spawn("Reading", move |budget| files::import(&path, budget), Self::take_loaded);
    }

    pub(crate) fn paste(&mut self, text: String) {
        self.spawn("Reading", move |budget| files::paste(&text, budget), Self::take_loaded);
    }

    fn take_loaded(&mut self, loaded: Result<Loaded, String>) {
        match loaded {
            Ok(Loaded::Game(game)) => self.switch_to(*game, self.store.shelf.new_slot()),
            Ok(Loaded::Puzzles(list)) => match (&list.puzzles[..], &list.remark) {
                ([position], None) => self.open_position(&list.name, position),
                _ => self.dialog = Some(Dialog::Puzzles(list)),
            },
            Err(message) => self.notice = Some(Notice::bad(message)),
        }
    }

    pub(crate) fn start_export(&mut self, kind: ExportKind) {
        let entered = self.editor.as_ref().map(|editor| Game::new(editor.grid));
        self.choose_file(kind.purpose(entered.as_ref().unwrap_or(&self.game)));
    }

    /// Asks the system's chooser, or the window's own where there is none.
    pub(crate) fn choose_file(&mut self, purpose: Purpose) {
        let save_as = match &purpose {
            Purpose::Import => None,
            Purpose::Export { name, .. } => Some(name.clone()),
        };
        let request = FileRequest { folder: self.settings.folder(), save_as };
        let wait = (self.chooser)(&request);
        self.choosing = Some(Task::spawn(&self.ctx, move |_| (purpose, request, wait())));
    }

    pub(crate) fn take_choice(&mut self, purpose: Purpose, request: FileRequest, choice: Choice) {
        match choice {
            Choice::File(path) => self.use_file(purpose, path),
            Choice::Cancelled => {}
            Choice::Unavailable => {
                let chooser = dialog::Chooser::new(&self.ctx, request, purpose);
                self.dialog = Some(Dialog::Chooser(chooser));
            }
        }
    }

    pub(crate) fn use_file(&mut self, purpose: Purpose, path: PathBuf) {
        self.settings.folder = path.parent().and_then(|folder| Some(folder.to_str()?.to_owned()));
        match purpose {
            Purpose::Import => self.import(path),
            Purpose::Export { bytes, .. } => {
                self.export = Some(Task::spawn(&self.ctx, move |_| files::export(&path, &bytes)))
            }
        }
    }
}
