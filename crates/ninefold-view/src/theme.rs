//! Colours, fonts and the look of widgets.

use std::sync::Arc;

use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Theme, vec2,
};
use ninefold::game::Colour;

pub struct Palette {
    pub window: Color32,
    pub shaded: Color32,
    pub unshaded: Color32,
    pub given: Color32,
    /// Entries and the selection.
    pub accent: Color32,
    pub mark: Color32,
    pub conflict: Color32,
    pub good: Color32,
    /// The houses and cells of a hint, and its arrows.
    pub hint: Color32,
    pub link: Color32,
    pub cell_line: Color32,
    pub box_line: Color32,
    pub label: Color32,
    pub button: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const LIGHT: Palette = Palette {
    window: rgb(0xF8F7F4),
    shaded: rgb(0xE4E7EB),
    unshaded: rgb(0xFFFFFF),
    given: rgb(0x1B1F27),
    accent: rgb(0x1A56C4),
    mark: rgb(0x3B5A94),
    conflict: rgb(0xB3261E),
    good: rgb(0x1B7340),
    hint: rgb(0xC98A00),
    link: rgb(0x8A3FB8),
    cell_line: rgb(0xB4BAC4),
    box_line: rgb(0x2B313B),
    label: rgb(0x5C6470),
    button: rgb(0xEAEBEC),
};

const DARK: Palette = Palette {
    window: rgb(0x121418),
    shaded: rgb(0x2C313A),
    unshaded: rgb(0x0B0C0F),
    given: rgb(0xECEFF4),
    accent: rgb(0x8AB8FF),
    mark: rgb(0xA3B8DC),
    conflict: rgb(0xFF9A85),
    good: rgb(0x7BD79B),
    hint: rgb(0xE8B84A),
    link: rgb(0xD9A8FF),
    cell_line: rgb(0x4A515E),
    box_line: rgb(0x9AA3B2),
    label: rgb(0x9AA3B2),
    button: rgb(0x252A32),
};

const CELL_COLOURS: [(&str, u32); 9] = [
    ("red", 0xE5484D),
    ("orange", 0xF2862E),
    ("yellow", 0xE8C51E),
    ("lime", 0x8FC93A),
    ("green", 0x22A06B),
    ("cyan", 0x1FB6D0),
    ("blue", 0x4A7DF0),
    ("violet", 0x9B6BDF),
    ("pink", 0xE85CB0),
];

pub fn cell_colour(colour: Colour) -> Color32 {
    rgb(CELL_COLOURS[colour.digit().index()].1)
}

pub fn colour_name(colour: Colour) -> &'static str {
    CELL_COLOURS[colour.digit().index()].0
}

pub fn palette(ui: &egui::Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// Draws a line just inside a button. A stroke on the button itself would make it grow.
pub fn outline(ui: &egui::Ui, button: &egui::Response, stroke: impl Into<Stroke>) {
    let radius = ui.visuals().widgets.inactive.corner_radius;
    ui.painter().rect_stroke(button.rect, radius, stroke, egui::StrokeKind::Inside);
}

/// Call this before the first frame: fonts take effect from the next one.
pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, data, family) in [
        ("regular", notosans::REGULAR_TTF, FontFamily::Proportional),
        ("bold", notosans::BOLD_TTF, bold(1.0).family),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(data)));
        fonts.families.insert(
            family,
            [name.to_owned()].into_iter().chain(fallbacks.iter().cloned()).collect(),
        );
    }
    ctx.set_fonts(fonts);
    // On AZERTY, Ctrl+6 is also Ctrl+Minus; `keys` tells them apart.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);
    ctx.style_mut_of(Theme::Light, |style| restyle(style, &LIGHT));
    ctx.style_mut_of(Theme::Dark, |style| restyle(style, &DARK));
}

fn restyle(style: &mut egui::Style, palette: &Palette) {
    style.text_styles.insert(TextStyle::Heading, bold(18.0));
    for (kind, size) in
        [(TextStyle::Body, 14.0), (TextStyle::Button, 14.0), (TextStyle::Small, 12.0)]
    {
        style.text_styles.insert(kind, FontId::proportional(size));
    }
    style.spacing.button_padding = vec2(8.0, 4.0);
    style.spacing.item_spacing = vec2(6.0, 6.0);
    style.spacing.scroll = egui::style::ScrollStyle::solid();
    style.interaction.selectable_labels = false;

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill) = (palette.window, palette.window);
    visuals.weak_text_color = Some(palette.label);
    visuals.selection.bg_fill = palette.window.lerp_to_gamma(palette.accent, 0.22);
    visuals.selection.stroke = Stroke::new(1.5, palette.accent);
    let widgets = &mut visuals.widgets;
    let states = [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
        &mut widgets.open,
    ];
    for (state, emphasis) in states.into_iter().zip([0.0, 0.0, 0.1, 0.2, 0.1]) {
        state.fg_stroke.color = palette.given;
        state.weak_bg_fill = palette.button.lerp_to_gamma(palette.accent, emphasis);
        state.corner_radius = 6.into();
        state.expansion = 0.0;
    }
    // The boxes of check boxes and radio buttons, which must stand out from the window.
    widgets.inactive.bg_fill = palette.button.lerp_to_gamma(palette.cell_line, 0.6);
    widgets.active.bg_stroke.color = palette.accent;
}
