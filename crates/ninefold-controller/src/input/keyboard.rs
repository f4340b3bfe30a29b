//! From key presses to actions, on any layout and in any puzzle's alphabet.

use ninefold::variant::Alphabet;

use super::action::Action;
use super::command::{Command, Mode};
use super::host::Host;
use super::key::{Key, KeyPress, Modifiers};

/// What the meaning of a key depends on.
#[derive(Clone, Copy)]
pub struct Keyboard<'a> {
    pub size: u8,
    pub alphabet: Alphabet,
    pub is_entering: bool,
    /// A setter has a tool in hand.
    pub is_drawing: bool,
    pub host: &'a Host,
}

impl Keyboard<'_> {
    pub fn action(self, press: KeyPress) -> Option<Action> {
        self.meaning(press).filter(|action| match *action {
            Action::Command(command) => self.offers(command, press.modifiers, press.key),
            _ => true,
        })
    }

    fn offers(self, command: Command, modifiers: Modifiers, key: Key) -> bool {
        self.host.has(command) && !self.host.reserves(modifiers, key)
    }

    fn meaning(self, press: KeyPress) -> Option<Action> {
        let KeyPress { key, modifiers, .. } = press;
        // Windows reports AltGr so.
        if modifiers.alt && modifiers.command {
            return None;
        }
        if let Some(action) = self.numeral(press).or_else(|| self.letter(press)) {
            return Some(action);
        }
        if let Some(by) = key.step() {
            return Some(Action::Step { by, extend: modifiers.shift || modifiers.command });
        }
        let is_typing = self.is_entering && !modifiers.command;
        let is_blank = matches!(key, Key::Char('.' | 'X' | ' ' | '-')) || press.text == Some('.');
        match key {
            Key::Char(' ') if is_typing && self.is_drawing => Some(Action::Tap),
            _ if is_typing && is_blank => Some(Command::Blank.into()),
            Key::Enter if !modifiers.command => Some(Action::Enter),
            Key::Backspace => Some(Action::Backspace),
            Key::Char('A'..='Z') if modifiers == Modifiers::ALT => {
                Command::for_key(Modifiers::NONE, key).map(Action::from)
            }
            _ => Command::for_key(modifiers, key).map(Action::from),
        }
    }

    /// A command's shortcut in words. Where its letter is one of the puzzle's digits, it takes Alt.
    pub fn shortcut(self, command: Command) -> String {
        let shortcut = command.shortcut().filter(|it| self.offers(command, it.0, it.1));
        let Some((modifiers, key)) = shortcut else { return String::new() };
        let needs_alt =
            !modifiers.command && matches!(key, Key::Char(it) if self.digit(it).is_some());
        let held = [
            (modifiers.command, self.host.command_key()),
            (modifiers.shift, "Shift"),
            (needs_alt, "Alt"),
        ];
        let held = held.into_iter().filter(|held| held.0).map(|held| format!("{}+", held.1));
        held.chain([key.name()]).collect()
    }

    /// The digit that a character stands for. The nine colours have keys at any size.
    fn digit(self, character: char) -> Option<u8> {
        (1..=self.size.max(9)).find(|&digit| self.alphabet.symbol(digit).chars().eq([character]))
    }

    fn numeral(self, KeyPress { key, place, text, modifiers }: KeyPress) -> Option<Action> {
        let typed = text.filter(char::is_ascii_digit);
        let named = if let Key::Char(it @ '0'..='9') = key { Some(it) } else { None };
        let numeral = typed.or(place).or(named)?;
        let digit = self.digit(numeral).unwrap_or(numeral as u8 - b'0');
        // Shift turns the numpad into End, Clear, Home and so on, and Windows then hides the Shift.
        let is_shifted_numpad = text.is_none() && (key.step().is_some() || key == Key::Paging);
        let mode = match (modifiers.command, modifiers.shift || is_shifted_numpad) {
            (true, false) if numeral == '0' && self.size <= 9 => {
                return Some(Command::ZoomReset.into());
            }
            // macOS keeps Cmd+Shift+3, 4 and 5 for screenshots.
            _ if modifiers.alt => Some(Mode::Colour),
            (true, true) => Some(Mode::Colour),
            (true, false) => Some(Mode::Centre),
            // On AZERTY, Shift is how a plain digit is typed.
            (false, true) if typed.is_none() => Some(Mode::Note),
            (false, _) => None,
        };
        Some(Action::Typed(digit, mode))
    }

    fn letter(self, KeyPress { key, modifiers, .. }: KeyPress) -> Option<Action> {
        let Key::Char(letter @ 'A'..='Z') = key else { return None };
        let digit = self.digit(letter).filter(|_| !modifiers.command && !modifiers.alt)?;
        Some(Action::Typed(digit, modifiers.shift.then_some(Mode::Note)))
    }
}
