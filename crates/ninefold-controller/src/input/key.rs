//! A key press, as any toolkit can report it.

use serde::Deserialize;

/// What the keyboard's layout makes of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Key {
    /// A digit, a sign, a space, or a letter in upper case.
    Char(char),
    Up,
    Down,
    Left,
    Right,
    /// Home, End, Page Up, Page Down or Clear: the rest of what a numpad gives without Num Lock.
    Paging,
    Enter,
    Escape,
    Backspace,
    Delete,
    F1,
    Other,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Modifiers {
    pub shift: bool,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
    pub alt: bool,
}

impl Modifiers {
    pub const NONE: Self = Self { shift: false, command: false, alt: false };
    pub const SHIFT: Self = Self { shift: true, ..Self::NONE };
    pub const CTRL: Self = Self { command: true, ..Self::NONE };
    pub const CTRL_SHIFT: Self = Self { shift: true, ..Self::CTRL };
    pub const ALT: Self = Self { alt: true, ..Self::NONE };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct KeyPress {
    pub key: Key,
    /// The digit that a US keyboard has in that place, in the top row or on the numpad.
    pub place: Option<char>,
    /// What it typed.
    pub text: Option<char>,
    pub modifiers: Modifiers,
}

impl Key {
    pub(super) fn name(self) -> String {
        match self {
            Self::Char(' ') => "Space".into(),
            Self::Char(',') => "Comma".into(),
            Self::Char('+') => "Plus".into(),
            Self::Char('-') => "Minus".into(),
            Self::Char(character) => character.into(),
            other => format!("{other:?}"),
        }
    }

    /// The rows down and the columns to the right that an arrow key goes.
    pub(super) fn step(self) -> Option<(i8, i8)> {
        match self {
            Self::Up => Some((-1, 0)),
            Self::Down => Some((1, 0)),
            Self::Left => Some((0, -1)),
            Self::Right => Some((0, 1)),
            _ => None,
        }
    }
}
