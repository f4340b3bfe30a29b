//! All that a player can ask for, by key, pointer or control.

use ninefold::print::{Paper, PerPage};
use ninefold::variant::Cell;
use serde::{Deserialize, Serialize};

use super::command::{Command, Mode};
use crate::day::Day;
use crate::grade::Grade;
use crate::settings::{Naming, Switch, Theme};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Command(Command),
    /// A key for a digit, with the mode that its modifiers ask for. 0 is the zero key.
    Typed(u8, Option<Mode>),
    /// A digit on the keypad, in the mode in hand unless another is given.
    Keypad(u8, Option<Mode>),
    /// Ends a clue or a row of a draft, or writes the digit that was picked.
    Enter,
    /// Does to the cell at the cursor what a tap would.
    Tap,
    Backspace,
    Step {
        by: (i8, i8),
        extend: bool,
    },
    Point(Cell, Gesture),
    /// The pointer is on a name of these cells, or on none.
    Light(Vec<Cell>),
    /// Goes to a step of the walk through.
    GoToStep(usize),

    /// Picks the entry with this number in the dialog.
    Choose(usize),
    /// Deletes the game with this number in Recent games.
    Delete(usize),
    SetFilter(Filter),
    /// Turns the calendar of daily puzzles to a day.
    SetDay(Day),
    /// Presses the dialog's main button.
    Confirm,
    CloseDialog,
    Fill(Field, String),
    Toggle(Switch),
    /// Picks the size of new games.
    SetSize(u8),
    SetTheme(Theme),
    SetNaming(Naming),
    SetPrint(PrintChoice),
    /// Takes up the setter's tool with this number, or none to type givens.
    SetTool(Option<usize>),
    SetGrid(GridChoice),
}

/// What the pointer did on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gesture {
    Press,
    /// With Ctrl or Shift.
    Toggle,
    DragOver,
    DoubleClick,
    RightClick,
}

/// Which of the recent games are listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Filter {
    #[default]
    All,
    Unfinished,
    Solved,
    Drafts,
}

/// A place to type in a dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Field {
    PrintTitle,
    PrintCount,
    FirstPuzzle,
    Search,
    /// It takes many lines.
    Pasted,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PrintChoice {
    Booklet(bool),
    Grade(Grade),
    PerPage(#[serde(with = "crate::wire")] PerPage),
    Paper(#[serde(with = "crate::wire")] Paper),
    LargePrint(bool),
    Candidates(bool),
    Answers(bool),
}

/// A change to a draft as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GridChoice {
    Size(u8),
    BoxHeight(u8),
    /// Switches the rule with this number on or off.
    Rule(usize),
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}
