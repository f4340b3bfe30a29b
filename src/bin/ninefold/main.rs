//! The `ninefold` command.

mod batch;
mod commands;
mod destination;
mod flags;
mod input;
mod numbered;
mod output;
mod own_output;
mod parser;
mod photo;
mod pipeline;
mod report;
mod rows;
mod slot;
mod source;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use report::Report;

fn main() -> ExitCode {
    if std::env::args_os().len() == 1 && io::stdin().is_terminal() {
        parser::print_help();
        return ExitCode::SUCCESS;
    }
    let command = parser::parse(std::env::args_os().collect()).unwrap_or_else(|error| error.exit());
    let mut report = Report::new();
    if let Err(error) = command.run(&mut report)
        && !is_closed_pipe(&error)
    {
        report.failure(format_args!("{error:#}"));
    }
    report.finish()
}

/// A reader that has seen enough, as `head` has, is not an error.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.root_cause().downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
