//! Where results go: standard output, or files that each appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ninefold::file::Replacement;
use ninefold::format::{Format, Writer};
use ninefold::report::Fault;

use crate::numbered::Numbered;
use crate::own_output::{file_at, stdout_file};
use crate::report::Report;

pub struct Output {
    /// Results gather here, and go out a batch at a time.
    pub writer: Writer<Vec<u8>>,
    format: Format,
    destination: Destination,
    name: String,
    has_paragraph: bool,
    /// How many records have ended.
    records: u64,
}

enum Destination {
    Standard(io::Stdout),
    /// A pipe or a device, which cannot be replaced.
    Special(File),
    File {
        file: Replacement,
        replaces: Option<PathBuf>,
    },
    Numbered(Numbered),
}

impl Output {
    /// Opens `path`, or standard output.
    pub fn open(path: Option<&Path>, format: Format) -> Result<Self> {
        let path = path.filter(|&path| path != "-");
        let name = path.map_or("standard output".into(), |path| path.display().to_string());
        let destination = match path {
            Some(path) => {
                Destination::open(path).with_context(|| format!("{name}: cannot write"))?
            }
            None => Destination::Standard(io::stdout()),
        };
        Ok(Self {
            writer: Writer::new(Vec::new(), format),
            format,
            destination,
            name,
            has_paragraph: false,
            records: 0,
        })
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

    /// Names `fault` in place of a grid, if the output has a line for each record.
    pub fn placeholder(&mut self, fault: Fault) -> io::Result<()> {
        match self.format {
            _ if self.is_numbered() => Ok(()),
            Format::Line => self.line(fault),
            Format::Json => self.line(format_args!(r#"{{"grid":null,"error":"{fault}"}}"#)),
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
        files.write(&path, bytes).with_context(|| format!("{}: cannot write", path.display()))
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

    /// Sends on what has gathered.
    pub fn flush(&mut self, report: &Report) -> Result<()> {
        let bytes = self.writer.get_mut();
        let result = self.destination.write(bytes, report);
        bytes.clear();
        result.with_context(|| format!("{}: cannot write", self.name))
    }

    pub fn is_standard(&self) -> bool {
        matches!(self.destination, Destination::Standard(_))
    }

    /// The existing file that the results will replace.
    pub fn replaced_file(&self) -> Option<&Path> {
        match &self.destination {
            Destination::File { replaces, .. } => replaces.as_deref(),
            _ => None,
        }
    }

    /// Leaves a file as it was, and says why. Other destinations are completed.
    pub fn abandon(self, why: &str, report: &mut Report) -> Result<()> {
        if let Destination::File { .. } = self.destination {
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
        let Self { writer, mut destination, name, .. } = self;
        let warning = writer.warning();
        let result =
            destination.write(&writer.finish()?, report).and_then(|()| match destination {
                Destination::File { file, .. } => commit(file),
                _ => Ok(()),
            });
        result.with_context(|| format!("{name}: cannot write"))?;
        if let Some(warning) = warning {
            report.say(format_args!("{name}: warning: {warning}"));
        }
        Ok(())
    }
}

impl Destination {
    fn open(path: &Path) -> io::Result<Self> {
        if let Some(files) = Numbered::of(path) {
            return Ok(Self::Numbered(files));
        }
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file() && !existing.is_dir()) {
            return File::create(path).map(Self::Special);
        }
        // Such as `/dev/stdout`, when that is appended to a file.
        if stdout_file().is_some_and(|out| file_at(path) == Some(out)) {
            return Ok(Self::Standard(io::stdout()));
        }
        Ok(Self::File { file: Replacement::open(path)?, replaces: existing.map(|_| path.into()) })
    }

    fn write(&mut self, bytes: &[u8], report: &Report) -> io::Result<()> {
        match self {
            Self::Standard(out) if out.is_terminal() => report.without_bar(|| out.write_all(bytes)),
            Self::Standard(out) => out.write_all(bytes).and_then(|()| out.flush()),
            Self::Special(file) => file.write_all(bytes),
            Self::File { file, .. } => file.write_all(bytes),
            // Each record went to its file as it ended.
            Self::Numbered(_) => Ok(()),
        }
    }
}
