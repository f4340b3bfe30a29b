//! Two readers of our PDFs that share no code with the writer.

use std::io::Write;
use std::process::{Command, Stdio};

/// What a page's drawing operators say, in points.
#[derive(Debug)]
pub struct Inked {
    pub smallest_text: f32,
    pub thinnest_line: f32,
    /// The least and the greatest `x` of any line, with its thickness. Both are `None` with no line.
    pub left: Option<f32>,
    pub right: Option<f32>,
    pub has_colour: bool,
}

pub fn inked(pdf: &[u8]) -> Vec<Inked> {
    let find = |bytes: &[u8], what: &[u8]| bytes.windows(what.len()).position(|it| it == what);
    let (mut pages, mut rest) = (Vec::new(), pdf);
    // Each page's stream stands just before the page.
    while let Some(end) = find(rest, b"/MediaBox") {
        let stream = &rest[find(rest, b"stream\n").unwrap() + 7..end];
        let stream = &stream[..find(stream, b"\nendstream").unwrap()];
        pages.push(operators(&miniz_oxide::inflate::decompress_to_vec_zlib(stream).unwrap()));
        rest = &rest[end + 1..];
    }
    pages
}

fn operators(content: &[u8]) -> Inked {
    let (smallest_text, thinnest_line) = (f32::MAX, f32::MAX);
    let mut page =
        Inked { smallest_text, thinnest_line, left: None, right: None, has_colour: false };
    let mut width = 0.0;
    for line in String::from_utf8_lossy(content).lines() {
        match line.split(' ').collect::<Vec<_>>()[..] {
            [_, size, "Tf"] => page.smallest_text = page.smallest_text.min(size.parse().unwrap()),
            [set, "w"] => {
                width = set.parse().unwrap();
                page.thinnest_line = page.thinnest_line.min(width);
            }
            [x, _, "m" | "l"] => {
                let [left, right] =
                    [-0.5, 0.5].map(|side| x.parse::<f32>().unwrap() + side * width);
                page.left = Some(page.left.map_or(left, |it| it.min(left)));
                page.right = Some(page.right.map_or(right, |it| it.max(right)));
            }
            [_, _, _, "rg"] => page.has_colour = true,
            _ => {}
        }
    }
    page
}

/// The words of each page as `pdftotext` sees them, after checking that they lie within the margins
/// and that none is written over another.
pub fn read_back(pdf: &[u8], margin: f32) -> Vec<String> {
    let mut command = Command::new("pdftotext");
    command
        .args(["-raw", "-bbox", "-", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().expect("pdftotext, from poppler-utils, is installed");
    child.stdin.take().unwrap().write_all(pdf).unwrap();
    let output = child.wait_with_output().unwrap();
    let complaints = String::from_utf8_lossy(&output.stderr);
    // That is what it says of a blank page.
    assert!(
        output.status.success() && complaints.lines().all(|it| it == "no word list"),
        "{complaints}"
    );
    let text = String::from_utf8(output.stdout).unwrap();
    let document = roxmltree::Document::parse(&text[text.find("<html").unwrap()..]).unwrap();
    let number =
        |node: roxmltree::Node, name| node.attribute(name).unwrap().parse::<f32>().unwrap();
    let page = |page: roxmltree::Node| {
        let (mut words, mut boxes) = (Vec::new(), Vec::<[f32; 4]>::new());
        for word in page.children().filter(|node| node.is_element()) {
            let [left, top, right, bottom] =
                ["xMin", "yMin", "xMax", "yMax"].map(|name| number(word, name));
            let text = word.text().unwrap();
            assert!(left > margin && right < number(page, "width") - margin, "{text}");
            assert!(top > margin && bottom < number(page, "height") - margin, "{text}");
            // A line's box is about twice as high as its letters.
            let (top, bottom) = (top + (bottom - top) * 0.3, bottom - (bottom - top) * 0.3);
            let meets = |it: &[f32; 4]| {
                it[0] < right - 0.1 && left < it[2] - 0.1 && it[1] < bottom && top < it[3]
            };
            assert!(!boxes.iter().any(meets), "{text} after {words:?}");
            boxes.push([left, top, right, bottom]);
            words.push(text);
        }
        words.join(" ")
    };
    document.descendants().filter(|node| node.has_tag_name("page")).map(page).collect()
}
