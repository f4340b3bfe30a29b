//! A data set: a header names the columns, and one of them holds the puzzles.

use std::io::Read;

use crate::Position;
use crate::format::base::cell::{self, Content};
use crate::format::base::fields::{self, Csv, SEPARATORS};
use crate::format::base::row::{self, Head, Syntax};
use crate::format::base::source::{MAX_LINE, Source, TOO_LONG};
use crate::format::base::text::{self, counted, is_among};
use crate::format::base::{Found, Problem, ReadError, Stated, refuse, rules};
use crate::format::line::{self, cells, field, labels};
use crate::format::sizes::regions;
use crate::variant::Alphabet;

/// Headers of a puzzle column, the surest first.
pub const NAMES: &str = "puzzle puzzles quizzes quiz question givens problem sudoku board grid";
/// Headers of a column that a program filled.
pub const OUTPUTS: &str =
    "prediction predictions predicted output outputs response completion guess";
/// The same, or else the title above a solution.
pub const ANSWERS: &str = "answer answers result solution solutions";

pub struct Columns {
    csv: Csv,
    separator: u8,
    is_csv: bool,
    names: Vec<String>,
    /// Where no name tells, the first sound row does.
    puzzle: Option<usize>,
    /// The caller named that column, so it may hold solutions.
    is_chosen: bool,
    /// Each cell has a column, and `puzzle` is the first of them.
    is_spread: bool,
    /// The columns that may change the rules.
    rules: Vec<usize>,
    alphabet: Option<Alphabet>,
}

impl Columns {
    pub fn new(header: &str, separator: u8, alphabet: Option<Alphabet>) -> Self {
        let names = fields::split(header, separator);
        Self {
            csv: Csv::new(separator),
            separator,
            is_csv: SEPARATORS.contains(&separator),
            puzzle: puzzle_column(&names),
            is_chosen: false,
            is_spread: false,
            rules: (0..names.len()).filter(|&index| rules::may_set(&names[index])).collect(),
            names,
            alphabet,
        }
    }

    /// The columns under `line`, if it is a header that names the puzzle's.
    pub fn named(line: &str, alphabet: Option<Alphabet>) -> Option<Self> {
        let separator = fields::separator(line, 1)?;
        let names = fields::split(line, separator);
        let puzzle = puzzle_column(&names)?;
        let words = names.iter().filter(|name| name.starts_with(char::is_alphabetic)).count();
        // "Sudoku,Easy,,,,,,," is the title of a spreadsheet grid, and "Sudoku, Volume One" of anything.
        let is_title =
            names.len() >= 9 && 2 * words < names.len() || puzzle == 0 && line.contains(", ");
        let is_header = words >= 2 || names.len() == 2 && names[0].is_empty();
        is_header
            .then(|| Self::new(line, separator, alphabet))
            .filter(|it| !is_title || !it.rules.is_empty())
    }

