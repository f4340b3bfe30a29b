use crate::theme::LIGHT;

/// The window's icon: a box of nine cells with its diagonal filled.
pub fn icon() -> egui::IconData {
    const SIDE: u32 = 128;
    const GAP: u32 = 8;
    const PITCH: u32 = (SIDE - GAP) / 3;
    let pixel = |index: u32| {
        let (x, y) = (index % SIDE, index / SIDE);
        let colour = if x % PITCH < GAP || y % PITCH < GAP {
            LIGHT.box_line
        } else if x / PITCH == y / PITCH {
            LIGHT.accent
        } else {
            LIGHT.shaded
        };
        colour.to_array()
    };
    egui::IconData { rgba: (0..SIDE * SIDE).flat_map(pixel).collect(), width: SIDE, height: SIDE }
}
