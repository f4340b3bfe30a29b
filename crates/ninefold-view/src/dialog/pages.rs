//! The dialogs that are a page of choices or of text.

use egui::{RichText, ScrollArea, Ui};
use ninefold::format::Format;
use ninefold::logic::Technique;

use super::{Next, focus_by_default, footer};
use crate::action::Command;
use crate::app::App;
use crate::files::ExportKind;
use crate::settings::{Settings, Theme};
use crate::theme;

pub(super) fn export(ui: &mut Ui, app: &mut App, kind: &mut ExportKind) -> Next {
    ui.heading("Export");
    ui.radio_value(kind, ExportKind::Game, "The game, to continue later");
    ui.radio_value(kind, ExportKind::Board, "The board as it stands, as boxed text");
    ui.label("The puzzle, in the format:");
    ui.horizontal_wrapped(|ui| {
        for &format in Format::ALL {
            ui.radio_value(kind, ExportKind::Puzzle(format), format.name());
        }
    });
    footer(ui, "Cancel", |ui| {
        let save = ui.button("Save as…");
        focus_by_default(ui, &save);
        if !save.clicked() {
            return Next::Stay;
        }
        app.start_export(*kind);
        Next::Close
    })
}

pub(super) fn practise(ui: &mut Ui, app: &mut App, height: f32) -> Next {
    ui.heading("Practise a technique");
    ui.weak("A new puzzle opens where it is the next move. The easiest come first.");
    let mut chosen = None;
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                for &technique in
                    Technique::ALL.iter().filter(|technique| technique.is_quick_to_generate())
                {
                    let button = ui.button(technique.title()).on_hover_text(technique.summary());
                    focus_by_default(ui, &button);
                    chosen = chosen.or(button.clicked().then_some(technique));
                }
            });
        });
    if let Some(technique) = chosen {
        app.practise(technique);
        return Next::Close;
    }
    footer(ui, "Cancel", |_| Next::Stay)
}

pub(super) fn settings(ui: &mut Ui, settings: &mut Settings) -> Next {
    ui.heading("Settings");
    ui.horizontal(|ui| {
        ui.label("Theme:");
        for (theme, name) in
            [(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")]
        {
            ui.radio_value(&mut settings.theme, theme, name);
        }
    });
    ui.checkbox(&mut settings.show_timer, "Show the timer");
    ui.checkbox(&mut settings.highlight_digit, "Highlight the selected digit everywhere");
    ui.checkbox(&mut settings.numbered_labels, "Name cells r6c8 instead of H-VI");
    ui.checkbox(&mut settings.digit_first, "Digit first: pick a digit, then click cells");
    footer(ui, "Close", |_| Next::Stay)
}

pub(super) fn shortcuts(ui: &mut Ui, height: f32) -> Next {
    let ctrl = ui.ctx().format_modifiers(egui::Modifiers::COMMAND);
    let board = [
        ("Place a digit", "1–9".to_owned()),
        ("Pencil mark, or strike one out", "Shift+1–9".into()),
        ("Centre mark", format!("{ctrl}+1–9")),
        ("Colour", format!("{ctrl}+Shift+1–9")),
        ("Move", "Arrows".into()),
        ("Select more cells", format!("Shift+arrows, drag, {ctrl}+click")),
        ("Select all of a digit", "Double-click".into()),
        ("Go along a walk through", "Arrows".into()),
        ("Reach the buttons and menus", "Tab".into()),
    ];
    let commands = Command::all().map(|command| (command.name(), command.shortcut_text(ui.ctx())));
    let rows: Vec<_> =
        board.into_iter().chain(commands).filter(|(_, keys)| !keys.is_empty()).collect();
    ui.heading("Shortcuts");
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false).show(
        ui,
        |ui| {
            let pages = ui.input(|input| {
                input.num_presses(egui::Key::PageUp) as f32
                    - input.num_presses(egui::Key::PageDown) as f32
            });
            ui.scroll_with_delta(egui::vec2(0.0, pages * height * 0.8));
            egui::Grid::new("shortcuts").striped(true).min_col_width(230.0).show(ui, |ui| {
                for (name, keys) in rows {
                    ui.label(name);
                    ui.label(RichText::new(keys).font(theme::bold(13.0)));
                    ui.end_row();
                }
            });
        },
    );
    footer(ui, "Close", |_| Next::Stay)
}
