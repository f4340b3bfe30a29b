//! Going from one game to another.

use ninefold::game::{AnyGame, Status};
use ninefold::variant::{Cell, Solutions};

use super::{backups, editing, listing};
use crate::grade::Grade;
use crate::input::{Command, Host, Mode};
use crate::message::{Effect, Start};
use crate::model::{Hand, Notice, Place, Selection, Stored};
use crate::settings::Settings;
use crate::state::{Dialog, Front, Lane, Sequel, State, Table};
use crate::work::catalogue::key_of;
use crate::work::deal::{Deal, Origin};
use crate::work::drill::Drill;
use crate::work::{FirstWork, Job, Work};

pub fn start(state: &mut State, Start { settings, last_game, last_draft }: Start) {
    state.settings = Settings::read(&settings, state.host.is_browser());
    state.kept_settings = Some(state.settings.clone());
    state.effects.push(Effect::Fetch(Place::Progress));
    state.last_game = last_game;
    state.draft = last_draft.and_then(|stored| editing::read_draft(state, stored));
    let first_release_draft = state.settings.take_draft();
    if let Some(givens) = first_release_draft.filter(|&it| it != ninefold::Grid::EMPTY) {
        let editor = editing::new_draft(state, givens.into());
        state.keep(editor.place.clone(), Some(editor.text()));
        state.draft = Some(editor);
    }
    // A file or a link to open comes before the draft.
    if state.settings.is_entering && state.sequel.is_none() && !state.jobs.is_running(Lane::Deal) {
        editing::enter(state);
    }
}

/// Starts on the way to another game, in place of any that was on its way.
pub fn deal(state: &mut State, wait: &'static str, work: impl Into<Job>) {
    (state.sequel, state.loading) = (None, None);
    state.run(Lane::Deal, Some(wait), work);
}

pub fn load(state: &mut State, stored: Stored) {
    let place = stored.place.clone();
    deal(state, "Opening", FirstWork::Load(stored));
    state.loading = Some(place);
}

pub fn wait_for(state: &mut State, sequel: Sequel) {
    state.cancel(Lane::Deal);
    match &sequel {
        Sequel::Import(file) => state.effects.push(Effect::Read(file.clone())),
        Sequel::Open(place) => state.effects.push(Effect::Fetch(place.clone())),
        Sequel::Show(_) | Sequel::Seat(_) | Sequel::Restore(_) => {
            state.keep_game();
            listing::refresh(state);
        }
        Sequel::BackUp(_) => {
            state.keep_game();
            // A listing leaves out the text of what is known.
            state.catalogue.summaries.clear();
            listing::refresh(state);
        }
    }
    state.sequel = Some(sequel);
}

pub fn generate(state: &mut State) {
    let work: Job = match state.settings.grade() {
        _ if !state.settings.kind.is_classic() => {
            Work::GenerateKind(state.settings.kind.clone(), state.seed()).into()
        }
        Grade::Beginner => FirstWork::DealBeginner(state.seed()).into(),
        grade => Work::Generate(grade, state.seed()).into(),
    };
    deal(state, "Making a puzzle", work);
}

/// The board is never left empty: if nothing is on its way, the last game comes back or a new one.
pub fn ensure_game(state: &mut State) {
    let is_idle =
        state.sequel.is_none() && state.dialog.is_none() && !state.jobs.is_running(Lane::Deal);
    let is_running = state.kept_settings.is_some() && !state.is_quitting;
    if matches!(state.front, Front::Waiting) && is_running && is_idle {
        match state.last_game.take() {
            Some(stored) => load(state, stored),
            None => generate(state),
        }
    }
}

pub fn open_kept(state: &mut State, place: Place) {
    let is_draft_in_hand = state.draft.as_ref().is_some_and(|draft| draft.place == place);
    if state.table.place.as_ref() == Some(&place) {
        editing::set_aside(state);
    } else if is_draft_in_hand {
        editing::enter(state);
    } else if state.editor().is_none_or(|editor| editor.place != place) {
        wait_for(state, Sequel::Open(place));
    }
}

