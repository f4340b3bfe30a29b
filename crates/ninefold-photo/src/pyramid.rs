//! A grey picture at every scale, so that each stage can work where a cell has the size that suits it.

use image::GrayImage;
use ninefold::draw::Point;

/// No grid can be made out in a picture with a shorter side.
pub const LEAST_SIDE: u32 = 100;

/// The picture itself, and then each time half the last.
pub struct Pyramid(Vec<GrayImage>);

impl Pyramid {
    pub fn new(whole: GrayImage) -> Self {
        let next = |last: &GrayImage| {
            (last.width().min(last.height()) >= 2 * LEAST_SIDE).then(|| halved(last))
        };
        Self(std::iter::successors(Some(whole), next).collect())
    }

    pub fn whole(&self) -> &GrayImage {
        &self.0[0]
    }

    /// Each level, the smallest first, with how many pixels of the whole one of its own spans.
    pub fn levels(&self) -> impl Iterator<Item = (&GrayImage, f32)> {
        self.0.iter().enumerate().rev().map(|(index, level)| (level, (1 << index) as f32))
    }
}

/// `image`'s resizing serves any ratio, and takes longer than all the rest of a reading.
pub fn halved(picture: &GrayImage) -> GrayImage {
    let (width, pixels) = (picture.width() as usize, picture.as_raw());
    let mut half = GrayImage::new(picture.width() / 2, picture.height() / 2);
    for (row, pair) in half.chunks_exact_mut(width / 2).zip(pixels.chunks_exact(2 * width)) {
        let fours = pair[..width].as_chunks::<2>().0.iter().zip(pair[width..].as_chunks::<2>().0);
        for (pixel, (&[a, b], &[c, d])) in row.iter_mut().zip(fours) {
            *pixel = (([a, b, c, d].map(u16::from).iter().sum::<u16>() + 2) / 4) as u8;
        }
    }
    half
}

/// The brightness between pixels, whose middles are at the halves. The edge goes on for ever.
#[inline]
pub fn brightness(picture: &GrayImage, at: Point) -> f32 {
    // Most of a reading is spent here, so it counts in whole 256ths of a pixel.
    let split = |length: f32, size: u32| {
        let length = ((length * 256.0 - 128.0) as usize).min((size as usize - 1) * 256 - 1);
        (length / 256, (length % 256) as i32)
    };
    let ((x, across), (y, down)) = (split(at.x, picture.width()), split(at.y, picture.height()));
    let mix = |a: i32, b: i32, share: i32| a * 256 + (b - a) * share;
    let row = |y: usize| {
        let pair = &picture.as_raw()[y * picture.width() as usize + x..][..2];
        mix(pair[0].into(), pair[1].into(), across)
    };
    mix(row(y), row(y + 1), down) as f32 / 65536.0
}
