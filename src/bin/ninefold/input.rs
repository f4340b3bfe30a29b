//! The command's inputs as one stream of records.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use ninefold::format::{AnyReader, AnyRecord, ReadError, Row};
use ninefold::variant::Sudoku;
use same_file::Handle;

use crate::flags::InputArgs;
use crate::output::Output;
use crate::own_output::{begins_alike, file_at, stdin_file, stdout_file};

/// Consecutive records from one input.
pub struct Chunk {
    /// What messages call the input.
    pub name: Arc<str>,
    pub records: Vec<AnyRecord>,
    /// The row of each, if the command needs rows.
    pub rows: Vec<Row>,
    /// How many records came before, in all inputs.
    pub first: u64,
    /// The faults among them, each with the number of good records before it.
    pub errors: Vec<(usize, Failure)>,
    /// The bytes read from all inputs so far.
    pub position: u64,
}

impl Chunk {
    /// The records, whether they could be read or not.
    pub fn record_count(&self) -> usize {
        let is_record = |(_, failure): &&(usize, Failure)| matches!(failure, Failure::Read(error, _) if error.is_in_record());
        self.records.len() + self.errors.iter().filter(is_record).count()
    }
}

pub enum Failure {
    Open(io::Error),
    Read(ReadError, Option<Row>),
}

enum Input {
    Standard,
    File(PathBuf),
    /// A puzzle given as the argument with this number.
    Text(usize, String),
}

type Reader = AnyReader<Box<dyn Read + Send>>;

pub struct Inputs<'a> {
    args: &'a InputArgs,
    has_rows: bool,
    records_read: u64,
    waiting: std::vec::IntoIter<Input>,
    current: Option<(Arc<str>, Reader)>,
    bytes_read: Arc<AtomicU64>,
    /// The file that grows as results are written. Reading it would never end.
    growing: Option<Handle>,
    /// The file that the results will replace.
    replaced: Option<PathBuf>,
    piped_replaced_file: bool,
}

impl<'a> Inputs<'a> {
    pub fn new(args: &'a InputArgs, output: &Output, has_rows: bool) -> Self {
        let mut inputs: Vec<_> = args.inputs.iter().enumerate().map(Input::from_argument).collect();
        if inputs.is_empty() {
            inputs.push(Input::Standard);
        }
        Self {
            args,
            has_rows,
            records_read: 0,
            waiting: inputs.into_iter(),
            current: None,
            bytes_read: Arc::default(),
            growing: stdout_file().filter(|_| output.is_standard()),
            replaced: output.replaced_file().map(Path::to_owned),
            piped_replaced_file: false,
        }
    }

    /// Whether the results will replace an input that is yet to be read, under any name.
    pub fn include_the_replaced_file(&self) -> bool {
        let replaced = self.replaced.as_deref().and_then(file_at);
        replaced.is_some() && self.waiting.as_slice().iter().any(|input| input.file() == replaced)
    }

    /// Whether what was read from a pipe began as the replaced file does.
    pub fn were_piped_the_replaced_file(&self) -> bool {
        self.piped_replaced_file
    }

    /// Whether a person will type the puzzles.
    pub fn are_typed(&self) -> bool {
        io::stdin().is_terminal()
            && self.waiting.as_slice().iter().any(|input| matches!(input, Input::Standard))
    }

    /// The bytes that will be read, if that is known.
    pub fn size(&self) -> Option<u64> {
        let size = |input: &Input| match input {
            Input::Text(_, text) => Some(text.len() as u64),
            _ => fs::metadata(input.path()?)
                .ok()
                .filter(fs::Metadata::is_file)
                .map(|file| file.len()),
        };
        self.waiting.as_slice().iter().map(size).sum()
    }

