//! Sends each event to its handler, and then sees to whatever has come due.

use std::time::Duration;

use ninefold::variant::Solutions;

use super::{
    commands, deleting, dialogs, editing, files, helping, listing, seating, setting, windows,
    writing,
};
use crate::daily::FIRST_DAY;
use crate::input::{Action, Command, Gesture, Key};
use crate::message::{Effect, Event};
use crate::model::{Editor, Notice, Place, Stored};
use crate::state::{Dialog, Front, Lane, Sequel, State};
use crate::work::{Done, Outcome};

/// How often the time is kept while no move is made, in seconds.
const TIME_KEEPING_PERIOD: u64 = 10;

pub fn update(state: &mut State, event: Event) {
    match event {
        Event::Started(start) => seating::start(state, start),
        Event::Act(action) => act(state, action),
        Event::Key(press) if state.dialog.is_some() => {
            state.dialog.take_if(|_| press.key == Key::Escape);
        }
        Event::Key(press) => {
            if let Some(action) = state.keyboard().action(press) {
                act(state, action);
            }
        }
        Event::Pasted(_) | Event::PastedPicture(_) if state.dialog.is_some() => {}
        Event::Pasted(text) => files::paste(state, text),
        Event::PastedPicture(shot) => seating::deal(state, "Reading", shot),
        Event::Offered(file) => files::open(state, file),
        Event::Linked(link) => files::follow_link(state, link),
        Event::Time(now) => tick(state, now),
        Event::Today(day) => state.today = day,
        Event::Presence(is_here) => {
            // A phone may end a page that is out of sight, with no further word.
            if state.is_timing() && !is_here {
                state.keep_game();
            }
            state.clock.is_away = !is_here;
            // Another window may have changed them meanwhile.
            if is_here {
                state.effects.extend([Place::Settings, Place::Progress].map(Effect::Fetch));
            }
        }
        Event::Fetched(Stored { place: Place::Settings, bytes, .. }) => {
            windows::adopt_settings(state, bytes)
        }
        Event::Fetched(Stored { place: Place::Progress, bytes, .. }) => {
            windows::merge_progress(state, bytes)
        }
        Event::Fetched(stored) if state.deleting.contains(&stored.place) => {
            deleting::take_fetched(state, stored)
        }
        Event::Finished(id, outcome) => {
            if let Some(lane) = state.jobs.finish(id) {
                finish(state, lane, outcome);
            }
        }
        Event::Kept(place, result) => state.keeper.confirm(&place, result),
        Event::Fetched(stored) => seating::take_fetched(state, stored),
        Event::Overtaken(stored) => windows::take_overtaken(state, stored),
        Event::Listed(listing) => listing::take_listing(state, listing),
        Event::Chosen(file) => files::take_choice(state, file),
        Event::Read(file, bytes) => files::take_read(state, &file, bytes),
        Event::Written(file, result) => files::take_written(state, &file, result),
        Event::NotCopied => state.notice = Some(Notice::bad("The clipboard could not be used.")),
    }
    seating::ensure_game(state);
    editing::remove_played(state);
    helping::watch(state);
    let is_waiting = state.jobs.wait().is_some() || state.sequel.is_some();
    state.waiting_since = is_waiting.then(|| state.waiting_since.unwrap_or(state.clock.now));
    keep_settings(state);
    quit_when_ready(state);
}

