//! What is under the player's hand: tools, modes, the keypad and aids, or the steps of a walk.

use egui::{Align, Align2, Layout, Rect, ScrollArea, Ui, UiBuilder, vec2};
use ninefold_controller::input::Mode;
use ninefold_controller::picture::Paint;
use ninefold_controller::view::{Control, Keypad, KeypadKey, Pad};

use super::button::{Kit, Weight, columns};
use super::look::font;

const GAP: f32 = 6.0;
const TOOL_HEIGHT: f32 = 48.0;
const AID_HEIGHT: f32 = 28.0;

/// Takes a row from the top of `room`.
pub fn take_row(room: &mut Rect, height: f32, gap: f32) -> Rect {
    let row = room.with_max_y(room.top() + height);
    room.min.y = (row.bottom() + gap).min(room.bottom());
    row
}

/// Shows the pad at the top of `room`, which is left with the rest.
pub fn show(ui: &mut Ui, kit: Kit, room: &mut Rect, pad: &Pad, size: u8) {
    let (unit, gap) = (kit.look.unit, GAP * kit.look.unit);
    let (tools, modes, keypad, aids) = match pad {
        Pad::Keys { tools, modes, keypad, aids } => (tools, modes, keypad, aids),
        Pad::Steps(steps) if steps.is_empty() => return,
        Pad::Steps(steps) => {
            return list(ui, kit, take_row(room, room.height() * 0.36, 2.0 * gap), steps);
        }
    };
    let tool_row = take_row(room, TOOL_HEIGHT * unit, gap);
    let (tool_row, mode_row) = match (modes.is_empty(), kit.look.is_tall) {
        (true, _) => (tool_row, Rect::NOTHING),
        (false, true) => tool_row.split_left_right_at_fraction(0.5),
        (false, false) => (tool_row, take_row(room, TOOL_HEIGHT * unit, gap)),
    };
    for (place, control) in columns(tool_row, tools.len(), 2.0 * unit).zip(tools) {
        kit.tool(ui, place, control, Weight::Bare);
    }
    if !modes.is_empty() {
        ui.painter().rect_filled(mode_row, 8.0 * unit, kit.look.colour(Paint::Button));
    }
    for (place, control) in columns(mode_row, modes.len(), 0.0).zip(modes) {
        kit.tool(ui, place, control, Weight::Bare);
    }
    // The keypad's room goes by the grid's size, so that nothing moves when colours take its place.
    let is_cramped = room.height() < 440.0 * unit;
    let rows = |count: usize| match (kit.look.is_tall, count) {
        (true, _) => count.div_ceil(13),
        (false, 9 | 16) if !is_cramped => count.isqrt(),
        (false, _) => count.div_ceil(if count <= 10 { 5 } else { 7 }).max(2),
    };
    let own_rows = rows(size.into());
    let height = own_rows as f32 * (if size > 12 { 38.0 } else { 50.0 } * unit + gap) - gap;
    keys(ui, kit, take_row(room, height, gap), keypad, own_rows.min(rows(keypad.keys.len())));
    if !aids.is_empty() {
        let row = take_row(room, AID_HEIGHT * unit, gap);
        let layout = Layout::left_to_right(Align::Center);
        let mut ui = ui.new_child(UiBuilder::new().id_salt("aids").max_rect(row).layout(layout));
        ui.spacing_mut().item_spacing.x = 0.0;
        aids.iter().for_each(|aid| kit.switch(&mut ui, aid));
    }
    room.min.y += gap / 2.0;
}

fn keys(ui: &mut Ui, kit: Kit, mut room: Rect, keypad: &Keypad, rows: usize) {
    let (gap, per_row) = (GAP * kit.look.unit, keypad.keys.len().div_ceil(rows));
    let height = (room.height() + gap) / rows as f32 - gap;
    for keys in keypad.keys.chunks(per_row) {
        for (place, it) in columns(take_row(&mut room, height, gap), per_row, gap).zip(keys) {
            key(ui, kit, place, it, keypad.mode);
        }
    }
}

/// A key looks like what it writes.
fn key(ui: &mut Ui, kit: Kit, rect: Rect, key: &KeypadKey, mode: Mode) {
    let (look, unit) = (kit.look, kit.look.unit);
    let (response, ink) = kit.base(ui, rect, &key.control, Weight::Plain);
    if response.secondary_clicked() {
        kit.act(key.other_action.clone());
    }
    if let Some(colour) = key.colour {
        let fill = look.colour(Paint::Colour(colour)).gamma_multiply(0.55);
        ui.painter().rect_filled(rect.shrink(4.0 * unit), 5.0 * unit, fill);
    }
    let full = (rect.height() * 0.54).min(rect.width() * 0.5);
    let (size, paint) = match mode {
        Mode::Digit => (full, Paint::Accent),
        Mode::Note => (full * 0.66, Paint::Note),
        Mode::Centre => (full * 0.66, Paint::Accent),
        Mode::Colour | Mode::Highlight => (full * 0.75, Paint::Text),
    };
    let is_spent = key.left == Some(0) || !key.control.is_enabled;
    let colour = if is_spent { ink.gamma_multiply(0.3) } else { look.colour(paint) };
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, &key.symbol, font(size, false), colour);
    if let Some(left) = key.left.filter(|&left| left > 0 && rect.width() > 46.0 * unit) {
        let corner = rect.right_bottom() - vec2(5.0, 2.0) * unit;
        ui.painter().text(
            corner,
            Align2::RIGHT_BOTTOM,
            left,
            font(10.0 * unit, false),
            look.colour(Paint::Label),
        );
    }
}

fn list(ui: &mut Ui, kit: Kit, room: Rect, steps: &[Control]) {
    let mut ui = ui.new_child(UiBuilder::new().id_salt("steps").max_rect(room));
    let shown = steps.iter().position(|step| step.is_on == Some(true));
    let has_moved = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.scope_id()), shown))
        != shown;
    ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false).show(&mut ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for step in steps {
            let response = kit.row(ui, 26.0 * kit.look.unit, 0.0, step);
            if has_moved && step.is_on == Some(true) || response.gained_focus() {
                response.scroll_to_me(Some(Align::Center));
            }
        }
    });
}
