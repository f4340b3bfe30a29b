//! From key events to actions, on any keyboard layout.

use egui::{Event, Key, Modifiers};
use ninefold::Digit;

use crate::action::{Action, Command, Mode};

/// What else may want the keys.
#[derive(Clone, Copy)]
pub struct Focus {
    /// Otherwise a button has the focus, and with it the arrows, Space and Enter.
    pub on_board: bool,
    pub entering_puzzle: bool,
}

pub fn actions(events: &[Event], focus: Focus) -> Vec<Action> {
    let action = |(index, event): (usize, &Event)| match event {
        &Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
            let text = match events.get(index + 1) {
                Some(Event::Text(text)) => text.as_str(),
                _ => "",
            };
            Press { key, physical: physical_key.unwrap_or(key), modifiers, text }.action(focus)
        }
        Event::Copy => Some(Command::Copy.into()),
        Event::Paste(text) => Some(Action::PasteText(text.clone())),
        Event::PasteImage(_) => Some(Action::PasteText(String::new())),
        _ => None,
    };
    events.iter().enumerate().filter_map(action).collect()
}

struct Press<'a> {
    /// What the layout makes of the key.
    key: Key,
    /// Where the key is, named as on a US keyboard.
    physical: Key,
    modifiers: Modifiers,
    /// What it typed.
    text: &'a str,
}

impl Press<'_> {
    fn action(&self, focus: Focus) -> Option<Action> {
        let Self { key, modifiers, .. } = *self;
        if modifiers.alt {
            return None;
        }
        if let Some(action) = self.digit() {
            return Some(action);
        }
        let is_navigation = matches!(key, Key::Space | Key::Enter) || direction(key).is_some();
        if is_navigation && !focus.on_board && !modifiers.command {
            return None;
        }
        if let Some((rows, columns)) = direction(key) {
            return Some(Action::Step {
                rows,
                columns,
                extend: modifiers.shift || modifiers.command,
            });
        }
        let is_blank = matches!(key, Key::Period | Key::X | Key::Space | Key::Minus)
            || self.physical == Key::Num0
            || self.text == ".";
        match key {
            _ if focus.entering_puzzle && is_blank && !modifiers.command => Some(Action::Blank),
            Key::Enter if focus.entering_puzzle && !modifiers.command => Some(Action::EndRow),
            Key::Backspace => Some(Action::Backspace),
            Key::Num0 if !modifiers.command => Some(Command::Erase.into()),
            _ => Command::for_key(key, modifiers).map(Action::from),
        }
    }

    fn digit(&self) -> Option<Action> {
        let typed = self.text.parse().ok().and_then(Digit::new);
        let digit = typed.or(digit_of(self.physical)).or(digit_of(self.key))?;
        // Shift turns the numpad into End, Home and so on, and Windows then hides the Shift.
        let is_shifted_numpad = self.text.is_empty()
            && (direction(self.key).is_some()
                || matches!(self.key, Key::Home | Key::End | Key::PageUp | Key::PageDown));
        let mode = match (self.modifiers.command, self.modifiers.shift || is_shifted_numpad) {
            (true, true) => Some(Mode::Colour),
            (true, false) => Some(Mode::Centre),
            // On AZERTY, Shift is how a plain digit is typed.
            (false, true) if typed.is_none() => Some(Mode::Pencil),
            (false, _) => None,
        };
        Some(Action::Digit(digit, mode))
    }
}

fn digit_of(key: Key) -> Option<Digit> {
    key.name().parse().ok().and_then(Digit::new)
}

fn direction(key: Key) -> Option<(isize, isize)> {
    match key {
        Key::ArrowUp => Some((-1, 0)),
        Key::ArrowDown => Some((1, 0)),
        Key::ArrowLeft => Some((0, -1)),
        Key::ArrowRight => Some((0, 1)),
        _ => None,
    }
}
