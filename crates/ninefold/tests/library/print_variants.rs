//! Printing puzzles of any size and rules.

use ninefold::print::{Booklet, Entry, Paper, PerPage, PrintError, Section};
use ninefold::variant::{Grid, GridRule, Layout, Sudoku};

use crate::common::gallery::{gallery, medley};
use crate::common::pdf::read_back;
use crate::common::{CLASSIC, corpus, corpus_lines, grid};

const HOSTILE: &str = r"</text><script>x</script>&amp;]]>)Tj\(";

fn empty(size: u8) -> Sudoku {
    Sudoku::new(Layout::standard(size).unwrap(), Grid::empty(size).unwrap(), vec![]).unwrap()
}

fn noted(title: &str, author: &str, prose: &str) -> Entry {
    let mut sudoku = medley();
    (sudoku.notes.title, sudoku.notes.author) = (title.into(), author.into());
    sudoku.notes.prose = prose.into();
    Entry::variant(sudoku)
}

fn page_count(booklet: Booklet, entries: &[Entry]) -> usize {
    String::from_utf8_lossy(&booklet.pdf(entries).unwrap()).matches("/MediaBox").count()
}

fn warnings(booklet: Booklet, entry: Entry) -> Vec<String> {
    let printed = booklet.print(&[Section::new(vec![entry])]).unwrap();
    printed.warnings.into_iter().map(|warning| warning.text).collect()
}

fn words_of(booklet: Booklet, entries: &[Entry]) -> Vec<String> {
    read_back(&booklet.pdf(entries).unwrap(), 34.0)
}

/// The texts of a picture, as an XML parser sees them.
fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    assert!(!document.descendants().any(|node| node.has_tag_name("script")));
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

#[test]
fn a_setters_words_stay_text_in_a_picture() {
    let entry = noted(HOSTILE, "数独\0\u{ffff}", &format!("One\r\n\r\n{HOSTILE}\u{1b}"));
    let texts = texts(&Booklet::new().svg(&entry).unwrap());
    assert_eq!(texts[0], format!("{HOSTILE}, by 数独\u{fffd}"));
    assert_eq!(texts[texts.len() - 2..], ["One", HOSTILE]);
}

#[test]
fn long_words_are_wrapped_and_none_is_lost() {
    let (title, prose) = ("Title ".repeat(100), "é".repeat(1000) + &" word".repeat(500));
    let lines = texts(&Booklet::new().svg(&noted(&title, "", &prose)).unwrap());
    assert!(lines.iter().all(|line| line.chars().count() < 110));
    let all = lines.concat().replace(' ', "");
    let rules = medley().rules_in_words().concat();
    for text in [title, prose] {
        assert!(all.contains(&text.replace(' ', "")));
    }
    // Swatches put their own digits between the lines.
    let letters = |text: &str| text.replace(|it: char| !it.is_alphabetic(), "");
    assert!(letters(&all).contains(&letters(&rules)));
}

