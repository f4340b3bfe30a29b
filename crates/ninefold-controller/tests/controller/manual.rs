//! The manual's pages on techniques are the lessons, as the game shows them.
//!
//! `UPDATE_MANUAL=1 cargo test -p ninefold-controller -- --ignored manual` writes them.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use ninefold::logic::Technique;
use ninefold_controller::course::{self, CHAPTERS};
use ninefold_controller::picture::Picture;
use ninefold_controller::view::Line;
use serde_json::Value;

use crate::desk::*;

/// In the light theme.
fn svg(picture: &Picture) -> String {
    let picture = serde_json::to_value(picture).unwrap();
    let [x, y, width, height] = [0, 1, 2, 3].map(|at| &picture["view_box"][at]);
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" width="440" font-family="sans-serif" text-anchor="middle" stroke-linejoin="round"><rect x="{x}" y="{y}" width="{width}" height="{height}" fill="#fff"/>"##
    );
    for it in picture["elements"].as_array().unwrap() {
        let (paint, stroke) = (&it["paint"][0], &it["stroke"]);
        let mut attributes = match stroke {
            Value::Null => vec![format!("fill={paint}")],
            _ => vec![format!(
                r#"fill="none" stroke={paint} stroke-width="{}" stroke-linecap={}"#,
                stroke["width"], stroke["cap"]
            )],
        };
        let extras = [
            (it["opacity"] != 100, format!(r#"opacity="{}%""#, it["opacity"])),
            (
                stroke["dash"].is_array(),
                format!(r#"stroke-dasharray="{} {}""#, stroke["dash"][0], stroke["dash"][1]),
            ),
            (it["is_bold"] == true, r#"font-weight="600""#.into()),
            (
                it["anchor"].is_string() && it["anchor"] != "middle",
                format!("text-anchor={}", it["anchor"]),
            ),
        ];
        attributes.extend(extras.into_iter().filter(|it| it.0).map(|it| it.1));
        let (attributes, [x, y, size]) =
            (attributes.join(" "), ["x", "y", "size"].map(|name| &it[name]));
        match it["text"].as_str() {
            Some(text) => write!(
                svg,
                r#"<text x="{x}" y="{y}" font-size="{size}" {attributes}>{text}</text>"#
            ),
            None => write!(svg, "<path d={} {attributes}/>", it["d"]),
        }
        .unwrap();
    }
    svg + "</svg>\n"
}

/// A lesson's section, and its picture.
fn section(desk: &mut Desk, lesson: Technique) -> (String, String) {
    desk.clicks(&["Lessons", course::title(lesson)]);
    let page = |desk: &Desk| {
        let lines = desk.view().cards.remove(0).lines;
        Vec::from_iter(lines.iter().filter(|line| !line.is_small).map(Line::text)).join(" ")
    };
    let mut pages = vec![page(desk)];
    while desk.shows("[Next]") {
        desk.click("Next");
        pages.push(page(desk));
    }
    let (advice, example) =
        pages.split_at(pages.iter().position(|it| it.starts_with("Now for")).unwrap());
    let gap = if example.iter().any(|it| it.starts_with("(1)")) { "\\\n> " } else { " " };
    let view = desk.view();
    let legend = view.cards[0].lines.iter().filter(|line| line.swatch.is_some()).map(Line::text);
    let shapes = ["Green circle", "Blue square"].into_iter().zip(lesson.legend());
    let legend = Vec::from_iter(legend);
    let shapes = shapes.filter(|it| legend.contains(&it.1.to_owned()));
    let key = String::from_iter(
        shapes.map(|(shape, meaning)| format!(" {shape}: {}.", meaning.to_lowercase())),
    );
    let text = format!(
        "\n## {}\n\n`{lesson}`: {}\n\n{}\n\n![An example of {}]({lesson}.svg)\n\n> {}\n\nRed: to remove.{key}\n",
        course::title(lesson),
        lesson.summary(),
        advice.join("\n\n"),
        lesson.title(),
        example[2..].join(gap),
    );
    let text = if legend.iter().any(|it| it == "To remove") {
        text
    } else {
        text.replace("\nRed: to remove. ", "\n")
    };
    (text, svg(&view.board.picture()))
}

#[test]
#[ignore = "the last digit of a curve may differ on another system"]
fn the_manual_shows_the_lessons() {
    let (mut desk, mut files) = (Desk::new(), BTreeMap::new());
    for (chapter, lessons) in CHAPTERS {
        let mut page =
            format!("<!-- Made from the lessons; CONTRIBUTING.md says how. -->\n# {chapter}\n");
        for &lesson in lessons {
            let (text, picture) = section(&mut desk, lesson);
            page += &text;
            files.insert(format!("{lesson}.svg"), picture);
        }
        files.insert(chapter.to_lowercase().replace(' ', "-") + ".md", page);
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/course");
    for (name, text) in &files {
        if std::env::var_os("UPDATE_MANUAL").is_some() {
            fs::write(folder.join(name), text).unwrap();
        }
        assert!(fs::read_to_string(folder.join(name)).unwrap() == *text, "{name} is out of date");
    }
    assert_eq!(fs::read_dir(folder).unwrap().count(), files.len());
}
