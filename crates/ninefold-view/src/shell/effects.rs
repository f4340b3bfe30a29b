//! The controller, with threads to do what it asks.

use std::collections::HashMap;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::Read;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use egui::{Context, ViewportCommand};
use ninefold::Budget;
use ninefold_controller::input::{Command, Host};
use ninefold_controller::{Controller, Effect, Event, File, JobId, MAX_FILE, Outcome};
use time::OffsetDateTime;

use super::platform::{Choice, FileRequest, NativeChooser, Platform};
use super::post::{Answer, Post};
use super::store::{self, Request};

pub struct Shell {
    pub(crate) controller: Controller,
    /// A choice of file that the window must ask for itself.
    pub(crate) own_choice: Option<FileRequest>,
    pub(crate) may_close: bool,
    chooser: NativeChooser,
    post: Post,
    answers: Receiver<Answer>,
    unanswered: usize,
    store: Option<(Sender<Request>, JoinHandle<()>)>,
    budgets: HashMap<JobId, Budget>,
    /// What each file's handle stands for.
    paths: Vec<PathBuf>,
}

impl Shell {
    /// Starts on `file` if there is one, else on the game that was played last, else on a new puzzle.
    /// Call it before the window opens, so that the reading is done by then.
    pub fn start(Platform { data_folder, chooser }: Platform, file: Option<&Path>) -> Self {
        let ((sender, answers), (requests, queue)) = (mpsc::channel(), mpsc::channel());
        let post = Post { answers: sender, window: Arc::default() };
        let store_post = post.clone();
        let store = thread::spawn(move || store::serve(data_folder, &queue, &store_post));
        // The standard library seeds each `RandomState` from the operating system.
        let seed = RandomState::new().hash_one(());
        let mut shell = Self {
            controller: Controller::new(
                seed,
                Host { is_apple: cfg!(target_os = "macos"), page: None },
            ),
            own_choice: None,
            may_close: false,
            chooser,
            post,
            answers,
            unanswered: 0,
            store: Some((requests, store)),
            budgets: HashMap::new(),
            paths: Vec::new(),
        };
        shell.tell_date();
        // The settings must come before the file's game, which is dealt by them.
        shell.ask_store(Request::Start);
        let started = shell.answers.recv();
        file.into_iter().for_each(|file| shell.offer(file.into()));
        started.into_iter().for_each(|answer| shell.take(answer));
        shell
    }

    pub(crate) fn attach(&self, window: &Context) {
        self.post.window.get_or_init(|| window.clone());
    }

    pub(crate) fn send(&mut self, event: Event) {
        for effect in self.controller.update(event) {
            self.carry_out(effect);
        }
    }

    pub(crate) fn tell_date(&mut self) {
        let now = OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc());
        self.send(Event::Today(now.date().into()));
    }

    pub(crate) fn offer(&mut self, path: PathBuf) {
        let file = self.file(path);
        self.send(Event::Offered(file));
    }

    pub(crate) fn choose(&mut self, path: Option<PathBuf>) {
        let file = path.map(|path| self.file(path));
        self.send(Event::Chosen(file));
    }

    /// Takes the answers that have come, and with `waits` all that are yet to.
    pub(crate) fn take_answers(&mut self, waits: bool) {
        while self.unanswered > 0
            && let Some(answer) =
                if waits { self.answers.recv().ok() } else { self.answers.try_recv().ok() }
        {
            self.take(answer);
        }
    }

    fn take(&mut self, answer: Answer) {
        self.unanswered -= 1;
        match answer {
            Answer::Event(event) => {
                if let Event::Finished(id, _) = &event {
                    self.budgets.remove(id);
                }
                self.send(event);
            }
            Answer::Choice(_, Choice::File(path)) => self.choose(Some(path)),
            Answer::Choice(_, Choice::Cancelled) => self.choose(None),
            Answer::Choice(request, Choice::Unavailable) => self.own_choice = Some(request),
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Run(id, job) => {
                let budget = job.budget();
                self.budgets.insert(id, budget.clone());
                self.spawn(move || {
                    let outcome = catch_unwind(AssertUnwindSafe(|| job.run(&budget)));
                    Answer::Event(Event::Finished(
                        id,
                        outcome.unwrap_or_else(|_| Outcome::failure()),
                    ))
                });
            }
            Effect::Cancel(id) => self.budgets.get(&id).into_iter().for_each(Budget::cancel),
            Effect::Keep(place, text) => self.ask_store(Request::Keep(place, text)),
            Effect::Fetch(place) => self.ask_store(Request::Fetch(place)),
            Effect::Release(place) => self.ask_store(Request::Release(place)),
            Effect::List(known) => self.ask_store(Request::List(known)),
            Effect::Choose { save_as, folder } => {
                let here = || std::env::current_dir().unwrap_or_default();
                let request =
                    FileRequest { folder: folder.map_or_else(here, PathBuf::from), save_as };
                let wait = (self.chooser)(&request);
                self.spawn(move || Answer::Choice(request, wait()));
            }
            Effect::Read(file) => {
                let path = self.paths[file.handle].clone();
                self.spawn(move || {
                    Answer::Event(Event::Read(file, read(&path).map_err(|it| it.to_string())))
                });
            }
            Effect::Write(file, bytes) => {
                let path = self.paths[file.handle].clone();
                let write =
                    move || ninefold::file::replace(path, &bytes).map_err(|it| it.to_string());
                self.spawn(move || Answer::Event(Event::Written(file, write())));
            }
            // The controller asks these only of a browser.
            Effect::Share(_) | Effect::Photograph => {}
            Effect::Copy(text) => self.tell_window(|window| window.copy_text(text)),
            Effect::Paste => {
                self.tell_window(|it| it.send_viewport_cmd(ViewportCommand::RequestPaste))
            }
            Effect::Quit => {
                self.may_close = true;
                self.tell_window(|window| window.send_viewport_cmd(ViewportCommand::Close));
            }
        }
    }

    fn tell_window(&self, tell: impl FnOnce(&Context)) {
        self.post.window.get().map(tell);
    }

    fn spawn(&mut self, work: impl FnOnce() -> Answer + Send + 'static) {
        let post = self.post.clone();
        self.unanswered += 1;
        thread::spawn(move || post.send(work()));
    }

    fn ask_store(&mut self, request: Request) {
        let is_answered = !matches!(request, Request::Release(_));
        if self.store.as_ref().is_some_and(|(requests, _)| requests.send(request).is_ok()) {
            self.unanswered += usize::from(is_answered);
        }
    }

    fn file(&mut self, path: PathBuf) -> File {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into();
        let folder = path.parent().and_then(Path::to_str).map(String::from);
        self.paths.push(path);
        File { handle: self.paths.len() - 1, name, folder }
    }
}

fn read(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(MAX_FILE as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// However the window ends, the last seconds played are kept.
impl Drop for Shell {
    fn drop(&mut self) {
        if !self.may_close {
            self.send(Event::Act(Command::Quit.into()));
        }
        self.budgets.values().for_each(Budget::cancel);
        if let Some((requests, store)) = self.store.take() {
            drop(requests);
            let _ = store.join();
        }
    }
}
