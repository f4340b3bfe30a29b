use ninefold::print::{Booklet, Entry, MAX_PUZZLES, PrintError};

use crate::common::{CLASSIC, grid};

fn entry() -> Entry {
    Entry::new(grid(CLASSIC))
}

#[test]
fn svg_titles_and_captions_stay_text() {
    let hostile = "</text><script>alert(1)</script> &amp; ]]> 数独";
    let svg = Booklet::new().title(hostile).svg(&entry().caption(hostile)).unwrap();
    let escaped = ">&lt;/text&gt;&lt;script&gt;alert(1)&lt;/script&gt; &amp;amp; ]]&gt; 数独<";
    assert_eq!(svg.matches(escaped).count(), 3);
    assert!(!svg.contains("<script"));
}

#[test]
fn an_svg_shows_the_givens_and_on_request_the_candidates() {
    let digits = |booklet: Booklet| -> String {
        let svg = booklet.svg(&entry()).unwrap();
        svg.lines().filter_map(|line| line.strip_suffix("</text>")?.chars().last()).collect()
    };
    assert_eq!(digits(Booklet::new()), CLASSIC.replace('.', ""));
    // r1c1 is 2, 3 or 7, and r1c2 is 3, 4 or 7.
    assert!(digits(Booklet::new().pencil_marks(true)).starts_with("23734781"));
}

#[test]
fn missing_characters_are_named_once_each() {
    let missing = |error: Option<PrintError>| match error {
        Some(PrintError::MissingCharacters { characters, .. }) => characters,
        other => panic!("{other:?}"),
    };
    let titled = |title| Booklet::new().title(title);
    assert_eq!(missing(titled("数独 数独 1").pdf(&[entry()]).err()), "数独");
    assert_eq!(missing(titled("").pdf(&[entry().caption("א")]).err()), "א");
    assert_eq!(missing(titled("a\0").svg(&entry()).err()), "\0");
    assert!(titled("Судоку\nΕλληνικά\tŁódź").pdf(&[entry()]).is_ok());
}

#[test]
fn sizes_are_limited() {
    let with_title = |length| Booklet::new().title(&"é".repeat(length)).pdf(&[entry()]).err();
    assert_eq!([200, 201].map(with_title), [None, Some(PrintError::TextTooLong)]);
    for count in [0, MAX_PUZZLES + 1] {
        assert_eq!(Booklet::new().pdf(&vec![entry(); count]), Err(PrintError::PuzzleCount));
    }
}
