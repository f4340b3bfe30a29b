//! Where results go: standard output, or files that each appear whole or not at all.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ninefold::file::Replacement;
use ninefold::format::{AnyRecord, Compression, Format, WriteError, Writer};
use ninefold::report::{Fault, Solved};
use ninefold::variant::Sudoku;

use crate::destination::{Destination, is_array};
use crate::report::Report;

/// So many bytes are compressed at a time, and no record's results gather beyond them.
const PIECE: usize = 1 << 20;

pub struct Output {
    /// Results gather here, and go out a batch at a time.
    pub writer: Writer<Vec<u8>>,
    format: Format,
    destination: Destination,
    compression: Option<Compression>,
    /// The existing file that the results will replace.
    replaced: Option<PathBuf>,
    name: String,
    has_paragraph: bool,
    /// How many records have ended.
    records: u64,
}

impl Output {
    /// Opens `path`, or standard output, for grids in a `format` or else for text.
    pub fn open(path: Option<&Path>, format: Option<Format>) -> Result<Self> {
        let path = path.filter(|&path| path != "-");
        let name = path.map_or("standard output".into(), |path| path.display().to_string());
        ensure!(
            format.is_some() || !path.is_some_and(is_array),
            "{name}: an array holds only grids, as `convert` and `solve` write"
        );
        let format = format.unwrap_or(Format::Line);
        let destination = match path {
            Some(path) => {
                Destination::open(path).with_context(|| format!("{name}: cannot write"))?
            }
            None => Destination::Standard(io::stdout()),
        };
        Ok(Self {
            writer: Writer::new(Vec::new(), format),
            format,
            compression: path.and_then(Compression::for_path),
            replaced: path.filter(|path| destination.is_file() && path.exists()).map(Into::into),
            destination,
            name,
            has_paragraph: false,
            records: 0,
        })
    }

    /// Writes as much of a record as the format holds, unless that would lose a rule or the regions.
    #[inline]
    pub fn write_record(&mut self, record: &AnyRecord) -> Result<(), WriteError> {
        match &mut self.destination {
            Destination::Array(array) => array.write_sudoku(&record.sudoku()),
            _ => self.writer.write_record(record),
        }
    }

    pub fn write_sudoku(&mut self, sudoku: &Sudoku) -> Result<(), WriteError> {
        match &mut self.destination {
            Destination::Array(array) => array.write_sudoku(sudoku),
            _ => self.writer.write_sudoku(sudoku),
        }
    }

    #[inline]
    pub fn write_solution(
        &mut self,
        solved: &Solved,
        record: &AnyRecord,
    ) -> Result<(), WriteError> {
        match &mut self.destination {
            Destination::Array(array) => {
                solved.solution().map_or(Ok(()), |grid| array.write(&grid))
            }
            _ => solved.write(record, &mut self.writer),
        }
    }

    /// Writes a line of text.
    pub fn line(&mut self, text: impl std::fmt::Display) -> io::Result<()> {
        writeln!(self.writer.get_mut(), "{text}")
    }

    /// Writes a record's text, with an empty line after any before it.
    pub fn paragraph(&mut self, text: &str) -> io::Result<()> {
        let gap = if std::mem::replace(&mut self.has_paragraph, true) { "\n" } else { "" };
        self.line(format_args!("{gap}{text}"))
    }

    /// Leaves an array's row empty. Arrays are paired by their rows, so each record needs one.
    pub fn keep_place(&mut self) -> io::Result<()> {
        if let Destination::Array(array) = &mut self.destination {
            array.write_blank()
        } else {
            Ok(())
        }
    }

