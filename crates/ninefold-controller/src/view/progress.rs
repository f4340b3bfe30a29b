//! What the player has won and learnt: in a dialog, and on the card after a win.

use std::time::Duration;

use ninefold::game::Status;

use super::control::Control;
use super::form::{Dialog, Row, list};
use crate::course;
use crate::input::{Action, Command};
use crate::model::{Class, Notice, Progress, Win, typical_time};
use crate::picture::Picture;
use crate::state::State;
use crate::words::{self, counted};
use crate::work::catalogue::key_of;

/// Times compete with automatic candidates, or without.
fn best_time<'a>(wins: impl Iterator<Item = &'a Win>, saw_candidates: bool) -> Option<Duration> {
    wins.filter(|win| win.competes && win.saw_candidates == saw_candidates).map(Win::time).min()
}

fn aid(saw_candidates: bool) -> &'static str {
    if saw_candidates { " with Candidates" } else { "" }
}

/// `12 won · best 4:07 · typical 6:10 · 5 hints`.
fn figures(progress: &Progress, class: &Class) -> String {
    let wins = progress.wins_of(class);
    let best = |it| Some(format!("best {}{}", words::time(best_time(wins.clone(), it)?), aid(it)));
    let hints: usize = wins.clone().map(|win| win.hints as usize).sum();
    let parts = [
        Some(format!("{} won", wins.clone().count())),
        best(false),
        best(true),
        typical_time(wins.clone()).map(|time| format!("typical {}", words::time(time))),
        (hints > 0).then(|| counted(hints, "hint")),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

pub fn summary(state: &State, chosen: Option<&Class>) -> Dialog {
    let progress = &state.progress;
    let unwon = state.catalogue.summaries.values().filter(|it| !it.is_won()).map(|it| it.hints);
    let hints: u64 = progress.wins.values().map(|win| win.hints).chain(unwon).map(u64::from).sum();
    let mastered = Vec::from_iter(progress.mastered().map(|technique| technique.title()));
    let totals = [
        (progress.wins.len().to_string(), "Games won"),
        (progress.streak(state.today).to_string(), "Day streak"),
        (hints.to_string(), "Hints used"),
        (format!("{}/{}", mastered.len(), course::lessons().count()), "Mastered"),
    ];
    let mut rows = vec![Row::Figures(totals.map(|(figure, name)| [figure, name.into()]).into())];

    let classes = progress.classes();
    let busiest = classes.iter().rev().copied().max_by_key(|class| progress.wins_of(class).count());
    if let Some(chosen) = chosen.or(busiest) {
        let mut wins = Vec::from_iter(progress.wins_of(chosen));
        wins.sort_by_key(|win| (win.day, win.number));
        let entry = |(index, &class): (usize, &&Class)| {
            Control::new(class.title(), Action::Choose(index))
                .detailed(figures(progress, class))
                .on(class == chosen)
        };
        let words = format!("A chart of times: {}", figures(progress, chosen));
        rows.extend([
            Row::Heading(format!("{} times", chosen.title())),
            Row::Chart(Picture::chart(&wins), words),
            list(classes.iter().enumerate().map(entry)),
        ]);
    } else if progress.wins.is_empty() {
        rows.push(Row::Text("Win a game, and its time will be here.".into()));
    }
    if !mastered.is_empty() {
        rows.extend([Row::Heading("Techniques mastered".into()), Row::Text(mastered.join(", "))]);
    }
    let unkept = state
        .progress_fault
        .iter()
        .map(|why| format!("The stored progress is left as it is, since {why}."));
    let damage = "Some stored progress was damaged. The wins were counted again from your games.";
    rows.extend(unkept.chain(progress.was_damaged().then(|| damage.into())).map(Row::Text));
    Dialog::new(Command::Progress.name(), rows)
}

pub fn win(state: &State) -> Option<Notice> {
    let game =
        Some(&state.table.game).filter(|it| state.is_playing() && it.status() == Status::Won)?;
    let help = match (game.saw_solution(), game.hints_used()) {
        (true, _) => ", after a look at the solution".into(),
        (false, 0) => ", with no hint".into(),
        (false, hints) => format!(", with {}", counted(hints as usize, "hint")),
    };
    let (progress, key) = (&state.progress, key_of(game));
    let mut lines = vec![format!("You finished in {}{help}.", words::time(game.elapsed()))];
    let mut heading = "Solved!";
    if let Some((own, class)) =
        progress.wins.get(&key).and_then(|it| Some((it, it.class.as_ref()?)))
    {
        let (title, saw) = (class.title(), game.saw_candidates());
        let others = best_time(progress.wins_of(class).filter(|&win| win != own), saw);
        let is_own = own.competes && own.time() == game.elapsed();
        let best = match (best_time(progress.wins_of(class), saw), others) {
            (Some(best), Some(before)) if is_own && best.as_secs() < before.as_secs() => {
                heading = "Solved! A new best time";
                format!("{}, this game. It was {}", words::time(best), words::time(before))
            }
            (Some(best), None) if is_own => format!("{}, this game", words::time(best)),
            (Some(best), _) => words::time(best),
            (None, _) => "none yet; it takes a win with no hint".into(),
        };
        lines.push(format!("Best {title} time{}: {best}.", aid(saw)));
        let wins = counted(progress.wins_of(class).count(), &format!("{title} win"));
        lines.push(match progress.streak(state.today) {
            days @ 1.. if progress.is_daily(&key) => {
                format!("You have {wins}, and a streak of {}.", counted(days, "day"))
            }
            _ => format!("You have {wins}."),
        });
    }
    lines.extend(
        state.table.assessment.as_ref().map(|it| format!("Techniques: {}.", it.techniques())),
    );
    let next = if progress.is_daily(&key) { Command::Daily } else { Command::NewGame };
    let offers = [next, Command::Progress, Command::Share];
    Some(Notice::good(lines.join("\n")).headed(heading).offering(offers))
}