fn act(state: &mut State, action: Action) {
    if let Action::Light(cells) = action {
        state.hand.lit = cells;
        return;
    }
    // Not every desktop tells a window that it has the keyboard again.
    state.clock.is_away = false;
    state.hand.lit.clear();
    state.hand.changed.clear();
    let (earlier_key, size) = (state.hand.typed.take(), state.surface().board.size());
    let can_write = state.dialog.is_none() && (state.is_playing() || state.editor().is_some());
    let is_drawing = state.tool().is_some();
    match action {
        Action::Command(command) => commands::run(state, command),
        Action::GoToStep(index) => helping::go_to_step(state, index),
        Action::Delete(index) => deleting::delete(state, index),
        Action::SetFilter(filter) => {
            if let Some(Dialog::Recent(recent)) = &mut state.dialog {
                recent.filter = filter;
            }
        }
        Action::SetDay(day) => {
            if let Some(Dialog::Daily(chosen)) = &mut state.dialog {
                *chosen = day.max(FIRST_DAY).min(state.today);
            }
        }
        Action::Choose(index) => dialogs::choose(state, index),
        Action::Confirm => dialogs::confirm(state),
        Action::CloseDialog => state.dialog = None,
        Action::Fill(field, text) => dialogs::fill(state, field, text),
        Action::Toggle(switch) => *state.settings.switch(switch) ^= true,
        Action::SetSize(size) => state.settings.kind.set_size(size),
        Action::SetTheme(theme) => state.settings.theme = theme,
        Action::SetNaming(naming) => {
            state.settings.set_naming(naming);
            // What is on show was worded with the old names.
            if state.table.drill.is_none() {
                commands::run(state, Command::CloseLesson);
            }
            editing::advise(state);
        }
        Action::SetPrint(choice) => {
            state.print.iter_mut().for_each(|options| options.choose(choice))
        }
        Action::SetTool(tool) => setting::take_up(state, tool),
        Action::SetGrid(choice) => setting::set_grid(state, choice),

        Action::Point(_, Gesture::Press) if matches!(state.front, Front::Paused) => {
            commands::run(state, Command::Pause);
        }
        Action::Step { by: (down, right), .. }
            if state.allows(Command::Back) || state.allows(Command::Forward) =>
        {
            helping::turn(state, isize::from(down) + isize::from(right));
        }
        Action::Enter if matches!(state.front, Front::Praise(_) | Front::Example(_)) => {
            commands::run(state, Command::NextDrill)
        }
        _ if !can_write => {}
        Action::Point(cell, _) if !cell.is_within(size) => {}
        Action::Tap => act(state, Action::Point(state.hand.selection.cursor, Gesture::Press)),
        Action::Point(cell, gesture) if is_drawing => setting::point(state, cell, gesture),
        Action::Step { by, extend } if is_drawing => {
            setting::draw(state, |editor, selection| editor.step(by, extend, selection))
        }
        Action::Backspace if is_drawing => setting::draw(state, Editor::shorten),
        Action::Enter if is_drawing => commands::run(state, Command::FinishClue),
        Action::Step { by, extend } => state.hand.selection.step(by, extend, size),
        Action::Point(cell, gesture) => writing::point(state, cell, gesture),
        Action::Typed(digit, mode) => writing::type_key(state, digit, mode, earlier_key),
        Action::Keypad(digit, mode) => _ = writing::write_or_pick(state, digit, mode),
        Action::Backspace if state.editor().is_some() => editing::change(state, Editor::backspace),
        Action::Backspace => writing::erase(state),
        Action::Enter if state.editor().is_some() => end_row(state),
        Action::Enter => writing::write_digit_in_hand(state),
        Action::Light(_) => {}
    }
}

fn end_row(state: &mut State) {
    let Front::Edit(_, advice) = &state.front else { return };
    let solutions = advice.as_ref().and_then(|advice| advice.solutions.as_ref());
    let is_complete = matches!(solutions, Some(Solutions::Unique(_)));
    if !editing::change(state, |editor, selection| editor.end_row(is_complete, selection)) {
        commands::run(state, Command::PlayEntered);
    }
}

fn tick(state: &mut State, now: Duration) {
    let since = state.clock.tick(now);
    if state.is_timing() {
        let period = |state: &State| state.table.game.elapsed().as_secs() / TIME_KEEPING_PERIOD;
        let before = period(state);
        state.table.game.add_time(since);
        if period(state) != before {
            state.keep_game();
        }
    }
}

fn finish(state: &mut State, lane: Lane, Outcome(done): Outcome) {
    match done.map(|done| *done) {
        Ok(Done::Dealt(deal)) => seating::take_deal(state, deal),
        Ok(Done::Puzzles(list)) => state.dialog = Some(Dialog::Puzzles(list, "1".into())),
        Ok(Done::Backup(contents)) => seating::wait_for(state, Sequel::Restore(contents)),
        Ok(Done::Seen(seen)) => editing::review(state, seen),
        Ok(Done::Assessed(assessment)) => state.table.assessment = assessment,
        Ok(Done::Advised(advice)) => editing::take_advice(state, advice),
        Ok(Done::Helped(help)) => helping::take_help(state, help),
        Ok(Done::Summarised(summaries)) => state.catalogue.summaries.extend(summaries),
        Ok(Done::Classified(classes)) => {
            state.catalogue.classes.extend(classes);
            listing::take_stock(state);
        }
        Ok(Done::Copied(text)) => files::copy(state, text),
        Ok(Done::Kinds(kinds)) => state.dialog = Some(Dialog::Export(kinds, 0)),
        Ok(Done::Links(links)) => state.dialog = Some(Dialog::Share(links, 0)),
        Ok(Done::Made(product, file)) => files::write(state, product, file),
        // Nobody asked for it, and the game goes on without.
        Err(_) if matches!(lane, Lane::Assess | Lane::Classify) => {}
        Err(why) => {
            if lane == Lane::Export {
                state.is_quitting = false;
            }
            state.notice = Some(Notice::bad(why));
        }
    }
    if lane == Lane::Catalogue {
        listing::take_stock(state);
        seating::after_listing(state);
    }
}

fn keep_settings(state: &mut State) {
    if let Some(kept) = &mut state.kept_settings {
        state.settings.is_entering = matches!(state.front, Front::Edit(..));
        if *kept != state.settings {
            kept.clone_from(&state.settings);
            state.keep(Place::Settings, Some(state.settings.text()));
        }
    }
}

fn quit_when_ready(state: &mut State) {
    if state.is_quitting && !state.keeper.is_writing() && !state.is_exporting() {
        state.is_quitting = false;
        match state.keeper.fault() {
            Some(_) => state.dialog = Some(Dialog::ConfirmQuit),
            None => state.effects.push(Effect::Quit),
        }
    }
}
