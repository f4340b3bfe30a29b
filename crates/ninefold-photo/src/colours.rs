//! A red digit on a blue cell may be just as bright as that cell, and so vanish in grey.

use image::{DynamicImage, GenericImageView, GrayImage, RgbImage};

use crate::cells::{SIDE, source};
use crate::find::Mesh;

/// Colours are kept for at most so many pixels.
const PIXELS: f32 = 1_200_000.0;
/// A colour replaces a cell's grey if it has so many times its contrast, and so many levels more.
const BETTER: (f32, f32) = (1.5, 20.0);

/// Every so many pixels of a picture, or nothing of one that is grey or has clear parts.
pub fn thinned(picture: &DynamicImage) -> Option<RgbImage> {
    let (width, height) = picture.dimensions();
    let step = (width as f32 * height as f32 / PIXELS).sqrt().ceil() as u32;
    let mut is_opaque = true;
    let colours = picture.color().has_color().then(|| {
        RgbImage::from_fn(width.div_ceil(step), height.div_ceil(step), |x, y| {
            let [colour @ .., cover] = picture.get_pixel(x * step, y * step).0;
            is_opaque &= cover == u8::MAX;
            colour.into()
        })
    });
    colours.filter(|_| is_opaque)
}

/// Redraws each cell of a straightened grid that shows far better in red, green or blue alone.
/// `scale` takes the mesh's points to those of `colours`.
pub fn bring_out(grid: &mut GrayImage, colours: &RgbImage, mesh: &Mesh, scale: f32) {
    let side = 2 * SIDE as u32;
    let colour = |pixel| {
        let at = source(mesh, pixel) * scale;
        colours[((at.x as u32).min(colours.width() - 1), (at.y as u32).min(colours.height() - 1))]
    };
    for cell in 0..81 {
        let pixels = |margin: u32| {
            let span = move |first: u32| first * side + margin..(first + 1) * side - margin;
            span(cell / 9).flat_map(move |y| span(cell % 9).map(move |x| (x, y)))
        };
        let middle: Vec<_> = pixels(side / 4).map(|at| (grid[at][0], colour(at))).collect();
        let in_grey = contrast(middle.iter().map(|it| it.0));
        let in_colour = [0, 1, 2].map(|channel| contrast(middle.iter().map(|it| it.1[channel])));
        let best = (0..3).max_by(|&a, &b| in_colour[a].total_cmp(&in_colour[b])).unwrap_or(0);
        if in_colour[best] > BETTER.0 * in_grey + BETTER.1 {
            pixels(0).for_each(|at| grid[at] = [colour(at)[best]].into());
        }
    }
}

/// From the dark to the light, but for a few stray pixels.
fn contrast(levels: impl Iterator<Item = u8>) -> f32 {
    let mut levels: Vec<_> = levels.collect();
    levels.sort_unstable();
    f32::from(levels[levels.len() * 97 / 100] - levels[levels.len() * 3 / 100])
}
