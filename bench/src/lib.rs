//! What the benchmarks share: building the command, and timing whole processes.

pub mod chart;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold::Grid;
use ninefold::format::Reader;

/// A program that reads lines on standard input and writes lines on standard output.
#[derive(Clone)]
pub struct Contender {
    pub name: String,
    pub command: Vec<String>,
}

/// Parses `NAME=COMMAND`. The command is split at spaces, and no shell sees it.
impl FromStr for Contender {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once('=') {
            Some((name, command)) if !command.trim().is_empty() => Ok(Self {
                name: name.into(),
                command: command.split_whitespace().map(Into::into).collect(),
            }),
            _ => Err("expected NAME=COMMAND".into()),
        }
    }
}

impl Contender {
    /// `program` with the space-separated `arguments`.
    pub fn new(name: &str, program: &Path, arguments: &str) -> Self {
        let program = program.display().to_string();
        let command = [program.as_str()].into_iter().chain(arguments.split_whitespace());
        Self { name: name.into(), command: command.map(Into::into).collect() }
    }

    /// Runs the program from one file into another, and gives the time from start to exit.
    pub fn time(&self, input: &Path, output: &Path) -> Result<Duration> {
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(File::open(input)?)
            .stdout(File::create(output)?)
            .stderr(Stdio::null());
        let started = Instant::now();
        // The exit code says nothing that the answers do not.
        command.status().with_context(|| format!("cannot run {}", self.name))?;
        Ok(started.elapsed())
    }
}

/// Builds the `ninefold` command as a user would, and gives its path.
pub fn build_ninefold() -> Result<PathBuf> {
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--quiet", "--release", "--bin", "ninefold"]);
    ensure!(
        build.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).status()?.success(),
        "the build failed"
    );
    // This program is in `target/release/examples`.
    let this = std::env::current_exe()?;
    Ok(this.ancestors().nth(2).context("not run by cargo")?.join("ninefold"))
}

pub fn read_grids(path: &Path) -> Result<Vec<Grid>> {
    Reader::open(path)?.map(|record| Ok(*record?.position().givens())).collect()
}

pub fn write_grids(path: &Path, grids: &[Grid]) -> Result<()> {
    Ok(std::fs::write(path, grids.iter().map(|grid| grid.to_line() + "\n").collect::<String>())?)
}

/// A seed that differs on every run.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(())
}

/// Prints a row of a Markdown table, and the rule if it is the first.
pub fn print_row(cells: impl IntoIterator<Item = String>, is_header: bool) {
    let cells: Vec<_> = cells.into_iter().collect();
    println!("| {} |", cells.join(" | "));
    if is_header {
        println!("|---|{}", "--:|".repeat(cells.len() - 1));
    }
}

/// The time that so many hundredths of `times` are within, in milliseconds.
pub fn percentile(times: &mut [Duration], hundredths: usize) -> String {
    times.sort();
    let time = times[(times.len() * hundredths).div_ceil(100) - 1].as_secs_f64() * 1000.0;
    format!("{time:.*}", if time < 1.0 { 2 } else { 1 })
}

/// The times of `make` on one index after another, for about `period`.
pub fn times(period: Duration, mut make: impl FnMut(u64)) -> Vec<Duration> {
    let start = Instant::now();
    let time = |index| {
        let started = Instant::now();
        make(index);
        started.elapsed()
    };
    (0..).take_while(|_| start.elapsed() < period).map(time).collect()
}
