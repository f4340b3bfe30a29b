use super::font::Weight;
use super::layout::{Align, Line, Page, Text};

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub(super) fn write(title: &str, page: &Page) -> String {
    let (width, height) = (page.width, page.height);
    let line = |&Line { from: (x1, y1), to: (x2, y2), width }: &Line| {
        format!(
            "<line x1=\"{x1:.2}\" y1=\"{y1:.2}\" x2=\"{x2:.2}\" y2=\"{y2:.2}\" stroke-width=\"{width:.2}\"/>\n"
        )
    };
    let text = |Text { text, at: (x, y), align, size, weight }: &Text| {
        let anchor = match align {
            Align::Left => "start",
            Align::Centre => "middle",
            Align::Right => "end",
        };
        let weight = if *weight == Weight::Bold { "bold" } else { "normal" };
        format!(
            "<text x=\"{x:.2}\" y=\"{y:.2}\" font-size=\"{size:.2}\" font-weight=\"{weight}\" text-anchor=\"{anchor}\">{}</text>\n",
            escaped(text)
        )
    };
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\" role=\"img\">\n\
         <title>{}</title>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n\
         <g stroke=\"black\" stroke-linecap=\"square\">\n{}</g>\n\
         <g font-family=\"'Noto Sans', Helvetica, Arial, sans-serif\">\n{}</g>\n\
         </svg>\n",
        escaped(if title.is_empty() { "Sudoku" } else { title }),
        page.lines.iter().map(line).collect::<String>(),
        page.texts.iter().map(text).collect::<String>(),
    )
}
