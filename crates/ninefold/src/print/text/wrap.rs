use unicode_segmentation::UnicodeSegmentation;

/// Breaks `text` where its script allows, and within a word that is wider than the `room` of a line.
pub fn wrap(text: &str, room: f32, width: impl Fn(&str) -> f32) -> Vec<&str> {
    // What was measured to fit must not be broken for a rounding error.
    let room = room * 1.001;
    let (mut lines, mut line, mut used) = (Vec::new(), 0..0, 0.0);
    for (end, _) in unicode_linebreak::linebreaks(text) {
        let word = &text[line.end..end];
        let is_too_wide = width(word.trim_end()) > room;
        for part in if is_too_wide { word.graphemes(true).collect() } else { vec![word] } {
            if !line.is_empty() && used + width(part.trim_end()) > room && part != " " {
                lines.push(text[line.clone()].trim_end());
                (line.start, used) = (line.end, 0.0);
            }
            line.end += part.len();
            used += width(part);
        }
    }
    lines.extend((!line.is_empty()).then(|| text[line].trim_end()));
    lines
}
