use std::process::Command;

use crate::common::*;

fn pdf(arguments: &str, input: &str) -> (Outcome, String) {
    let folder = Folder::new();
    let outcome = folder.run(&format!("print {arguments} -o book.pdf"), input);
    let bytes = std::fs::read(folder.path("book.pdf")).unwrap_or_default();
    (outcome, String::from_utf8_lossy(&bytes).into())
}

fn pages(pdf: &str) -> usize {
    pdf.matches("/MediaBox").count()
}

#[test]
fn puzzles_and_answers_take_the_pages_that_they_need() {
    let puzzles = lines(&[CLASSIC; 13]);
    for (arguments, expected) in [
        ("--per-page 1", 13 + 2),
        ("--per-page 2", 7 + 2),
        ("", 4 + 2),
        ("--per-page 6", 3 + 2),
        ("--per-page 6 --no-answers", 3),
    ] {
        let (outcome, pdf) = pdf(arguments, &puzzles);
        assert_eq!((outcome.code, pages(&pdf)), (0, expected), "{arguments}");
    }
}

#[test]
fn paper_has_a_name_or_any_size() {
    assert!(pdf("", CLASSIC).1.contains("[0 0 595.276 841.89]"));
    assert!(pdf("--paper letter", CLASSIC).1.contains("[0 0 612 792]"));
    assert!(pdf("--paper A5", CLASSIC).1.contains("[0 0 419.528 595.276]"));
    assert!(pdf("--paper 6x9in --book", CLASSIC).1.contains("[0 0 432 648]"));
}

#[test]
fn an_unsolvable_puzzle_is_left_out_and_an_ambiguous_one_has_no_answer() {
    let (outcome, pdf) = pdf("--per-page 1", &lines(&[NO_SOLUTION, TWO_SOLUTIONS]));
    assert_eq!((outcome.code, outcome.err.lines().count(), pages(&pdf)), (1, 2, 1));
}

#[test]
fn what_cannot_be_printed_leaves_no_file() {
    for (arguments, file, reason) in [
        ("--title 数独", "book.pdf", "lacks these characters: \"数独\""),
        ("", "two.svg", "holds one puzzle"),
        ("", "two.png", "holds one puzzle"),
        ("", "book.jpg", "must end in .pdf, .svg or .png"),
        ("--book", "day-{n}.png", "for one PDF"),
        ("--width 800", "book.pdf", "for pictures"),
        ("--word answers", "book.pdf", "KEY=TEXT"),
        ("--font none.ttf", "book.pdf", "none.ttf: cannot read"),
    ] {
        let folder = Folder::new();
        let outcome = folder.run(&format!("print {arguments} -o {file}"), &lines(&[CLASSIC; 2]));
        assert!(outcome.code == 2 && outcome.err.contains(reason), "{outcome:?}");
        assert!(!folder.path(file).exists());
    }
}

#[test]
fn an_svg_title_stays_text() {
    let folder = Folder::new();
    assert_eq!(folder.run("print --title <b>数独& -o one.SVG", CLASSIC).code, 0);
    let svg = folder.read("one.SVG");
    assert!(svg.starts_with("<svg ") && svg.contains(">&lt;b&gt;数独&amp;</text>"));
}

/// The text in a page of `book.pdf`, as `pdftotext` sees it, with the centre of each word.
fn words(folder: &Folder, page: &str) -> Vec<(String, f32, f32)> {
    let mut command = Command::new("pdftotext");
    command.args(["-bbox", "-f", page, "-l", page]).arg(folder.path("book.pdf")).arg("-");
    let output = command.output().expect("pdftotext, from poppler-utils, is installed");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    // <word xMin="1" yMin="2" xMax="3" yMax="4">text</word>
    let word = |line: &str| {
        let (tag, text) = line.strip_suffix("</word>")?.split_once('>')?;
        let edges: Vec<f32> = tag.split('"').filter_map(|part| part.parse().ok()).collect();
        Some((text.to_owned(), edges[0].midpoint(edges[2]), edges[1].midpoint(edges[3])))
    };
    String::from_utf8(output.stdout).unwrap().lines().filter_map(word).collect()
}

