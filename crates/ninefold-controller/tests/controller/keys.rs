//! Keyboards.

use ninefold_controller::Event;
use ninefold_controller::input::{Key, KeyPress, Modifiers};

use crate::desk::*;

#[test]
fn digit_keys_work_on_any_layout() {
    let (none, shift, ctrl) = (Modifiers::NONE, Modifiers::SHIFT, Modifiers::CTRL);
    for (name, modifiers, key, place, text, expected) in [
        ("US Shift+3", shift, Key::Char('3'), '3', Some('#'), "empty, notes 3"),
        ("German Shift+7", shift, Key::Char('/'), '7', Some('/'), "empty, notes 7"),
        ("AZERTY 3", none, Key::Char('\''), '3', Some('"'), "3"),
        ("AZERTY Shift+3", shift, Key::Char('3'), '3', Some('3'), "3"),
        (
            "AZERTY Ctrl+6, which is also Ctrl+Minus",
            ctrl,
            Key::Char('-'),
            '6',
            None,
            "empty, centre 6",
        ),
        ("AZERTY Ctrl+Shift+6", Modifiers::CTRL_SHIFT, Key::Char('6'), '6', None, "empty, cyan"),
        ("Option+3 on a Mac", Modifiers::ALT, Key::Other, '3', Some('£'), "empty, yellow"),
        ("Shift+numpad 7", shift, Key::Paging, '7', None, "empty, notes 7"),
        ("Shift+numpad 2 on Windows", none, Key::Down, '2', None, "empty, notes 2"),
        ("Shift+numpad 5 on Windows, as Clear", none, Key::Paging, '5', None, "empty, notes 5"),
    ] {
        let mut desk = Desk::play(&".".repeat(81));
        desk.send(Event::Key(KeyPress { key, place: Some(place), text, modifiers }));
        assert_eq!((desk.cell("r1c1"), desk.view().zoom), (expected.into(), 1.0), "{name}");
    }
}

#[test]
fn every_command_in_a_menu_is_reached_by_the_shortcut_beside_it() {
    let controls =
        Desk::play(PUZZLE).view().menus.into_iter().flat_map(|menu| menu.groups.concat());
    let is_plain =
        |keys: &str| !["Plus", "Minus", "Comma", "F1"].iter().any(|name| keys.contains(name));
    let mut tried = 0;
    for control in controls.filter(|it| !it.shortcut.is_empty() && is_plain(&it.shortcut)) {
        let [mut by_key, mut by_menu] = [(); 2].map(|()| Desk::play(PUZZLE));
        by_key.press(&format!("7 {}", control.shortcut));
        by_menu.press("7");
        by_menu.act(control.action);
        assert_eq!(
            (by_key.text(), by_key.cells()),
            (by_menu.text(), by_menu.cells()),
            "{}",
            control.label
        );
        tried += 1;
    }
    assert!(tried >= 30, "only {tried} were tried");
}