    /// The columns under `line`, if it is a header that has `name`.
    pub fn chosen(line: &str, name: &str, alphabet: Option<Alphabet>) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let puzzle = Some(row::position(&fields::split(line, separator), name)?);
            Some(Self { puzzle, is_chosen: true, ..Self::new(line, separator, alphabet) })
        })
    }

    /// The columns under `line`, if it is a header that numbers just 81 of them from 0 or 1.
    pub fn numbered(line: &str) -> Option<Self> {
        let separator =
            Some(line).filter(|it| it.len() > 200).and_then(|it| fields::separator(it, 80))?;
        let names = fields::split(line, separator);
        let count_cells = |names: &[String]| {
            let stem = names[0].trim_end_matches(['0', '1']);
            let counts_from = |first: u8| {
                names.iter().zip(first..).all(|(name, number)| {
                    name.strip_prefix(stem).is_some_and(|it| it.parse() == Ok(number))
                })
            };
            counts_from(0) || counts_from(1)
        };
        let mut starts = names.windows(81).enumerate().filter(|(_, names)| count_cells(names));
        let (first, _) = starts.next().filter(|_| starts.next().is_none())?;
        Some(Self { puzzle: Some(first), is_spread: true, ..Self::new(line, separator, None) })
    }

    /// The head of the rows under `header`.
    pub fn head(&self, header: &str) -> Head {
        let width = if self.is_spread { 81 } else { 1 };
        Head {
            names: fields::split_exactly(header, self.separator),
            is_named: true,
            syntax: Syntax::Separated(self.separator),
            puzzle: self.puzzle.map_or(0..0, |first| first..first + width),
        }
    }

    /// Whether `line` is a row of bare separators, which would otherwise pass for an empty puzzle.
    pub fn is_padding(&self, line: &str) -> bool {
        self.is_spread && line.bytes().all(|byte| byte == self.separator)
    }

    /// Whether the rows are CSV or may state rules. Otherwise each can be read as any line is.
    pub fn are_needed(&self) -> bool {
        self.is_csv || !self.rules.is_empty()
    }

    /// Reads the row that starts with `line`, and takes any lines that a quoted field runs on to.
    /// A line with no puzzle and another number of fields is not a row.
    pub fn read(
        &mut self,
        line: &str,
        source: &mut Source<impl Read>,
    ) -> Result<Option<Result<Found, Problem>>, ReadError> {
        self.csv.parse(line);
        if text::comment(line).is_some_and(|rest| !self.is_label(line, rest)) {
            return Ok(None);
        }
        if self.is_csv && self.csv.is_open() && !self.complete(line, source)? {
            let problem = Problem::unexpected("a quote that is not closed", "one at each end");
            return Ok(Some(Err(problem)));
        }
        Ok(self.read_parsed(line))
    }

    /// Reads a row that is known to be on one line.
    pub fn read_line(&mut self, line: &str) -> Option<Result<Found, Problem>> {
        self.csv.parse(line);
        self.read_parsed(line)
    }

    /// Reads a row with no quotes and 81 digits and blanks, if nothing beside them may be a rule or a map.
    pub fn read_usual(&self, line: &str) -> Option<Position> {
        let index =
            self.puzzle.filter(|_| self.is_csv && !self.is_spread && self.rules.is_empty())?;
        let mut position = None;
        let ends = memchr::memchr_iter(self.separator, line.as_bytes()).chain([line.len()]);
        let fields = ends.scan(0, |start, end| Some(&line[std::mem::replace(start, end + 1)..end]));
        for (column, field) in fields.map(str::trim_ascii).enumerate() {
            if column == index && !refuse::is_rounded_in_full(field) {
                position = cells::read_plain(field);
            } else if regions::may_be_map(field, 9) {
                return None;
            }
        }
        position.filter(|position| position.givens().bytes().contains(&0))
    }

    fn read_parsed(&mut self, line: &str) -> Option<Result<Found, Problem>> {
        if !self.is_csv {
            let found = line::read(line, self.alphabet)?;
            return Some(self.stated(&fields::split(line, self.separator)).apply(found));
        }
        let fields: Vec<_> = self.csv.fields().collect();
        let found = || labels::place(&fields);
        let fits = fields.len() == self.names.len() && fields.iter().any(|field| !field.is_empty());
        // A header may come again where files were joined.
        let is_header =
            || fields.iter().any(|field| is_among(field, NAMES)) || fields == self.names;
        let holds_puzzle = || found().is_some() || self.is_spread && fields.len() > 9;
        if fields.len() == 1 && self.names.len() > 1 || !fits && !holds_puzzle() {
            return None;
        }
        // `givens` may as well count them.
        let is_count = |index: usize| {
            is_among(&self.names[index], "givens")
                && fields.get(index).is_some_and(|it| it.parse::<u8>().is_ok())
        };
        if !self.is_chosen && self.puzzle.is_some_and(is_count) && found().is_some() {
            let others =
                self.names.iter().map(|name| if is_among(name, "givens") { "" } else { name });
            self.puzzle = puzzle_column(&Vec::from_iter(others.map(String::from)));
        }
        // A first row whose answer is lost must not make the solutions the puzzles.
        let is_solution = |index| {
            self.names.get(index).is_some_and(|it: &String| is_among(it, "solution solutions"))
        };
        if self.puzzle.is_none() && found().is_some_and(is_solution) {
            self.puzzle =
                self.names.iter().position(|it| is_among(it, OUTPUTS) || is_among(it, ANSWERS));
        }
        let result = match self.puzzle {
            Some(index) => self.read_field(&fields, index),
            None => {
                let result = line::read(line, self.alphabet);
                self.puzzle = found().filter(|_| matches!(result, Some(Ok(_))));
                result.unwrap_or_else(|| Err(Problem::unexpected(text::excerpt(line), "a puzzle")))
            }
        };
        if result.is_err() && found().is_none() && is_header() {
            return None;
        }
        Some(self.stated(&fields).apply(result))
    }

    fn stated(&self, fields: &[impl AsRef<str>]) -> Stated {
        // Where spaces part the fields, more of them than names are an index or a value's words.
        let extra =
            if self.separator == b' ' { fields.len().saturating_sub(self.names.len()) } else { 0 };
        let mut stated = Stated::default();
        for &index in &self.rules {
            let (key, values) = (&self.names[index], fields.iter().skip(index).take(extra + 1));
            let mut values = values.map(AsRef::as_ref);
            let is_sure = |value: &&str| {
                extra == 0 || rules::names_variant(value) || is_among(value, "x true")
            };
            // A map is taken with the puzzle, whatever its column is called.
            let is_map = |value: &&str| regions::read_alone(value).is_some();
            if let Some(value) = values.find(is_sure).filter(|value| !is_map(value)) {
                stated.add(key, value);
            }
        }
        stated
    }

    fn read_field(&self, fields: &[&str], index: usize) -> Result<Found, Problem> {
        let missing = || Problem::unexpected(counted(fields.len(), "field"), self.names.len());
        if self.is_spread {
            let cells = fields.get(index..index + 81).filter(|_| fields.len() == self.names.len());
            let cells = cell::parted(cells.ok_or_else(missing)?, Content::from_field)?;
            return cell::position(&cells).map(Found::from);
        }
        let found = read_cells(fields.get(index).ok_or_else(missing)?, self.alphabet)?;
        let size = found.size();
        // Some data sets call the solution `board`, and have a name of their own for the puzzle.
        let is_puzzle = |field: &&str| {
            field.contains(text::is_blank)
                && regions::read_packed(field, size).is_none()
                && read_cells(field, self.alphabet)
                    .is_ok_and(|it| it.size() == size && it.digits().contains(&0))
        };
        if !self.is_chosen && !found.digits().contains(&0) && fields.iter().any(is_puzzle) {
            let expected = "the header \"puzzle\" over the grid with blanks, or --column";
            return Err(Problem::unexpected("a solution in the puzzle's column", expected));
        }
        field::with_map(found, fields[..index].iter().chain(&fields[index + 1..]).copied())
    }

    /// In a first column, `#12` and `#daily` are labels and not comments.
    fn is_label(&self, line: &str, after_sign: &str) -> bool {
        let fields: Vec<_> = self.csv.fields().collect();
        let is_index = matches!(line.as_bytes(), [b'#', b'0'..=b'9', ..]);
        let has_cells =
            |field: &&str| cells::resembles_puzzle(field) || field.chars().all(text::is_cell);
        let fits = fields.len() == self.names.len() && fields[1..].iter().any(has_cells);
        self.puzzle != Some(0) && !after_sign.starts_with(' ') && (is_index || fits)
    }

    /// Parses `first` with the lines that its last field runs on to. Gives `false` if that never ends.
    fn complete(&mut self, first: &str, source: &mut Source<impl Read>) -> Result<bool, ReadError> {
        let (mut row, start) = (first.to_owned(), source.line());
        while let Some(line) = source.next_line(MAX_LINE)? {
            // A stray quote must not swallow the rows after it, which hold puzzles of their own.
            self.csv.parse(line.strip_prefix('"').unwrap_or(&line));
            // A grid alone on its line is part of the cell, as in a model's answer.
            let holds_puzzle = self.csv.fields().any(cells::resembles_puzzle)
                && self.csv.fields().count() >= self.names.len().min(2);
            let opens_field =
                line.starts_with('"') && line.as_bytes().get(1) != Some(&self.separator);
            self.csv.parse(&format!("\"{line}"));
            if holds_puzzle && (opens_field || self.csv.is_open()) {
                source.put_back(line);
                break;
            }
            row.extend([" ", &line]);
            if row.len() > MAX_LINE {
                return Err(TOO_LONG.at(start));
            }
            if !self.csv.is_open() {
                self.csv.parse(&row);
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn puzzle_column(names: &[String]) -> Option<usize> {
    NAMES
        .split(' ')
        .find_map(|known| names.iter().position(|name| name.eq_ignore_ascii_case(known)))
}

fn read_cells(field: &str, alphabet: Option<Alphabet>) -> Result<Found, Problem> {
    // `'003…` and `="003…"` keep a spreadsheet from taking the cells for a number.
    let field = field.trim_start_matches(['\'', '=']).trim_matches('"');
    if refuse::is_rounded_in_full(field) {
        return Err(refuse::rounded(field));
    } else if field.starts_with('[')
        && let Some(list) = fields::of(field).filter(|it| it.len() == 81)
    {
        // pandas writes a list as Python prints it.
        return cell::position(&cell::parted(&list, Content::from_field)?).map(Found::from);
    }
    field::read(field, alphabet).or_else(|problem| match field.replace(' ', "") {
        packed if field.len() != 81 && cells::is_stub(&packed) => field::read(&packed, alphabet),
        _ => Err(problem),
    })
}