#[test]
fn characters_that_the_font_lacks_are_named_and_do_not_stop_a_pdf() {
    let entry = noted("数独 ❤\u{fe0f}", "Łukasz", "数\n\tא");
    assert_eq!(
        warnings(Booklet::new(), entry.clone()),
        [r#"the font lacks these characters: "א❤数独""#]
    );
    assert_eq!(page_count(Booklet::new(), &[entry]), 1);
}

#[test]
fn a_page_holds_fewer_puzzles_where_they_would_be_too_small() {
    let four = |size| vec![Entry::variant(empty(size)); 4];
    assert_eq!([6, 12, 16, 25].map(|size| page_count(Booklet::new(), &four(size))), [1, 2, 4, 4]);
    let asked = |size| page_count(Booklet::new().per_page(PerPage::Four), &four(size));
    assert_eq!([16, 25].map(asked), [1, 2]);
    let wordy = [noted("", "", &"word ".repeat(3000))];
    assert_eq!(
        [true, false].map(|rules| page_count(Booklet::new().show_rules(rules), &wordy)),
        [4, 1]
    );
}

#[test]
fn pencil_marks_get_room_to_be_read_or_else_a_warning() {
    let booklet = |has_marks| Booklet::new().per_page(PerPage::Six).pencil_marks(has_marks);
    let six = vec![Entry::variant(empty(16)); 6];
    assert_eq!([false, true].map(|has_marks| page_count(booklet(has_marks), &six)), [1, 6]);
    let warns = |(size, has_marks)| {
        let warnings = warnings(booklet(has_marks), Entry::variant(empty(size)));
        warnings.iter().any(|warning| warning.contains("candidates are under 4 pt"))
    };
    assert_eq!([(16, true), (25, false), (25, true)].map(warns), [false, false, true]);
}

#[test]
fn pencil_marks_leave_out_what_a_given_rules_out() {
    let mut digits = vec![0; 16];
    digits[0] = 1;
    let sudoku =
        Sudoku::new(Layout::standard(4).unwrap(), Grid::new(4, digits).unwrap(), vec![]).unwrap();
    let ones = |sudoku| {
        let svg = Booklet::new().pencil_marks(true).svg(&Entry::variant(sudoku)).unwrap();
        texts(&svg).iter().filter(|text| *text == "1").count() - 1
    };
    let with = |rule| sudoku.clone().with(rule).unwrap();
    // Eight cells share no house with r1c1. Two of those are on its diagonal, and two a knight away.
    assert_eq!(
        [sudoku.clone(), with(GridRule::Diagonal), with(GridRule::AntiKnight)].map(ones),
        [8, 6, 6]
    );
}

#[test]
fn an_answer_must_fit_its_puzzle() {
    let entry = Entry::variant(medley()).answer(grid(CLASSIC));
    assert_eq!(Booklet::new().pdf(&[entry]), Err(PrintError::AnswerSize));
}

#[test]
#[ignore = "needs pdftotext"]
fn an_outside_reader_finds_the_rules_once_on_a_page_that_shares_them() {
    let (variant, classic) = (Entry::variant(medley()), Entry::new(grid(CLASSIC)));
    let count = |entries: &[Entry]| {
        words_of(Booklet::new().per_page(PerPage::Four), entries)[0].matches("thermometer").count()
    };
    assert_eq!(count(&[variant.clone(), variant.clone()]), 1);
    assert_eq!(count(&[variant.clone(), classic, variant]), 2);
}

#[test]
#[ignore = "needs pdftotext"]
fn an_outside_reader_finds_all_words_on_the_page_and_apart() {
    let mut entries: Vec<_> =
        gallery().into_iter().map(|(name, it)| Entry::variant(it).caption(name)).collect();
    entries.insert(7, noted(HOSTILE, "数", &"word ".repeat(3000)));
    entries.insert(20, noted(&"long ".repeat(40), "", ""));
    for (&per_page, &paper) in PerPage::ALL.iter().zip(Paper::ALL.iter().cycle()) {
        let text =
            words_of(Booklet::new().title("Title").per_page(per_page).paper(paper), &entries)
                .join(" ");
        assert!(text.contains("word Continued overleaf"));
        assert!(text.contains("Title No. 8: rules, continued word"));
        assert!(text.contains(&format!("{HOSTILE}, by \u{fffd}")));
        assert_eq!(
            ["word", "long"].map(|word| text.split(' ').filter(|it| *it == word).count()),
            [3000, 40]
        );
    }
}

#[test]
#[ignore = "needs the corpus, and pdftotext"]
fn corpus_puzzles_print_with_no_text_over_another() {
    let entry = |row: &String| {
        let fields: Vec<_> = row.split('\t').collect();
        let answer: Vec<u8> =
            fields[3].split(' ').map(str::parse).collect::<Result<_, _>>().ok()?;
        let text = std::fs::read_to_string(corpus(&format!("variants/{}", fields[0]))).unwrap();
        let sudoku: Sudoku = text.parse().ok()?;
        let answer = Grid::new(sudoku.size(), answer).unwrap();
        Some(Entry::variant(sudoku).variant_answer(answer))
    };
    let entries: Vec<_> = corpus_lines("variants/index.tsv").iter().filter_map(entry).collect();
    let text = words_of(Booklet::new(), &entries).join(" ");
    assert!(entries.len() > 180 && text.matches(&format!("No. {} ", entries.len())).count() == 2);
}
