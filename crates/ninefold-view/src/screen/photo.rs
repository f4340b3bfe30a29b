//! The picture that a draft was read from.

use egui::{ColorImage, Image, Rect, TextureHandle, TextureOptions, Ui, Vec2};
use ninefold_controller::Place as Key;
use ninefold_controller::view::Photo;

use super::canvas::{self, Place};
use super::look::Look;

/// What it leaves to the cards, below it or beside it.
const CARD_SIZE: Vec2 = Vec2::new(260.0, 130.0);
const GAP: f32 = 8.0;

/// Shows it at the top or the left of `room`, whichever makes it larger, and leaves `room` the rest.
pub fn show(ui: &mut Ui, look: Look, room: &mut Rect, photo: &Photo) {
    let spare = room.size() - (CARD_SIZE + Vec2::splat(GAP)) * look.unit;
    let (above, beside) = (spare.y.min(room.width()), spare.x.min(room.height()));
    let side = above.max(beside).max(room.size().min_elem() / 2.0);
    let mut square = Rect::from_min_size(room.min, Vec2::splat(side));
    if above >= beside {
        square = square.translate(Vec2::X * (room.width() - side) / 2.0);
        room.min.y += side + GAP * look.unit;
    } else {
        room.min.x += side + GAP * look.unit;
    }
    let image = Image::new(&texture(ui, photo)).alt_text("The picture that was read");
    ui.place(square, image.fit_to_exact_size(square.size()).corner_radius(3.0 * look.unit));
    canvas::picture(ui.painter(), look, &photo.marks, Place::fit(photo.marks.bounds, square));
}

fn texture(ui: &Ui, photo: &Photo) -> TextureHandle {
    let id = egui::Id::unique("photo");
    let last = ui.data(|data| data.get_temp::<(Key, TextureHandle)>(id));
    last.filter(|(key, _)| *key == photo.key).map(|(_, texture)| texture).unwrap_or_else(|| {
        let pixels = ColorImage::from_gray([photo.pixels.len().isqrt(); 2], &photo.pixels);
        let texture = ui.ctx().load_texture("photo", pixels, TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, (photo.key.clone(), texture.clone())));
        texture
    })
}
