//! The command's inputs as one stream of records.

use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use ninefold::format::{AnyReader, AnyRecord, ReadError, Row};
use ninefold_photo::Photo;
use same_file::Handle;

use crate::flags::InputArgs;
use crate::output::Output;
use crate::own_output::{begins_alike, file_at, stdout_file};
use crate::photo;
use crate::source::Source;

/// The most bytes that are read to see what kind of input it is.
const HEAD: usize = 1 << 20;

/// Consecutive records from one input.
#[derive(Default)]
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
    /// Doubts about the whole input.
    pub warnings: Vec<String>,
    /// The bytes read from all inputs so far.
    pub position: u64,
}

impl Chunk {
    /// The records, whether they could be read or not.
    pub fn record_count(&self) -> usize {
        self.records.len() + self.errors.iter().filter(|(_, it)| it.is_in_record()).count()
    }
}

pub enum Failure {
    Open(io::Error),
    Read(ReadError, Option<Row>),
    /// Why a picture has no reading to trust.
    Photo(String),
}

impl Failure {
    /// Whether it stands for one record, and so has a place in the output.
    pub fn is_in_record(&self) -> bool {
        match self {
            Self::Open(_) => false,
            Self::Read(error, _) => error.is_in_record(),
            Self::Photo(_) => true,
        }
    }

    pub fn line(&self) -> Option<u64> {
        if let Self::Read(error, _) = self { error.line() } else { None }
    }

    pub fn row(&self) -> Option<&Row> {
        if let Self::Read(_, row) = self { row.as_ref() } else { None }
    }

    pub fn reason(&self) -> String {
        match self {
            Self::Open(error) => format!("cannot read: {error}"),
            Self::Read(error, _) => error.reason().to_string(),
            Self::Photo(reason) => reason.clone(),
        }
    }
}

type Reader = AnyReader<Box<dyn Read + Send>>;

pub struct Inputs<'a> {
    args: &'a InputArgs,
    has_rows: bool,
    records_read: u64,
    waiting: std::vec::IntoIter<Source>,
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
        let mut inputs: Vec<_> =
            args.inputs.iter().enumerate().map(Source::from_argument).collect();
        if inputs.is_empty() {
            inputs.push(Source::Standard);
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
            && self.waiting.as_slice().iter().any(|input| matches!(input, Source::Standard))
    }

    /// The bytes that will be read, if that is known.
    pub fn size(&self) -> Option<u64> {
        self.waiting.as_slice().iter().map(Source::size).sum()
    }

    /// Up to `size` records, or `None` after the last.
    pub fn next_chunk(&mut self, size: usize) -> Option<Chunk> {
        let mut chunk = Chunk { first: self.records_read, ..Chunk::default() };
        let reader = match self.current.take() {
            Some((name, reader)) => {
                chunk.name = name;
                Ok(reader)
            }
            None => {
                let source = self.waiting.next()?;
                chunk.name = source.name().into();
                self.open(source, &mut chunk.warnings)
            }
        };
        match reader {
            Ok(reader) => self.fill(&mut chunk, reader, size),
            Err(failure) => chunk.errors.push((0, *failure)),
        }
        self.records_read += chunk.records.len() as u64;
        chunk.position = self.bytes_read.load(Ordering::Relaxed);
        Some(chunk)
    }

    fn fill(&mut self, chunk: &mut Chunk, mut reader: Reader, size: usize) {
        let Chunk { name, records, rows, errors, .. } = chunk;
        records.reserve(size);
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
                self.current = Some((Arc::clone(name), reader));
                break;
            }
        }
    }

    fn open(&mut self, source: Source, warnings: &mut Vec<String>) -> Result<Reader, Box<Failure>> {
        let (is_picture, bytes) = self.start(source).map_err(Failure::Open)?;
        let InputArgs { from, column, alphabet, rules, .. } = self.args;
        if is_picture && !rules.is_empty() {
            let why = "--rules cannot be added to a picture, which is read by the classic rules";
            return Err(Failure::Photo(why.into()).into());
        }
        if is_picture {
            let seen = photo::read(bytes).map_err(Failure::Open)?.map_err(Failure::Photo)?;
            warnings.extend(seen.warnings);
            return Ok(Reader::new(Box::new(Cursor::new(seen.line))));
        }
        let reader = from.iter().copied().fold(Reader::new(bytes), Reader::format);
        let reader = column.as_deref().into_iter().fold(reader, Reader::column);
        Ok(alphabet.iter().copied().fold(reader, Reader::alphabet).rules(rules))
    }

    /// Whether the source is a picture, and all its bytes.
    fn start(&mut self, source: Source) -> io::Result<(bool, Box<dyn Read + Send>)> {
        if self.growing.is_some() && source.file() == self.growing {
            return Err(io::Error::other("it is also the output"));
        }
        let replaced = self.replaced.as_ref().filter(|_| source.is_pipe());
        let counted = Counted { inner: source.open()?, total: Arc::clone(&self.bytes_read) };
        let mut bytes = BufReader::with_capacity(HEAD, counted);
        let head = bytes.fill_buf()?;
        self.piped_replaced_file |= replaced.is_some_and(|file| begins_alike(head, file));
        if head.is_empty() {
            // A terminal would wait for its end a second time.
            return Ok((false, Box::new(io::empty())));
        }
        let head = Cursor::new(head.to_vec());
        Ok((Photo::is_picture(head.get_ref()), Box::new(head.chain(bytes.into_inner()))))
    }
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
