//! Enums that users name in words, such as formats and symmetries.

/// A word that names no member of an enum, from parsing a [`Symmetry`](crate::Symmetry) or the
/// like.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} is not a {what}; expected one of: {expected}")]
pub struct UnknownName {
    what: &'static str,
    found: String,
    expected: String,
}

/// The member of `all` that `word` names, in either letter case.
pub(crate) fn find<T: Copy>(
    what: &'static str,
    all: &[T],
    name: fn(T) -> &'static str,
    word: &str,
) -> Result<T, UnknownName> {
    let members = || all.iter().copied();
    members().find(|&member| name(member).eq_ignore_ascii_case(word)).ok_or_else(|| UnknownName {
        what,
        found: word.to_owned(),
        expected: members().map(name).collect::<Vec<_>>().join(", "),
    })
}

/// Gives `Display` and `FromStr` to an enum that has `ALL` and `name`.
macro_rules! named {
    ($Enum:ty, $what:literal) => {
        impl std::fmt::Display for $Enum {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $Enum {
            type Err = $crate::UnknownName;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                $crate::names::find($what, Self::ALL, Self::name, word)
            }
        }
    };
}
pub(crate) use named;
