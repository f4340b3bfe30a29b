//! From the bytes of a file to pixels.

use std::fmt;
use std::io::Cursor;

use image::metadata::Orientation;
use image::{
    DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage,
    RgbaImage,
};
use ninefold::draw::Point;

use crate::error::PhotoError;
use crate::pyramid::{LEAST_SIDE, Pyramid};
use crate::reading::Reading;
use crate::sight::Sight;
use crate::{cells, colours, find};

const MAX_DECODED: u64 = 1 << 30;
/// What shows through a clear pixel. Black ink and white both stand out against it.
const BACKDROP: u32 = 170;

/// A picture that may show a puzzle.
pub struct Photo {
    pyramid: Pyramid,
    colours: Option<RgbImage>,
}

impl Photo {
    /// A longer file is refused.
    pub const MAX_BYTES: usize = 128 << 20;
    /// A picture with more pixels is refused before it is decoded.
    pub const MAX_PIXELS: u64 = 256_000_000;

    /// Whether a file that starts with these bytes is a picture, though perhaps not one that can be
    /// decoded. Twelve bytes are enough.
    pub fn is_picture(head: &[u8]) -> bool {
        use ImageFormat::{Avif, Gif, Jpeg, Png, Tiff, WebP};
        let is_heif = matches!(head.get(4..11), Some(b"ftyphei" | b"ftypmif"));
        is_heif || matches!(image::guess_format(head), Ok(Avif | Gif | Jpeg | Png | Tiff | WebP))
    }

    /// Decodes a JPEG, PNG or WebP file, and heeds its orientation tag.
    pub fn decode(file: &[u8]) -> Result<Self, PhotoError> {
        if file.len() > Self::MAX_BYTES {
            return Err(PhotoError::TooLarge);
        }
        let format = image::guess_format(file).map_err(explain)?;
        let reader = ImageReader::with_format(Cursor::new(file), format);
        let mut decoder = reader.into_decoder().map_err(explain)?;
        check_size(decoder.dimensions())?;
        if decoder.total_bytes() > MAX_DECODED {
            return Err(PhotoError::TooLarge);
        }
        let orientation = decoder.orientation().map_err(explain)?;
        Ok(Self::new(DynamicImage::from_decoder(decoder).map_err(explain)?, orientation))
    }

    fn new(picture: DynamicImage, orientation: Orientation) -> Self {
        let upright = |mut picture: DynamicImage| {
            picture.apply_orientation(orientation);
            picture
        };
        let colours = colours::thinned(&picture).map(|it| upright(it.into()).into_rgb8());
        Self { pyramid: Pyramid::new(upright(grey(picture).into()).into_luma8()), colours }
    }

    /// Takes four bytes for each pixel, by rows, as a clipboard or a canvas has them.
    pub fn from_rgba(width: u32, height: u32, pixels: Vec<u8>) -> Result<Self, PhotoError> {
        check_size((width, height))?;
        let picture = RgbaImage::from_raw(width, height, pixels);
        let picture = picture.ok_or_else(|| PhotoError::Damaged("it lacks pixels".into()))?;
        Ok(Self::new(picture.into(), Orientation::NoTransforms))
    }

    /// Finds the largest grid, and reads it.
    pub fn read(&self) -> Result<Reading, PhotoError> {
        let meshes = find::grids(&self.pyramid);
        let mesh = meshes.first().ok_or(PhotoError::NoGrid)?;
        let sight = Sight::of(&self.pyramid, self.colours.as_ref(), mesh);
        Reading::of(sight, mesh.is_jigsaw, meshes.len())
    }

    /// For training: the upper left corner of the grid, and the network's input for all its cells.
    #[doc(hidden)]
    pub fn samples(&self) -> Option<(Point, Vec<f32>)> {
        let mesh = find::grids(&self.pyramid).into_iter().next()?;
        let patches = cells::patches(&cells::straightened(&self.pyramid, &mesh));
        Some((mesh.at(Point::default()), patches.iter().flat_map(|patch| patch.ink).collect()))
    }
}

impl fmt::Debug for Photo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Photo").field(&self.pyramid.whole().dimensions()).finish()
    }
}

fn check_size((width, height): (u32, u32)) -> Result<(), PhotoError> {
    if u64::from(width) * u64::from(height) > Photo::MAX_PIXELS {
        return Err(PhotoError::TooLarge);
    }
    if width.min(height) < LEAST_SIDE { Err(PhotoError::NoGrid) } else { Ok(()) }
}

fn explain(error: ImageError) -> PhotoError {
    match error {
        ImageError::Unsupported(_) => PhotoError::Unsupported,
        ImageError::Limits(_) => PhotoError::TooLarge,
        other => PhotoError::Damaged(other.to_string()),
    }
}

fn grey(picture: DynamicImage) -> GrayImage {
    if !picture.has_alpha() {
        return picture.into_luma8();
    }
    let clear = picture.into_luma_alpha8();
    GrayImage::from_fn(clear.width(), clear.height(), |x, y| {
        let [ink, cover] = clear[(x, y)].0.map(u32::from);
        [((ink * cover + BACKDROP * (255 - cover)) / 255) as u8].into()
    })
}
