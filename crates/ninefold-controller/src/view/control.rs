//! Anything that can be pressed.

use serde::Serialize;

use crate::input::{Action, Command, Mode};
use crate::picture::Icon;
use crate::state::State;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Control {
    pub label: String,
    /// A second, smaller line.
    pub detail: String,
    pub icon: Option<Icon>,
    pub shortcut: String,
    /// What to send when it is pressed.
    pub action: Action,
    /// Its state, if it has one.
    pub is_on: Option<bool>,
    pub is_enabled: bool,
}

impl Control {
    pub(super) fn new(label: impl Into<String>, action: Action) -> Self {
        Self {
            label: label.into(),
            detail: String::new(),
            icon: None,
            shortcut: String::new(),
            action,
            is_on: None,
            is_enabled: true,
        }
    }

    pub(super) fn of(state: &State, command: Command) -> Self {
        Self {
            icon: icon(command),
            shortcut: state.keyboard().shortcut(command),
            is_on: state.is_on(command),
            is_enabled: state.allows(command),
            ..Self::new(command.name(), command.into())
        }
    }

    pub(super) fn each(state: &State, commands: &[Command]) -> Vec<Self> {
        commands.iter().map(|&command| Self::of(state, command)).collect()
    }

    pub(super) fn on(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    pub(super) fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(super) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub(super) fn detailed(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

fn icon(command: Command) -> Option<Icon> {
    Some(match command {
        Command::NewGame => Icon::Plus,
        Command::ChooseGrade => Icon::Chevron,
        Command::Undo => Icon::Undo,
        Command::Redo => Icon::Redo,
        Command::Erase => Icon::Erase,
        Command::Check | Command::FinishClue => Icon::Check,
        Command::ChooseTool => Icon::Pencil,
        Command::ChooseGrid => Icon::Grid,
        Command::ChooseKind => Icon::Jigsaw,
        Command::Hint => Icon::Hint,
        Command::Learn | Command::OpenLesson => Icon::Book,
        Command::LeaveDrill => Icon::Earlier,
        Command::Pause => Icon::Pause,
        Command::PlayEntered => Icon::Play,
        Command::Blank | Command::SetMode(Mode::Centre) => Icon::Centre,
        Command::SetMode(Mode::Digit) => Icon::Digit,
        Command::SetMode(Mode::Note) => Icon::Note,
        Command::SetMode(Mode::Colour) => Icon::Colour,
        Command::SetMode(Mode::Highlight) => Icon::Highlight,
        _ => return None,
    })
}
