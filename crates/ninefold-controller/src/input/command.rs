//! The commands, with their names and shortcuts.

use serde::{Deserialize, Serialize};

use super::key::Key::{self, Char};
use super::key::Modifiers;

/// What a digit key does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    #[default]
    Digit,
    Note,
    Centre,
    Colour,
    Highlight,
}

impl Mode {
    pub const ALL: [Self; 5] =
        [Self::Digit, Self::Note, Self::Centre, Self::Colour, Self::Highlight];

    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// Something to do that has a name, for a menu or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    NewGame,
    ChooseGrade,
    ChooseKind,
    Learn,
    Practise,
    Daily,
    Progress,
    EnterPuzzle,
    EditPuzzle,
    Recent,
    Import,
    Photograph,
    Export,
    Print,
    Share,
    BackUp,
    Restore,
    Pause,
    Restart,
    Quit,
    Undo,
    Redo,
    Erase,
    SelectAll,
    Deselect,
    Cancel,
    Dismiss,
    Copy,
    Paste,
    Candidates,
    Pairs,
    ConflictShading,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    Settings,
    Shortcuts,
    Hint,
    WalkThrough,
    RevealCell,
    Check,
    ShowMistakes,
    RemoveWrongDigits,
    ClearWrongMarks,
    Rewind,
    Solution,
    StartSolver,
    SaveSolution,
    SetMode(Mode),
    NextMode,
    MoreHint,
    ApplyHint,
    StepThrough,
    Back,
    Forward,
    CloseLesson,
    OpenLesson,
    TryDrill,
    NextDrill,
    NextLesson,
    LeaveDrill,
    UndoDelete,
    Blank,
    ChooseTool,
    ChooseGrid,
    FinishClue,
    PlayEntered,
    SetDraftAside,
    DiscardDraft,
}

const NONE: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::CTRL;
const CTRL_SHIFT: Modifiers = Modifiers::CTRL_SHIFT;

type Row = (Command, &'static str, &'static [(Modifiers, Key)]);

