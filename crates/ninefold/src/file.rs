//! Reading a small text file, and replacing a file whole or not at all. The module is absent from WebAssembly builds.
//!
//! ```
//! use std::io::Write;
//! use ninefold::file::{self, Replacement};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("set.csv");
//! file::replace(&path, b"puzzles")?;
//!
//! let mut counts = Replacement::open(&path)?;
//! counts.write_all(b"counts")?;
//! assert_eq!(std::fs::read(&path)?, b"puzzles");
//!
//! let original = counts.commit_keeping_original()?.expect("the bytes differ");
//! assert!(original.ends_with("set.csv.orig"));
//! assert_eq!(std::fs::read(original)?, b"puzzles");
//! assert_eq!(std::fs::read(&path)?, b"counts");
//! # Ok::<(), std::io::Error>(())
//! ```

use std::fs::{self, File, Metadata};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use atomic_write_file::AtomicWriteFile;

use crate::format::decode;

/// The longest name, in bytes, that the common file systems take.
const MAX_NAME: usize = 255;
/// What `AtomicWriteFile` adds to a name to make its temporary one.
const TEMPORARY_AFFIXES: usize = ".".len() + ".XXXXXX".len();

/// The most bytes that [`read_text`] reads.
const MAX_TEXT: u64 = 4 << 20;

/// The text in a file: UTF-8, or UTF-16 with its byte order mark.
///
/// # Errors
///
/// If it cannot be read, is in another encoding, or is larger than 4 MiB.
pub fn read_text(path: impl AsRef<Path>) -> io::Result<String> {
    let mut bytes = Vec::new();
    if decode(File::open(path)?).take(MAX_TEXT + 1).read_to_end(&mut bytes)? as u64 > MAX_TEXT {
        return Err(io::Error::new(ErrorKind::FileTooLarge, "it is larger than 4 MiB"));
    }
    String::from_utf8(bytes)
        .map_err(|_| io::Error::other("it is not text in UTF-8; save it as that"))
}

/// Makes `bytes` the content of the file at `path`, by way of a [`Replacement`].
///
/// # Errors
///
/// Those of [`Replacement::open`], and any from writing.
pub fn replace(path: impl AsRef<Path>, bytes: &[u8]) -> io::Result<()> {
    let mut replacement = Replacement::open(path)?;
    replacement.write_all(bytes)?;
    // The system's own stamp is too coarse to say which of two saves came last.
    replacement.draft.set_modified(SystemTime::now())?;
    replacement.commit()
}

/// The next content of a file, which nobody sees before [`commit`](Self::commit).
///
/// If it is dropped or the program is killed, the file stays as it was, and on Linux nothing is
/// left beside it. The file keeps its permissions, and a symbolic link to it stays a link. Writes
/// are not buffered.
#[derive(Debug)]
pub struct Replacement {
    draft: AtomicWriteFile,
    target: PathBuf,
    /// Where the draft is committed first, if the target's name leaves no room for a temporary one.
    stopover: Option<PathBuf>,
}

