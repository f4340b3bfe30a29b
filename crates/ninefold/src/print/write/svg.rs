//! A page as SVG.

use tiny_skia::{Path, PathSegment};

use super::outline::outline;
use crate::draw::{Align, Cap, Form, Point, Shape, Theme, Weight};
use crate::print::page::{Page, baseline};
use crate::print::text::{Fonts, Lettering};

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// It is shown `scale` times as large as the page, in `unit`.
pub fn write(title: &str, page: &Page, (scale, unit): (f32, &str), fonts: &Fonts) -> String {
    let size =
        |scale: f32| [page.width, page.height].map(|it| (it * scale * 100.0).round() / 100.0);
    let ([width, height], [shown_width, shown_height]) = (size(1.0), size(scale));
    let line = |(shape, lettering): &_| element(shape, *lettering, fonts) + "\n";
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{shown_width}{unit}\" height=\"{shown_height}{unit}\" role=\"img\">\n\
         <title>{}</title>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n\
         <g fill=\"none\" stroke-linejoin=\"round\" font-family=\"'Noto Sans', Helvetica, Arial, sans-serif\">\n{}</g>\n\
         </svg>\n",
        escaped(title),
        page.shapes.iter().map(line).collect::<String>(),
    )
}

fn path_data(path: &Path) -> String {
    let step = |letter, points: &[tiny_skia::Point]| {
        let points = points.iter().map(|point| format!("{:.2},{:.2}", point.x, point.y));
        format!("{letter}{}", Vec::from_iter(points).join(" "))
    };
    let segment = |segment| match segment {
        PathSegment::MoveTo(to) => step('M', &[to]),
        PathSegment::LineTo(to) => step('L', &[to]),
        PathSegment::QuadTo(by, to) => step('Q', &[by, to]),
        PathSegment::CubicTo(first, second, to) => step('C', &[first, second, to]),
        PathSegment::Close => step('Z', &[]),
    };
    path.segments().map(segment).collect()
}

fn element(shape: &Shape, lettering: Lettering, fonts: &Fonts) -> String {
    let [red, green, blue] = shape.ink.rgb(Theme::Light);
    let colour = format!("#{red:02x}{green:02x}{blue:02x}");
    let list = |points: &[Point]| {
        points.iter().map(|Point { x, y }| format!("{x:.2},{y:.2}")).collect::<Vec<_>>().join(" ")
    };
    let circle = |Point { x, y }: &Point, radius: &f32| {
        format!(r#"cx="{x:.2}" cy="{y:.2}" r="{radius:.2}""#)
    };
    let stroke = |width: &f32| format!(r#"stroke="{colour}" stroke-width="{width:.2}""#);
    match &shape.form {
        Form::Line { points, width, cap, dash } => {
            let cap = match cap {
                Cap::Flat => "butt",
                Cap::Round => "round",
                Cap::Square => "square",
            };
            let dash = dash.map(|[dash, gap]| format!(r#" stroke-dasharray="{dash:.2} {gap:.2}""#));
            let (points, stroke, dash) = (list(points), stroke(width), dash.unwrap_or_default());
            format!(r#"<polyline points="{points}" {stroke} stroke-linecap="{cap}"{dash}/>"#)
        }
        Form::Polygon(points) => format!(r#"<polygon points="{}" fill="{colour}"/>"#, list(points)),
        Form::Disc { centre, radius } => {
            format!(r#"<circle {} fill="{colour}"/>"#, circle(centre, radius))
        }
        Form::Ring { centre, radius, width } => {
            format!("<circle {} {}/>", circle(centre, radius), stroke(width))
        }
        Form::Text { text, .. } if fonts.is_embedded => {
            let data = outline(&shape.form, lettering, fonts).as_ref().map(path_data);
            let (data, text) = (data.unwrap_or_default(), escaped(text));
            format!(r#"<path d="{data}" fill="{colour}"><desc>{text}</desc></path>"#)
        }
        Form::Text { text, at, align, size, weight } => {
            let anchor = match align {
                Align::Left => "start",
                Align::Centre => "middle",
                Align::Right => "end",
            };
            let weight = if *weight == Weight::Bold { "bold" } else { "normal" };
            let (x, y, text) = (at.x, baseline(at.y, *size), escaped(text));
            format!(
                r#"<text x="{x:.2}" y="{y:.2}" font-size="{size:.2}" font-weight="{weight}" text-anchor="{anchor}" fill="{colour}">{text}</text>"#
            )
        }
    }
}
