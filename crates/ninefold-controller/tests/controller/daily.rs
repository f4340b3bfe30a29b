//! The daily puzzles.

use std::collections::BTreeSet;

use ninefold::variant::Solutions;
use ninefold_controller::view::Row;
use ninefold_controller::{Day, Event};

use crate::desk::*;

const SERIES: [&str; 4] = ["Gentle", "Tricky", "Severe", "Killer"];

fn open(desk: &mut Desk, day: Day, series: &str) {
    desk.send(Event::Today(day));
    desk.clicks(&["Daily puzzle", series]);
}

/// The givens, or for a killer the sum of each cell's cage.
fn written(desk: &Desk) -> String {
    let sudoku = desk.game().sudoku();
    let solution = desk.game().solutions().any().unwrap();
    let sum_at = |cell| {
        let mut cages = sudoku.rules().iter().map(|rule| rule.cells(sudoku.layout()));
        let cage = cages.find(|cells| cells.contains(&cell)).unwrap();
        cage.iter().map(|&it| solution.get(it).unwrap()).sum::<u8>().to_string()
    };
    let sums = || Vec::from_iter(solution.digits().map(|(cell, _)| sum_at(cell))).join(",");
    sudoku.as_classic().map_or_else(sums, |givens| givens.to_line())
}

/// Each line is a day, a series and its puzzle. If this fails, a released puzzle has changed: mend the code.
#[test]
fn past_days_keep_their_puzzles() {
    let mut desk = Desk::new();
    let pinned = include_str!("../samples/dailies.txt");
    for line in pinned.lines() {
        let [day, series, puzzle] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        open(&mut desk, Day(day.parse().unwrap()), series);
        assert_eq!(written(&desk), puzzle, "{day} {series}");
    }
    assert_eq!(pinned.lines().count(), 32);
    let bank = include_str!("../../data/daily.txt").lines().flat_map(str::bytes);
    assert_eq!(
        bank.fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
        617_570_788
    );
}

#[test]
#[ignore = "slow"]
fn a_year_of_puzzles_are_all_different_and_at_their_levels() {
    let mut seen = BTreeSet::new();
    for day in (0..366).map(|day| Day(TODAY.0 + day)) {
        let mut desk = Desk::new();
        for series in SERIES {
            open(&mut desk, day, series);
            assert!(matches!(desk.game().solutions(), Solutions::Unique(_)));
            assert!(seen.insert(written(&desk)));
            desk.click("Recent games");
            let level = if series == "Killer" { "Medium Killer" } else { series };
            desk.assert_shows(&format!("{}: {level} ·", desk.game().title()));
            desk.click("Close");
        }
    }
}

#[test]
fn a_daily_goes_on_where_it_was_left() {
    let mut desk = Desk::new();
    open(&mut desk, TODAY, "Gentle");
    desk.assert_shows("Gentle Daily, 29 Dec");
    desk.press("H H H H");
    let begun = desk.game().grid();
    desk.click("New game");
    let mut desk = desk.reopen();
    desk.click("Daily puzzle");
    assert!(desk.shows("of 81 filled") && desk.shows("Tricky: Not begun"));
    desk.click("Gentle");
    assert_eq!(desk.game().grid(), begun);
}

#[test]
fn a_streak_counts_days_in_a_row_and_catching_up_does_not_mend_it() {
    let mut desk = Desk::new();
    for (day, streak) in [(-4, "1 day"), (-2, "1 day"), (-1, "2 days")] {
        open(&mut desk, Day(TODAY.0 + day), "Gentle");
        desk.win(5);
        desk.assert_shows(&format!("a streak of {streak}."));
    }
    let mut desk = desk.reopen();
    desk.clicks(&["Daily puzzle", "26", "Tricky"]);
    desk.win(5);
    desk.click("Daily puzzle");
    desk.assert_shows("Your streak is 2 days.");
    let Some(Row::Calendar(month)) = desk.view().dialog.unwrap().rows.pop() else { panic!() };
    // 1 December 2026 is a Tuesday.
    assert_eq!((&*month.month, month.offset, month.days.len()), ("December 2026", 1, 31));
    let solved = month.days.iter().filter(|day| day.1 > 0).map(|day| &*day.0.label);
    assert!(solved.eq(["25", "26", "27", "28"]));
    assert!(
        month.days[28].0.is_enabled && !month.days[29].0.is_enabled && !month.turns[1].is_enabled
    );
    desk.send(Event::Today(Day(TODAY.0 + 1)));
    desk.assert_shows("to start a streak");
}
