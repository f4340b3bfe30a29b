//! The menu bar and the toolbar.

use egui::{Button, Response, Ui};
use ninefold::logic::Level;

use crate::action::Action;
use crate::action::Command::{self, *};
use crate::app::App;
use crate::theme;

/// Each menu's groups of commands.
const MENUS: &[(&str, &[&[Command]])] = &[
    (
        "Game",
        &[
            &[Generate, Practise, EnterPuzzle, EditPuzzle, Recent],
            &[Import, Export, Print],
            &[Pause, Restart],
            &[Quit],
        ],
    ),
    ("Edit", &[&[Undo, Redo], &[Erase, SelectAll], &[Copy, Paste]]),
    ("View", &[&[PencilMarks, ConflictShading], &[ZoomIn, ZoomOut, ZoomReset], &[Settings]]),
    ("Solve", &[&[Hint, WalkThrough], &[Check, Rewind], &[Solution, StartSolver]]),
    ("Help", &[&[Shortcuts]]),
];

/// What follows Generate and its level.
const TOOLBAR: &[&[Command]] =
    &[&[Import, Export], &[PencilMarks, ConflictShading], &[Hint, Check, Solution]];

pub fn show(ui: &mut Ui, app: &App, actions: &mut Vec<Action>) {
    egui::MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        for &(name, groups) in MENUS {
            ui.menu_button(name, |ui| menu(ui, app, groups, actions));
        }
    });
    ui.horizontal_wrapped(|ui| {
        if ui.available_width() < 720.0 {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 4.0);
            ui.style_mut().override_font_id = Some(egui::FontId::proportional(13.0));
        }
        add(ui, app, Generate, Button::new(Generate.name()), actions);
        let levels: Vec<_> = Level::ALL.iter().copied().map(GenerateAt).collect();
        let picker = egui::ComboBox::from_id_salt("level")
            .width(0.0)
            .selected_text(app.settings.level().title());
        picker
            .show_ui(ui, |ui| menu(ui, app, &[&levels], actions))
            .response
            .accessible_name("Level");
        ui.add_space(4.0);
        for &group in TOOLBAR {
            for &command in group {
                add(ui, app, command, Button::new(command.name()), actions);
            }
            ui.add_space(4.0);
        }
    });
}

fn menu(ui: &mut Ui, app: &App, groups: &[&[Command]], actions: &mut Vec<Action>) {
    ui.set_min_width(210.0);
    ui.spacing_mut().button_padding = egui::vec2(8.0, 2.0);
    for (index, &group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in group {
            add(
                ui,
                app,
                command,
                Button::new(command.name()).shortcut_text(command.shortcut_text(ui.ctx())),
                actions,
            );
        }
    }
}

/// Adds `button` for `command`: disabled if need be, and outlined while a toggle is on.
pub fn add(
    ui: &mut Ui,
    app: &App,
    command: Command,
    button: Button,
    actions: &mut Vec<Action>,
) -> Response {
    let button = match app.is_on(command) {
        Some(is_on) => button.selected(is_on),
        None => button,
    };
    let mut response = ui.add_enabled(app.allows(command), button);
    if app.is_on(command) == Some(true) {
        theme::outline(ui, &response, ui.visuals().selection.stroke);
    }
    let is_in_menu = egui::containers::menu::is_in_menu(ui);
    if response.clicked() {
        actions.push(command.into());
        if is_in_menu || matches!(command, GenerateAt(_)) {
            // egui closes a menu after a click, but not after Enter.
            ui.close();
        }
    }
    let shortcut = command.shortcut_text(ui.ctx());
    if !shortcut.is_empty() && !is_in_menu {
        response = response.on_hover_text(shortcut);
    }
    response
}
