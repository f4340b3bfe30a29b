//! A front end with no screen, whose storage and files are in memory.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use ninefold::game::AnyGame;
use ninefold::variant::{Cell, Grid, Sudoku};
use ninefold_controller::input::{Action, Gesture, Host, Key, KeyPress, Modifiers};
use ninefold_controller::remote::{self, Packed};
use ninefold_controller::view::{Control, Line, Pad, Row, View};
use ninefold_controller::{Controller, Day, Effect, Event, File, Listing, Place, Start, Stored};

/// r1c1 is empty and allows 2, 3 and 7; r1c2 allows 3, 4 and 7; r1c3 is a given 8.
pub const PUZZLE: &str =
    "..81..5..96..8.....5..36.98..7.69.12..68.73..81.45.6..42.67..8.....4..63..5..87..";
pub const SOLUTION: &str =
    "378194526964285137152736498547369812296817354813452679421673985789541263635928741";
/// Its solutions are `SOLUTION` and `OTHER_SOLUTION`.
pub const TWO_SOLUTIONS: &str =
    "3.819452.9.428513.152736498547369812296817354813452679421673985789541263635928741";
pub const OTHER_SOLUTION: &str =
    "368194527974285136152736498547369812296817354813452679421673985789541263635928741";
/// The hardest step that it needs is an X-Wing.
pub const X_WING: &str =
    "1.2....8...96......5...19...7..3...28.37965.49...1..7...42...5......92...3....8.9";

/// 29 December 2026, a Tuesday.
pub const TODAY: Day = Day(20_816);

pub fn sudoku(text: &str) -> Sudoku {
    text.parse().unwrap()
}

pub fn grid(text: &str) -> Grid {
    sudoku(text).givens().clone()
}

/// What outlasts a run of the game.
#[derive(Clone, Default)]
pub struct Storage {
    pub places: BTreeMap<Place, (String, Duration)>,
    /// The places that another window has.
    pub taken: BTreeSet<Place>,
    pub unreadable: BTreeSet<Place>,
    pub is_full: bool,
    /// It counts the writes, and so is the calendar too.
    pub writes: u64,
}

impl Storage {
    pub fn put(&mut self, place: Place, text: &str) {
        self.writes += 1;
        self.places.insert(place, (text.into(), Duration::from_secs(self.writes)));
    }

    pub fn games(&self) -> Vec<AnyGame> {
        let games = self.places.iter().filter(|(place, _)| matches!(place, Place::Game(_)));
        games.filter_map(|(_, (text, _))| AnyGame::load(text.as_bytes()).ok()).collect()
    }

    pub fn drafts(&self) -> usize {
        self.places.keys().filter(|place| matches!(place, Place::Draft(_))).count()
    }

    fn read(&self, place: &Place) -> Stored {
        let bytes = match self.places.get(place) {
            _ if self.unreadable.contains(place) => Err("it cannot be read".into()),
            Some((text, _)) => Ok(text.clone().into()),
            None if *place == Place::Progress => Ok(Vec::new()),
            None => Err("it is gone".into()),
        };
        Stored { place: place.clone(), bytes, is_taken: self.taken.contains(place) }
    }

    fn newest(&self, is_kind: fn(&Place) -> bool) -> Option<Stored> {
        let all = self.places.iter().filter(|it| is_kind(it.0));
        all.max_by_key(|(_, (_, time))| time).map(|(place, _)| self.read(place))
    }
}

pub struct Desk {
    controller: Controller,
    pub storage: Storage,
    pub files: BTreeMap<String, Vec<u8>>,
    /// What the player answers a file chooser. Without one they take the name that it suggests.
    pub choice: Option<String>,
    pub clipboard: String,
    pub has_quit: bool,
    /// How many stored games and drafts have been read for a listing.
    pub reads: usize,
    /// While this is set, effects wait.
    pub is_slow: bool,
    effects: VecDeque<Effect>,
    now: Duration,
}

impl Desk {
    pub fn new() -> Self {
        Self::open(Storage::default(), None)
    }

    /// Starts the game on a file that holds `text`.
    pub fn play(text: &str) -> Self {
        Self::open(Storage::default(), Some(text))
    }

    pub fn open(storage: Storage, file: Option<&str>) -> Self {
        Self::open_in(Host::default(), storage, file)
    }

    pub fn open_in(host: Host, storage: Storage, file: Option<&str>) -> Self {
        let start = Start {
            settings: storage.read(&Place::Settings).bytes.unwrap_or_default(),
            last_game: storage.newest(|place| matches!(place, Place::Game(_))),
            last_draft: storage.newest(|place| matches!(place, Place::Draft(_))),
        };
        let mut desk = Self {
            controller: Controller::new(storage.writes, host),
            storage,
            files: file.iter().map(|&text| ("puzzle.txt".into(), text.into())).collect(),
            choice: None,
            clipboard: String::new(),
            has_quit: false,
            reads: 0,
            is_slow: true,
            effects: VecDeque::new(),
            now: Duration::ZERO,
        };
        desk.send(Event::Today(TODAY));
        if file.is_some() {
            desk.send(Event::Offered(named("puzzle.txt")));
        }
        desk.send(Event::Started(start));
        desk.catch_up();
        desk
    }