impl Replacement {
    /// Begins to replace or create the file at `path`.
    ///
    /// # Errors
    ///
    /// If `path` is a folder, a device, a read-only file or a link to nothing, or if its folder
    /// cannot be written to.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        let existing = replaceable(path)?;
        let target = if path.is_symlink() { path.canonicalize()? } else { path.to_owned() };
        let is_long =
            target.file_name().is_some_and(|name| name.len() + TEMPORARY_AFFIXES > MAX_NAME);
        // The standard library seeds each `RandomState` from the operating system.
        let stopover = is_long
            .then(|| target.with_file_name(format!(".{:016x}", RandomState::new().hash_one(()))));
        let draft =
            AtomicWriteFile::options().read(true).open(stopover.as_ref().unwrap_or(&target))?;
        if is_long && let Some(existing) = existing {
            copy_access(&existing, &draft)?;
        }
        Ok(Self { draft, target, stopover })
    }

    /// Puts what was written in the file's place.
    ///
    /// # Errors
    ///
    /// If the disk is full, or the folder can no longer be written to.
    pub fn commit(self) -> io::Result<()> {
        self.draft.commit()?;
        let Some(stopover) = self.stopover else { return Ok(()) };
        fs::rename(&stopover, self.target).inspect_err(|_| _ = fs::remove_file(&stopover))
    }

    /// Commits, after keeping the old file beside the new one, and returns where it is kept.
    ///
    /// It takes the first free name of `NAME.orig`, `NAME.orig.2` and so on, with `NAME` cut short
    /// if need be. Nothing is kept if there was no file, or if it held the same bytes.
    ///
    /// # Errors
    ///
    /// Those of [`commit`](Self::commit). If the old file cannot be kept, it is not replaced.
    pub fn commit_keeping_original(self) -> io::Result<Option<PathBuf>> {
        let original = self.keep_original().map_err(|error| {
            io::Error::new(error.kind(), format!("the original cannot be kept: {error}"))
        })?;
        self.commit().map(|()| original)
    }

    fn keep_original(&self) -> io::Result<Option<PathBuf>> {
        if !self.target.try_exists()? || same_bytes(&File::open(&self.target)?, &self.draft)? {
            return Ok(None);
        }
        let mut number = 1;
        loop {
            let copy = original_path(&self.target, number);
            match duplicate(&self.target, &copy) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                result => return result.map(|()| Some(copy)),
            }
        }
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.draft.flush()
    }
}

impl Seek for Replacement {
    fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
        self.draft.seek(to)
    }
}

/// The file at `path` if there is one, or why none may be put there.
fn replaceable(path: &Path) -> io::Result<Option<Metadata>> {
    let (kind, why) = match fs::metadata(path) {
        Ok(existing) if existing.is_dir() => (ErrorKind::IsADirectory, "it is a folder"),
        Ok(existing) if !existing.is_file() => (ErrorKind::InvalidInput, "it is not a file"),
        Ok(existing) if existing.permissions().readonly() => {
            (ErrorKind::PermissionDenied, "it is read-only")
        }
        Ok(existing) => return Ok(Some(existing)),
        Err(_) if path.is_symlink() => (ErrorKind::NotFound, "it is a link to nothing"),
        Err(_) if path.to_string_lossy().ends_with(std::path::is_separator) => {
            (ErrorKind::NotFound, "there is no such folder")
        }
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error),
    };
    Err(io::Error::new(kind, why))
}

fn copy_access(from: &Metadata, to: &File) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only the superuser may give a file away.
        let _ = fchown(to, Some(from.uid()), Some(from.gid()));
    }
    to.set_permissions(from.permissions())
}

fn same_bytes(old: &File, mut new: &File) -> io::Result<bool> {
    if old.metadata()?.len() != new.metadata()?.len() {
        return Ok(false);
    }
    new.rewind()?;
    let (mut old, mut block) = (BufReader::new(old), Vec::new());
    loop {
        let expected = old.fill_buf()?;
        block.resize(expected.len(), 0);
        new.read_exact(&mut block)?;
        if block.is_empty() || block != expected {
            return Ok(block.is_empty());
        }
        old.consume(block.len());
    }
}

fn original_path(path: &Path, number: u64) -> PathBuf {
    let suffix = if number == 1 { ".orig".into() } else { format!(".orig.{number}") };
    let (mut name, room) =
        (path.file_name().unwrap_or_default().to_owned(), MAX_NAME - suffix.len());
    if name.len() > room {
        let text = name.to_string_lossy();
        name = text[..text.floor_char_boundary(room)].into();
    }
    name.push(suffix);
    path.with_file_name(name)
}

/// Fails if `copy` exists: the system tests the name and takes it in one step.
fn duplicate(original: &Path, copy: &Path) -> io::Result<()> {
    // A second name costs no space and cannot be left half made, but not every disk allows one.
    fs::hard_link(original, copy).or_else(|_| {
        let (mut from, mut to) = (File::open(original)?, File::create_new(copy)?);
        // Such a disk may have no permissions either.
        let _ = from.metadata().and_then(|access| copy_access(&access, &to));
        let copied = io::copy(&mut from, &mut to).and_then(|_| to.sync_all());
        copied.inspect_err(|_| _ = fs::remove_file(copy))
    })
}
