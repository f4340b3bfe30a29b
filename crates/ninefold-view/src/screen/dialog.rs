//! Any of the controller's dialogs.

use egui::{
    Align2, Checkbox, Context, Key, Label, Rect, Response, RichText, ScrollArea, TextEdit, Ui,
    Vec2, vec2,
};
use ninefold_controller::input::Action;
use ninefold_controller::view::{Dialog, Entry, Row};

use super::button::{Kit, Weight, columns, line};
use super::canvas::{self, Place};
use super::look::font;
use super::modal::{self, focus_by_default};
use super::records;

pub fn show(ctx: &Context, kit: Kit, dialog: &Dialog) {
    let ((), should_close) = modal::show(ctx, kit.look, &dialog.title, |ui, height| {
        let (kit, mut choices) = (kit.zoomed(), Vec::new());
        ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                let pages = ui.input(|it| {
                    it.num_presses(Key::PageUp) as f32 - it.num_presses(Key::PageDown) as f32
                });
                ui.scroll_with_delta(vec2(0.0, pages * height * 0.8));
                dialog.rows.iter().for_each(|it| row(ui, kit, it, &mut choices));
            });
        ui.add_space(6.0 * kit.look.unit);
        let has_main = dialog.buttons.len() > 1;
        let buttons = ui.horizontal_wrapped(|ui| {
            let weights = [Weight::Main]
                .into_iter()
                .filter(|_| has_main)
                .chain(std::iter::repeat(Weight::Plain));
            dialog
                .buttons
                .iter()
                .zip(weights)
                .map(|(it, weight)| kit.text(ui, it, weight))
                .collect::<Vec<_>>()
        });
        let choice =
            choices.iter().find(|choice| choice.1).or(choices.first()).filter(|_| !has_main);
        choice
            .map(|choice| &choice.0)
            .or(buttons.inner.first())
            .into_iter()
            .for_each(|it| focus_by_default(ui, it));
    });
    if should_close {
        kit.act(Action::CloseDialog);
    }
}

/// Adds to `choices` what can be picked, each with whether it is the one in use.
fn row(ui: &mut Ui, kit: Kit, row: &Row, choices: &mut Vec<(Response, bool)>) {
    let unit = kit.look.unit;
    let is_labelled = matches!(row, Row::Choice(..) | Row::Field(..));
    ui.spacing_mut().interact_size.y = if is_labelled { 30.0 } else { 22.0 } * unit;
    let name = |ui: &mut Ui, name: &str| {
        let label = ui.label(name);
        ui.add_space((76.0 * unit - label.rect.width()).max(0.0));
        label
    };
    match row {
        Row::Text(text) => _ = ui.label(text),
        Row::Heading(text) => heading(ui, kit, text),
        Row::Figures(all) => records::figures(ui, kit, all),
        Row::Chart(picture, words) => records::chart(ui, kit, picture, words),
        Row::Calendar(calendar) => records::calendar(ui, kit, calendar),
        Row::Quote(text) => _ = ui.add(Label::new(text).truncate().show_tooltip_when_elided(false)),
        Row::Choice(label, options) => {
            ui.horizontal(|ui| {
                name(ui, label);
                ui.horizontal_wrapped(|ui| {
                    options.iter().for_each(|it| _ = kit.text(ui, it, Weight::Plain))
                });
            });
        }
        Row::Switch(control) => {
            if ui.add(Checkbox::new(&mut (control.is_on == Some(true)), &control.label)).clicked() {
                kit.act(control.action.clone());
            }
        }
        Row::Field(label, field, text) => {
            ui.horizontal(|ui| {
                let (label, mut text) = (name(ui, label), text.clone());
                let edit =
                    TextEdit::singleline(&mut text).id_salt(field).margin(Vec2::splat(5.0 * unit));
                if ui.add(edit.desired_width(f32::INFINITY)).labelled_by(label.id).changed() {
                    kit.act(Action::Fill(*field, text));
                }
            });
        }
        Row::List(entries) => {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                choices.extend(
                    entries.iter().map(|it| (entry(ui, kit, it), it.control.is_on == Some(true))),
                );
            });
        }
        Row::Tags(tags) => {
            ui.horizontal_wrapped(|ui| {
                choices.extend(
                    tags.iter().map(|it| {
                        (kit.text(ui, it, Weight::Plain).on_hover_text(&it.detail), false)
                    }),
                );
            });
        }
        Row::Tiles(text, entries) => {
            heading(ui, kit, text);
            let per_row = ((ui.available_width() / (84.0 * unit)) as usize).max(1);
            for entries in entries.chunks(per_row) {
                let (_, row) = ui.allocate_space(vec2(ui.available_width(), 50.0 * unit));
                for (place, it) in columns(row, per_row, 5.0 * unit).zip(entries) {
                    choices.push((tile(ui, kit, place, it), it.control.is_on == Some(true)));
                }
            }
        }
        Row::Table(rows) => {
            egui::Grid::new("table").striped(true).min_col_width(ui.available_width() * 0.48).show(
                ui,
                |ui| {
                    for [name, keys] in rows {
                        ui.label(name);
                        ui.label(RichText::new(keys).font(font(13.0 * unit, true)));
                        ui.end_row();
                    }
                },
            );
        }
    }
}

fn heading(ui: &mut Ui, kit: Kit, text: &str) {
    ui.label(RichText::new(text).font(font(13.0 * kit.look.unit, true)));
}

fn entry(ui: &mut Ui, kit: Kit, Entry { control, picture, extra }: &Entry) -> Response {
    let unit = kit.look.unit;
    let side = if picture.is_some() { 44.0 * unit } else { 0.0 };
    let (_, mut rect) =
        ui.allocate_space(vec2(ui.available_width(), (side + 4.0 * unit).max(31.0 * unit)));
    let whole = rect;
    rect.max.x -= if extra.is_some() { 34.0 * unit } else { 0.0 };
    let response = kit.row_in(ui, rect, side, control);
    if let Some(extra) = extra {
        let button = kit.icon(ui, whole.with_min_x(rect.right()), extra, Weight::Bare);
        follow_focus(ui, &button);
    }
    if let Some(picture) = picture.as_ref().filter(|_| ui.is_rect_visible(rect)) {
        let room =
            Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(side), rect.shrink(2.0 * unit));
        canvas::picture(ui.painter(), kit.look, picture, Place::fit(picture.bounds, room));
    }
    follow_focus(ui, &response);
    response
}

/// A picture above its label.
fn tile(ui: &mut Ui, kit: Kit, rect: Rect, Entry { control, picture, .. }: &Entry) -> Response {
    let ((response, ink), unit) = (kit.base(ui, rect, control, Weight::Plain), kit.look.unit);
    let (above, below) = rect.shrink2(vec2(1.0, 4.0) * unit).split_top_bottom_at_fraction(0.62);
    if let Some(picture) = picture {
        canvas::picture(
            ui.painter(),
            kit.look,
            picture,
            Place::fit(picture.bounds, above.shrink2(vec2(8.0 * unit, 0.0))),
        );
    }
    line(ui, below, Align2::CENTER_BOTTOM, (&control.label, 11.5 * unit, false), ink);
    follow_focus(ui, &response);
    response.on_hover_text(&control.detail)
}

fn follow_focus(ui: &Ui, response: &Response) {
    if response.gained_focus() {
        // The next row comes into view as well, or the arrows could not reach it.
        ui.scroll_to_rect(response.rect.expand2(vec2(0.0, response.rect.height())), None);
    }
}
