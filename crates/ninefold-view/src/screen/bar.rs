//! The top of the window, and the game's heading.

use egui::accesskit::Role;
use egui::{
    Align, Align2, Button, Layout, Rect, RichText, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
use ninefold_controller::picture::Paint;
use ninefold_controller::view::{Control, Menu, View};

use super::button::{Kit, Weight, columns, line};
use super::canvas;
use super::look::font;

pub fn show(ui: &mut Ui, kit: Kit, rect: Rect, view: &View) {
    let unit = kit.look.unit;
    let start = Rect::from_min_size(rect.min, vec2(116.0 * unit, rect.height()));
    with_icon(ui, kit, start, (&view.new_game, &view.new_game.label), Weight::Main);
    let grade = Rect::from_min_size(
        start.right_top() + vec2(4.0 * unit, 0.0),
        vec2(102.0 * unit, rect.height()),
    );
    with_icon(ui, kit, grade, (&view.grade, &view.grade.detail), Weight::Plain);

    let rest = UiBuilder::new().max_rect(rect.with_min_x(grade.right() + 8.0 * unit));
    let mut ui = ui.new_child(rest.layout(Layout::left_to_right(Align::Center)));
    ui.spacing_mut().interact_size.y = rect.height();
    egui::MenuBar::new().ui(&mut ui, |ui| {
        (ui.spacing_mut().button_padding, ui.spacing_mut().item_spacing.x) =
            (vec2(7.0, 2.0) * unit, 0.0);
        for menu in &view.menus {
            let name = RichText::new(menu.name)
                .font(font(13.5 * unit, false))
                .color(kit.look.colour(Paint::Label));
            ui.menu_button(name, |ui| entries(ui, kit, menu));
        }
    });
    let files = rect.with_min_x(rect.right() - 60.0 * unit * view.files.len() as f32);
    for (place, control) in columns(files, view.files.len(), 0.0).zip(&view.files) {
        kit.quiet(&mut ui, place, control);
    }
}

fn with_icon(ui: &mut Ui, kit: Kit, rect: Rect, (control, text): (&Control, &str), weight: Weight) {
    let ((_, ink), unit, is_main) =
        (kit.base(ui, rect, control, weight), kit.look.unit, weight == Weight::Main);
    let inner = rect.shrink2(vec2(if is_main { 9.0 } else { 6.0 } * unit, 0.0));
    let side = if is_main { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
    let icon_rect = side.align_size_within_rect(Vec2::splat(19.0 * unit), inner);
    control.icon.into_iter().for_each(|icon| canvas::icon(ui.painter(), icon, icon_rect, ink));
    let room = if is_main {
        inner.with_min_x(icon_rect.right())
    } else {
        inner.with_max_x(icon_rect.left())
    };
    line(ui, room, Align2::CENTER_CENTER, (text, 13.5 * unit, is_main), ink);
}

fn entries(ui: &mut Ui, kit: Kit, menu: &Menu) {
    ui.set_min_width(240.0 * kit.look.text_unit);
    ui.spacing_mut().button_padding = vec2(8.0, 2.0) * kit.look.text_unit;
    ui.spacing_mut().item_spacing.y = 2.0 * kit.look.text_unit;
    for (index, group) in menu.groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for control in group {
            let button = Button::new(&control.label).shortcut_text(&control.shortcut);
            let button = control.is_on.into_iter().fold(button, Button::selected);
            if ui.add_enabled(control.is_enabled, button).clicked() {
                kit.act(control.action.clone());
                // egui closes a menu after a click, but not after Enter.
                ui.close();
            }
        }
    }
}

/// The title and the difficulty, with the timer and Pause at the right.
pub fn heading(ui: &mut Ui, kit: Kit, rect: Rect, view: &View) {
    let (look, unit) = (kit.look, kit.look.unit);
    let (mut top, bottom) = rect.split_top_bottom_at_fraction(0.58);
    if let Some(pause) = &view.pause {
        let place = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(28.0 * unit), top);
        kit.icon(ui, place, pause, Weight::Plain);
        top.max.x = place.left() - 8.0 * unit;
    }
    let say = |room: Rect, align, text: (&str, f32, bool), paint| {
        let place = line(ui, room, align, text, look.colour(paint));
        let response =
            ui.interact(place, ui.scope_id().with(room.min.y as i32).with(align), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text.0));
        place
    };
    if let Some(timer) = &view.timer {
        top.max.x = say(top, Align2::RIGHT_CENTER, (timer, 17.0 * unit, false), Paint::Text).left()
            - 8.0 * unit;
    }
    say(top, Align2::LEFT_CENTER, (&view.title, 18.0 * unit, true), Paint::Text);
    say(bottom, Align2::LEFT_CENTER, (&view.subtitle, 12.5 * unit, false), Paint::Label);
}