pub fn take_fetched(state: &mut State, stored: Stored) {
    let stored = state.keeper.unstored(&stored.place).unwrap_or(stored);
    let is_wanted = |it: &mut Sequel| matches!(it, Sequel::Open(place) if *place == stored.place);
    match (state.sequel.take_if(is_wanted), &stored.place) {
        (None, _) => {}
        (Some(_), Place::Draft(_)) => {
            if let Some(editor) = editing::read_draft(state, stored) {
                editing::open(state, editor);
            }
        }
        (Some(_), _) => load(state, stored),
    }
}

pub fn take_deal(state: &mut State, deal: Deal) {
    match deal.origin.is_from_outside() {
        true => wait_for(state, Sequel::Seat(Box::new(deal))),
        false => seat(state, deal, None),
    }
}

/// Does what was waiting for the catalogue.
pub fn after_listing(state: &mut State) {
    let is_due =
        |it: &mut Sequel| matches!(it, Sequel::Show(_) | Sequel::Seat(_) | Sequel::Restore(_));
    match state.sequel.take_if(is_due) {
        Some(Sequel::Restore(contents)) => backups::restore(state, contents),
        Some(Sequel::Seat(deal)) => seat_or_offer(state, deal),
        Some(Sequel::Show(mut dialog)) => {
            if let Dialog::Recent(recent) = &mut *dialog {
                recent.places =
                    state.catalogue.newest_first().into_iter().map(|it| it.0.clone()).collect();
            }
            state.dialog = Some(*dialog);
        }
        _ => {}
    }
}

fn seat_or_offer(state: &mut State, mut deal: Box<Deal>) {
    let (key, today) = (key_of(&deal.game), state.today);
    if state.catalogue.knows_solution(deal.game.sudoku()) || state.progress.wins.contains_key(&key)
    {
        deal.game.note_solution_seen();
    }
    if let Origin::Daily(daily) = deal.origin {
        let own = state.catalogue.game_of(&key).map(|(place, _)| place.clone());
        state.note_progress(|progress| progress.open_daily(daily, key, today));
        return match own {
            Some(place) => open_kept(state, place),
            None => seat(state, *deal, None),
        };
    }
    match state.catalogue.unfinished(deal.game.sudoku()) {
        Some((place, summary)) if summary.is_begun => {
            state.dialog = Some(Dialog::Resume(place.clone(), deal))
        }
        // A puzzle that is opened again and again is not kept again and again.
        Some((place, _)) if is_held(state, place) => seat(state, *deal, Some(place.clone())),
        _ => seat(state, *deal, None),
    }
}

fn is_held(state: &State, place: &Place) -> bool {
    let last = state.last_game.iter().filter(|last| !last.is_taken).map(|last| &last.place);
    last.chain(&state.table.place).any(|held| held == place)
}

/// Keeps the game in hand, and ends all that was about it.
fn clear_table(state: &mut State) {
    editing::set_aside(state);
    [Lane::Help, Lane::Describe, Lane::Assess].into_iter().for_each(|lane| state.cancel(lane));
    state.keep_game();
    state.dialog.take_if(|it| {
        matches!(
            it,
            Dialog::ConfirmWalk | Dialog::ConfirmSolution | Dialog::Export(..) | Dialog::Share(..)
        )
    });
}

fn fresh_hand(game: &AnyGame) -> Hand {
    let grid = game.grid();
    let first_empty = Cell::all(grid.size()).find(|&cell| grid.get(cell).is_none());
    Hand { selection: first_empty.map(Selection::only).unwrap_or_default(), ..Hand::default() }
}

/// The game in hand waits, and the drill is never kept.
fn seat_drill(state: &mut State, game: AnyGame, drill: Drill) {
    clear_table(state);
    state.shelved = state.table.place.take().or(state.shelved.take());
    let mode = if drill.steps[0].proof.placed.is_some() { Mode::Digit } else { Mode::Note };
    (state.hand, state.notice) = (Hand { mode, ..fresh_hand(&game) }, None);
    state.table = Table { drill: Some(drill), ..Table::new(game, None) };
    state.front = state.table.front();
}

