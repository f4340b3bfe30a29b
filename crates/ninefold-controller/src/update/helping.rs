//! Checks, hints and the walk through.

use ninefold::game::{AnyMove, Marks, Status};
use ninefold::variant::{Cell, Solutions};

use super::{judging, moves, seating};
use crate::input::Command;
use crate::model::{Notice, Selection};
use crate::state::{Front, Lane, Stage, State, Walk};
use crate::words::counted;
use crate::work::Work;
use crate::work::help::{Answer, Ask, Help, Question, dead_end};

pub fn ask(state: &mut State, ask: Ask) {
    let game = &state.table.game;
    if *game.solutions() == Solutions::None {
        state.notice = Some(seating::verdict(game));
        return;
    }
    let wait = match ask {
        Ask::Watch => None,
        Ask::Hint => Some("Looking for a hint"),
        Ask::Walk => Some("Working out the steps"),
        _ => Some("Checking"),
    };
    let (reads_marks, notation) = (state.settings.read_marks, state.settings.notation(true));
    let question = Question { ask, game: game.clone(), reads_marks, notation };
    state.run(Lane::Help, wait, Work::Help(question));
}

/// Checks the last move, for a player who wants that, once it cannot be half of a number.
pub fn watch(state: &mut State) {
    let is_typing = state.hand.typed.as_ref().is_some_and(|it| it.may_grow(state.clock.now));
    if state.table.is_unwatched && !is_typing && !state.jobs.is_running(Lane::Help) {
        state.table.is_unwatched = false;
        if state.settings.check_as_you_type && state.table.game.solutions().any().is_some() {
            ask(state, Ask::Watch);
        }
    }
}

/// The next press of Hint: find one, say more of it, or apply it.
pub fn hint(state: &mut State) {
    match &mut state.front {
        Front::Hint(_, stage @ Stage::What) => *stage = Stage::Where,
        Front::Hint(_, Stage::Part(_)) => turn(state, 1),
        Front::Hint(step, stage @ Stage::Where) => {
            *stage = Stage::Why;
            // The player may prefer to write it in themselves.
            if let Some(&(cell, _)) = step.proof.placed.as_ref().or(step.proof.removed.first()) {
                state.hand.selection = Selection::only(cell);
            }
        }
        Front::Hint(step, Stage::Why) => {
            let game = &state.table.game;
            let is_marked = |&(cell, digit): &(Cell, u8)| {
                (game.marks(Marks::Pencil, cell) | game.marks(Marks::Centre, cell)).contains(digit)
            };
            let shows = step.proof.placed.is_some()
                || game.shows_candidates()
                || step.proof.removed.iter().any(is_marked);
            let size = game.sudoku().size();
            let has_notes =
                Cell::all(size).any(|cell| (1..=size).any(|digit| is_marked(&(cell, digit))));
            let action = step.action();
            // With no notes of the player's to hide, the candidates may as well show the result.
            if !shows && !has_notes {
                state.table.game.set_shows_candidates(true);
            }
            moves::play(state, action);
            if !shows && has_notes {
                let text = "That is ruled out, and later hints build on it. Candidates shows what is left.";
                state.notice = Some(Notice::plain(text).offering([Command::Candidates]));
            }
        }
        _ if let Some(drill) = &state.table.drill => {
            let step = drill.steps[judging::nearest(state, drill).0].clone();
            (state.front, state.notice) = (Front::Hint(step.into(), Stage::What), None);
            judging::spoil(state);
        }
        _ => ask(state, Ask::Hint),
    }
}

pub fn go_to_step(state: &mut State, index: usize) {
    if let Front::Walk(walk) = &mut state.front {
        (walk.index, walk.part) = (index.min(walk.steps.len()), None);
    }
}

/// Shows one part of the proof, or else the whole again.
pub fn go_to_part(state: &mut State, part: Option<usize>) {
    let part = part.filter(|&index| state.shown().is_some_and(|it| index < it.step.parts.len()));
    match (&mut state.front, part) {
        (Front::Hint(_, stage), _) => *stage = part.map_or(Stage::Why, Stage::Part),
        (Front::Walk(walk), _) => walk.part = part,
        (Front::Example(page), Some(part)) => *page = part,
        _ => {}
    }
}

/// Goes forward or back: through the parts of a proof if one is shown, and else through the steps.
pub fn turn(state: &mut State, by: isize) {
    match (state.shown().and_then(|shown| shown.part), &state.front) {
        (Some(part), _) => go_to_part(state, part.checked_add_signed(by)),
        (None, Front::Walk(walk)) => go_to_step(state, walk.index.saturating_add_signed(by)),
        (None, _) => {}
    }
}

