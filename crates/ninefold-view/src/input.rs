//! From egui's events to the controller's.

use std::time::Duration;

use egui::InputState;
use ninefold_controller::input::{Command, Key, KeyPress, Modifiers};
use ninefold_controller::{Event, Shot};

/// What else may want the keys.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    Board,
    /// It takes the arrows, Space and Enter.
    Button,
    /// A menu or a dialog takes them all.
    Covered,
}

pub fn events(input: &InputState, focus: Focus) -> Vec<Event> {
    let event = |(index, event): (usize, &egui::Event)| match event {
        &egui::Event::WindowFocused(is_here) => Some(Event::Presence(is_here)),
        _ if focus == Focus::Covered => None,
        &egui::Event::Key { key: logical, physical_key, pressed: true, modifiers, .. } => {
            let text = match input.events.get(index + 1) {
                Some(egui::Event::Text(text)) => text.chars().next(),
                _ => None,
            };
            let place = match physical_key.map(key) {
                Some(Key::Char(digit @ '0'..='9')) => Some(digit),
                _ => None,
            };
            let modifiers = Modifiers {
                shift: modifiers.shift,
                command: modifiers.command,
                alt: modifiers.alt,
            };
            let press = KeyPress { key: key(logical), place, text, modifiers };
            (focus == Focus::Board || !is_for_buttons(press)).then_some(Event::Key(press))
        }
        egui::Event::Copy => Some(Event::Act(Command::Copy.into())),
        egui::Event::Paste(text) => Some(Event::Pasted(text.clone())),
        egui::Event::PasteImage(image) => {
            let [width, height] = image.resolution().map(|it| it as u32);
            let rgba = image.pixels().iter().flat_map(|it| it.to_srgba_unmultiplied()).collect();
            Some(Event::PastedPicture(Shot::Pixels { width, height, rgba }))
        }
        _ => None,
    };
    let mut events = vec![Event::Time(Duration::from_secs_f64(input.time))];
    events.extend(input.events.iter().enumerate().filter_map(event));
    events
}

fn is_for_buttons(KeyPress { key, place, modifiers, .. }: KeyPress) -> bool {
    let is_arrow = matches!(key, Key::Up | Key::Down | Key::Left | Key::Right) && place.is_none();
    !modifiers.command && (is_arrow || matches!(key, Key::Enter | Key::Char(' ')))
}

fn key(key: egui::Key) -> Key {
    use egui::Key::*;
    match key {
        ArrowUp => Key::Up,
        ArrowDown => Key::Down,
        ArrowLeft => Key::Left,
        ArrowRight => Key::Right,
        Home | End | PageUp | PageDown | Clear => Key::Paging,
        Enter => Key::Enter,
        Escape => Key::Escape,
        Backspace => Key::Backspace,
        Delete => Key::Delete,
        F1 => Key::F1,
        Space => Key::Char(' '),
        Minus => Key::Char('-'),
        other => other.symbol_or_name().parse().map_or(Key::Other, Key::Char),
    }
}
