//! What goes wrong, in forms that Python can take.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use ninefold::report::{Fault, Problem};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// Why a row has no answer.
pub struct Failure(Fault, String);

/// A row's place, its fault's name, and a message.
pub type BadRow = (usize, String, String);

impl Failure {
    pub fn unreadable(message: impl Display) -> Self {
        Self(Fault::Unreadable, message.to_string())
    }

    pub fn refused(message: impl Display) -> Self {
        Self(Fault::Refused, message.to_string())
    }

    pub fn in_row(self, row: usize) -> BadRow {
        (row, self.0.to_string(), self.1)
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self(problem.fault(), problem.to_string())
    }
}

pub fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub fn parse<T: FromStr<Err: Display>>(text: impl AsRef<str>) -> PyResult<T> {
    text.as_ref().parse().map_err(value_error)
}

pub fn seconds(limit: Option<f64>) -> PyResult<Option<Duration>> {
    let duration = |seconds: f64| match seconds > 0.0 {
        true => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        false => Err(value_error("time_limit must be above 0 seconds")),
    };
    limit.map(duration).transpose()
}
