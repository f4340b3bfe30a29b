//! Puzzles of other sizes and rules, and what the general reader makes of a file.

use ninefold::format::{AnyReader, AnyRecord};
use ninefold::variant::rules::*;
use ninefold::variant::{Cell, Direction, Grid, Lane, Layout, Notes, Sudoku};

use super::corpus_lines;

/// A 4×4 jigsaw's map.
pub const MAP: &str = "AAABCABBCCDBCDDD";

/// A full grid for boxes of `height` rows and `width` columns.
pub fn solved(height: u8, width: u8) -> Sudoku {
    let size = height * width;
    let digit = |Cell { row, column }| (row % height * width + row / height + column) % size + 1;
    let grid = Grid::new(size, Cell::all(size).map(digit).collect()).unwrap();
    Sudoku::new(Layout::boxes(height, width).unwrap(), grid, Vec::new()).unwrap()
}

/// The same with about half of its cells empty.
pub fn sample(height: u8, width: u8) -> Sudoku {
    let full = solved(height, width);
    let keep =
        |(index, &digit): (usize, &u8)| if (index * index + index / 3) % 7 < 3 { 0 } else { digit };
    let digits = full.givens().as_bytes().iter().enumerate().map(keep).collect();
    Sudoku::new(full.layout().clone(), Grid::new(full.size(), digits).unwrap(), Vec::new()).unwrap()
}

/// Its cells, where `symbols` has the blank and then each digit.
pub fn spelt(sudoku: &Sudoku, symbols: &str) -> String {
    sudoku
        .givens()
        .as_bytes()
        .iter()
        .map(|&digit| char::from(symbols.as_bytes()[usize::from(digit)]))
        .collect()
}

/// Its rows of numbers.
pub fn numbers(sudoku: &Sudoku, blank: &str, separator: &str) -> Vec<String> {
    let spell = |&digit: &u8| if digit == 0 { blank.to_owned() } else { digit.to_string() };
    let rows = sudoku.givens().as_bytes().chunks(sudoku.size().into());
    rows.map(|row| row.iter().map(spell).collect::<Vec<_>>().join(separator)).collect()
}

/// Cells by row and column from 1, such as `11 12`.
pub fn cells(names: &str) -> Vec<Cell> {
    names
        .split(' ')
        .map(|name| Cell::new(name.as_bytes()[0] - b'1', name.as_bytes()[1] - b'1'))
        .collect()
}

pub fn jigsaw(sudoku: &Sudoku, map: &str) -> Sudoku {
    let layout = Layout::irregular(sudoku.size(), &Vec::from_iter(map.chars().map(Some))).unwrap();
    Sudoku::new(layout, sudoku.givens().clone(), sudoku.rules().to_vec()).unwrap()
}

pub fn with_rules(sudoku: &Sudoku, rules: Vec<Rule>) -> Sudoku {
    Sudoku::new(sudoku.layout().clone(), sudoku.givens().clone(), rules).unwrap()
}

