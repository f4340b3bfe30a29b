//! Import and Export: choosing a file, and what follows.

use ninefold_photo::Photo;

use super::seating;
use crate::message::Effect;
use crate::model::{File, Notice};
use crate::state::{Lane, Purpose, Sequel, State};
use crate::words;
use crate::work::deal;
use crate::work::export::{Kind, Order, Product};
use crate::work::import::Source;
use crate::work::{Shot, Work};

pub fn import(state: &mut State) {
    choose(state, Purpose::Import, None);
}

pub fn back_up(state: &mut State) {
    choose(state, Purpose::BackUp, Some("ninefold-backup.json".into()));
}

/// What is written is the board as it stands now, whatever happens while the chooser is open.
pub fn export(state: &mut State, kind: Kind, stem: &str) {
    let game = state.editor().is_none().then(|| state.table.game.clone());
    let puzzle = state.puzzle().clone();
    let name = format!("{stem}.{}", kind.extension());
    let order = Order { kind, puzzle, game, seed: state.seed() };
    choose(state, Purpose::Export(Box::new(order)), Some(name));
}

fn choose(state: &mut State, purpose: Purpose, save_as: Option<String>) {
    state.choosing = Some(purpose);
    state.effects.push(Effect::Choose { save_as, folder: state.settings.folder.clone() });
}

pub fn take_choice(state: &mut State, file: Option<File>) {
    let (Some(purpose), Some(file)) = (state.choosing.take(), file) else { return };
    state.settings.folder = file.folder.clone();
    match purpose {
        Purpose::Import => open(state, file),
        Purpose::Export(order) => {
            state.run(Lane::Export, Some("Writing"), Work::Export(order, file))
        }
        Purpose::BackUp => seating::wait_for(state, Sequel::BackUp(file)),
    }
}

pub fn open(state: &mut State, file: File) {
    (state.dialog, state.notice) = (None, None);
    seating::wait_for(state, Sequel::Import(file));
}

pub fn take_read(state: &mut State, file: &File, bytes: Result<Vec<u8>, String>) {
    if state.sequel.take_if(|it| matches!(it, Sequel::Import(wanted) if wanted == file)).is_some() {
        let name = words::name(&file.name);
        match bytes {
            Ok(bytes) if Photo::is_picture(&bytes) => {
                seating::deal(state, "Reading", Shot::File(bytes))
            }
            Ok(bytes) => seating::deal(state, "Reading", Work::Import(Source { name, bytes })),
            Err(why) => state.notice = Some(Notice::bad(format!("{name}: {why}."))),
        }
    }
}

pub fn paste(state: &mut State, text: String) {
    let source = Source { name: "Pasted text".into(), bytes: text.into() };
    seating::deal(state, "Reading", Work::Import(source));
}

/// Ninefold's own links need none of the readers' code, which a page may not have fetched yet.
pub fn follow_link(state: &mut State, link: String) {
    state.dialog = None;
    match deal::linked(&link) {
        Some(deal) => seating::take_deal(state, deal),
        None => {
            let source = Source { name: deal::SHARED.into(), bytes: link.into() };
            seating::deal(state, "Reading", Work::Import(source));
        }
    }
}

pub fn copy(state: &mut State, text: String) {
    state.effects.push(Effect::Copy(text));
    state.notice = Some(Notice::plain("The board is on the clipboard."));
}

pub fn make_links(state: &mut State) {
    let work = match state.host.page.clone() {
        Some(page) if state.editor().is_none() => Work::Share(state.table.game.clone(), page),
        page => Work::SharePuzzle(state.puzzle().clone(), page),
    };
    state.run(Lane::Describe, Some("Opening"), work);
}

pub fn share(state: &mut State, link: String) {
    state.effects.extend([Effect::Copy(link.clone()), Effect::Share(link)]);
    state.notice = Some(Notice::good("The link is on the clipboard."));
}

pub fn write(state: &mut State, Product { bytes, warnings }: Product, file: File) {
    state.writing = Some(warnings);
    state.effects.push(Effect::Write(file, bytes));
}

pub fn take_written(state: &mut State, file: &File, result: Result<(), String>) {
    let (name, warnings) = (words::name(&file.name), state.writing.take().unwrap_or_default());
    if result.is_err() {
        state.is_quitting = false;
    }
    state.notice = Some(match result {
        Ok(()) => {
            let warnings = warnings.iter().map(|it| format!("\n{}", words::sentence(it)));
            Notice::good(format!("Exported to {name}.{}", warnings.collect::<String>()))
        }
        Err(why) => Notice::bad(format!("Could not write {name}: {why}.")),
    });
}
