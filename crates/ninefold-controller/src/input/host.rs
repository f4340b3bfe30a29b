//! Where the game runs, as far as that changes its commands and keys.

use super::command::Command::{self, *};
use super::key::Key::{self, Char};
use super::key::Modifiers;

#[derive(Clone, Debug, Default)]
pub struct Host {
    /// It has Cmd where others have Ctrl.
    pub is_apple: bool,
    /// The page's address, if it is a browser.
    pub page: Option<String>,
}

impl Host {
    pub(crate) fn is_browser(&self) -> bool {
        self.page.is_some()
    }

    pub(crate) fn command_key(&self) -> &'static str {
        if self.is_apple { "Cmd" } else { "Ctrl" }
    }

    /// On a phone, a puzzle is opened to be played, and a slip of the thumb must not give it away.
    pub(crate) fn offers_solver(&self) -> bool {
        !self.is_browser()
    }

    pub(crate) fn has(&self, command: Command) -> bool {
        match command {
            // A browser does these itself.
            Quit | ZoomIn | ZoomOut | ZoomReset => !self.is_browser(),
            Photograph => self.is_browser(),
            _ => true,
        }
    }

    /// Whether a shortcut is the browser's: for a window, a tab, a reload or the address bar.
    pub(super) fn reserves(&self, modifiers: Modifiers, key: Key) -> bool {
        let is_address_bar = key == Char('L') && !modifiers.shift;
        self.is_browser()
            && modifiers.command
            && (matches!(key, Char('N' | 'T' | 'R')) || is_address_bar)
    }
}
