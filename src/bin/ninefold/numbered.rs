//! A name with `{n}` in it, which stands for a file for each puzzle.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use crate::own_output::{file_at, stdin_file};

pub struct Numbered {
    name: String,
    /// Each placeholder as it was written, and how many digits it is padded to.
    placeholders: Vec<(String, usize)>,
    /// The files that are being read, which none may replace.
    inputs: HashSet<PathBuf>,
}

impl Numbered {
    /// If `path` holds `{n}`, or such as `{n:03}` for three digits.
    pub fn of(path: &Path) -> Option<Self> {
        let name = path.to_str()?;
        let padded = (1..=9)
            .flat_map(|digits| ["0", ""].map(|zero| (format!("{{n:{zero}{digits}}}"), digits)));
        let forms = padded.chain([("{n}".into(), 1)]);
        let placeholders = Vec::from_iter(forms.filter(|(form, _)| name.contains(form)));
        (!placeholders.is_empty()).then(|| Self {
            name: name.into(),
            placeholders,
            inputs: HashSet::new(),
        })
    }

    pub fn spare(&mut self, input: &Path) {
        self.inputs.extend(input.canonicalize());
    }

    pub fn path(&self, number: u64) -> PathBuf {
        let fill = |name: String, (form, digits): &(String, usize)| {
            name.replace(form, &format!("{number:0digits$}"))
        };
        self.placeholders.iter().fold(self.name.clone(), fill).into()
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