/// Each kind of rule on a 6×6, as the members of an f-puzzles document and as what they mean.
pub fn every_rule() -> Vec<(&'static str, Vec<Rule>)> {
    let (line, cell) = (|| cells("11 12 23"), Cell::new(1, 2));
    let lane = |row, column, direction| Lane { start: Cell::new(row, column), direction };
    let dot = |kind| Rule::from(Dot { cells: [Cell::new(0, 0), Cell::new(0, 1)], kind });
    let negative = |kind| Rule::from(Negative { kind });
    let one = |members, rule: Rule| (members, vec![rule]);
    vec![
        one(r#""diagonal+":true"#, Diagonal { is_rising: true }.into()),
        one(r#""diagonal-":true"#, Diagonal { is_rising: false }.into()),
        one(r#""antiknight":true"#, AntiKnight.into()),
        one(r#""antiking":true"#, AntiKing.into()),
        one(r#""disjointgroups":true"#, DisjointGroups.into()),
        one(r#""nonconsecutive":true"#, negative(DotKind::Difference(1))),
        one(r#""negative":["ratio"]"#, negative(DotKind::Ratio(2))),
        (r#""negative":["xv"]"#, vec![negative(DotKind::X), negative(DotKind::V)]),
        (
            r#""negative":["ratio"],"ratio":[{"cells":PAIR,"value":"3"}]"#,
            vec![dot(DotKind::Ratio(3)), negative(DotKind::Ratio(3))],
        ),
        one(r#""ratio":[{"cells":PAIR}]"#, dot(DotKind::Ratio(2))),
        one(r#""difference":[{"cells":PAIR}]"#, dot(DotKind::Difference(1))),
        one(r#""difference":[{"cells":PAIR,"value":4}]"#, dot(DotKind::Difference(4))),
        one(r#""xv":[{"cells":PAIR,"value":"X"}]"#, dot(DotKind::X)),
        one(r#""xv":[{"cells":PAIR,"value":"V"}]"#, dot(DotKind::V)),
        one(
            r#""killercage":[{"cells":LINE,"value":"9"}]"#,
            Cage { cells: line(), sum: Some(9) }.into(),
        ),
        one(r#""killercage":[{"cells":LINE}]"#, Cage { cells: line(), sum: None }.into()),
        one(r#""extraregion":[{"cells":LINE}]"#, ExtraRegion { cells: line() }.into()),
        one(
            r#""clone":[{"cells":PAIR,"cloneCells":["R4C4","R4C5"]}]"#,
            Clones { cells: cells("11 12"), copies: cells("44 45") }.into(),
        ),
        one(
            r#""quadruple":[{"cells":["R3C4","R2C3","R2C4","R3C3"],"values":[1,1,5]}]"#,
            Quadruple { top_left: cell, digits: vec![1, 1, 5] }.into(),
        ),
        one(r#""odd":[{"cell":"R2C3"}]"#, Parity { cell, is_odd: true }.into()),
        one(r#""even":[{"cell":"R2C3"}]"#, Parity { cell, is_odd: false }.into()),
        one(
            r#""maximum":[{"cell":"R1C1"},{"cell":"R1C2"}]"#,
            Fortress { cells: cells("11 12"), is_maximum: true }.into(),
        ),
        one(
            r#""minimum":[{"cell":"R2C3"}]"#,
            Fortress { cells: vec![cell], is_maximum: false }.into(),
        ),
        one(
            r#""rowindexer":[{"cells":["R2C3"]}]"#,
            Indexer { cell, kind: IndexerKind::Row }.into(),
        ),
        one(
            r#""columnindexer":[{"cells":["R2C3"]}]"#,
            Indexer { cell, kind: IndexerKind::Column }.into(),
        ),
        one(
            r#""boxindexer":[{"cells":["R2C3"]}]"#,
            Indexer { cell, kind: IndexerKind::Box }.into(),
        ),
        (
            r#""arrow":[{"cells":PAIR,"lines":[["R1C1","R2C1"],["R1C2","R2C3"]]}]"#,
            ["11 21", "12 23"]
                .map(|path| Arrow { circle: cells("11 12"), path: cells(path) }.into())
                .into(),
        ),
        one(
            r#""thermometer":[{"lines":[LINE,["R5C5"]]}]"#,
            Thermo { cells: line(), is_slow: false }.into(),
        ),
        one(
            r#""slowthermometer":[{"lines":[LINE]}]"#,
            Thermo { cells: line(), is_slow: true }.into(),
        ),
        one(r#""palindrome":[{"lines":[LINE]}]"#, Palindrome { cells: line() }.into()),
        one(r#""betweenline":[{"lines":[LINE]}]"#, Between { cells: line() }.into()),
        one(r#""renban":[{"lines":[LINE]}]"#, Renban { cells: line() }.into()),
        one(r#""regionsumline":[{"lines":[LINE]}]"#, RegionSum { cells: line() }.into()),
        one(
            r#""entropicline":[{"lines":[LINE]}]"#,
            Thirds { cells: line(), kind: ThirdsKind::Entropic }.into(),
        ),
        one(
            r#""modularline":[{"lines":[LINE]}]"#,
            Thirds { cells: line(), kind: ThirdsKind::Modular }.into(),
        ),
        one(r#""zipperline":[{"lines":[LINE]}]"#, Zipper { cells: line() }.into()),
        one(r#""doublearrow":[{"lines":[LINE]}]"#, DoubleArrow { cells: line() }.into()),
        one(r#""nabner":[{"lines":[LINE]}]"#, Nabner { cells: line() }.into()),
        one(r#""whispers":[{"lines":[LINE]}]"#, Whisper { cells: line(), gap: 3 }.into()),
        one(
            r#""whispers":[{"lines":[LINE],"value":"2"}]"#,
            Whisper { cells: line(), gap: 2 }.into(),
        ),
        one(r#""lockout":[{"lines":[LINE]}]"#, Lockout { cells: line(), gap: 3 }.into()),
        one(
            r#""lockout":[{"lines":[LINE],"value":"2"}]"#,
            Lockout { cells: line(), gap: 2 }.into(),
        ),
        one(
            r#""littlekillersum":[{"cell":"R0C3","direction":"DL","cells":["R1C2","R2C1"],"value":"7"},{"cell":"R0C0","direction":"DR"}]"#,
            LittleKiller { lane: lane(0, 1, Direction::DownLeft), sum: 7 }.into(),
        ),
        one(
            r#""sandwichsum":[{"cell":"R2C0","value":"0"}]"#,
            Sandwich { lane: lane(1, 0, Direction::Right), sum: 0 }.into(),
        ),
        one(
            r#""xsum":[{"cell":"R7C2","value":"11"}]"#,
            XSum { lane: lane(5, 1, Direction::Up), sum: 11 }.into(),
        ),
        one(
            r#""skyscraper":[{"cell":"R3C7","value":"2"}]"#,
            Skyscraper { lane: lane(2, 5, Direction::Left), count: 2 }.into(),
        ),
    ]
}

/// An f-puzzles document with the givens of `sudoku`, and more members.
pub fn document(sudoku: &Sudoku, members: &str) -> String {
    let cell = |&digit: &u8| {
        if digit == 0 { "{}".into() } else { format!(r#"{{"value":{digit},"given":true}}"#) }
    };
    let rows = sudoku.givens().as_bytes().chunks(sudoku.size().into());
    let rows: Vec<_> = rows.map(|row| row.iter().map(cell).collect::<Vec<_>>().join(",")).collect();
    let members =
        members.replace("PAIR", r#"["R1C1","R1C2"]"#).replace("LINE", r#"["R1C1","R1C2","R2C3"]"#);
    let comma = if members.is_empty() { "" } else { "," };
    format!(r#"{{"size":{},"grid":[[{}]]{comma}{members}}}"#, sudoku.size(), rows.join("],["))
}

/// The puzzle without its notes, and with its rules in a fixed order.
pub fn bare(sudoku: &Sudoku) -> Sudoku {
    let mut rules = sudoku.rules().to_vec();
    rules.sort_by_key(|rule| format!("{rule:?}"));
    with_rules(sudoku, rules)
}

/// Each record's puzzle without its notes, or its error.
pub fn puzzles(reader: AnyReader<&[u8]>) -> Vec<Result<Sudoku, String>> {
    reader
        .map(|record| record.map(|it| bare(&it.into_sudoku())).map_err(|it| it.to_string()))
        .collect()
}

pub fn read_any(file: impl AsRef<[u8]>) -> Vec<Result<Sudoku, String>> {
    puzzles(AnyReader::new(file.as_ref()))
}

#[track_caller]
pub fn assert_reads(file: &str, expected: &Sudoku) {
    assert_eq!(read_any(file), [Ok(bare(expected))], "{file}");
}

#[track_caller]
pub fn assert_fault(file: &str, cause: &str) {
    let results = read_any(file);
    assert!(
        matches!(&results[..], [Err(error)] if error.contains(cause)),
        "{file}\n{results:?} lacks {cause:?}"
    );
}

#[track_caller]
pub fn notes(file: &str) -> Notes {
    AnyReader::new(file.as_bytes())
        .map(|record| record.map(AnyRecord::into_sudoku))
        .next()
        .unwrap()
        .unwrap()
        .notes
}

/// Each corpus file's name, size, kinds and solution.
pub fn corpus_index() -> Vec<[String; 4]> {
    let row =
        |line: &String| std::array::from_fn(|column| line.split('\t').nth(column).unwrap().into());
    corpus_lines("variants/index.tsv")[1..].iter().map(row).collect()
}
