//! Books, sections and the choices of a page.

use ninefold::logic::Level;
use ninefold::print::{
    Answers, Booklet, Entry, Font, Grouping, Length, Margins, PageSize, Paper, PerPage, PrintError,
    Section, Wording, repeats,
};
use ninefold::{AnyGenerator, Budget, Variant};

use crate::common::gallery::gallery;
use crate::common::pdf::{inked, read_back};
use crate::common::{CLASSIC, SOLVED, grid};

fn made(generator: AnyGenerator, count: u64) -> Vec<Entry> {
    let budget = &Budget::unlimited();
    (0..count)
        .map(|index| Entry::solved(generator.puzzle(index, budget).unwrap(), budget).0)
        .collect()
}

fn of_level(level: Level, count: u64) -> Vec<Entry> {
    made(AnyGenerator::new(1).level(level), count)
}

fn killers(count: u64) -> Vec<Entry> {
    made(AnyGenerator::new(1).rules([Variant::Killer]).level(Level::Easy), count)
}

fn paperback() -> Booklet {
    Booklet::new().book(true).page_size("6x9in".parse().unwrap())
}

fn reason<T: std::fmt::Debug>(result: Result<T, PrintError>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn measures_are_read_as_people_write_them() {
    let size = |text: &str| text.parse::<PageSize>().ok();
    for same in ["6in x 9in", "6 X 9 IN", "6×9\"", "432x648pt"] {
        assert_eq!(size(same), Some(size("6x9in").unwrap()), "{same}");
    }
    assert_eq!(size(" A5"), Some(Paper::A5.into()));
    assert_eq!(["6x9", "6in", "0x9in", "6x900in", "nanxinfin", "-6x9in", ""].map(size), [None; 7]);
    assert!(("2.54cm".parse::<Length>().unwrap().points() - 72.0).abs() < 0.001);

    let margins = |text: &str| text.parse::<Margins>().ok();
    assert_eq!(margins("1in, 36 pt"), Some(margins("72pt 0.5in 1in 0.5in").unwrap()));
    assert_eq!(margins("0"), Some(margins("0mm").unwrap()));
    // A decimal comma is never taken for two margins.
    assert_eq!(["1,5cm", "0,5in", "12", "1in,1in,1in", "-1in", ""].map(margins), [None; 6]);
}

#[test]
fn a_books_margins_mirror_and_its_gutter_suits_its_length() {
    let booklet = paperback().margins("0.25in".parse().unwrap()).per_page(PerPage::One);
    // With no answers, a book has five pages more than puzzles, and then an even number.
    for (puzzles, inside) in [(145, 0.375), (146, 0.5), (296, 0.625), (496, 0.75), (696, 0.875)] {
        let pages = inked(&booklet.pdf(&vec![Entry::new(ninefold::Grid::EMPTY); puzzles]).unwrap());
        assert_eq!(pages.len(), (puzzles + 5usize).next_multiple_of(2));
        for (page, number) in pages.iter().zip(1..).skip(5).take(puzzles) {
            let (left, right) = (page.left.unwrap() / 72.0, 6.0 - page.right.unwrap() / 72.0);
            let (gutter, outside) = if number % 2 == 1 { (left, right) } else { (right, left) };
            assert!((inside..inside + 0.03).contains(&gutter), "{puzzles}: {gutter} on {number}");
            assert!((0.25..0.28).contains(&outside), "{puzzles}: {outside} on {number}");
        }
    }
    assert!(reason(paperback().margins("6mm".parse().unwrap()).check()).contains("0.25in"));
}

#[test]
fn no_text_or_line_is_under_the_floor_for_any_rule() {
    let budget = &Budget::unlimited();
    let answered = |(_, sudoku): (_, ninefold::variant::Sudoku)| {
        let digits = (0..sudoku.size()).flat_map(|_| 1..=sudoku.size()).collect();
        let answer = ninefold::variant::Grid::new(sudoku.size(), digits).unwrap();
        Entry::variant(sudoku).variant_answer(answer)
    };
    let mut entries = Vec::from_iter(gallery().into_iter().map(answered));
    entries.extend([Entry::solved(grid(CLASSIC).into(), budget).0].into_iter().chain(killers(2)));
    let sections = Grouping::Variant.of(entries, &Wording::new());
    let letter = Booklet::new().paper(Paper::Letter).large_print(true);
    for (booklet, text) in [(paperback(), 7.0), (letter.clone(), 16.0), (letter.book(true), 16.0)] {
        let booklet = booklet.title(&"Long title ".repeat(18)).name_line(true).answers_per_page(48);
        let pages = inked(&booklet.per_page(PerPage::Six).print(&sections).unwrap().bytes);
        let smallest = pages.iter().map(|page| page.smallest_text).fold(f32::MAX, f32::min);
        let thinnest = pages.iter().map(|page| page.thinnest_line).fold(f32::MAX, f32::min);
        assert!(
            (text..text + 1.0).contains(&smallest) && (0.75..=1.0).contains(&thinnest),
            "{smallest} {thinnest}"
        );
    }
}

#[test]
fn a_book_with_no_coloured_rule_needs_black_ink_alone() {
    let thermos = made(AnyGenerator::new(1).rules([Variant::Thermo]), 1);
    assert!(!inked(&paperback().pdf(&thermos).unwrap()).iter().any(|page| page.has_colour));
}

#[test]
fn what_cannot_fit_is_refused_or_warned_of() {
    assert!(
        reason(paperback().large_print(true).pdf(&killers(1))).contains("at 16 pt; use larger")
    );
    assert!(
        reason(Booklet::new().margins("4in".parse().unwrap()).check()).contains("too little room")
    );
    let crowded = paperback().answers_per_page(30).print(&[Section::new(of_level(Level::Easy, 2))]);
    assert!(
        crowded.unwrap().warnings[0].text.starts_with("30 answers to a page would be too small")
    );
    let only = Booklet::new().answers(Answers::Only);
    assert_eq!(only.pdf(&[Entry::new(grid(CLASSIC))]), Err(PrintError::NoAnswer));
}

#[test]
fn any_page_gives_a_pdf_within_its_edges_or_a_reason() {
    let sections =
        [Section::new([killers(1), of_level(Level::Easy, 3)].concat()).title("All").text("Words.")];
    for (width, height) in [(1, 1), (2, 9), (9, 2), (3, 3), (4, 5), (11, 8), (200, 200)] {
        for (is_book, is_large) in [(false, false), (true, false), (false, true), (true, true)] {
            let booklet = Booklet::new().page_size(format!("{width}x{height}in").parse().unwrap());
            match booklet.book(is_book).large_print(is_large).name_line(true).print(&sections) {
                Ok(printed) => {
                    let lines =
                        inked(&printed.bytes).into_iter().filter_map(|it| it.left.zip(it.right));
                    lines.for_each(|(left, right)| {
                        assert!(left >= 18.0 && right <= width as f32 * 72.0 - 18.0)
                    });
                }
                Err(error) => {
                    assert!(
                        matches!(error, PrintError::TooSmall { .. })
                            && width.min(height) < if is_large { 9 } else { 4 },
                        "{width}x{height}: {error}"
                    )
                }
            }
        }
    }
}

#[test]
fn answers_take_the_pages_that_are_asked_for() {
    let entries = vec![Entry::new(grid(CLASSIC)).answer(grid(SOLVED)); 20];
    let pages = |count| {
        inked(&Booklet::new().answers(Answers::Only).answers_per_page(count).pdf(&entries).unwrap())
            .len()
    };
    assert_eq!([1, 3, 4, 9, 20].map(pages), [20, 7, 5, 3, 1]);
    assert!(Booklet::new().answers_per_page(0).check().is_err());
}

#[test]
fn a_puzzle_that_comes_again_in_disguise_is_named() {
    let disguised: String = CLASSIC
        .chars()
        .rev()
        .map(|it| {
            if it == '1' {
                '2'
            } else if it == '2' {
                '1'
            } else {
                it
            }
        })
        .collect();
    let entry = |line: &str, source| {
        Entry::solved(grid(line).into(), &Budget::unlimited()).0.source(source)
    };
    let blank = ".".repeat(81);
    let entries = [
        entry(CLASSIC, "a:1"),
        entry(&blank, "a:2"),
        entry(&blank, "a:3"),
        entry(&disguised, "b:7"),
    ];
    let warnings = Vec::from_iter(repeats(&entries).iter().map(ToString::to_string));
    assert_eq!(warnings, ["b:7: warning: this puzzle is equivalent to a:1"]);
}

#[test]
fn a_slip_in_a_word_or_a_caption_is_named() {
    let mut wording = Wording::new();
    assert!(reason(wording.set("anwsers", "x")).contains("answer-page"));
    assert!(reason(wording.set("number", "Nr. {nr}")).ends_with("one of: {n}"));
    assert!(reason(Booklet::new().caption("{levle}").check()).contains("{level}"));
    wording.set("Put 1 to 9 in.", "x").unwrap();
    let printed = Booklet::new().wording(wording).print(&[Section::new(killers(1))]).unwrap();
    assert_eq!(printed.warnings[0].text, r#"no puzzle has the rule "Put 1 to 9 in.""#);
}

#[test]
fn a_letter_with_endless_accents_is_refused() {
    let text = format!("a{}{}", "\u{301}".repeat(40_000), "\u{316}".repeat(40_000));
    assert!(matches!(
        paperback().imprint(&text).check(),
        Err(PrintError::MissingCharacters { .. })
    ));
}

#[test]
fn a_file_that_is_no_font_is_refused() {
    assert!(Font::new(notosans::ITALIC_TTF.into()).is_ok());
    for file in [&b"not a font"[..], &[], &notosans::ITALIC_TTF[..400]] {
        assert!(Font::new(file.into()).is_err());
    }
}

fn graded() -> Vec<Entry> {
    [of_level(Level::Hard, 3), killers(2), of_level(Level::Easy, 14)].concat()
}

#[test]
#[ignore = "needs pdftotext"]
fn the_contents_and_each_puzzle_name_the_right_pages() {
    let sections = Grouping::Both.of(graded(), &Wording::new());
    let pdf = paperback().title("Book").first_number(101).print(&sections).unwrap().bytes;
    let pages = read_back(&pdf, 35.9);
    let page = |number: &str| &pages[number.parse::<usize>().unwrap() - 1];
    let after = |text: &str, mark: &str| {
        Vec::from_iter(
            text.split(mark).skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned()),
        )
    };

    for title in ["Classic: Easy", "Classic: Hard", "Killer: Easy", "Answers"] {
        let first = page(&after(&pages[2], &format!("{title} "))[0]);
        assert!(
            first.starts_with(title) && first.contains("How to play") != (title == "Answers"),
            "{first}"
        );
        assert!(String::from_utf8_lossy(&pdf).contains(&format!("/Title ({title})")));
    }
    let mut numbers = Vec::new();
    for text in pages.iter().filter(|text| text.contains("Answer on page")) {
        assert!(!(text.contains("Easy") && text.contains("Hard")));
        for (number, answer) in after(text, "No. ").into_iter().zip(after(text, "Answer on page "))
        {
            assert!(
                page(&answer).starts_with("Answers")
                    && after(page(&answer), "No. ").contains(&number)
            );
            assert!(!page(&answer).contains("Easy"));
            numbers.push(number.parse::<u32>().unwrap());
        }
    }
    assert_eq!(numbers, Vec::from_iter(101..=119));
}

#[test]
#[ignore = "needs pdftotext"]
fn sections_that_are_not_asked_for_move_no_puzzle() {
    let contents = |entries| {
        let pdf = paperback().print(&Grouping::Auto.of(entries, &Wording::new())).unwrap().bytes;
        read_back(&pdf, 35.9)[2].replace(|it: char| !it.is_alphabetic(), "")
    };
    let [easy, hard] = [Level::Easy, Level::Hard].map(|level| of_level(level, 2));
    assert_eq!(contents([&easy[..], &hard].concat()), "ContentsEasyHardAnswersSudoku");
    assert_eq!(contents([&hard[..], &easy].concat()), "ContentsPuzzlesAnswersSudoku");
}

#[test]
#[ignore = "needs pdftotext"]
fn a_section_can_rise() {
    let entries =
        of_level(Level::Hard, 10).into_iter().map(|entry| entry.rated(&Budget::unlimited()));
    let pdf =
        Booklet::new().caption("<{rating}>").print(&[Section::new(entries.collect()).rising()]);
    let text = read_back(&pdf.unwrap().bytes, 41.9).join(" ");
    let ratings = Vec::from_iter(text.split(' ').filter(|word| word.starts_with('<')));
    assert!(ratings.len() == 10 && ratings.is_sorted() && ratings[0] < ratings[9], "{ratings:?}");
}

#[test]
#[ignore = "needs pdftotext"]
fn no_english_is_left_once_the_listed_words_are_replaced() {
    let mut wordy = AnyGenerator::new(1)
        .size(6)
        .rules([Variant::Killer])
        .puzzle(0, &Budget::unlimited())
        .unwrap();
    (wordy.notes.author, wordy.notes.prose) = ("Ж".into(), "ж ".repeat(9000));
    let listed = ninefold::recipe::list_words(&Wording::new(), [&wordy, &grid(CLASSIC).into()]);
    let mut wording = Wording::new();
    for line in listed.lines() {
        wording.set(line.split(" = ").next().unwrap().trim_matches('"'), "слово").unwrap();
    }
    let entries = [graded(), vec![Entry::solved(wordy, &Budget::unlimited()).0]].concat();
    let booklet = paperback().name_line(true).caption("{level} {variant}").wording(wording.clone());
    let text =
        read_back(&booklet.print(&Grouping::Both.of(entries, &wording)).unwrap().bytes, 35.9)
            .join(" ");
    assert!(
        text.contains("слово") && !text.contains(|it: char| it.is_ascii_alphabetic()),
        "{text}"
    );
}

#[test]
#[ignore = "needs pdftotext"]
fn a_sections_own_text_and_its_rules_are_each_printed_once() {
    let dots =
        made(AnyGenerator::new(1).rules([Variant::Kropki, Variant::Xv]).level(Level::Easy), 4);
    for has_opener in [true, false] {
        let section =
            Section::new(dots.clone()).title("Dots").text("Enjoy").how_to_play(has_opener);
        let text = read_back(&Booklet::new().print(&[section]).unwrap().bytes, 41.9).join(" ");
        assert_eq!(["Enjoy", "Put 1 to 9"].map(|words| text.matches(words).count()), [1, 1]);
    }
}
