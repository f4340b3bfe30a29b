//! The puzzles of each day. `docs/learning.md` says how they stay the same in every release.

use ninefold::variant::Sudoku;
use serde::{Deserialize, Serialize};

use crate::bank;
use crate::day::Day;

/// 1 January 2026, when the calendar starts.
pub const FIRST_DAY: Day = Day(20_454);

/// Never change this file. Other puzzles must be another bank, for the days from a future one on.
const BANK: &str = include_str!("../data/daily.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Series {
    Gentle,
    Tricky,
    Severe,
    Killer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    pub day: Day,
    pub series: Series,
}

impl Series {
    pub const ALL: [Self; 4] = [Self::Gentle, Self::Tricky, Self::Severe, Self::Killer];

    /// It is also its name in the bank and in the stored progress.
    pub fn title(self) -> &'static str {
        ["Gentle", "Tricky", "Severe", "Killer"][self as usize]
    }
}

impl Daily {
    pub fn all_of(day: Day) -> [Self; 4] {
        Series::ALL.map(|series| Self { day, series })
    }

    /// `2026-12-29 Gentle`.
    pub fn key(self) -> String {
        format!("{} {}", self.day.iso(), self.series.title())
    }

    pub fn title(self) -> String {
        format!("{} Daily, {}", self.series.title(), self.day.short())
    }

    /// The days go through the bank, and each round turns its puzzles another way.
    pub fn puzzle(self) -> Sudoku {
        let (lines, number) =
            (bank::shelf(BANK, self.series.title()), self.day.0.unsigned_abs() as usize);
        bank::puzzle(lines[number % lines.len()], (number / lines.len()) as u64)
    }
}
