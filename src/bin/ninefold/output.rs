//! Where results go: standard output, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use atomic_write_file::AtomicWriteFile;
use ninefold::format::{Format, Writer};

use crate::report::{Report, Status};

pub struct Output {
    /// Results gather here, and go out a batch at a time.
    pub writer: Writer<Vec<u8>>,
    format: Format,
    destination: Destination,
    name: String,
    wrote_any: bool,
}

enum Destination {
    Standard(io::Stdout),
    /// A pipe or a device, which cannot be replaced.
    Special(File),
    File {
        file: AtomicWriteFile,
        is_input: bool,
    },
}

impl Output {
    /// Opens `path`, or standard output. `inputs` are the files that the command will read.
    pub fn open(path: Option<&Path>, format: Format, inputs: &[PathBuf]) -> Result<Self> {
        let path = path.filter(|&path| path != "-");
        let name = path.map_or("standard output".into(), |path| path.display().to_string());
        let destination = match path {
            Some(path) => {
                Destination::open(path, inputs).with_context(|| format!("{name}: cannot write"))?
            }
            None => Destination::Standard(io::stdout()),
        };
        Ok(Self {
            writer: Writer::new(Vec::new(), format),
            format,
            destination,
            name,
            wrote_any: false,
        })
    }

    /// Writes a line of text.
    pub fn line(&mut self, text: impl std::fmt::Display) -> io::Result<()> {
        writeln!(self.writer.get_mut(), "{text}")
    }

    /// Writes `word` in place of a result, if the output has a line for each record.
    pub fn placeholder(&mut self, word: &str) -> io::Result<()> {
        if self.format == Format::Line { self.line(word) } else { Ok(()) }
    }

    /// Sends on what has gathered.
    pub fn flush(&mut self, report: &Report) -> Result<()> {
        let bytes = self.writer.get_mut();
        self.wrote_any |= !bytes.is_empty();
        let result = self.destination.write(bytes, report);
        bytes.clear();
        result.with_context(|| format!("{}: cannot write", self.name))
    }

    /// Completes the output. After a fault, a file is not replaced if that would lose puzzles.
    pub fn finish(mut self, report: &mut Report) -> Result<()> {
        self.flush(report)?;
        let status = report.status();
        if let Destination::File { is_input, .. } = self.destination
            && status != Status::Done
            && (is_input || !self.wrote_any)
        {
            let why = if is_input {
                "it is the input, and some of it would be lost"
            } else {
                "there is no result"
            };
            report.failure(status, format_args!("{}: not written, because {why}", self.name));
            return Ok(());
        }
        let ending = self.writer.finish()?;
        let result =
            self.destination.write(&ending, report).and_then(|()| match self.destination {
                Destination::File { file, .. } => file.commit(),
                Destination::Standard(_) | Destination::Special(_) => Ok(()),
            });
        result.with_context(|| format!("{}: cannot write", self.name))
    }
}

impl Destination {
    fn open(path: &Path, inputs: &[PathBuf]) -> Result<Self> {
        match fs::metadata(path) {
            Ok(existing) if existing.is_dir() => bail!("it is a folder"),
            Ok(existing) if !existing.is_file() => Ok(Self::Special(File::create(path)?)),
            Ok(existing) if existing.permissions().readonly() => bail!("it is read-only"),
            Ok(_) => {
                // Through a symbolic link, replace the file and keep the link.
                let path = path.canonicalize()?;
                let is_input = inputs
                    .iter()
                    .any(|input| input.canonicalize().is_ok_and(|input| input == path));
                Ok(Self::File { file: AtomicWriteFile::open(path)?, is_input })
            }
            Err(_) => Ok(Self::File { file: AtomicWriteFile::open(path)?, is_input: false }),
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
