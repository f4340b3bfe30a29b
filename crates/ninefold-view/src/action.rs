//! Everything that a player can ask for, with its name and shortcut.

use egui::{Key, KeyboardShortcut, Modifiers};
use ninefold::logic::Level;
use ninefold::{Cell, Digit};

/// What a digit key does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Digit,
    Pencil,
    Centre,
    Colour,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Digit, Self::Pencil, Self::Centre, Self::Colour];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Command(Command),
    /// A digit key, with the mode that its modifiers ask for.
    Digit(Digit, Option<Mode>),
    /// A digit on the keypad.
    Keypad(Digit),
    /// `.`, `0`, `X` or Space, while a puzzle is typed in.
    Blank,
    /// Enter, while a puzzle is typed in.
    EndRow,
    Backspace,
    Step {
        rows: isize,
        columns: isize,
        extend: bool,
    },
    Point(Cell, Gesture),
    PasteText(String),
}

/// What the pointer did on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press,
    /// With Ctrl or Shift.
    Toggle,
    DragOver,
    DoubleClick,
    RightClick,
}

/// An action with a name, for a menu or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Generate,
    GenerateAt(Level),
    Practise,
    Print,
    Hint,
    MoreHint,
    ApplyHint,
    WalkThrough,
    Back,
    Forward,
    CloseLesson,
    EnterPuzzle,
    Import,
    Export,
    Recent,
    Quit,
    Undo,
    Redo,
    Erase,
    SelectAll,
    Deselect,
    Copy,
    Paste,
    PencilMarks,
    ConflictShading,
    Check,
    Rewind,
    Solution,
    StartSolver,
    Pause,
    Restart,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    Settings,
    Shortcuts,
    SetMode(Mode),
    NextMode,
    EditPuzzle,
    PlayEntered,
    CancelEntering,
}

const NONE: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

type Entry = (Command, &'static str, &'static [(Modifiers, Key)]);

/// Each command with its name and its shortcuts; menus show the first.
#[rustfmt::skip]
const TABLE: &[Entry] = &[
    (Command::Generate,              "Generate",         &[(CTRL, Key::N)]),
    (Command::Practise,              "Practise",         &[(CTRL, Key::T)]),
    (Command::EnterPuzzle,           "Enter a puzzle",   &[(CTRL, Key::E)]),
    (Command::EditPuzzle,            "Edit this puzzle", &[(CTRL_SHIFT, Key::E)]),
    (Command::Import,                "Import",           &[(CTRL, Key::O)]),
    (Command::Export,                "Export",           &[(CTRL, Key::S)]),
    (Command::Print,                 "Print",            &[(CTRL, Key::P)]),
    (Command::Recent,                "Recent games",     &[(CTRL, Key::R)]),
    (Command::Quit,                  "Quit",             &[(CTRL, Key::Q)]),
    (Command::Undo,                  "Undo",             &[(CTRL, Key::Z)]),
    (Command::Redo,                  "Redo",             &[(CTRL_SHIFT, Key::Z), (CTRL, Key::Y)]),
    (Command::Erase,                 "Erase",            &[(NONE, Key::Delete)]),
    (Command::SelectAll,             "Select all",       &[(CTRL, Key::A)]),
    (Command::Deselect,              "Deselect",         &[(NONE, Key::Escape)]),
    (Command::Copy,                  "Copy",             &[(CTRL, Key::C)]),
    (Command::Paste,                 "Paste",            &[(CTRL, Key::V)]),
    (Command::PencilMarks,           "Pencil marks",     &[(NONE, Key::M)]),
    (Command::ConflictShading,       "Conflict shading", &[(NONE, Key::G)]),
    (Command::Hint,                  "Hint",             &[(NONE, Key::H)]),
    (Command::WalkThrough,           "Walk through",     &[(NONE, Key::W)]),
    (Command::Check,                 "Check",            &[(CTRL, Key::K)]),
    (Command::Rewind,                "Rewind",           &[(CTRL_SHIFT, Key::K)]),
    (Command::Solution,              "Solution",         &[(CTRL, Key::L)]),
    (Command::StartSolver,           "Start solver",     &[(CTRL, Key::Enter)]),
    (Command::Pause,                 "Pause",            &[(NONE, Key::P)]),
    (Command::Restart,               "Restart",          &[(CTRL_SHIFT, Key::R)]),
    (Command::ZoomIn,                "Zoom in",          &[(CTRL, Key::Plus), (CTRL_SHIFT, Key::Plus), (CTRL, Key::Equals)]),
    (Command::ZoomOut,               "Zoom out",         &[(CTRL, Key::Minus)]),
    (Command::ZoomReset,             "Actual size",      &[(CTRL, Key::Num0)]),
    (Command::Settings,              "Settings",         &[(CTRL, Key::Comma)]),
    (Command::Shortcuts,             "Shortcuts",        &[(NONE, Key::F1)]),
    (Command::SetMode(Mode::Digit),  "Digit",            &[(NONE, Key::Z)]),
    (Command::SetMode(Mode::Pencil), "Pencil",           &[(NONE, Key::X)]),
    (Command::SetMode(Mode::Centre), "Centre",           &[(NONE, Key::C)]),
    (Command::SetMode(Mode::Colour), "Colour",           &[(NONE, Key::V)]),
    (Command::NextMode,              "Next mode",        &[(NONE, Key::Space)]),
    (Command::PlayEntered,           "Play",             &[(NONE, Key::Enter)]),
    (Command::CancelEntering,        "Cancel",           &[]),
    (Command::MoreHint,              "Tell me more",     &[]),
    (Command::ApplyHint,             "Apply",            &[]),
    (Command::Back,                  "Back",             &[]),
    (Command::Forward,               "Next",             &[]),
    (Command::CloseLesson,           "Close",            &[]),
];

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|&(command, ..)| command)
    }

    fn entry(self) -> Option<&'static Entry> {
        TABLE.iter().find(|(command, ..)| *command == self)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::GenerateAt(level) => level.title(),
            _ => self.entry().expect("every other command is in the table").1,
        }
    }

    /// The shortcut as this platform writes it.
    pub fn shortcut_text(self, ctx: &egui::Context) -> String {
        let text = |&(modifiers, key)| ctx.format_shortcut(&KeyboardShortcut::new(modifiers, key));
        self.entry().and_then(|(.., shortcuts)| shortcuts.first()).map(text).unwrap_or_default()
    }

    pub fn for_key(key: Key, pressed: Modifiers) -> Option<Self> {
        let matches = |&(modifiers, other): &(Modifiers, Key)| {
            key == other && pressed.matches_exact(modifiers)
        };
        TABLE
            .iter()
            .find(|(.., shortcuts)| shortcuts.iter().any(matches))
            .map(|&(command, ..)| command)
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}