    /// Quits, and starts again.
    pub fn reopen(mut self) -> Self {
        self.press("Ctrl+Q");
        assert!(self.has_quit);
        Self::open(self.storage, None)
    }

    pub fn send(&mut self, event: Event) {
        self.effects.extend(self.controller.update(event));
        if !self.is_slow {
            self.catch_up();
        }
    }

    pub fn catch_up(&mut self) {
        self.is_slow = false;
        while self.do_one_effect() {}
    }

    /// Even a cancelled job runs, as on a thread that has not yet noticed.
    pub fn do_one_effect(&mut self) -> bool {
        let Some(effect) = self.effects.pop_front() else { return false };
        if let Some(answer) = self.answer(effect) {
            self.effects.extend(self.controller.update(answer));
        }
        true
    }

    /// Lets a job that was started later finish first, as threads may.
    pub fn overtake(&mut self) {
        let job = self.effects.iter().rposition(|effect| matches!(effect, Effect::Run(..)));
        if let Some(job) = job.and_then(|index| self.effects.remove(index)) {
            self.effects.push_front(job);
        }
    }

    fn answer(&mut self, effect: Effect) -> Option<Event> {
        Some(match effect {
            Effect::Run(id, job) => {
                // As for a worker, so that every test checks that too.
                let outcome = match remote::pack(&job) {
                    Packed::First(job) => remote::run_first(&job),
                    Packed::Later(job) => remote::run_later(&job),
                    Packed::Photo(job) => remote::run_photo(&job),
                };
                Event::Finished(id, remote::outcome(&outcome))
            }
            Effect::Keep(place, _) if self.storage.is_full => {
                Event::Kept(place, Err("the disk is full".into()))
            }
            Effect::Keep(place, text) => {
                assert!(!self.storage.taken.contains(&place), "{place:?} is another window's");
                match text {
                    Some(text) => self.storage.put(place.clone(), &text),
                    None => _ = self.storage.places.remove(&place),
                }
                Event::Kept(place, Ok(()))
            }
            Effect::Fetch(place) => Event::Fetched(self.storage.read(&place)),
            Effect::List(known) => {
                let mut listing =
                    Listing { now: Duration::from_secs(self.storage.writes), ..Listing::default() };
                for (place, &(_, time)) in self.storage.places.iter().filter(|it| !it.0.is_shared())
                {
                    match known.contains(&(place.clone(), time)) {
                        true => listing.unchanged.push(place.clone()),
                        false => listing.changed.push((self.storage.read(place), time)),
                    }
                }
                self.reads += listing.changed.len();
                Event::Listed(listing)
            }
            Effect::Choose { save_as, .. } => {
                Event::Chosen(self.choice.take().or(save_as).as_deref().map(named))
            }
            Effect::Read(file) => {
                let bytes =
                    self.files.get(&file.name).cloned().ok_or("there is no such file".into());
                Event::Read(file, bytes)
            }
            Effect::Write(file, _) if file.name.contains('/') => {
                Event::Written(file, Err("no such folder".into()))
            }
            Effect::Write(file, bytes) => {
                self.files.insert(file.name.clone(), bytes);
                Event::Written(file, Ok(()))
            }
            Effect::Paste => Event::Pasted(self.clipboard.clone()),
            Effect::Copy(text) => {
                self.clipboard = text;
                return None;
            }
            Effect::Quit => {
                self.has_quit = true;
                return None;
            }
            Effect::Cancel(_) | Effect::Release(_) | Effect::Share(_) | Effect::Photograph => {
                return None;
            }
        })
    }

    pub fn view(&self) -> View {
        self.controller.view()
    }

    pub fn game(&self) -> &AnyGame {
        self.controller.game()
    }

    pub fn file(&self, name: &str) -> &str {
        str::from_utf8(&self.files[name]).unwrap()
    }

