//! The answer to each move in a drill.

use ninefold::game::{AnyMove, Marks};
use ninefold::variant::Cell;

use crate::course::MOST_REMOVALS;
use crate::model::Notice;
use crate::state::{Front, State};
use crate::words::counted;
use crate::work::drill::Drill;
use crate::work::step::Step;

type Candidate = (Cell, u8);

/// Whether a move may be played. If not, the player is told why.
pub fn admits(state: &mut State, action: &AnyMove) -> bool {
    let Some(drill) = &state.table.drill else { return true };
    let fault = match action {
        &AnyMove::Place { cell, digit } => placing_fault(state, drill, (cell, digit)),
        AnyMove::Mark { marks: Marks::Struck, cells, digit } => {
            let mut standing =
                cells.iter().map(|&cell| (cell, *digit)).filter(|&it| is_standing(state, it));
            standing.find_map(|it| striking_fault(state, drill, it))
        }
        AnyMove::Unmark { marks: Marks::Struck, .. } | AnyMove::Erase(_) => return false,
        _ => None,
    };
    let Some(fault) = fault else { return true };
    // A tap on a filled cell is a slip of the finger.
    if !matches!(action, &AnyMove::Place { cell, .. } if state.table.surface.grid().get(cell).is_some())
    {
        spoil(state);
    }
    state.table.drill.iter_mut().for_each(|drill| drill.remark = Some(Notice::bad(&fault)));
    state.front = Front::Play;
    false
}

/// After a slip or a hint a drill is used up, so that it cannot be begun afresh.
pub fn spoil(state: &mut State) {
    if let Some(drill) = state.table.drill.as_mut().filter(|drill| drill.is_clean) {
        drill.is_clean = false;
        let technique = drill.technique();
        state.note_progress(|progress| progress.count_drill(technique, false));
    }
}

fn is_standing(state: &State, (cell, digit): Candidate) -> bool {
    let game = &state.table.game;
    (game.allowed(cell) - game.marks(Marks::Struck, cell)).contains(digit)
}

fn is_true(state: &State, (cell, digit): Candidate) -> bool {
    state.table.game.solutions().any().is_some_and(|solution| solution.get(cell) == Some(digit))
}

/// Whether `step` places the digit, or leaves the cell nothing else.
fn settles(step: &Step, (cell, digit): Candidate) -> bool {
    let mut rivals =
        step.candidates[cell.index(step.grid.size())].iter().filter(|&it| it != digit).peekable();
    step.proof.placed == Some((cell, digit))
        || rivals.peek().is_some() && rivals.all(|it| step.proof.removed.contains(&(cell, it)))
}

fn placing_fault(
    state: &State,
    drill: &Drill,
    placed @ (cell, digit): Candidate,
) -> Option<String> {
    let (grid, name) = (state.table.surface.grid(), |cell: Cell| cell.name(state.notation()));
    if grid.get(cell).is_some() {
        return Some(format!("{} is filled already.", name(cell)));
    }
    if is_true(state, placed) && drill.steps.iter().any(|step| settles(step, placed)) {
        return None;
    }
    let title = drill.technique().title();
    Some(match state.table.game.peers(cell).find(|&peer| grid.get(peer) == Some(digit)) {
        Some(peer) => format!("No: {} sees the {digit} in {}.", name(cell), name(peer)),
        None if drill.steps[0].proof.placed.is_none() => {
            format!("No {title} here fills {}. Use Note to strike candidates out.", name(cell))
        }
        None if is_true(state, placed) => {
            format!("{} is {digit} in the end, but no {title} shows that yet.", name(cell))
        }
        None => format!(
            "No: {} is not {digit}. No digit rules that out yet, but nothing proves it.",
            name(cell)
        ),
    })
}

fn striking_fault(
    state: &State,
    drill: &Drill,
    struck @ (cell, digit): Candidate,
) -> Option<String> {
    let proofs = || drill.steps.iter().map(|step| &step.proof);
    let is_rival = |(other, own): Candidate| other == cell && own != digit;
    if proofs().any(|it| it.removed.contains(&struck) || it.placed.is_some_and(is_rival)) {
        return None;
    }
    let (title, cell) = (drill.technique().title(), cell.name(state.notation()));
    let own = format!("the {digit} in {cell}");
    let is_in_pattern =
        proofs().take(1).any(|it| it.circled.contains(&struck) || it.squared.contains(&struck));
    Some(if is_in_pattern {
        format!("No: {own} is part of the pattern, and stays. Look at what the pattern rules out.")
    } else if is_true(state, struck) {
        format!("No: {own} cannot go, as it is in the solution.")
    } else if proofs().any(|it| it.removed.iter().any(|removed| removed.1 == digit)) {
        format!("No: you are on the right digit, but no {title} here reaches {cell}.")
    } else {
        format!("Not the {digit}s: no {title} here removes one. {}", drill.steps[0].nudge)
    })
}

/// The step that the player is nearest to finishing, by its index, and how many moves are left of it.
pub fn nearest(state: &State, drill: &Drill) -> (usize, usize) {
    let grid = state.table.surface.grid();
    let left = |step: &Step| -> usize {
        let results = step.proof.removed.iter().chain(&step.proof.placed).copied();
        let is_done = |&it: &Candidate| grid.get(it.0).is_some() || !is_standing(state, it);
        let all_struck = !step.proof.removed.is_empty() && step.proof.removed.iter().all(is_done);
        let left = results.clone().filter(|it| !all_struck && !is_done(it)).count();
        // Of a long list, a few are proof enough.
        left.saturating_sub(results.count().saturating_sub(MOST_REMOVALS))
    };
    let distance = |(index, step): (usize, &Step)| {
        let (left, all) = (left(step), step.proof.removed.len().clamp(1, MOST_REMOVALS));
        // One that is begun comes first, and else the plainest.
        (if left < all { left } else { usize::MAX }, index, left)
    };
    let (_, index, left) = drill.steps.iter().enumerate().map(distance).min().unwrap_or_default();
    (index, left)
}

/// Praises a move that was played.
pub fn answer(state: &mut State, action: &AnyMove) {
    let Some(drill) = &state.table.drill else { return };
    let ((mut index, mut left), technique, is_clean) =
        (nearest(state, drill), drill.technique(), drill.is_clean);
    if let &AnyMove::Place { cell, digit } = action {
        // The new digit clears candidates by itself, which is no other step's doing.
        let own = drill.steps.iter().position(|step| settles(step, (cell, digit)));
        (index, left) = (own.unwrap_or(index), 0);
    }
    let Some(drill) = &mut state.table.drill else { return };
    if left == 0 {
        drill.solved_by = Some(index);
        state.front = state.table.front();
        if is_clean {
            state.note_progress(|progress| progress.count_drill(technique, true));
        }
    } else if matches!(action, AnyMove::Mark { marks: Marks::Struck, .. }) {
        let more = counted(left, "more candidate");
        drill.remark = Some(Notice::good(match drill.steps[index].proof.placed {
            Some(_) => "Right. Now place the digit that is left.".into(),
            None => format!("Right. Strike out {more} by the same pattern."),
        }));
    }
}
