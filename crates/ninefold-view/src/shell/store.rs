//! The user's folder: a file for each game and each draft, the settings and the progress.
//!
//! One thread does all of it, in order, and replaces a file whole or not at all. A window locks what
//! it is working on, so that a second one knows to work on a copy.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use ninefold_controller::{Event, Listing, Place, Start, Stored};

use super::post::{Answer, Post};

/// Each is answered once, but for `Release`.
pub enum Request {
    Start,
    Keep(Place, Option<String>),
    Fetch(Place),
    Release(Place),
    List(Vec<(Place, Duration)>),
}

/// A folder, the extension of its files, and the places that they are.
type Shelf = (&'static str, &'static str, fn(String) -> Place);
const GAMES: Shelf = ("games", "ninefold", Place::Game);
const DRAFTS: Shelf = ("drafts", "json", Place::Draft);

struct Store {
    folder: Option<PathBuf>,
    locks: HashMap<Place, File>,
}

pub fn serve(folder: Option<PathBuf>, requests: &Receiver<Request>, post: &Post) {
    let mut store = Store { folder, locks: HashMap::new() };
    while let Ok(first) = requests.recv() {
        let mut waiting = [first].into_iter().chain(requests.try_iter()).peekable();
        while let Some(request) = waiting.next() {
            let event = match (request, waiting.peek()) {
                (Request::Start, _) => Event::Started(store.start()),
                // On a slow disk, skip to the newest text.
                (Request::Keep(place, _), Some(Request::Keep(next, _))) if place == *next => {
                    Event::Kept(place, Ok(()))
                }
                (Request::Keep(place, text), _) => {
                    let result = store.keep(&place, text).map_err(|error| store.fault(&error));
                    Event::Kept(place, result)
                }
                (Request::Fetch(place), _) => Event::Fetched(store.fetch(place)),
                (Request::List(known), _) => {
                    Event::Listed(store.list(&known.into_iter().collect()))
                }
                (Request::Release(place), _) => {
                    store.locks.remove(&place);
                    continue;
                }
            };
            post.send(Answer::Event(event));
        }
    }
}

fn since_epoch(time: SystemTime) -> Duration {
    time.duration_since(UNIX_EPOCH).unwrap_or_default()
}

impl Store {
    fn path(&self, place: &Place) -> io::Result<PathBuf> {
        let folder = self.folder.as_ref().ok_or(io::Error::other("there is no home folder"))?;
        let on = |(shelf, extension, _): Shelf, name| {
            folder.join(shelf).join(format!("{name}.{extension}"))
        };
        Ok(match place {
            Place::Settings => folder.join("settings.json"),
            Place::Progress => folder.join("progress.json"),
            Place::Game(name) => on(GAMES, name),
            Place::Draft(name) => on(DRAFTS, name),
        })
    }

    fn fault(&self, error: &io::Error) -> String {
        let folder = self.folder.iter().map(|folder| format!(", in {}", folder.display()));
        format!("{error}{}", folder.collect::<String>())
    }

    fn start(&mut self) -> Start {
        let [last_game, last_draft] = [GAMES, DRAFTS].map(|shelf| {
            let newest = self.places(shelf).into_iter().max_by_key(|&(_, changed)| changed);
            newest.map(|(place, _)| self.fetch(place))
        });
        let settings = self.read(Place::Settings).bytes.unwrap_or_default();
        Start { settings, last_game, last_draft }
    }

    fn keep(&mut self, place: &Place, text: Option<String>) -> io::Result<()> {
        let path = self.path(place)?;
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        self.hold(place)?;
        match text {
            Some(text) => ninefold::file::replace(&path, text.as_bytes()),
            None if path.exists() => fs::remove_file(path),
            None => Ok(()),
        }
    }

    /// Locks a file beside the place's own, since each save replaces that.
    fn hold(&mut self, place: &Place) -> io::Result<()> {
        if !place.is_shared() && !self.locks.contains_key(place) {
            let file = File::create(self.path(place)?.with_extension("lock"))?;
            // A file system without locks must still keep games.
            if let Err(error @ TryLockError::WouldBlock) = file.try_lock() {
                return Err(error.into());
            }
            self.locks.insert(place.clone(), file);
        }
        Ok(())
    }

    fn fetch(&mut self, place: Place) -> Stored {
        Stored { is_taken: self.hold(&place).is_err(), ..self.read(place) }
    }

    fn read(&self, place: Place) -> Stored {
        let bytes = match self.path(&place).and_then(fs::read) {
            Err(error) if place == Place::Progress && error.kind() == io::ErrorKind::NotFound => {
                Ok(Vec::new())
            }
            read => read.map_err(|error| error.to_string()),
        };
        Stored { place, bytes, is_taken: false }
    }

    fn list(&self, known: &HashMap<Place, Duration>) -> Listing {
        let mut listing = Listing { now: since_epoch(SystemTime::now()), ..Listing::default() };
        for (place, changed) in [GAMES, DRAFTS].into_iter().flat_map(|shelf| self.places(shelf)) {
            if known.get(&place) == Some(&changed) {
                listing.unchanged.push(place);
            } else {
                listing.changed.push((self.read(place), changed));
            }
        }
        listing
    }

    /// What is on a shelf, and when each was stored.
    fn places(&self, (shelf, extension, place): Shelf) -> Vec<(Place, Duration)> {
        let entries = self.folder.iter().filter_map(|folder| fs::read_dir(folder.join(shelf)).ok());
        let stored = |entry: fs::DirEntry| {
            let name =
                entry.file_name().to_str()?.strip_suffix(extension)?.strip_suffix('.')?.into();
            Some((place(name), since_epoch(entry.metadata().ok()?.modified().ok()?)))
        };
        entries.flatten().flatten().filter_map(stored).collect()
    }
}
