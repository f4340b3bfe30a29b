//! Every game, draft and setting, and the progress, in one file. `docs/save-format.md` is its specification.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::catalogue::Summary;
use super::export::Product;
use crate::model::{Place, Stored};
use crate::words::counted;

const FORMAT: &str = "ninefold-backup";
const VERSION: u64 = 1;
const MAX_BYTES: usize = 64 << 20;
const MAX_ENTRIES: usize = 20_000;
const LIMITS: &str = "a backup holds at most 20,000 games and 64 MiB";

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Backup {
    #[serde(flatten)]
    header: Header,
    settings: Value,
    #[serde(default)]
    progress: Value,
    games: Vec<Value>,
    drafts: Vec<Value>,
}

/// What goes into a backup.
#[derive(Debug, Serialize, Deserialize)]
pub struct Kept {
    pub settings: String,
    pub progress: String,
    /// The oldest first.
    pub all: Vec<Stored>,
    /// Why some may be missing.
    pub fault: Option<String>,
}

/// What a backup holds, the oldest first.
#[derive(Debug, Serialize, Deserialize)]
pub struct Restored {
    pub settings: String,
    pub progress: Option<String>,
    pub entries: Vec<Entry>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Entry {
    /// It has no name yet.
    pub place: Place,
    pub text: String,
    pub identity: u64,
}

pub fn write(Kept { settings, progress, all, fault }: Kept) -> Result<Product, String> {
    // What is damaged goes in as a string, since someone may yet mend it.
    let value = |text: &str| match serde_json::from_str(text) {
        Ok(object @ Value::Object(_)) => object,
        _ => text.into(),
    };
    let (mut games, mut drafts, mut unread) = (Vec::new(), Vec::new(), 0);
    for Stored { place, bytes, .. } in all {
        let shelf = if matches!(place, Place::Draft(_)) { &mut drafts } else { &mut games };
        match bytes {
            Ok(bytes) => shelf.push(value(&String::from_utf8_lossy(&bytes))),
            Err(_) => unread += 1,
        }
    }
    let header = Header { format: FORMAT.into(), version: VERSION };
    let backup =
        Backup { header, settings: value(&settings), progress: value(&progress), games, drafts };
    let bytes = serde_json::to_vec(&backup).expect("plain data serialises");
    if bytes.len() > MAX_BYTES || backup.games.len() + backup.drafts.len() > MAX_ENTRIES {
        return Err(format!("Nothing was written: {LIMITS}."));
    }
    let warnings = [
        (unread > 0)
            .then(|| format!("it lacks {} that could not be read", counted(unread, "game"))),
        fault.map(|why| format!("it lacks any games from before, since {why}")),
    ];
    Ok(Product { bytes, warnings: warnings.into_iter().flatten().collect() })
}

/// The contents or the fault, if the file says that it is a backup.
pub fn read(bytes: &[u8]) -> Option<Result<Restored, String>> {
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    // One that is cut short is known by its start.
    let is_backup = bytes.starts_with(format!(r#"{{"format":"{FORMAT}""#).as_bytes())
        || serde_json::from_slice::<Header>(bytes).is_ok_and(|header| header.format == FORMAT);
    is_backup.then(|| contents(bytes))
}

fn contents(bytes: &[u8]) -> Result<Restored, String> {
    let damaged = |error| format!("the backup is damaged ({error})");
    if serde_json::from_slice::<Header>(bytes).map_err(damaged)?.version > VERSION {
        return Err("this backup is from a newer Ninefold; upgrade to restore it".into());
    }
    let Backup { settings, progress, games, drafts, .. } =
        serde_json::from_slice(bytes).map_err(damaged)?;
    if bytes.len() > MAX_BYTES || games.len() + drafts.len() > MAX_ENTRIES {
        return Err(LIMITS.into());
    }
    let entry = |kind: fn(String) -> Place, value| {
        let text = if let Value::String(text) = value { text } else { value.to_string() };
        let place = kind(String::new());
        let stored =
            Stored { place: place.clone(), bytes: Ok(text.clone().into()), is_taken: false };
        Entry { place, text, identity: Summary::of(stored).identity }
    };
    let drafts = drafts.into_iter().map(|draft| entry(Place::Draft, draft));
    let entries = drafts.chain(games.into_iter().map(|game| entry(Place::Game, game))).collect();
    let progress = (!progress.is_null()).then(|| progress.to_string());
    Ok(Restored { settings: settings.to_string(), progress, entries })
}