pub fn take_help(state: &mut State, help: Help) {
    let (digits, marks) = (&help.mistakes.digits, &help.mistakes.marks);
    let notice = match help.ask {
        Ask::Watch => return flag_digits(state, &help),
        Ask::Show if !digits.is_empty() || !marks.is_empty() => {
            flag_digits(state, &help);
            if !marks.is_subset(&state.table.wrong_marks) {
                state.table.wrong_marks = marks.clone();
                count_hint(state);
            }
            let mut notice = report(&help);
            notice.offers.retain(|&offer| offer != Command::ShowMistakes);
            Some(notice)
        }
        Ask::RemoveDigits if !digits.is_empty() => {
            flag_digits(state, &help);
            moves::play(state, AnyMove::Erase(digits.clone()));
            let removed = counted(digits.len(), "wrong digit");
            Some(Notice::good(format!("Removed {removed}. Every digit is right again.")))
        }
        Ask::ClearMarks if !marks.is_empty() => {
            count_hint(state);
            moves::play(state, AnyMove::Erase(marks.clone()));
            Some(Notice::good(format!("Cleared the notes in {}.", counted(marks.len(), "cell"))))
        }
        Ask::Rewind if help.moves_back > 0 => {
            moves::change(state, |game| (0..help.moves_back).all(|_| game.undo()));
            let moves = counted(help.moves_back, "move");
            Some(Notice::good(format!("Went back {moves}. Every digit is right again.")))
        }
        Ask::Reveal(cell) if let Answer::Digit(digit) = help.answer => {
            if state.table.surface.grid().get(cell) != Some(digit) {
                count_hint(state);
                moves::play(state, AnyMove::Place { cell, digit });
                return;
            }
            Some(Notice::plain("That cell is already right. Select an empty one."))
        }
        Ask::Hint | Ask::Walk if digits.is_empty() => teach(state, help),
        _ => Some(report(&help)),
    };
    state.notice = notice;
}

fn count_hint(state: &mut State) {
    state.table.game.count_hint();
    state.keep_game();
}

/// Learning where a mistake is counts as a hint, once.
fn flag_digits(state: &mut State, help: &Help) {
    let digits = state.table.surface.grid().digits();
    let wrong: Vec<_> = digits.filter(|(cell, _)| help.mistakes.digits.contains(cell)).collect();
    if wrong.iter().any(|it| !state.table.wrong_digits.contains(it)) {
        count_hint(state);
    }
    // Of several solutions, the player may have turned to another.
    let grid = state.table.surface.grid();
    state.table.wrong_digits.retain(|&(cell, digit)| grid.get(cell) != Some(digit));
    state.table.wrong_digits.extend(wrong);
}

fn report(Help { mistakes, moves_back, .. }: &Help) -> Notice {
    let offers = [Command::ShowMistakes, Command::RemoveWrongDigits, Command::Rewind];
    match (mistakes.digits.len(), mistakes.marks.len()) {
        (0, 0) => Notice::good("Everything so far is right."),
        (0, cells) => Notice::bad(format!(
            "Your digits are right, but the notes in {} leave out the digit that belongs there. If they are not meant as full lists, say so in Settings.",
            counted(cells, "cell")
        ))
        .offering([Command::ShowMistakes, Command::ClearWrongMarks]),
        (digits, _) => Notice::bad(format!(
            "The board has {}. Rewind would take back {}.",
            counted(digits, "wrong digit"),
            counted(*moves_back, "move")
        ))
        .offering(offers),
    }
}

fn teach(state: &mut State, help: Help) -> Option<Notice> {
    let warning = (!help.mistakes.marks.is_empty()).then(|| {
        let text = "Some of your notes leave out the right digit. Hints put it back. If your notes are not meant as full lists, say so in Settings.";
        Notice::bad(text).offering([Command::ShowMistakes, Command::Settings])
    });
    match help.answer {
        Answer::Hint(step) => {
            state.note_progress(|progress| progress.count_hint(step.technique));
            state.front = Front::Hint(step, Stage::What);
            count_hint(state);
        }
        Answer::Walk { steps, end } => {
            state.front = Front::Walk(Walk { steps, end, index: 0, part: None });
            state.table.game.note_solution_seen();
            state.keep_game();
        }
        Answer::Digit(_) | Answer::None => {
            let text = match state.table.game.status() {
                Status::Playing => dead_end(&state.table.game),
                _ => "There is no step to take.",
            };
            return Some(Notice::plain(text).offering([Command::RevealCell]));
        }
    }
    warning
}
