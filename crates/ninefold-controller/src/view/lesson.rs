//! The card of a hint, a walk through, a lesson or a drill.

use super::card::{Card, Line, Rank};
use crate::course;
use crate::input::Command::*;
use crate::model::{MASTERY, Notice};
use crate::picture::Symbol;
use crate::state::{Front, Shown, Stage, State, Walk};
use crate::work::help::dead_end;
use crate::work::step::Step;

pub fn card(state: &State) -> Option<Card> {
    let shown = state.shown();
    let notice = match (&state.front, shown) {
        (_, Some(shown @ Shown { part: Some(index), .. })) => part(state, shown, index),
        (Front::Hint(step, stage), _) => hint(state, step, *stage),
        (Front::Walk(walk), _) => walk_step(state, walk),
        (Front::Praise(_), Some(shown)) => praise(state, shown.step)?,
        (Front::Play, _) => return task(state),
        _ => return None,
    };
    let glossary =
        glossary(&notice.text, state.surface().is_plain()).map(|text| Line::small(text, None));
    let mut card = Card::of(state, Rank::Lead, &notice.offering([CloseLesson]));
    card.lines.extend(glossary.into_iter().chain(shown.into_iter().flat_map(legend)));
    Some(Card { leads_with_offers: true, ..card })
}

fn hint(state: &State, step: &Step, stage: Stage) -> Notice {
    let (title, summary) = (step.technique.title(), step.technique.summary());
    let (heading, text, next, other) = match stage {
        Stage::What => ("Hint", step.nudge.clone(), MoreHint, None),
        Stage::Where => (title, format!("{} {summary}", step.clue), MoreHint, Some(OpenLesson)),
        Stage::Why | Stage::Part(_) => (title, step.text.clone(), ApplyHint, Some(StepThrough)),
    };
    Notice::plain(text)
        .headed(heading)
        .offering([next])
        .offering(other.filter(|&it| state.allows(it)))
}

fn walk_step(state: &State, walk: &Walk) -> Notice {
    let notice = match walk.steps.get(walk.index) {
        Some(step) => {
            let (number, count) = (walk.index + 1, walk.steps.len());
            Notice::plain(&step.text)
                .headed(format!("{number} of {count}: {}", step.technique.title()))
        }
        None if walk.end.is_full() => {
            Notice::plain("That is the solution. Your own game is as you left it.")
                .headed("The end")
        }
        None => Notice::plain(dead_end(&state.table.game)).headed("The end"),
    };
    notice.offering([Back, Forward]).offering(state.allows(StepThrough).then_some(StepThrough))
}

/// One part of a proof, or one page of a lesson.
fn part(state: &State, shown: Shown, index: usize) -> Notice {
    let (technique, count) = (shown.step.technique, shown.step.parts.len());
    let (title, next) = match state.front {
        Front::Example(_) if index + 1 == count => (course::title(technique), TryDrill),
        Front::Example(_) => (course::title(technique), Forward),
        _ => (technique.title(), Forward),
    };
    Notice::plain(shown.text())
        .headed(format!("{title}, {} of {count}", index + 1))
        .offering([Back, next])
}

/// What a drill asks, or its answer to the last move.
fn task(state: &State) -> Option<Card> {
    let drill = state.table.drill.as_ref()?;
    let result = match drill.steps[0].proof.placed {
        Some(_) => "place the digit that it gives",
        None => "strike out what it removes: pick a cell, then the digit",
    };
    let task = || Notice::plain(format!("Use {} here, and {result}.", drill.technique().title()));
    Some(Card::of(state, Rank::Lead, &drill.remark.clone().unwrap_or_else(task)))
}

fn praise(state: &State, step: &Step) -> Option<Notice> {
    let (is_clean, skill) =
        (state.table.drill.as_ref()?.is_clean, state.progress.skill(step.technique));
    let heading = match skill.clean {
        _ if !is_clean => "Done. Try the next with no slip or hint".into(),
        MASTERY => format!("Right! You have mastered {}", step.technique.title()),
        _ if skill.is_mastered() => "Right!".into(),
        clean => format!("Right! {clean} of {MASTERY} to master it"),
    };
    let offers: &[_] = match skill.clean {
        MASTERY if is_clean => &[NextLesson, NextDrill],
        MASTERY.. => &[NextDrill, NextLesson],
        _ => &[NextDrill],
    };
    Some(Notice::good(&step.text).headed(heading).offering(offers.iter().copied()))
}

/// Explains the two words of the trade that a newcomer cannot guess.
fn glossary(text: &str, is_plain: bool) -> Option<&'static str> {
    let has =
        |words: [&str; 2]| text.split(|it: char| !it.is_alphabetic()).any(|it| words.contains(&it));
    let sees = match is_plain {
        true => "Cells see each other if they share a house: a row, column or box.",
        false => {
            "Cells see each other if a row, column, box or other rule keeps their digits apart."
        }
    };
    let house = has(["house", "houses"]).then_some("A house is a row, column or box.");
    has(["see", "sees"]).then_some(sees).or(house)
}

/// Lists the symbols that are on the board, and no others.
fn legend(shown: Shown) -> Vec<Line> {
    let (proof, [circle, square, cover]) = (shown.proof(), shown.step.technique.legend());
    let has_arrow = |is_strong| proof.links.iter().any(|link| link.is_strong == is_strong);
    let entries = [
        (!proof.starts.is_empty(), Symbol::Start, "The start"),
        (!proof.circled.is_empty(), Symbol::Circle, circle),
        (!proof.squared.is_empty(), Symbol::Square, square),
        (!proof.removed.is_empty(), Symbol::Struck, "To remove"),
        (!proof.gone.is_empty(), Symbol::Gone, "Removed before"),
        (!proof.blockers.is_empty(), Symbol::Blocker, "Rules its digit out"),
        (!proof.covers.is_empty(), Symbol::Cover, cover),
        (has_arrow(true), Symbol::Arrow { is_strong: true }, "If not this, then that"),
        (has_arrow(false), Symbol::Arrow { is_strong: false }, "If this, then not that"),
    ];
    let drawn = entries.into_iter().filter(|entry| entry.0);
    drawn.map(|(_, symbol, meaning)| Line::small(meaning, Some(symbol.sample()))).collect()
}