/// Each command with its name and its shortcuts; menus show the first.
#[rustfmt::skip]
const TABLE: &[Row] = &[
    (Command::NewGame,                  "New game",            &[(CTRL, Char('N'))]),
    (Command::ChooseGrade,              "Choose a difficulty", &[(CTRL_SHIFT, Char('N'))]),
    (Command::ChooseKind,               "Sizes and variants",  &[]),
    (Command::Learn,                    "Lessons",             &[(CTRL_SHIFT, Char('T'))]),
    (Command::Practise,                 "Practise",            &[(CTRL, Char('T'))]),
    (Command::Daily,                    "Daily puzzle",        &[(CTRL, Char('D'))]),
    (Command::Progress,                 "Progress",            &[(CTRL, Char('G'))]),
    (Command::EnterPuzzle,              "Enter a puzzle",      &[(CTRL, Char('E'))]),
    (Command::EditPuzzle,               "Edit this puzzle",    &[(CTRL_SHIFT, Char('E'))]),
    (Command::Recent,                   "Recent games",        &[(CTRL, Char('R'))]),
    (Command::Import,                   "Import",              &[(CTRL, Char('O'))]),
    (Command::Photograph,               "Take a photo",        &[]),
    (Command::Export,                   "Export",              &[(CTRL, Char('S'))]),
    (Command::Print,                    "Print",               &[(CTRL, Char('P'))]),
    (Command::Share,                    "Share",               &[]),
    (Command::BackUp,                   "Back up",             &[]),
    (Command::Restore,                  "Restore",             &[]),
    (Command::Pause,                    "Pause",               &[(NONE, Char('P'))]),
    (Command::Restart,                  "Restart",             &[(CTRL_SHIFT, Char('R'))]),
    (Command::Quit,                     "Quit",                &[(CTRL, Char('Q'))]),
    (Command::Undo,                     "Undo",                &[(CTRL, Char('Z'))]),
    (Command::Redo,                     "Redo",                &[(CTRL_SHIFT, Char('Z')), (CTRL, Char('Y'))]),
    (Command::Erase,                    "Erase",               &[(NONE, Key::Delete)]),
    (Command::SelectAll,                "Select all",          &[(CTRL, Char('A'))]),
    (Command::Deselect,                 "Let go",              &[(NONE, Key::Escape)]),
    (Command::Cancel,                   "Cancel",              &[]),
    (Command::Dismiss,                  "Dismiss",             &[]),
    (Command::Copy,                     "Copy",                &[(CTRL, Char('C'))]),
    (Command::Paste,                    "Paste",               &[(CTRL, Char('V'))]),
    (Command::Candidates,               "Candidates",          &[(NONE, Char('M'))]),
    (Command::Pairs,                    "Pairs",               &[(NONE, Char('Y'))]),
    (Command::ConflictShading,          "Conflict shading",    &[(NONE, Char('G'))]),
    (Command::ZoomIn,                   "Larger text",         &[(CTRL, Char('+')), (CTRL_SHIFT, Char('+')), (CTRL, Char('='))]),
    (Command::ZoomOut,                  "Smaller text",        &[(CTRL, Char('-'))]),
    (Command::ZoomReset,                "Usual text",          &[(CTRL, Char('0'))]),
    (Command::Settings,                 "Settings",            &[(CTRL, Char(','))]),
    (Command::Shortcuts,                "Shortcuts",           &[(NONE, Key::F1)]),
    (Command::Hint,                     "Hint",                &[(NONE, Char('H'))]),
    (Command::WalkThrough,              "Walk through",        &[(NONE, Char('W'))]),
    (Command::RevealCell,               "Reveal this cell",    &[(CTRL_SHIFT, Char('L'))]),
    (Command::Check,                    "Check",               &[(CTRL, Char('K'))]),
    (Command::ShowMistakes,             "Show me where",       &[]),
    (Command::RemoveWrongDigits,        "Remove wrong digits", &[]),
    (Command::ClearWrongMarks,          "Clear those notes",   &[]),
    (Command::Rewind,                   "Rewind",              &[(CTRL_SHIFT, Char('K'))]),
    (Command::Solution,                 "Solution",            &[(CTRL, Char('L'))]),
    (Command::StartSolver,              "Start solver",        &[(CTRL, Key::Enter)]),
    (Command::SaveSolution,             "Save as text",        &[(CTRL_SHIFT, Char('S'))]),
    (Command::SetMode(Mode::Digit),     "Digit",               &[(NONE, Char('Z'))]),
    (Command::SetMode(Mode::Note),      "Note",                &[(NONE, Char('X'))]),
    (Command::SetMode(Mode::Centre),    "Centre",              &[(NONE, Char('C'))]),
    (Command::SetMode(Mode::Colour),    "Colour",              &[(NONE, Char('V'))]),
    (Command::SetMode(Mode::Highlight), "Highlight",           &[(NONE, Char('B'))]),
    (Command::NextMode,                 "Next mode",           &[(NONE, Char(' '))]),
    (Command::MoreHint,                 "Tell me more",        &[]),
    (Command::ApplyHint,                "Apply",               &[]),
    (Command::StepThrough,              "Step by step",        &[]),
    (Command::Back,                     "Back",                &[]),
    (Command::Forward,                  "Next",                &[]),
    (Command::CloseLesson,              "Close",               &[]),
    (Command::OpenLesson,               "Lesson",              &[]),
    (Command::TryDrill,                 "Try one",             &[]),
    (Command::NextDrill,                "Next drill",          &[]),
    (Command::NextLesson,               "Next lesson",         &[]),
    (Command::LeaveDrill,               "Leave",               &[]),
    (Command::UndoDelete,               "Undo delete",         &[]),
    (Command::Blank,                    "Blank",               &[]),
    (Command::ChooseTool,               "Draw",                &[(NONE, Char('T'))]),
    (Command::ChooseGrid,               "Grid",                &[(NONE, Char('R'))]),
    (Command::FinishClue,               "Done",                &[]),
    (Command::PlayEntered,              "Play",                &[]),
    (Command::SetDraftAside,            "Later",               &[]),
    (Command::DiscardDraft,             "Discard",             &[]),
];

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    fn row(self) -> &'static Row {
        TABLE.iter().find(|row| row.0 == self).expect("every command is in the table")
    }

    pub fn name(self) -> &'static str {
        self.row().1
    }

    pub(super) fn shortcut(self) -> Option<(Modifiers, Key)> {
        self.row().2.first().copied()
    }

    pub(super) fn for_key(modifiers: Modifiers, key: Key) -> Option<Self> {
        TABLE.iter().find(|row| row.2.contains(&(modifiers, key))).map(|row| row.0)
    }
}