/// Keeps the game in hand, and puts another in its place.
pub fn seat(state: &mut State, Deal { mut game, origin }: Deal, place: Option<Place>) {
    if let Origin::Drill(drill) = origin {
        return seat_drill(state, game, drill);
    }
    // A complaint about the last game must outlast the start of the one that replaces it.
    let complaint = state.notice.take().filter(|_| matches!(state.front, Front::Waiting));
    // Whoever has checked a picture has seen the verdict, and wants the Hint that a notice may cover.
    let is_checked = editing::draft_of(state, &game).is_some_and(|it| it.review().is_some());
    editing::retire(state, &game);
    clear_table(state);

    if matches!(origin, Origin::Generated | Origin::Puzzle | Origin::Shared | Origin::Daily(_))
        && state.settings.candidates
    {
        game.set_shows_candidates(true);
    }
    let place = match &origin {
        Origin::Kept(Some(own)) => own.clone(),
        _ => place.unwrap_or_else(|| Place::Game(state.new_name())),
    };
    let left = [
        state.table.place.take(),
        state.shelved.take(),
        state.last_game.take().map(|last| last.place),
    ];
    let is_begun =
        |it| state.catalogue.summaries.get(it).is_some_and(|it| it.is_begun && !it.is_finished);
    let is_unasked = origin.is_from_outside() && !matches!(origin, Origin::Daily(_));
    let interrupts = is_unasked && left.iter().flatten().any(is_begun);
    state.effects.extend(left.into_iter().flatten().filter(|it| *it != place).map(Effect::Release));

    state.hand = fresh_hand(&game);
    state.notice =
        complaint.or_else(|| greeting(&game, &origin, &state.host).filter(|_| !is_checked));
    if interrupts && !is_checked {
        let notice = state.notice.get_or_insert(Notice::plain(""));
        notice.text = format!("{} Your earlier game is kept.", notice.text).trim().into();
        notice.offers.push(Command::Recent);
    }
    state.run(Lane::Assess, None, Work::Assess(game.sudoku().clone()));
    (state.table, state.front) = (Table::new(game, Some(place)), Front::Play);
    state.keep_game();
    if state.table.game.status() == Status::Won {
        listing::refresh(state);
    }
}

fn greeting(game: &AnyGame, origin: &Origin, host: &Host) -> Option<Notice> {
    match (origin, game.solutions()) {
        (Origin::Puzzle, solutions) => {
            let mut notice = verdict(game);
            if host.offers_solver() && solutions.any().is_some() && game.status() == Status::Playing
            {
                notice.offers.insert(0, Command::StartSolver);
            }
            Some(notice)
        }
        (Origin::Kept(None), _) => {
            Some(Notice::plain("Another window has that game, so this is a copy."))
        }
        (_, Solutions::Unique(_)) => None,
        _ => Some(verdict(game)),
    }
}

/// Says how many solutions the game's puzzle has.
pub fn verdict(game: &AnyGame) -> Notice {
    let (notes, is_unique) =
        (&game.sudoku().notes, matches!(game.solutions(), Solutions::Unique(_)));
    let mut notice = match game.solutions() {
        Solutions::Unique(_) => Notice::good("This puzzle has one solution."),
        Solutions::Several(_) => {
            Notice::plain("This puzzle has several solutions. Any of them wins.")
        }
        Solutions::None => Notice::bad("This puzzle has no solution."),
    };
    if !is_unique && notes.may_hide_rules() {
        notice.text += " Its file probably has rules that Ninefold cannot see.";
    }
    if notes.has_fog {
        notice.text += " It was set in fog, and Ninefold shows every clue.";
    }
    notice.offering((!is_unique).then_some(Command::EditPuzzle))
}
