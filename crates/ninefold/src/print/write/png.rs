//! A page as PNG.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash,
    Transform,
};

use super::outline::outline;
use crate::draw::{Cap, Form, Point, Theme};
use crate::print::error::{PrintError, bad_setting};
use crate::print::page::Page;
use crate::print::text::{Fonts, Lettering};

const MAX_PIXELS: u64 = 64_000_000;

pub fn write(page: &Page, width: u32, dpi: u32, fonts: &Fonts) -> Result<Vec<u8>, PrintError> {
    let scale = width as f32 / page.width;
    let height = (page.height * scale).round() as u32;
    let pixmap =
        (u64::from(width) * u64::from(height) <= MAX_PIXELS).then(|| Pixmap::new(width, height));
    let mut pixmap = pixmap.flatten().ok_or_else(|| {
        bad_setting(format!("that makes {width}×{height} pixels; a PNG may have up to 64 million"))
    })?;
    pixmap.fill(Color::WHITE);
    for (shape, lettering) in &page.shapes {
        let ([red, green, blue], mut paint) = (shape.ink.rgb(Theme::Light), Paint::default());
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        let form = snapped(shape.form.clone().placed(scale, Point::default()));
        let (Some(path), none) = (path(&form, *lettering, fonts), Transform::identity()) else {
            continue;
        };
        match stroke(&form) {
            Some(stroke) => pixmap.stroke_path(&path, &paint, &stroke, none, None),
            None => pixmap.fill_path(&path, &paint, FillRule::Winding, none, None),
        }
    }
    encode(&pixmap, dpi).map_err(|error| bad_setting(error.to_string()))
}

/// Puts an upright line on whole pixels, where it is sharp and as thick as its fellows.
fn snapped(mut form: Form) -> Form {
    if let Form::Line { points, width, .. } = &mut form
        && points.windows(2).all(|step| step[0].x == step[1].x || step[0].y == step[1].y)
    {
        *width = width.round().max(1.0);
        let snap = |place: f32| (place - *width / 2.0).round() + *width / 2.0;
        points.iter_mut().for_each(|point| *point = Point::new(snap(point.x), snap(point.y)));
    }
    form
}

fn path(form: &Form, lettering: Lettering, fonts: &Fonts) -> Option<Path> {
    match form {
        Form::Line { points, .. } | Form::Polygon(points) => {
            let (mut path, (first, rest)) = (PathBuilder::new(), points.split_first()?);
            path.move_to(first.x, first.y);
            rest.iter().for_each(|point| path.line_to(point.x, point.y));
            path.finish()
        }
        Form::Disc { centre, radius } | Form::Ring { centre, radius, .. } => {
            PathBuilder::from_circle(centre.x, centre.y, *radius)
        }
        Form::Text { .. } => outline(form, lettering, fonts),
    }
}

/// How a form is stroked, unless it is filled.
fn stroke(form: &Form) -> Option<Stroke> {
    let (width, cap, dash) = match *form {
        Form::Line { width, cap, dash, .. } => (width, cap, dash),
        Form::Ring { width, .. } => (width, Cap::Round, None),
        _ => return None,
    };
    let line_cap = match cap {
        Cap::Flat => LineCap::Butt,
        Cap::Round => LineCap::Round,
        Cap::Square => LineCap::Square,
    };
    let dash = dash.and_then(|lengths| StrokeDash::new(lengths.into(), 0.0));
    Some(Stroke { width, line_cap, line_join: LineJoin::Round, dash, ..Stroke::default() })
}

/// A picture with no colour is written as grey, which a press prints with black ink alone.
fn encode(pixmap: &Pixmap, dpi: u32) -> Result<Vec<u8>, png::EncodingError> {
    let (pixels, mut file) = (pixmap.data().chunks_exact(4), Vec::new());
    let is_grey = pixels.clone().all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]);
    let colour = if is_grey { png::ColorType::Grayscale } else { png::ColorType::Rgb };
    let per_metre = (dpi as f32 / 0.0254).round() as u32;
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(colour);
    let (xppu, yppu, unit) = (per_metre, per_metre, png::Unit::Meter);
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu, yppu, unit }));
    let samples = Vec::from_iter(pixels.flat_map(|pixel| &pixel[..colour.samples()]).copied());
    encoder.write_header()?.write_image_data(&samples)?;
    Ok(file)
}
