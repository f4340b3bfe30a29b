//! The state itself, and the few things that every handler does to it.

use std::time::Duration;

use ninefold::Notation;
use ninefold::game::{AnyGame, Marks};
use ninefold::variant::{Alphabet, Cell, DigitSet, Sudoku};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::front::{Dialog, Front};
use super::jobs::{Jobs, Lane};
use super::table::Table;
use crate::daily::FIRST_DAY;
use crate::day::Day;
use crate::input::{Host, Keyboard};
use crate::message::Effect;
use crate::model::{
    Clock, Editor, File, Hand, Keeper, Keys, Notice, Place, Progress, Stored, Surface, Tool,
};
use crate::settings::Settings;
use crate::work::Job;
use crate::work::backup::Restored;
use crate::work::catalogue::{Catalogue, Summary};
use crate::work::deal::Deal;
use crate::work::export::Order;
use crate::work::print::PrintOptions;

/// A shorter wait is not mentioned, since the message would only flicker.
const NOTICEABLE_WAIT: Duration = Duration::from_millis(300);

pub struct State {
    pub host: Host,
    pub settings: Settings,
    /// The settings as they are stored, once they have been read.
    pub kept_settings: Option<Settings>,
    pub print: Option<PrintOptions>,
    pub progress: Progress,
    /// Why what is stored of it must not be written over.
    pub progress_fault: Option<String>,
    pub today: Day,

    pub table: Table,
    pub front: Front,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub hand: Hand,
    pub clock: Clock,

    /// The game to open if nothing else comes first.
    pub last_game: Option<Stored>,
    /// The game that waits while the player is at a lesson or a drill.
    pub shelved: Option<Place>,
    /// The place that the last deal was read from, if it was.
    pub loading: Option<Place>,
    /// The draft that Enter a puzzle goes back to.
    pub draft: Option<Box<Editor>>,
    /// Drafts that have become games. Each stays stored until its game is.
    pub played_drafts: Vec<Place>,
    /// The games that are being fetched to be deleted, and those that were, the latest last.
    pub deleting: Vec<Place>,
    pub deleted: Vec<(Place, String, Summary)>,
    pub keeper: Keeper,
    pub catalogue: Catalogue,
    /// How many listings have not come yet.
    pub listings: usize,

    pub jobs: Jobs,
    /// What the player is waiting for, other than a job.
    pub sequel: Option<Sequel>,
    /// Nothing here can close a file chooser, so its answer always counts.
    pub choosing: Option<Purpose>,
    /// The warnings for a file that is being written.
    pub writing: Option<Vec<String>>,
    pub is_quitting: bool,
    /// When the player began to wait for a job or a sequel.
    pub waiting_since: Option<Duration>,

    pub effects: Vec<Effect>,
    rng: Pcg64Mcg,
}

/// What to do when the front end answers.
pub enum Sequel {
    Import(File),
    Open(Place),
    /// Once the catalogue is up to date.
    Show(Box<Dialog>),
    /// Likewise, unless the catalogue has a game of that puzzle.
    Seat(Box<Deal>),
    /// Likewise, for what the catalogue lacks.
    Restore(Restored),
    /// Once all is listed.
    BackUp(File),
}

/// Why a file is being chosen.
pub enum Purpose {
    Import,
    Export(Box<Order>),
    BackUp,
}

impl State {
    pub fn new(seed: u64, host: Host) -> Self {
        Self {
            host,
            settings: Settings::default(),
            kept_settings: None,
            print: None,
            progress: Progress::default(),
            progress_fault: Some("it has not been read yet".into()),
            today: FIRST_DAY,
            shelved: None,
            deleting: Vec::new(),
            deleted: Vec::new(),
            table: Table::new(AnyGame::at(&ninefold::Grid::EMPTY.into()), None),
            front: Front::Waiting,
            dialog: None,
            notice: None,
            hand: Hand::default(),
            clock: Clock::default(),
            last_game: None,
            loading: None,
            draft: None,
            played_drafts: Vec::new(),
            keeper: Keeper::default(),
            catalogue: Catalogue::default(),
            listings: 0,
            jobs: Jobs::default(),
            sequel: None,
            choosing: None,
            writing: None,
            is_quitting: false,
            waiting_since: None,
            effects: Vec::new(),
            rng: Pcg64Mcg::seed_from_u64(seed),
        }
    }

    pub fn editor(&self) -> Option<&Editor> {
        if let Front::Edit(editor, _) = &self.front { Some(editor) } else { None }
    }