    pub fn act(&mut self, action: Action) {
        self.send(Event::Act(action));
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Event::Pasted(text.into()));
    }

    pub fn import(&mut self, file: Vec<u8>) {
        self.files.insert("file".into(), file);
        self.choice = Some("file".into());
        self.click("Import");
    }

    pub fn wait(&mut self, seconds: u64) {
        (0..seconds).for_each(|_| self.jump(1));
    }

    /// Time passes with no word from the front end.
    pub fn jump(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.send(Event::Time(self.now));
    }

    /// Presses keys such as `Ctrl+Shift+E`, parted by spaces.
    pub fn press(&mut self, keys: &str) {
        for chord in keys.split(' ') {
            let has = |name| chord.contains(name);
            let modifiers =
                Modifiers { shift: has("Shift+"), command: has("Ctrl+"), alt: has("Alt+") };
            let key = match chord.rsplit('+').next().unwrap() {
                "Up" => Key::Up,
                "Down" => Key::Down,
                "Left" => Key::Left,
                "Right" => Key::Right,
                "Enter" => Key::Enter,
                "Escape" => Key::Escape,
                "Backspace" => Key::Backspace,
                "Delete" => Key::Delete,
                "Space" => Key::Char(' '),
                character => Key::Char(character.parse().unwrap()),
            };
            self.send(Event::Key(KeyPress { key, place: None, text: None, modifiers }));
        }
    }

    pub fn type_keys(&mut self, text: &str) {
        text.chars()
            .for_each(|it| self.press(&it.to_uppercase().to_string().replace(' ', "Space")));
    }

    pub fn select(&mut self, cell: &str) {
        self.act(Action::Point(Cell::named(cell).unwrap(), Gesture::Press));
    }

    /// Every control that can be reached, those in front first.
    pub fn controls(&self) -> Vec<Control> {
        let view = self.view();
        if let Some(dialog) = view.dialog {
            let controls = |row| match row {
                Row::Choice(_, controls) | Row::Tags(controls) => controls,
                Row::Switch(control) => vec![control],
                Row::List(entries) | Row::Tiles(_, entries) => entries
                    .into_iter()
                    .flat_map(|it| [it.control].into_iter().chain(it.extra))
                    .collect(),
                Row::Calendar(it) => it.days.into_iter().map(|day| day.0).chain(it.turns).collect(),
                _ => Vec::new(),
            };
            return dialog
                .buttons
                .into_iter()
                .chain(dialog.rows.into_iter().flat_map(controls))
                .collect();
        }
        let mut all: Vec<_> = view.cards.into_iter().flat_map(|card| card.offers).collect();
        all.extend(match view.pad {
            Pad::Keys { tools, modes, keypad, aids } => {
                [tools, modes, aids, keypad.keys.into_iter().map(|key| key.control).collect()]
                    .concat()
            }
            Pad::Steps(steps) => steps,
        });
        all.extend([view.new_game, view.grade].into_iter().chain(view.pause).chain(view.files));
        all.extend(view.menus.into_iter().flat_map(|menu| menu.groups.concat()));
        all
    }

    /// Presses the control called `name`, or else the first whose name starts so.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        let controls = self.controls();
        let exact = controls.iter().find(|it| it.label == name);
        let Some(control) = exact.or_else(|| controls.iter().find(|it| it.label.starts_with(name)))
        else {
            panic!(
                "{name:?} is not among {:?}",
                Vec::from_iter(controls.iter().map(|it| &it.label))
            )
        };
        assert!(control.is_enabled, "{name:?} is disabled");
        self.act(control.action.clone());
    }

    #[track_caller]
    pub fn clicks(&mut self, names: &[&str]) {
        for name in names {
            self.click(name);
        }
    }

    /// What a screen reader says of a cell, after its name.
    pub fn cell(&self, name: &str) -> String {
        let words = self.view().board.describe(Cell::named(name).unwrap());
        words.split_once(", ").unwrap().1.into()
    }

    pub fn cells(&self) -> Vec<String> {
        let board = self.view().board;
        Cell::all(board.size).map(|cell| board.describe(cell)).collect()
    }

    /// The names of the cells that are said to be `word`.
    pub fn cells_that_are(&self, word: &str) -> Vec<String> {
        let board = self.view().board;
        let is = |&cell: &Cell| board.describe(cell).split(", ").any(|part| part == word);
        Cell::all(board.size).filter(is).map(|cell| cell.to_string()).collect()
    }

    /// Fills the empty cells from the keypad.
    pub fn complete(&mut self, solution: &Grid) {
        for (cell, digit) in solution.digits() {
            if self.game().grid().get(cell).is_none() {
                self.act(Action::Point(cell, Gesture::Press));
                self.act(Action::Keypad(digit, None));
            }
        }
    }

    /// Wins the game in hand in so many seconds.
    pub fn win(&mut self, seconds: u64) {
        self.wait(seconds);
        self.complete(&self.game().solutions().any().unwrap().clone());
    }

    /// The words of the heading, the cards with their offers, and the dialog.
    pub fn text(&self) -> String {
        let view = self.view();
        let mut lines = vec![view.title, view.subtitle];
        for card in view.cards {
            lines.extend([card.heading].into_iter().chain(card.lines.iter().map(Line::text)));
            lines.extend(card.offers.iter().map(|offer| format!("[{}]", offer.label)));
        }
        if let Some(dialog) = view.dialog {
            lines.push(dialog.title);
            lines.extend(dialog.rows.into_iter().flat_map(|row| {
                match row {
                    Row::Text(text) | Row::Heading(text) => vec![text],
                    Row::Figures(all) => all.iter().map(|it| it.join(" ")).collect(),
                    Row::List(all) => all
                        .iter()
                        .map(|it| format!("{}: {}", it.control.label, it.control.detail))
                        .collect(),
                    _ => Vec::new(),
                }
            }));
        }
        lines.join("\n")
    }

    pub fn shows(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        assert!(self.shows(text), "{text:?} is not in:\n{}", self.text());
    }
}

pub fn named(name: &str) -> File {
    File { handle: 0, name: name.into(), folder: None }
}
