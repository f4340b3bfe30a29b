//! Standard error: messages, the progress bar, and the exit code that they add up to.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Messages about single records beyond this many are only counted.
const MAX_MESSAGES: u64 = 10;
/// Work that ends sooner shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(400);

/// The exit code. The worst that happened wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    /// No solution, several, or out of time.
    NoAnswer = 1,
    BadInput = 2,
}

/// Why a record has no result, or not the one asked for.
#[derive(Clone, Copy)]
pub enum Fault {
    Unreadable,
    Unsolvable,
    Ambiguous,
    OutOfTime,
}

impl Fault {
    const ALL: [Self; 4] = [Self::Unreadable, Self::Unsolvable, Self::Ambiguous, Self::OutOfTime];

    /// What stands for the result in output that has a line for each record.
    pub fn word(self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::Unsolvable => "unsolvable",
            Self::Ambiguous => "ambiguous",
            Self::OutOfTime => "timeout",
        }
    }

    fn status(self) -> Status {
        match self {
            Self::Unreadable => Status::BadInput,
            Self::Unsolvable | Self::Ambiguous | Self::OutOfTime => Status::NoAnswer,
        }
    }
}

pub struct Report {
    status: Status,
    faults: [u64; Fault::ALL.len()],
    records: u64,
    lost_a_file: bool,
    started: Instant,
    bar: ProgressBar,
    wants_bar: bool,
}

impl Report {
    pub fn new() -> Self {
        Self {
            status: Status::Done,
            faults: [0; Fault::ALL.len()],
            records: 0,
            lost_a_file: false,
            started: Instant::now(),
            bar: ProgressBar::hidden(),
            wants_bar: false,
        }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn has_results(&self) -> bool {
        self.records
            > self.faults[Fault::Unreadable as usize] + self.faults[Fault::Unsolvable as usize]
    }

    pub fn lost_a_file(&self) -> bool {
        self.lost_a_file
    }

    /// Tells of a file that could not be read or written.
    pub fn failure(&mut self, message: impl Display) {
        (self.status, self.lost_a_file) = (Status::BadInput, true);
        self.say(message);
    }

    /// Tells of one record. `message` is called only if it will be shown.
    pub fn fault(&mut self, fault: Fault, message: impl FnOnce() -> String) {
        self.status = self.status.max(fault.status());
        self.faults[fault as usize] += 1;
        if self.faults.iter().sum::<u64>() <= MAX_MESSAGES {
            self.say(message());
        }
    }

    /// Lets a bar appear if the work proves long. `total` is in the units of [`Self::advance`].
    pub fn expect_work(&mut self, total: Option<u64>) {
        let template = match total {
            Some(_) => "{wide_bar:.cyan} {percent:>3}%  {msg} puzzles  {eta} left",
            None => "{spinner:.cyan} {msg} puzzles  {elapsed}",
        };
        self.bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
        self.bar.set_length(total.unwrap_or(u64::MAX));
        self.wants_bar = true;
    }

    /// Notes that more records are done, and how far that is through the total.
    pub fn advance(&mut self, records: usize, position: u64) {
        self.records += records as u64;
        if self.wants_bar && self.started.elapsed() > BAR_DELAY {
            // This target draws nothing unless standard error is a terminal.
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
            self.wants_bar = false;
        }
        if !self.bar.is_hidden() {
            self.bar.set_message(HumanCount(self.records).to_string());
            self.bar.set_position(position);
        }
    }

    /// Takes the bar off the screen while `write` runs, for results that share the terminal.
    pub fn without_bar<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }

    pub fn finish(self) -> ExitCode {
        self.bar.finish_and_clear();
        if self.faults.iter().sum::<u64>() > MAX_MESSAGES {
            let counts = Fault::ALL.iter().zip(self.faults).filter(|&(_, count)| count > 0);
            let counts: Vec<_> =
                counts.map(|(fault, count)| format!("{count} {}", fault.word())).collect();
            let (records, counts) = (self.records, counts.join(", "));
            self.say(format_args!(
                "of {records} records: {counts} (the first {MAX_MESSAGES} are shown)"
            ));
        }
        ExitCode::from(self.status as u8)
    }

    pub fn say(&self, message: impl Display) {
        // File names can hold anything, and a terminal would obey it.
        let mut text = String::new();
        for character in message.to_string().chars() {
            if character.is_control() {
                text.extend(character.escape_default());
            } else {
                text.push(character);
            }
        }
        // With standard error gone there is nowhere left to complain.
        let _ = self.without_bar(|| writeln!(io::stderr(), "{text}"));
    }
}
