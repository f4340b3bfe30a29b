//! A name with `{n}` in it, which stands for a file for each puzzle.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use crate::own_output::{file_at, stdin_file};

pub struct Numbered {
    name: String,
    /// The placeholder as it was written, and how many digits it is padded to.
    placeholder: String,
    digits: usize,
    /// The files that are being read, which none may replace.
    inputs: HashSet<PathBuf>,
}

impl Numbered {
    /// If `path` holds `{n}`, or such as `{n:03}` for three digits.
    pub fn of(path: &Path) -> Option<Self> {
        let name = path.to_str()?;
        let padded = (1..=9)
            .flat_map(|digits| ["0", ""].map(|zero| (format!("{{n:{zero}{digits}}}"), digits)));
        let mut forms = padded.chain([("{n}".into(), 1)]);
        let (placeholder, digits) = forms.find(|(placeholder, _)| name.contains(placeholder))?;
        Some(Self { name: name.into(), placeholder, digits, inputs: HashSet::new() })
    }

    pub fn spare(&mut self, input: &Path) {
        self.inputs.extend(input.canonicalize());
    }

    pub fn path(&self, number: u64) -> PathBuf {
        self.name.replace(&self.placeholder, &format!("{number:00$}", self.digits)).into()
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let is_input = path.canonicalize().is_ok_and(|path| self.inputs.contains(&path))
            || file_at(path).is_some_and(|file| Some(file) == stdin_file());
        if is_input {
            return Err(io::Error::other("it is an input, and would be lost"));
        }
        ninefold::file::replace(path, bytes)
    }
}
