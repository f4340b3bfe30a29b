//! What a command is handed to write one record's answer.

use std::fmt::Display;
use std::io;

use ninefold::format::{AnyRecord, Row, WriteError};
use ninefold::report::{Fault, Problem};

use crate::output::Output;
use crate::report::{Report, printable};

/// The place in the output of a record that could not be read.
pub struct Gap<'a> {
    pub output: &'a mut Output,
    /// Its row, if the command needs rows.
    pub row: Option<&'a Row>,
    pub line: Option<u64>,
    pub input_name: &'a str,
}

/// A record's place in the output.
pub struct Slot<'a> {
    pub record: &'a AnyRecord,
    pub output: &'a mut Output,
    /// Its row, if the command needs rows.
    pub row: Option<&'a Row>,
    pub input_name: &'a str,
    pub report: &'a mut Report,
}

impl Slot<'_> {
    /// Reports the record's problem, if it has one.
    #[inline]
    pub fn tell(&mut self, problem: Option<Problem>) {
        if let Some(problem) = problem {
            self.tell_with(&problem, "");
        }
    }

    /// Reports the record's problem, followed by `remark`.
    pub fn tell_with(&mut self, problem: &Problem, remark: &str) {
        self.report.fault(problem.fault(), || {
            let warning = problem.warning(self.record).map(|warning| format!("; {warning}"));
            let message = format_args!("{problem}{}{remark}", warning.unwrap_or_default());
            located(self.input_name, Some(problem.line_in(self.record)), message)
        });
    }

    /// Reports a doubt about the record, which leaves the exit code alone.
    #[inline]
    pub fn warn(&mut self, warning: Option<impl Display>) {
        if let Some(warning) = warning {
            let message = format_args!("warning: {warning}");
            self.report.warn(|| located(self.input_name, Some(self.record.line()), message));
        }
    }

    /// Passes on a failure of the output, and only reports a format that cannot hold the record.
    #[inline]
    pub fn written(&mut self, result: Result<(), WriteError>) -> io::Result<()> {
        match result {
            Ok(()) => {}
            Err(WriteError::Io(error)) => return Err(error),
            Err(refusal) => {
                self.fail(Fault::Refused, refusal);
                self.output.keep_place()?;
            }
        }
        Ok(())
    }

    fn fail(&mut self, fault: Fault, message: impl Display) {
        self.report.fault(fault, || located(self.input_name, Some(self.record.line()), message));
    }

    /// Sends on what has gathered if that is much, for a record that has many results.
    pub fn make_room(&mut self) -> io::Result<()> {
        self.output.flush_if_full(self.report).map_err(io::Error::other)
    }

    /// Where the record is: `puzzle.txt:3`.
    pub fn place(&self) -> String {
        printable(&format!("{}:{}", self.input_name, self.record.line()))
    }
}

pub fn located(name: &str, line: Option<u64>, message: impl Display) -> String {
    match line {
        Some(line) => format!("{name}:{line}: {message}"),
        None => format!("{name}: {message}"),
    }
}
