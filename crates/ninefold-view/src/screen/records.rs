//! The rows of a dialog that show what the player has done: totals, a chart and a calendar.

use egui::accesskit::Role;
use egui::{Align2, Rect, Sense, Ui, WidgetInfo, vec2};
use ninefold_controller::picture::{Paint, Picture};
use ninefold_controller::view::Calendar;

use super::button::{Kit, Weight, columns, line};
use super::canvas::{self, Place};

fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Says to a screen reader what is painted in `rect`.
fn describe(ui: &Ui, rect: Rect, words: &str) {
    let response = ui.interact(rect, ui.scope_id().with(words), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
}

pub fn figures(ui: &mut Ui, kit: Kit, all: &[[String; 2]]) {
    let (look, unit) = (kit.look, kit.look.unit);
    for (rect, [figure, name]) in columns(strip(ui, 58.0 * unit), all.len(), 6.0 * unit).zip(all) {
        ui.painter().rect_filled(rect, 8.0 * unit, look.colour(Paint::Button));
        let (above, below) = rect.split_top_bottom_at_fraction(0.6);
        line(
            ui,
            above,
            Align2::CENTER_BOTTOM,
            (figure, 22.0 * unit, true),
            look.colour(Paint::Accent),
        );
        line(ui, below, Align2::CENTER_TOP, (name, 12.0 * unit, false), look.colour(Paint::Label));
        describe(ui, rect, &format!("{name}: {figure}"));
    }
}

pub fn chart(ui: &mut Ui, kit: Kit, picture: &Picture, words: &str) {
    let rect = strip(ui, 210.0 * kit.look.unit);
    canvas::picture(ui.painter(), kit.look, picture, Place::fit(picture.bounds, rect));
    describe(ui, rect, words);
}

pub fn calendar(ui: &mut Ui, kit: Kit, calendar: &Calendar) {
    let (look, unit) = (kit.look, kit.look.unit);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0 * unit;
        let week = |ui: &mut Ui, height: f32| {
            Vec::from_iter(columns(strip(ui, height * unit), 7, 2.0 * unit))
        };
        let top = week(ui, 28.0);
        kit.icon(ui, top[0], &calendar.turns[0], Weight::Bare);
        kit.icon(ui, top[6], &calendar.turns[1], Weight::Bare);
        let title = (&*calendar.month, 14.0 * unit, true);
        line(ui, top[1].union(top[5]), Align2::CENTER_CENTER, title, look.colour(Paint::Text));
        for (rect, name) in week(ui, 16.0).into_iter().zip(calendar.weekdays) {
            line(
                ui,
                rect,
                Align2::CENTER_CENTER,
                (name, 11.5 * unit, false),
                look.colour(Paint::Label),
            );
        }
        let offset = usize::from(calendar.offset);
        // Every month has the room of the longest, so that the buttons stay in place.
        let places: Vec<_> = (0..6).flat_map(|_| week(ui, 31.0)).skip(offset).collect();
        for (rect, (control, solved)) in places.into_iter().zip(&calendar.days) {
            let (_, ink) = kit.base(ui, rect, control, Weight::Bare);
            let label = (&*control.label, 13.5 * unit, *solved > 0);
            line(ui, rect.translate(vec2(0.0, -3.0 * unit)), Align2::CENTER_CENTER, label, ink);
            for dot in 0..*solved {
                let x = (dot as f32 - (*solved - 1) as f32 / 2.0) * 7.0;
                let centre = rect.center_bottom() + vec2(x, -6.0) * unit;
                ui.painter().circle_filled(centre, 2.4 * unit, look.colour(Paint::Good));
            }
        }
    });
}
