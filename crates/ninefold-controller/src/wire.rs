//! Sends the library's types between a page and its workers: `#[serde(with = "crate::wire")]`.
//!
//! Both ends are of one build, so none of this is a format to keep.

use std::collections::BTreeSet;

use ninefold::Notation;
use ninefold::format::Format;
use ninefold::game::{AnyGame, Mistakes};
use ninefold::logic::{Rating, Technique};
use ninefold::print::{Paper, PerPage};
use ninefold::variant::{Cell, Grid, Solutions, Sudoku};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub trait Wire: Sized {
    type Plain: Serialize + DeserializeOwned;

    fn plain(&self) -> Self::Plain;
    fn from_plain(plain: Self::Plain) -> Option<Self>;
}

pub fn serialize<S: Serializer>(value: &impl Wire, serializer: S) -> Result<S::Ok, S::Error> {
    value.plain().serialize(serializer)
}

pub fn deserialize<'de, T: Wire, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::from_plain(T::Plain::deserialize(deserializer)?)
        .ok_or(D::Error::custom("not from this build"))
}

/// Each row is a type, the plain type that stands for it, and the ways there and back.
macro_rules! wires {
    ($($Type:ty as $Plain:ty: $there:expr, $back:expr;)*) => {$(
        impl Wire for $Type {
            type Plain = $Plain;

            fn plain(&self) -> $Plain {
                let there: fn(&Self) -> $Plain = $there;
                there(self)
            }

            fn from_plain(plain: $Plain) -> Option<Self> {
                let back: fn($Plain) -> Option<Self> = $back;
                back(plain)
            }
        }
    )*};
}

wires! {
    AnyGame as String: AnyGame::save, |text| text.parse().ok();
    // As in a saved game, so that the code which writes rules is linked only once.
    Sudoku as String: |it| serde_json::to_string_pretty(it).expect("plain data serialises"),
        |text| serde_json::from_str(&text).ok();
    Grid as (u8, Vec<u8>): |it| (it.size(), it.as_bytes().into()),
        |(size, digits)| Grid::new(size, digits).ok();
    ninefold::Grid as (u8, Vec<u8>): |&it| Grid::from(it).plain(),
        |plain| Grid::from_plain(plain)?.as_classic();
    Solutions as (bool, Option<(u8, Vec<u8>)>):
        |it| (matches!(it, Solutions::Unique(_)), it.any().map(Grid::plain)),
        |(is_unique, grid)| Some(match (is_unique, Wire::from_plain(grid)?) {
            (_, None) => Solutions::None,
            (true, Some(grid)) => Solutions::Unique(grid),
            (false, Some(grid)) => Solutions::Several(grid),
        });
    Mistakes as [BTreeSet<Cell>; 2]: |it| [it.digits.clone(), it.marks.clone()], |[digits, marks]| {
        let mut mistakes = Mistakes::default();
        (mistakes.digits, mistakes.marks) = (digits, marks);
        Some(mistakes)
    };
    Notation as bool: |&it| it == Notation::Lettered,
        |is_lettered| Some(if is_lettered { Notation::Lettered } else { Notation::RowColumn });
    Rating as u8: |it| it.tenths(), |tenths| Some(Rating::from_tenths(tenths));
    Technique as String: Technique::to_string, |name| name.parse().ok();
    Format as String: Format::to_string, |name| name.parse().ok();
    Paper as String: Paper::to_string, |name| name.parse().ok();
    PerPage as String: PerPage::to_string, |name| name.parse().ok();
}

impl<T: Wire> Wire for Option<T> {
    type Plain = Option<T::Plain>;

    fn plain(&self) -> Self::Plain {
        self.as_ref().map(T::plain)
    }

    fn from_plain(plain: Self::Plain) -> Option<Self> {
        plain.map_or(Some(None), |it| T::from_plain(it).map(Some))
    }
}

impl<T: Wire> Wire for Vec<T> {
    type Plain = Vec<T::Plain>;

    fn plain(&self) -> Self::Plain {
        self.iter().map(T::plain).collect()
    }

    fn from_plain(plain: Self::Plain) -> Option<Self> {
        plain.into_iter().map(T::from_plain).collect()
    }
}

impl<T: Wire> Wire for (T, T) {
    type Plain = (T::Plain, T::Plain);

    fn plain(&self) -> Self::Plain {
        (self.0.plain(), self.1.plain())
    }

    fn from_plain((first, second): Self::Plain) -> Option<Self> {
        T::from_plain(first).zip(T::from_plain(second))
    }
}
