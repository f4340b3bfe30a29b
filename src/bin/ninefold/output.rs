//! Where results go: standard output, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use atomic_write_file::AtomicWriteFile;
use ninefold::Grid;
use ninefold::format::{Format, Writer};
use same_file::Handle;

use crate::report::{Fault, Report};

pub struct Output {
    /// Results gather here, and go out a batch at a time.
    pub writer: Writer<Vec<u8>>,
    format: Format,
    destination: Destination,
    name: String,
    has_paragraph: bool,
}

enum Destination {
    Standard(io::Stdout),
    /// A pipe or a device, which cannot be replaced.
    Special(File),
    File {
        file: AtomicWriteFile,
        exists: bool,
    },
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
        })
    }

    /// Writes a line of text.
    pub fn line(&mut self, text: impl std::fmt::Display) -> io::Result<()> {
        writeln!(self.writer.get_mut(), "{text}")
    }

    /// Starts a record's text, with an empty line after any before it.
    pub fn paragraph(&mut self) -> io::Result<()> {
        if std::mem::replace(&mut self.has_paragraph, true) { self.line("") } else { Ok(()) }
    }

    /// Writes what stands for the result of a record that has none, in a line for each record.
    pub fn no_result(&mut self, fault: Fault, puzzle: Option<&Grid>, json: bool) -> io::Result<()> {
        if json {
            self.line(
                serde_json::json!({ "puzzle": puzzle.map(Grid::to_line), "error": fault.word() }),
            )
        } else {
            self.line(fault.word())
        }
    }

    /// Writes `word` in place of a result, if the output has a line for each record.
    pub fn placeholder(&mut self, word: &str) -> io::Result<()> {
        match self.format {
            Format::Line => self.line(word),
            Format::Json => self.line(serde_json::json!({ "grid": null, "error": word })),
            _ => Ok(()),
        }
    }

    /// Sends on what has gathered.
    pub fn flush(&mut self, report: &Report) -> Result<()> {
        let bytes = self.writer.get_mut();
        let result = self.destination.write(bytes, report);
        bytes.clear();
        result.with_context(|| format!("{}: cannot write", self.name))
    }

    pub fn replaces_a_file(&self) -> bool {
        matches!(self.destination, Destination::File { exists: true, .. })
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
        let Self { writer, mut destination, name, .. } = self;
        let result =
            destination.write(&writer.finish()?, report).and_then(|()| match destination {
                Destination::File { file, .. } => file.commit(),
                Destination::Standard(_) | Destination::Special(_) => Ok(()),
            });
        result.with_context(|| format!("{name}: cannot write"))
    }
}

impl Destination {
    fn open(path: &Path) -> Result<Self> {
        match fs::metadata(path) {
            Ok(existing) if existing.is_dir() => bail!("it is a folder"),
            Ok(existing) if !existing.is_file() => Ok(Self::Special(File::create(path)?)),
            Ok(existing) if existing.permissions().readonly() => bail!("it is read-only"),
            // Such as `/dev/stdout`, when that is appended to a file.
            Ok(_)
                if Handle::stdout()
                    .is_ok_and(|out| Handle::from_path(path).is_ok_and(|file| file == out)) =>
            {
                Ok(Self::Standard(io::stdout()))
            }
            Err(_) if path.is_symlink() => bail!("it is a link to nothing"),
            Err(_) if path.to_string_lossy().ends_with(std::path::is_separator) => {
                bail!("there is no such folder")
            }
            // Through a symbolic link, replace the file and keep the link.
            Ok(_) => {
                Ok(Self::File { file: AtomicWriteFile::open(path.canonicalize()?)?, exists: true })
            }
            Err(_) => Ok(Self::File { file: AtomicWriteFile::open(path)?, exists: false }),
        }
    }

    fn write(&mut self, bytes: &[u8], report: &Report) -> io::Result<()> {
        match self {
            Self::Standard(out) if out.is_terminal() => report.without_bar(|| out.write_all(bytes)),
            Self::Standard(out) => out.write_all(bytes).and_then(|()| out.flush()),
            Self::Special(file) => file.write_all(bytes),
            Self::File { file, .. } => file.write_all(bytes),
        }
    }
}
