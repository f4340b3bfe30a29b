//! A bar chart of speed relative to the best peer.

const LEFT: f64 = 150.0;
const WIDTH: f64 = 440.0;
const ROW: usize = 30;

/// An SVG with a bar for each named ratio, and a line at 1×.
pub fn bars(ratios: &[(String, f64)]) -> String {
    let unit = WIDTH / ratios.iter().map(|&(_, ratio)| ratio).fold(1.0, f64::max);
    let bar = |(index, (name, ratio)): (usize, &(String, f64))| {
        let (name, top, length) =
            (name.replace('&', "&amp;").replace('<', "&lt;"), 36 + index * ROW, ratio * unit);
        format!(
            "<text x=\"{}\" y=\"{2}\" text-anchor=\"end\">{name}</text>\
             <rect x=\"{LEFT}\" y=\"{top}\" width=\"{length:.0}\" height=\"20\" fill=\"#1A56C4\"/>\
             <text x=\"{:.0}\" y=\"{2}\">{ratio:.1}×</text>\n",
            LEFT - 8.0,
            LEFT + length + 6.0,
            top + 15,
        )
    };
    let (height, one) = (44 + ratios.len() * ROW, LEFT + unit);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 650 {height}\" width=\"650\" font-family=\"sans-serif\" font-size=\"14\">\n\
         <title>Ninefold's speed as a multiple of the best peer's</title>\n\
         <rect width=\"650\" height=\"{height}\" fill=\"white\"/>\n{}\
         <path d=\"M{one:.0} 28V{}\" stroke=\"#C98A00\" stroke-width=\"2\"/>\
         <text x=\"{one:.0}\" y=\"20\" text-anchor=\"middle\">best peer</text>\n</svg>\n",
        ratios.iter().enumerate().map(bar).collect::<String>(),
        height - 8,
    )
}