    /// Up to `size` records, or `None` after the last.
    pub fn next_chunk(&mut self, size: usize) -> Option<Chunk> {
        let (name, mut reader) = match self.current.take() {
            Some(current) => current,
            None => {
                let input = self.waiting.next()?;
                let name = input.name().into();
                match self.open(input) {
                    Ok(reader) => (name, reader),
                    Err(error) => {
                        return Some(self.chunk(
                            name,
                            Vec::new(),
                            Vec::new(),
                            vec![(0, Failure::Open(error))],
                        ));
                    }
                }
            }
        };
        let (mut records, mut rows, mut errors) =
            (Vec::with_capacity(size), Vec::new(), Vec::new());
        loop {
            let mut row = None;
            let result = match self.has_rows {
                true => reader.next_row().map(|(own, result)| {
                    row = Some(own);
                    result
                }),
                false => reader.next(),
            };
            match result {
                None => break,
                Some(Ok(record)) => {
                    records.push(record);
                    rows.extend(row);
                }
                Some(Err(error)) => errors.push((records.len(), Failure::Read(error, row))),
            }
            // A program that feeds us a puzzle and waits for the answer must get it.
            if records.len() + errors.len() == size || reader.is_drained() {
                self.current = Some((Arc::clone(&name), reader));
                break;
            }
        }
        Some(self.chunk(name, records, rows, errors))
    }

    fn chunk(
        &mut self,
        name: Arc<str>,
        records: Vec<AnyRecord>,
        rows: Vec<Row>,
        errors: Vec<(usize, Failure)>,
    ) -> Chunk {
        let (first, position) = (self.records_read, self.bytes_read.load(Ordering::Relaxed));
        self.records_read += records.len() as u64;
        Chunk { name, records, rows, first, errors, position }
    }

    fn open(&mut self, input: Input) -> io::Result<Reader> {
        if self.growing.is_some() && input.file() == self.growing {
            return Err(io::Error::other("it is also the output"));
        }
        let is_pipe = input.is_pipe();
        let mut inner: Box<dyn Read + Send> = match input {
            Input::Standard => Box::new(io::stdin()),
            Input::File(path) if path.is_dir() => return Err(io::Error::other("it is a folder")),
            Input::File(path) => Box::new(File::open(path)?),
            Input::Text(_, text) => Box::new(Cursor::new(text)),
        };
        if is_pipe && let Some(replaced) = &self.replaced {
            let mut pipe = BufReader::new(inner);
            self.piped_replaced_file |= begins_alike(pipe.fill_buf()?, replaced);
            inner = Box::new(pipe);
        }
        let reader = Reader::new(Box::new(Counted { inner, total: Arc::clone(&self.bytes_read) }));
        let reader = self.args.from.into_iter().fold(reader, Reader::format);
        let reader = self.args.column.as_deref().into_iter().fold(reader, Reader::column);
        Ok(self.args.alphabet.into_iter().fold(reader, Reader::alphabet).rules(&self.args.rules))
    }
}

impl Input {
    fn from_argument((index, argument): (usize, &OsString)) -> Self {
        match argument.to_str() {
            Some("-") => Self::Standard,
            Some(text) if !Path::new(text).exists() && resembles_puzzle(text) => {
                Self::Text(index + 1, text.to_owned())
            }
            _ => Self::File(argument.into()),
        }
    }

    /// The ordinary file that it reads, if any.
    fn file(&self) -> Option<Handle> {
        match self {
            Self::Standard => stdin_file(),
            Self::File(path) => file_at(path),
            Self::Text(..) => None,
        }
    }

    fn is_pipe(&self) -> bool {
        match self {
            Self::Standard => stdin_file().is_none() && !io::stdin().is_terminal(),
            Self::File(path) => !path.is_file(),
            Self::Text(..) => false,
        }
    }

    fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Standard | Self::Text(..) => None,
        }
    }

    fn name(&self) -> String {
        match self {
            Self::Standard => "<stdin>".into(),
            Self::File(path) => path.display().to_string(),
            Self::Text(number, _) => format!("<argument {number}>"),
        }
    }
}

/// A mistyped puzzle should hear what is wrong with it, not that no such file exists.
fn resembles_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|character| "0123456789.xX*_-?".contains(*character)).count();
    text.contains("://")
        || cells >= 40 && cells * 3 >= text.len() && !text.contains(std::path::is_separator)
        || text.parse::<Sudoku>().err().is_none_or(|error| error.is_in_record())
}

/// Adds what it reads to a total, for the progress bar.
struct Counted {
    inner: Box<dyn Read + Send>,
    total: Arc<AtomicU64>,
}

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer)?;
        self.total.fetch_add(count as u64, Ordering::Relaxed);
        Ok(count)
    }
}
