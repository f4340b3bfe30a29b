//! The flags that commands share.

use std::ffi::OsString;
use std::fmt::Debug;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint, value_parser};
use ninefold::format::Format;
use ninefold::logic::Rating;
use ninefold::variant::{Alphabet, GridRule};
use ninefold::{Budget, UnknownName, parse_band};

use crate::destination::plain_name;

/// Where puzzles come from.
#[derive(Args, Clone)]
pub struct InputArgs {
    /// Puzzle files or pictures, `-` for standard input (the default), or puzzles written as a line or a link
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub inputs: Vec<OsString>,
    /// Look only for this format's family, such as a grid of any layout for `sdk`
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(Format::ALL, Format::name))]
    pub from: Option<Format>,
    /// Take the puzzles from the column or JSON key of this name [default: as the header suggests]
    #[arg(long, value_name = "NAME")]
    pub column: Option<String>,
    /// Add these whole-grid rules to every puzzle, such as `diagonal,anti-knight`
    #[arg(long, value_name = "RULES", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of(GridRule::ALL, GridRule::name))]
    pub rules: Vec<GridRule>,
    /// How sizes other than 9 spell their digits [default: as their symbols suggest]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Alphabet::ALL, Alphabet::name))]
    pub alphabet: Option<Alphabet>,
}

/// Where results go, and how many threads make them.
#[derive(Args)]
pub struct OutputArgs {
    /// Write to this file, whole or not at all, instead of standard output; a name such as day-{n:03}.txt gives a file for each puzzle
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
    /// Threads to use; the output is the same for any number [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl OutputArgs {
    pub fn threads(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.map_or_else(cores, usize::from)
    }

    /// The format that the file's extension asks for.
    pub fn format(&self) -> Option<Format> {
        Format::for_path(self.plain_name()?)
    }

    /// The file's name without `.gz` or `.zst`.
    pub fn plain_name(&self) -> Option<&Path> {
        self.output.as_deref().map(plain_name)
    }

    /// The same threads, for work that writes nothing.
    pub fn nowhere(&self) -> Self {
        Self { output: None, ..*self }
    }

    /// Refuses a name that promises a kind of table that is not written.
    pub fn check_for_rows(&self) -> anyhow::Result<()> {
        let extension = self.plain_name().and_then(Path::extension).unwrap_or_default();
        let others = ["parquet", "arrow", "feather", "xlsx", "npz", "zip", "xz", "bz2"];
        anyhow::ensure!(
            !others.iter().any(|other| extension.eq_ignore_ascii_case(other)),
            "rows are written as .csv, .tsv or .jsonl, which .gz or .zst may follow"
        );
        Ok(())
    }

    /// Refuses to put text in a file that is named like a page.
    pub fn check_for_text(&self) -> anyhow::Result<()> {
        let extension = self.output.as_ref().and_then(|path| path.extension()).unwrap_or_default();
        anyhow::ensure!(
            !["pdf", "svg", "png"].iter().any(|page| extension.eq_ignore_ascii_case(page)),
            "this command writes text; for pages of puzzles, use `ninefold print -o FILE`"
        );
        Ok(())
    }
}

/// The extension of the file to write pages to, in lower case. Standard output takes a PDF, unless
/// it is a terminal.
pub fn page_extension(path: Option<&Path>) -> anyhow::Result<String> {
    let path = path.filter(|&path| path != "-");
    anyhow::ensure!(
        path.is_some() || !io::stdout().is_terminal(),
        "name the file to write: -o FILE.pdf"
    );
    Ok(path
        .and_then(Path::extension)
        .map_or("pdf".into(), |it| it.to_string_lossy().to_lowercase()))
}

/// How grids are written.
#[derive(Args)]
pub struct FormatArgs {
    /// The format to write [default: by the extension of -o, else grid]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(Format::ALL, Format::name))]
    to: Option<Format>,
}

impl FormatArgs {
    pub fn format(&self, output: &OutputArgs) -> Format {
        self.asked(output).unwrap_or_default()
    }

    pub fn is_given(&self) -> bool {
        self.to.is_some()
    }

    /// The format that the flag or the file's name asks for, if either does.
    pub fn asked(&self, output: &OutputArgs) -> Option<Format> {
        self.to.or_else(|| output.format())
    }
}

/// What the commands that reason about a puzzle share.
#[derive(Args)]
pub struct LogicArgs {
    #[command(flatten)]
    pub input: InputArgs,
    /// Print a JSON object on a line for each puzzle, as -o FILE.json does
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    pub time: TimeArgs,
    #[command(flatten)]
    pub output: OutputArgs,
}

impl LogicArgs {
    pub fn is_json(&self) -> bool {
        self.json || self.output.format() == Some(Format::Json)
    }
}

/// How long one puzzle may take.
#[derive(Args)]
pub struct TimeArgs {
    /// Give up on a puzzle after this many seconds
    #[arg(long = "time-limit", value_name = "SECONDS", value_parser = seconds)]
    pub limit_per_puzzle: Option<Duration>,
}

impl TimeArgs {
    /// A budget for one puzzle, starting now.
    pub fn budget(&self) -> Budget {
        self.limit_per_puzzle.map_or_else(Budget::unlimited, Budget::time_limit)
    }
}

pub fn ratings(text: &str) -> Result<RangeInclusive<Rating>, String> {
    parse_band(text, Rating::from_tenths(0)..=Rating::from_tenths(u8::MAX))
        .map_err(|error| format!("{error}; a band is written 4.5..5.4"))
}

pub fn givens(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    parse_band(text, 0..=usize::MAX).map_err(|_| "expected a number, or a band such as 30..34")
}

pub fn random_seed() -> u64 {
    // The standard library seeds each `RandomState` from the operating system.
    RandomState::new().hash_one(())
}

pub fn at_least_one(text: &str) -> Result<u64, &'static str> {
    text.parse()
        .ok()
        .filter(|&number| number > 0)
        .ok_or("expected a whole number from 1, of up to 19 digits")
}

/// Parses `2`, `0.5`, `2s`, `500ms` or `3m`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("", 1.0)];
    let seconds = units
        .into_iter()
        .find_map(|(unit, scale)| Some(text.strip_suffix(unit)?.parse::<f64>().ok()? * scale));
    let seconds = seconds
        .filter(|&seconds| seconds > 0.0)
        .ok_or("expected a number of seconds above 0, such as 2 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// Parses one of the library's named enums, and lists the names in help and completions.
pub fn one_of<T>(all: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Debug + FromStr<Err = UnknownName> + Send + Sync,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|word| word.parse::<T>())
}
