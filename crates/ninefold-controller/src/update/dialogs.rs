//! What the controls in a dialog do.

use ninefold::Variant;
use ninefold::logic::Level;

use super::{editing, files, helping, learning, moves, seating};
use crate::course;
use crate::daily::Daily;
use crate::grade::Grade;
use crate::input::Field;
use crate::message::Effect;
use crate::state::{Dialog, State};
use crate::work::Work;
use crate::work::export::Kind;
use crate::work::help::Ask;

pub fn choose(state: &mut State, index: usize) {
    match state.dialog.take() {
        Some(Dialog::Kinds) => {
            state.settings.kind.set_variant(Variant::ALL.get(index).copied());
            state.dialog = Some(Dialog::Grades);
        }
        Some(Dialog::Grades) if !state.settings.kind.is_classic() => {
            Level::ALL
                .get(index)
                .into_iter()
                .for_each(|&level| state.settings.kind.set_level(level));
            seating::generate(state);
        }
        Some(Dialog::Grades) if let Some(grade) = Grade::all().nth(index) => {
            state.settings.grade = Some(grade);
            seating::generate(state);
        }
        Some(Dialog::Learn) if let Some(lesson) = course::lessons().nth(index) => {
            learning::open_lesson(state, lesson)
        }
        Some(Dialog::Practise) if let Some(lesson) = course::lessons().nth(index) => {
            learning::next_drill(state, lesson)
        }
        Some(Dialog::Daily(day)) if let Some(&daily) = Daily::all_of(day).get(index) => {
            seating::deal(state, "Opening", Work::Daily(daily));
        }
        Some(Dialog::Progress(_)) => {
            state.dialog =
                Some(Dialog::Progress(state.progress.classes().get(index).copied().cloned()));
        }
        Some(Dialog::Recent(recent)) if index < recent.places.len() => {
            seating::open_kept(state, recent.places[index].clone());
        }
        Some(Dialog::Puzzles(list, _)) if index < list.puzzles.len() => {
            seating::deal(state, "Opening", Work::Pick(list.source, index));
        }
        Some(Dialog::Share(links, _)) if index < links.len() => {
            state.dialog = Some(Dialog::Share(links, index))
        }
        Some(Dialog::Resume(_, deal)) => seating::seat(state, *deal, None),
        Some(Dialog::Export(kinds, _)) if index < kinds.len() => {
            state.dialog = Some(Dialog::Export(kinds, index));
        }
        other => state.dialog = other,
    }
}

pub fn confirm(state: &mut State) {
    match state.dialog.take() {
        Some(Dialog::Resume(place, deal)) => {
            editing::retire(state, &deal.game);
            seating::open_kept(state, place);
        }
        Some(Dialog::Export(mut kinds, chosen)) => {
            let stem = match kinds[chosen] {
                Kind::Game => "game",
                Kind::Board(_) => "board",
                Kind::Puzzle(_) | Kind::Pages(_) => "puzzle",
            };
            files::export(state, kinds.swap_remove(chosen), stem);
        }
        Some(Dialog::Print)
            if let Some(options) = state.print.clone().filter(|it| it.count().is_some()) =>
        {
            files::export(state, Kind::Pages(options), "sudoku");
        }
        Some(Dialog::Share(links, chosen)) if let Some(link) = links[chosen].clone() => {
            files::share(state, link)
        }
        Some(Dialog::Paste(text)) => files::paste(state, text),
        Some(Dialog::ConfirmWalk) => helping::ask(state, Ask::Walk),
        Some(Dialog::ConfirmSolution) => moves::reveal(state),
        Some(Dialog::ConfirmDiscard) if state.editor().is_some() => editing::discard(state),
        Some(Dialog::ConfirmQuit) => state.effects.push(Effect::Quit),
        other => state.dialog = other,
    }
}

pub fn fill(state: &mut State, field: Field, text: String) {
    match (field, &mut state.dialog, &mut state.print) {
        (Field::FirstPuzzle, Some(Dialog::Puzzles(_, first)), _) => *first = text,
        (Field::FirstPuzzle, Some(Dialog::Recent(recent)), _) => recent.first = text,
        (Field::Search, Some(Dialog::Recent(recent)), _) => recent.search = text,
        (Field::Pasted, Some(Dialog::Paste(pasted)), _) => *pasted = text,
        (Field::PrintTitle, _, Some(options)) => options.title = text,
        (Field::PrintCount, _, Some(options)) => options.count = text,
        _ => {}
    }
}
