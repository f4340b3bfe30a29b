//! A day of the player's calendar.

use serde::{Deserialize, Serialize};
use time::{Date, OffsetDateTime};

/// The days since 1 January 1970, by the player's own clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

const EPOCH: Date = OffsetDateTime::UNIX_EPOCH.date();

impl From<Date> for Day {
    fn from(date: Date) -> Self {
        Self(date.to_julian_day() - EPOCH.to_julian_day())
    }
}

impl Day {
    pub(crate) fn date(self) -> Date {
        Date::from_julian_day(self.0.saturating_add(EPOCH.to_julian_day())).unwrap_or(EPOCH)
    }

    #[must_use]
    pub(crate) fn plus(self, days: impl Into<i32>) -> Self {
        Self(self.0.saturating_add(days.into()))
    }

    pub(crate) fn first_of_month(self) -> Self {
        self.plus(1 - i32::from(self.date().day()))
    }

    /// `2026-12-29`.
    pub(crate) fn iso(self) -> String {
        let (year, month, day) = self.date().to_calendar_date();
        format!("{year}-{:02}-{day:02}", u8::from(month))
    }

    /// `29 Dec`.
    pub(crate) fn short(self) -> String {
        format!("{} {:.3}", self.date().day(), self.date().month().to_string())
    }

    /// `December 2026`.
    pub(crate) fn month(self) -> String {
        format!("{} {}", self.date().month(), self.date().year())
    }

    /// `29 December 2026`.
    pub(crate) fn long(self) -> String {
        format!("{} {}", self.date().day(), self.month())
    }
}
