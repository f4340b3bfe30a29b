//! SVG and PNG pictures, and the shaping of their text.

use ninefold::Budget;
use ninefold::print::{Answers, Booklet, Entry, Font, Picture};

use crate::common::{CLASSIC, SOLVED, grid};

fn solved(line: &str) -> Entry {
    Entry::solved(grid(line).into(), &Budget::unlimited()).0
}

/// The width, the pixels to a metre, and the grey pixels.
fn png(booklet: &Booklet, picture: Picture) -> (usize, u32, Vec<u8>) {
    let bytes = booklet.picture(&solved(CLASSIC), picture).unwrap().bytes;
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    assert_eq!(reader.next_frame(&mut pixels).unwrap().color_type, png::ColorType::Grayscale);
    (reader.info().width as usize, reader.info().pixel_dims.unwrap().xppu, pixels)
}

fn wide(width: &str) -> Picture {
    Picture::PNG.width(width.parse().unwrap())
}

#[test]
fn a_picture_has_the_size_that_is_asked_for() {
    let size = |picture| {
        let (width, per_metre, _) = png(&Booklet::new(), picture);
        (width, per_metre)
    };
    assert_eq!(
        [wide("200px"), wide("2in"), wide("50.8mm").dpi(100)].map(size),
        [(200, 11811), (600, 11811), (200, 3937)]
    );
    let svg = |width: &str| {
        let picture =
            Booklet::new().picture(&solved(CLASSIC), Picture::SVG.width(width.parse().unwrap()));
        String::from_utf8(picture.unwrap().bytes).unwrap()
    };
    assert!(svg("800").contains(" width=\"800\"") && svg("2in").contains(" width=\"144pt\""));
    for picture in [wide("0"), wide("6001"), wide("100in"), wide("5mm"), Picture::PNG.dpi(0)] {
        assert!(Booklet::new().picture(&solved(CLASSIC), picture).is_err());
    }
}

#[test]
fn a_png_has_ink_in_the_cells_that_are_filled() {
    let filled = |booklet: Booklet| -> Vec<bool> {
        let (width, _, pixels) = png(&booklet.caption(""), wide("280"));
        // The grid's nine cells span 267 pixels, from 6.5 in.
        let middle = |line: usize| (6.5 + 29.67 * (line as f32 + 0.5)) as usize;
        let near = |line| middle(line) - 8..middle(line) + 8;
        let has_ink = |cell: usize| {
            near(cell / 9).any(|y| near(cell % 9).any(|x| pixels[y * width + x] < 128))
        };
        (0..81).map(has_ink).collect()
    };
    assert_eq!(filled(Booklet::new()), Vec::from_iter(CLASSIC.chars().map(|it| it != '.')));
    assert_eq!(filled(Booklet::new().answers(Answers::Only)), [true; 81]);
}

#[test]
fn an_answer_has_no_level() {
    let has_level = |booklet: Booklet, line| booklet.svg(&solved(line)).unwrap().contains("Easy");
    assert!(has_level(Booklet::new(), CLASSIC));
    assert!(!has_level(Booklet::new(), SOLVED));
    assert!(!has_level(Booklet::new().answers(Answers::Only), CLASSIC));
}

#[test]
fn a_decomposed_accent_is_drawn_as_the_composed_one_is() {
    let titled = |title| png(&Booklet::new().title(title), wide("400")).2;
    assert!(titled("E\u{301}TE\u{301} A\u{30a} Vie\u{323}\u{302}t") == titled("ÉTÉ Å Việt"));
    // Unicode has no composed form of this one. Its accent stands above the capital.
    let top = |title| titled(title).iter().position(|&pixel| pixel < 128).unwrap() / 400;
    assert!(top("Q\u{301}") + 2 <= top("Q"));
}

#[test]
fn words_are_set_in_the_chosen_font_and_digits_are_not() {
    let italic = || Booklet::new().font(Font::new(notosans::ITALIC_TTF.into()).unwrap());
    let drawn = |booklet: Booklet, title| png(&booklet.title(title).caption(""), wide("200")).2;
    assert!(drawn(italic(), "Title") != drawn(Booklet::new(), "Title"));
    assert!(drawn(italic(), "") == drawn(Booklet::new(), ""));
    // A viewer may not have the font, so an SVG holds its outlines.
    let svg = italic().title("<b>&").svg(&solved(CLASSIC)).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(
        !svg.contains("<text")
            && document
                .descendants()
                .any(|it| it.has_tag_name("desc") && it.text() == Some("<b>&"))
    );
}
