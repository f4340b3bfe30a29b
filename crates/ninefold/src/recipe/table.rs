//! A TOML file as keys and values that know their lines.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use toml::de::{DeTable, DeValue};

use super::error::{Place, RecipeError};
use crate::file::read_text;

pub struct Source {
    path: PathBuf,
    text: String,
    /// Where each line but the last ends.
    ends: Vec<usize>,
}

/// In the order of the file.
pub struct Table<'a>(pub Vec<Field<'a>>);

pub struct Field<'a> {
    source: &'a Source,
    pub key: String,
    value: DeValue<'a>,
    start: usize,
}

/// Keys, each with what its value does to a `T`.
pub type Keys<T> = [(&'static str, fn(T, &Field) -> Result<T, RecipeError>)];

pub fn names<T>(keys: &Keys<T>) -> impl Iterator<Item = &'static str> {
    keys.iter().map(|(name, _)| *name)
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, RecipeError> {
        let text = read_text(path)
            .map_err(|error| Place::new(path, None).error(format!("cannot read: {error}")))?;
        let ends = text.match_indices('\n').map(|(end, _)| end).collect();
        Ok(Self { path: path.into(), text, ends })
    }

    pub fn table(&self) -> Result<Table<'_>, RecipeError> {
        let parsed = DeTable::parse(&self.text).map_err(|error| {
            let place =
                error.span().map_or(Place::new(&self.path, None), |span| self.place(span.start));
            let is_value = error.message().starts_with("invalid ");
            place.error(format!(
                "{}{}",
                error.message(),
                if is_value { "; text needs quotes" } else { "" }
            ))
        })?;
        Ok(self.fields(parsed.get_ref()))
    }

    fn fields<'a>(&'a self, table: &DeTable<'a>) -> Table<'a> {
        let mut fields = Vec::from_iter(table.iter().map(|(key, value)| Field {
            source: self,
            key: key.get_ref().to_string(),
            value: value.get_ref().clone(),
            start: key.span().start,
        }));
        fields.sort_by_key(|field| field.start);
        Table(fields)
    }

    fn place(&self, offset: usize) -> Place {
        Place::new(&self.path, Some(self.ends.partition_point(|&end| end < offset) as u64 + 1))
    }
}

impl<'a> Table<'a> {
    pub fn get(&self, key: &str) -> Option<&Field<'a>> {
        self.0.iter().find(|field| field.is(key))
    }

    /// Refuses any other key than `known`, and one that stands twice.
    pub fn expect(&self, what: &str, known: &[&str]) -> Result<(), RecipeError> {
        for field in &self.0 {
            let Some(key) = known.iter().find(|key| field.is(key)) else {
                let (key, known) = (&field.key, known.join(", "));
                return Err(field
                    .place()
                    .error(format!("{key:?} is not a key of {what}; expected one of: {known}")));
            };
            if self.get(key).is_some_and(|first| first.start != field.start) {
                return Err(field.error("it is set twice"));
            }
        }
        Ok(())
    }

    /// Applies its fields in the order of `keys`. Checking after each finds the line of a mistake.
    pub fn apply<T, E: Display>(
        &self,
        mut value: T,
        keys: &Keys<T>,
        check: impl Fn(&T) -> Result<(), E>,
    ) -> Result<T, RecipeError> {
        for (field, set) in keys.iter().filter_map(|(key, set)| Some((self.get(key)?, set))) {
            value = set(value, field)?;
            check(&value).map_err(|error| field.error(error))?;
        }
        Ok(value)
    }
}

impl<'a> Field<'a> {
    fn is(&self, key: &str) -> bool {
        self.key.replace('_', "-").eq_ignore_ascii_case(key)
    }

    pub fn place(&self) -> Place {
        self.source.place(self.start)
    }

    pub fn error(&self, reason: impl Display) -> RecipeError {
        self.place().error(format_args!("{}: {reason}", self.key))
    }

    fn is_not(&self, expected: &str) -> RecipeError {
        self.error(format_args!("expected {expected}, and found a TOML {}", self.value.type_str()))
    }

    /// Text, or a number as it was written.
    pub fn text(&self) -> Result<&str, RecipeError> {
        match &self.value {
            DeValue::String(text) => Ok(text),
            DeValue::Integer(number) if number.radix() == 10 => Ok(number.as_str()),
            DeValue::Float(number) => Ok(number.as_str()),
            _ => Err(self.is_not("text in quotes, or a number")),
        }
    }

    pub fn parse<T: FromStr<Err: Display>>(&self) -> Result<T, RecipeError> {
        self.text()?.trim().parse().map_err(|error| self.error(error))
    }

    pub fn number<T: FromStr>(&self) -> Result<T, RecipeError> {
        let text = self.text().map_err(|_| self.is_not("a whole number"))?;
        text.trim()
            .parse()
            .map_err(|_| self.error(format_args!("{text} is not a whole number, or is too large")))
    }

    pub fn flag(&self) -> Result<bool, RecipeError> {
        self.value.as_bool().ok_or_else(|| self.is_not("true or false, with no quotes"))
    }

    /// A path from the file's own folder.
    pub fn path(&self) -> Result<PathBuf, RecipeError> {
        Ok(self.source.path.parent().unwrap_or(Path::new("")).join(self.text()?))
    }

    pub fn table(&self) -> Result<Table<'a>, RecipeError> {
        let table = self.value.as_table().ok_or_else(|| self.is_not("a table"))?;
        Ok(self.source.fields(table))
    }

    /// The values of a list, or else the one value.
    pub fn items(&self) -> Vec<Self> {
        let item = |value: &DeValue<'a>, start| Self {
            source: self.source,
            key: self.key.clone(),
            value: value.clone(),
            start,
        };
        match self.value.as_array() {
            Some(list) => {
                list.iter().map(|value| item(value.get_ref(), value.span().start)).collect()
            }
            None => vec![item(&self.value, self.start)],
        }
    }
}
