//! One day's puzzles, and the calendar of the others.

use super::control::Control;
use super::form::{Calendar, Dialog, Entry, Row};
use crate::daily::{Daily, FIRST_DAY};
use crate::day::Day;
use crate::input::{Action, Command};
use crate::picture::{Icon, Picture};
use crate::state::State;
use crate::words::{self, counted};

pub fn calendar(state: &State, chosen: Day) -> Dialog {
    let entry = |(index, daily): (usize, Daily)| {
        let game = state.progress.puzzle_of(daily).and_then(|key| state.catalogue.game_of(key));
        let (detail, done) = match (state.progress.win_of(daily), game) {
            (Some(win), _) => (format!("Solved in {}", words::time(win.time())), 3),
            (None, Some((_, summary))) if summary.is_begun => (summary.progress.clone(), 1),
            (None, _) => ("Not begun".into(), 0),
        };
        let title = match chosen == state.today {
            true => daily.series.title().into(),
            false => format!("{}, {}", daily.series.title(), chosen.short()),
        };
        Entry::new(
            Control::new(title, Action::Choose(index)).detailed(detail),
            Picture::ring(done, 3),
        )
    };
    let day = if chosen == state.today { "Today".into() } else { chosen.long() };
    let streak = match state.progress.streak(state.today) {
        0 => "Solve one of today's to start a streak.".into(),
        days => format!("Your streak is {}.", counted(days, "day")),
    };
    let rows = vec![
        Row::Text(streak),
        Row::Heading(day),
        Row::List(Daily::all_of(chosen).into_iter().enumerate().map(entry).collect()),
        Row::Calendar(month(state, chosen).into()),
    ];
    Dialog::new(Command::Daily.name(), rows)
}

fn month(state: &State, chosen: Day) -> Calendar {
    let (first, date) = (chosen.first_of_month(), chosen.date());
    let length = date.month().length(date.year());
    let to = |label: String, day: Day| {
        Control::new(label, Action::SetDay(day)).enabled((FIRST_DAY..=state.today).contains(&day))
    };
    let day = |number: u8| {
        let day = first.plus(number - 1);
        let puzzles = Daily::all_of(day);
        let solved = puzzles.iter().filter(|&&it| state.progress.win_of(it).is_some()).count();
        let detail = format!("{}, {solved} of {} solved", day.long(), puzzles.len());
        (to(number.to_string(), day).detailed(detail).on(day == chosen), solved)
    };
    Calendar {
        month: chosen.month(),
        turns: [
            to("The month before".into(), first.plus(-1)).with_icon(Icon::Earlier),
            to("The month after".into(), first.plus(length)).with_icon(Icon::Later),
        ],
        weekdays: ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"],
        offset: first.date().weekday().number_days_from_monday(),
        days: (1..=length).map(day).collect(),
    }
}