/// The grid that the digits below `No. 1` and above the page number make. Each of its edge rows and
/// columns must have a digit.
fn grid_in(words: &[(String, f32, f32)]) -> String {
    let heading = words.iter().find(|word| word.0 == "No.").unwrap().2;
    let footer = words.iter().map(|word| word.2).fold(0.0, f32::max);
    let digits: Vec<_> =
        words.iter().filter(|word| heading + 5.0 < word.2 && word.2 < footer).collect();
    let ninth = |value: f32, all: Vec<f32>| {
        let first = all.iter().copied().fold(f32::MAX, f32::min);
        let last = all.iter().copied().fold(0.0, f32::max);
        (8.0 * (value - first) / (last - first)).round() as usize
    };
    let mut cells = ["."; 81];
    for (digit, x, y) in &digits {
        let row = ninth(*y, digits.iter().map(|word| word.2).collect());
        let column = ninth(*x, digits.iter().map(|word| word.1).collect());
        cells[row * 9 + column] = digit;
    }
    cells.concat()
}

#[test]
#[ignore = "needs pdftotext"]
fn an_outside_reader_finds_the_title_and_each_digit_in_its_cell() {
    let title = r"Судоку)Tj\(Łódź";
    for layout in ["1", "2 --paper letter", "4", "6 --paper letter"] {
        let folder = Folder::new();
        let arguments = format!("print --title {title} --per-page {layout} -o book.pdf");
        assert_eq!(folder.run(&arguments, CLASSIC).code, 0);
        let (puzzle, answer) = (words(&folder, "1"), words(&folder, "2"));
        assert_eq!([grid_in(&puzzle), grid_in(&answer)], [CLASSIC, SOLVED]);
        for expected in [title, "Easy"] {
            assert!(puzzle.iter().any(|word| word.0 == expected), "{puzzle:?}");
        }
    }
}

#[test]
fn a_puzzle_that_is_not_solved_in_time_is_printed_without_an_answer() {
    for flag in ["", "--no-answers"] {
        let (outcome, pdf) = pdf(&format!("{flag} --time-limit 0.000001"), &".".repeat(625));
        assert_eq!((outcome.code, pages(&pdf)), (1, 1), "{outcome:?}");
        assert!(
            outcome.err.ends_with("was reached; printing it without an answer\n"),
            "{outcome:?}"
        );
    }
}

#[test]
fn candidates_that_are_too_small_to_read_get_a_warning() {
    let (outcome, _) = pdf("--marks --time-limit 0.000001", &".".repeat(625));
    assert!(outcome.err.contains("warning: the candidates are under 4 pt"), "{outcome:?}");
}

#[test]
fn a_repeat_gets_a_warning_and_is_still_printed() {
    let mirrored: String = CLASSIC.chars().rev().collect();
    let (outcome, pdf) = pdf("--per-page 1 --no-answers", &lines(&[CLASSIC, &mirrored]));
    assert_eq!((outcome.code, pages(&pdf)), (0, 2));
    assert!(
        outcome.err.contains(":2: warning: this puzzle is equivalent to ")
            && outcome.err.ends_with(":1\n"),
        "{outcome:?}"
    );
}

#[test]
fn captions_come_from_a_file_and_words_from_the_list() {
    let words = output("print --list-words", "").replace("\"Easy\"", "\"Leicht\"");
    let folder = Folder::new().with("de.toml", words).with("days.txt", "\u{feff}Monday\r\n");
    assert_eq!(folder.run("print --words de.toml -o a.svg", CLASSIC).code, 0);
    assert_eq!(folder.run("print --captions days.txt -o b.svg", CLASSIC).code, 0);
    assert!(folder.read("a.svg").contains(">Leicht<") && folder.read("b.svg").contains(">Monday<"));
    let short = folder.run("print --captions days.txt -o c.pdf", &lines(&[CLASSIC; 2]));
    assert!(short.code == 2 && short.err.contains("has no line 2"), "{short:?}");
}