    /// The tool that a setter has in hand.
    pub fn tool(&self) -> Option<&'static Tool> {
        self.editor()?.tool
    }

    pub fn keys(&self) -> Keys {
        self.tool().map_or(Keys::Givens, |tool| tool.keys)
    }

    /// The board that is shown: the draft, or else the game.
    pub fn surface(&self) -> &Surface {
        self.editor().map_or(&self.table.surface, |editor| &editor.surface)
    }

    /// Its puzzle, without a player's entries.
    pub fn puzzle(&self) -> &Sudoku {
        self.editor().map_or(self.table.game.sudoku(), Editor::sudoku)
    }

    /// Whether the player can write in the game.
    pub fn is_playing(&self) -> bool {
        matches!(self.front, Front::Play | Front::Hint(..))
    }

    pub fn is_teaching(&self) -> bool {
        matches!(
            self.front,
            Front::Hint(..) | Front::Walk(_) | Front::Example(_) | Front::Praise(_)
        )
    }

    pub fn is_timing(&self) -> bool {
        (self.is_playing() || self.is_teaching())
            && !self.clock.is_away
            && self.table.game.is_timed()
            && self.table.drill.is_none()
            && self.dialog.is_none()
    }

    pub fn is_exporting(&self) -> bool {
        let is_backing_up = matches!(self.sequel, Some(Sequel::BackUp(_)));
        is_backing_up || self.writing.is_some() || self.jobs.is_running(Lane::Export)
    }

    /// How long it is until the present wait should be mentioned, if it is not yet.
    pub fn wait_shows_in(&self) -> Option<Duration> {
        (self.waiting_since? + NOTICEABLE_WAIT).checked_sub(self.clock.now)
    }

    pub fn notation(&self) -> Notation {
        self.settings.notation(self.is_teaching() || self.table.drill.is_some())
    }

    pub fn keyboard(&self) -> Keyboard<'_> {
        let board = &self.surface().board;
        // A sum is written in figures, however the puzzle spells its digits.
        let is_number = self.keys() == Keys::Figures;
        Keyboard {
            size: board.size(),
            alphabet: if is_number { Alphabet::Numbers } else { board.notes.alphabet },
            is_drawing: self.tool().is_some(),
            is_entering: self.editor().is_some(),
            host: &self.host,
        }
    }

    /// The player's marks in a cell, as the board shows them.
    pub fn marks(&self, marks: Marks, cell: Cell) -> DigitSet {
        let game = &self.table.game;
        if self.settings.tidy_notes { game.marks(marks, cell) } else { game.all_marks(marks, cell) }
    }

    /// The digit that a click will write.
    pub fn digit_in_hand(&self) -> Option<u8> {
        self.hand.picked.filter(|_| self.settings.digit_first && self.is_playing())
    }

    pub fn seed(&mut self) -> u64 {
        self.rng.random()
    }

    pub fn new_name(&mut self) -> String {
        format!("{:016x}", self.seed())
    }

    /// Starts `work` in place of the lane's last job. `wait` names it, if the player waits for it.
    pub fn run(&mut self, lane: Lane, wait: Option<&'static str>, work: impl Into<Job>) {
        self.cancel(lane);
        self.effects.push(Effect::Run(self.jobs.start(lane, wait), work.into()));
    }

    pub fn cancel(&mut self, lane: Lane) {
        self.effects.extend(self.jobs.stop(lane).map(Effect::Cancel));
    }

    /// Gives up on any game that is on its way.
    pub fn cancel_deal(&mut self) {
        self.sequel = None;
        self.cancel(Lane::Deal);
    }

    pub fn keep(&mut self, place: Place, text: Option<String>) {
        // A file's time may be too coarse to show the change.
        if let Some(summary) = self.catalogue.summaries.get_mut(&place) {
            summary.changed = summary.changed.saturating_add(Duration::from_nanos(1));
        }
        let writes = self.keeper.keep(place, text);
        self.effects.extend(writes.into_iter().map(|(place, text)| Effect::Keep(place, text)));
    }

    /// Every change to the progress comes through here, and is kept.
    pub fn note_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        let before = self.progress.clone();
        change(&mut self.progress);
        if self.progress_fault.is_none() && self.progress != before {
            self.keep(Place::Progress, Some(self.progress.text()));
        }
    }

    /// Whether a game or a draft is in hand, or waits to be gone back to.
    pub fn is_in_use(&self, place: &Place) -> bool {
        let drafts = self.editor().into_iter().chain(self.draft.as_deref()).map(|it| &it.place);
        drafts.chain(&self.table.place).chain(&self.shelved).any(|own| own == place)
    }

    pub fn keep_game(&mut self) {
        if let Some(place) = self.table.place.clone() {
            self.keep(place, Some(self.table.game.save()));
        }
    }
}
