//! Published variant puzzles, in the forms in which they were published.

use ninefold::format::{Format, Writer};
use ninefold::variant::Sudoku;

use crate::common::corpus;
use crate::common::variants::{assert_reads, corpus_index};

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn corpus_variants_are_read_and_written_back() {
    for [name, size, kinds, solution] in corpus_index() {
        let result = Sudoku::from_file(corpus("variants").join(&name));
        if solution == "refuse" {
            assert!(result.as_ref().map_or(true, |it| it.notes.may_hide_rules()), "{name}");
            assert!(result.map_or(true, |it| it.notes.has_fog == kinds.contains("fog")), "{name}");
            continue;
        }
        let sudoku = result.unwrap();
        assert_eq!(sudoku.size().to_string(), size, "{name}");
        let solution: Vec<u8> = solution.split(' ').map(|digit| digit.parse().unwrap()).collect();
        assert!(
            sudoku
                .givens()
                .digits()
                .all(|(cell, digit)| solution[cell.index(sudoku.size())] == digit),
            "{name}"
        );
        // A pencil-mark grid adds the candidates that the givens leave.
        for &format in Format::ALL.iter().filter(|&&format| format != Format::Marks) {
            let mut writer = Writer::new(Vec::new(), format);
            match writer.write_sudoku(&sudoku) {
                Ok(()) => assert_reads(str::from_utf8(&writer.finish().unwrap()).unwrap(), &sudoku),
                Err(error) => {
                    assert!(!matches!(format, Format::Fpuzzles | Format::Link), "{name}: {error}")
                }
            }
        }
    }
}