    /// Names `fault` in place of a grid, if the output has a line for each record.
    pub fn placeholder(&mut self, fault: Fault) -> io::Result<()> {
        match (&mut self.destination, self.format) {
            (Destination::Numbered(_), _) => Ok(()),
            (Destination::Array(array), _) => array.write_blank(),
            (_, Format::Line) => self.line(fault),
            (_, Format::Json) => self.line(format_args!(r#"{{"grid":null,"error":"{fault}"}}"#)),
            _ => Ok(()),
        }
    }

    /// The place in the input of the record that is being written, from 1.
    pub fn record_number(&self) -> u64 {
        self.records + 1
    }

    /// Ends a record. If each has a file, this writes it, unless the record gave nothing.
    #[inline]
    pub fn end_record(&mut self, report: &mut Report) -> Result<()> {
        self.records += 1;
        if !self.is_numbered() {
            return Ok(());
        }
        let writer = std::mem::replace(&mut self.writer, Writer::new(Vec::new(), self.format));
        self.has_paragraph = false;
        if let Some(warning) = writer.warning() {
            report.warn(|| format!("{}: warning: {warning}", self.name));
        }
        let bytes = writer.finish()?;
        if bytes.is_empty() { Ok(()) } else { self.write_whole(self.records, &bytes) }
    }

    /// Writes all of a file: the only one, or else that of `number`.
    pub fn write_whole(&mut self, number: u64, bytes: &[u8]) -> Result<()> {
        let Destination::Numbered(files) = &self.destination else {
            return Ok(self.writer.get_mut().write_all(bytes)?);
        };
        let path = files.path(number);
        files
            .write(&path, &packed(self.compression, bytes))
            .with_context(|| format!("{}: cannot write", path.display()))
    }

    pub fn is_numbered(&self) -> bool {
        matches!(self.destination, Destination::Numbered(_))
    }

    /// Keeps numbered files from replacing `input`.
    pub fn spare(&mut self, input: &Path) {
        if let Destination::Numbered(files) = &mut self.destination {
            files.spare(input);
        }
    }

    /// Sends on what has gathered, unless it is too little to compress well.
    pub fn flush(&mut self, report: &Report) -> Result<()> {
        if self.compression.is_some() { self.flush_if_full(report) } else { self.send(report) }
    }

    pub fn flush_if_full(&mut self, report: &Report) -> Result<()> {
        let is_full = self.writer.get_mut().len() >= PIECE && !self.is_numbered();
        if is_full { self.send(report) } else { Ok(()) }
    }

    fn send(&mut self, report: &Report) -> Result<()> {
        let bytes = self.writer.get_mut();
        let result = self.destination.write(&packed(self.compression, bytes), report);
        bytes.clear();
        result.with_context(|| format!("{}: cannot write", self.name))
    }

    pub fn is_standard(&self) -> bool {
        matches!(self.destination, Destination::Standard(_))
    }

    pub fn replaced_file(&self) -> Option<&Path> {
        self.replaced.as_deref()
    }

    /// Leaves a file as it was, and says why. Other destinations are completed.
    pub fn abandon(self, why: &str, report: &mut Report) -> Result<()> {
        if self.destination.is_file() {
            report.say(format_args!("{}: not written, because {why}", self.name));
            return Ok(());
        }
        self.finish(report)
    }

    /// Completes the output.
    pub fn finish(self, report: &Report) -> Result<()> {
        self.complete(Replacement::commit, report)
    }

    /// Completes the output. A file that it replaces is kept beside it, and the user is told.
    pub fn finish_keeping_original(self, report: &Report) -> Result<()> {
        let name = self.name.clone();
        let commit = |file: Replacement| {
            if let Some(kept) = file.commit_keeping_original()? {
                let kept = kept.display();
                report.say(format_args!("{name}: replaced; the original is kept as {kept}"));
            }
            Ok(())
        };
        self.complete(commit, report)
    }

    fn complete(
        self,
        commit: impl FnOnce(Replacement) -> io::Result<()>,
        report: &Report,
    ) -> Result<()> {
        let Self { writer, mut destination, compression, name, .. } = self;
        let warning = writer.warning();
        let result = destination.write(&packed(compression, &writer.finish()?), report);
        let result = result.and_then(|()| destination.into_file()?.map_or(Ok(()), commit));
        result.with_context(|| format!("{name}: cannot write"))?;
        if let Some(warning) = warning {
            report.say(format_args!("{name}: warning: {warning}"));
        }
        Ok(())
    }
}

fn packed(compression: Option<Compression>, bytes: &[u8]) -> Cow<'_, [u8]> {
    compression.map_or(bytes.into(), |compression| compression.pack(bytes).into())
}
