//! Going to a lesson or a drill, and back to the game.

use ninefold::logic::Technique;

use super::seating;
use crate::course;
use crate::state::{Dialog, Sequel, State};
use crate::work::Work;

pub fn open_lesson(state: &mut State, technique: Technique) {
    seating::deal(state, "Opening", Work::Drill(technique, 0, state.settings.notation(true)));
}

pub fn next_drill(state: &mut State, technique: Technique) {
    let number = state.progress.skill(technique).drills.saturating_add(1);
    seating::deal(state, "Opening", Work::Drill(technique, number, state.settings.notation(true)));
}

pub fn next_lesson(state: &mut State, after: Technique) {
    let mut later = course::lessons().skip_while(|&lesson| lesson != after).skip(1);
    match later.find(|&lesson| !state.progress.skill(lesson).is_mastered()) {
        Some(lesson) => open_lesson(state, lesson),
        None => state.dialog = Some(Dialog::Learn),
    }
}

pub fn leave(state: &mut State) {
    match state.shelved.clone() {
        Some(place) => seating::wait_for(state, Sequel::Open(place)),
        None => seating::generate(state),
    }
}
