//! A JSON value that is parsed a level at a time. It borrows the document, so it costs little
//! memory and knows where it stands.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::text::Content;
use crate::Digit;

#[derive(Clone, Copy, serde::Deserialize)]
#[serde(transparent)]
pub(super) struct Value<'a>(#[serde(borrow)] &'a RawValue);

/// An object's members, in the order written.
pub(super) struct Members<'a>(pub Vec<(String, Value<'a>)>);

impl<'a> Value<'a> {
    pub fn text(self) -> &'a str {
        self.0.get()
    }

    /// The byte offset of this value in the document that it came from.
    pub fn offset_in(self, document: &str) -> usize {
        self.text().as_ptr().addr() - document.as_ptr().addr()
    }

    /// Whether the two stand in the same place.
    pub fn is(self, other: Value) -> bool {
        std::ptr::eq(self.text(), other.text())
    }

    pub fn string(self) -> Option<String> {
        self.parse('"')
    }

    pub fn array(self) -> Option<Vec<Self>> {
        self.parse('[')
    }

    pub fn object(self) -> Option<Members<'a>> {
        self.parse('{')
    }

    fn parse<T: Deserialize<'a>>(self, opener: char) -> Option<T> {
        self.text().starts_with(opener).then(|| serde_json::from_str(self.text()).ok())?
    }

    pub fn is_scalar(self) -> bool {
        !self.text().starts_with(['[', '{'])
    }

    /// The cell that a number, a string or `null` spells.
    pub fn cell(self) -> Option<Content> {
        let text = self.text().trim_matches('"').trim();
        match *text.strip_suffix(".0").unwrap_or(text).as_bytes() {
            [] | [b'-', b'1'] | [b'n', b'u', b'l', b'l'] => Some(Content::Blank),
            [byte] => Content::from_char(char::from(byte)),
            _ => None,
        }
    }

    pub fn digit(self) -> Option<Digit> {
        match self.cell()? {
            Content::Given(digit) => Some(digit),
            _ => None,
        }
    }
}

impl<'a> Members<'a> {
    pub fn get(&self, key: &str) -> Option<Value<'a>> {
        self.all(key).next()
    }

    /// The values under `key`, in either letter case. JSON lets a key occur twice.
    pub fn all(&self, key: &str) -> impl Iterator<Item = Value<'a>> {
        self.0
            .iter()
            .filter(move |(name, _)| name.eq_ignore_ascii_case(key))
            .map(|&(_, value)| value)
    }
}

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
