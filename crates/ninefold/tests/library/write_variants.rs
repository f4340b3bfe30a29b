//! What is written of a variant reads back, or is refused.

use ninefold::format::{AnyReader, Format, WriteError, Writer};
use ninefold::variant::rules::*;
use ninefold::variant::{Alphabet, Cell, GridRule, Sudoku};
use proptest::prelude::*;

use crate::common::variants::*;
use crate::common::{CLASSIC, SOLVED, grid, seeded};

fn written(sudoku: &Sudoku, format: Format) -> Result<String, WriteError> {
    let mut writer = Writer::new(Vec::new(), format);
    let result = writer.write_sudoku(sudoku);
    let text = String::from_utf8(writer.finish()?).unwrap();
    assert_eq!(result.is_err(), text.is_empty());
    result.map(|()| text)
}

/// The formats that take the puzzle. Each gives it back, and each of the others names one of them.
fn holders(sudoku: &Sudoku) -> Vec<Format> {
    let holds = |&format: &Format| match written(sudoku, format) {
        Ok(text) => {
            assert_eq!(read_any(format!("{text}\n{text}")), vec![Ok(bare(sudoku)); 2], "{text}");
            assert_eq!(
                puzzles(AnyReader::new(text.as_bytes()).format(format)),
                [Ok(bare(sudoku))],
                "{text}"
            );
            assert!(!notes(&text).may_hide_rules(), "{text}");
            true
        }
        Err(WriteError::WouldLose { instead, .. }) => {
            written(sudoku, instead.unwrap()).unwrap();
            false
        }
        Err(error) => panic!("{error}"),
    };
    Format::ALL.iter().copied().filter(holds).collect()
}

#[test]
fn every_rule_reads_back_or_is_refused() {
    let marks = PencilMarks { cell: Cell::new(0, 0), digits: [1, 2].into_iter().collect() };
    for rules in every_rule().into_iter().map(|(_, rules)| rules).chain([vec![marks.into()]]) {
        let suits_ipuz =
            matches!(rules[0], Rule::Cage(_) | Rule::Diagonal(_) | Rule::ExtraRegion(_));
        let expected = &[Format::Ipuz, Format::Fpuzzles, Format::Link][usize::from(!suits_ipuz)..];
        assert_eq!(holders(&with_rules(&sample(2, 3), rules)), expected);
    }
    for &rule in GridRule::ALL {
        assert!(holders(&jigsaw(&sample(2, 2), MAP).with(rule).unwrap()).contains(&Format::Link));
        assert!(holders(&sample(3, 3).with(rule).unwrap()).contains(&Format::Link));
    }
    let error =
        written(&sample(3, 3).with(GridRule::AntiKnight).unwrap(), Format::Line).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the line format cannot hold this puzzle's anti-knight rule; use the fpuzzles format"
    );
}

#[test]
fn regions_are_never_dropped() {
    use Format::*;
    assert_eq!(holders(&jigsaw(&sample(2, 2), MAP)), [Ipuz, Fpuzzles, Link]);
    assert_eq!(holders(&sample(1, 6)), [Ipuz, Fpuzzles, Link]);
    assert_eq!(holders(&sample(3, 2)), [Grid, Ipuz, Fpuzzles, Link]);
    assert_eq!(holders(&sample(9, 1)), [Ipuz, Fpuzzles, Link]);
}

#[test]
fn other_sizes_keep_their_alphabet() {
    for (height, width) in [(2, 2), (1, 5), (2, 3), (2, 4), (2, 5), (3, 4), (4, 4), (5, 5)] {
        let mut sudoku = sample(height, width);
        for &alphabet in Alphabet::ALL {
            sudoku.notes.alphabet = alphabet;
            assert_eq!(holders(&sudoku).len(), Format::ALL.len() - 2);
            if sudoku.size() > 9 {
                assert_eq!(notes(&written(&sudoku, Format::Grid).unwrap()).alphabet, alphabet);
            }
        }
    }
    let four: Sudoku = "AB.D..A.B..C.C..".parse().unwrap();
    assert_eq!(written(&four, Format::Line).unwrap(), "AB.D..A.B..C.C..\n");
    let frame = "+-----+-----+\n| A B | . D |\n| . . | A . |\n+-----+-----+\n| B . | . C |\n| . C | . . |\n+-----+-----+\n";
    assert_eq!(written(&four, Format::Grid).unwrap(), frame);
}

#[test]
fn a_solution_needs_only_its_size() {
    let write = |sudoku: &Sudoku, solution: &Sudoku, format| {
        let mut writer = Writer::new(Vec::new(), format);
        writer.write_solution(sudoku, solution.givens())?;
        Ok::<_, WriteError>(String::from_utf8(writer.finish()?).unwrap())
    };
    let nine = Sudoku::from(grid(CLASSIC)).with(GridRule::AntiKing).unwrap();
    let mut four = jigsaw(&sample(2, 2), MAP).with(GridRule::AntiKing).unwrap();
    four.notes.alphabet = Alphabet::Letters;
    for &format in Format::ALL {
        for (sudoku, solution) in [(&nine, grid(SOLVED).into()), (&four, solved(2, 2))] {
            match write(sudoku, &solution, format) {
                Ok(text) => assert_eq!(text.parse::<Sudoku>().unwrap().givens(), solution.givens()),
                Err(error) => {
                    assert!(matches!(format, Format::Marks | Format::OpenSudoku));
                    assert!(error.to_string().contains("4×4"), "{error}");
                }
            }
        }
    }
    let json = write(&four, &solved(2, 2), Format::Json).unwrap();
    assert_eq!(json, "{\"grid\":[[1,2,3,4],[3,4,1,2],[2,3,4,1],[4,1,2,3]]}\n");
}

#[test]
fn a_document_shows_a_player_its_rules() {
    let mut sudoku = with_rules(&sample(2, 3), vec![Renban { cells: cells("11 12") }.into()]);
    let json = |sudoku: &Sudoku| {
        serde_json::from_str::<serde_json::Value>(&written(sudoku, Format::Fpuzzles).unwrap())
            .unwrap()
    };
    assert_eq!(json(&sudoku)["line"][0]["lines"], serde_json::json!([["R1C1", "R1C2"]]));
    assert!(json(&sudoku)["ruleset"].as_str().unwrap().contains("A renban line (purple) holds"));

    (sudoku.notes.title, sudoku.notes.prose) =
        ("<b>\"Owl\" & ü\n".trim().into(), "One\nTwo".into());
    sudoku.notes.stated_solution = Some(solved(2, 3).givens().clone());
    let link = written(&sudoku, Format::Link).unwrap();
    let packed = link.strip_prefix("https://sudokupad.app/fpuzzlesN4Ig").unwrap().trim_end();
    assert!(packed.chars().all(|it| it.is_ascii_alphanumeric() || it == '%'));
    assert_eq!(link.parse::<Sudoku>().unwrap(), sudoku);

    let mut killer = with_rules(&sudoku, vec![Cage { cells: cells("11"), sum: Some(1) }.into()]);
    killer.notes = sudoku.notes.clone();
    let ipuz = written(&killer, Format::Ipuz).unwrap();
    assert!(ipuz.contains("&lt;b&gt;"));
    assert_eq!(ipuz.parse::<Sudoku>().unwrap(), killer);
}

#[test]
fn what_has_no_field_is_respelt_refused_or_warned_of() {
    let (plain, pair) = (sample(2, 3), cells("11 12"));
    let sign = with_rules(&plain, vec![GreaterThan { greater: pair[1], less: pair[0] }.into()]);
    let thermo = with_rules(&plain, vec![Thermo { cells: pair, is_slow: false }.into()]);
    let text = written(&sign, Format::Fpuzzles).unwrap();
    assert_reads(&text, &sign);
    assert_reads(&text.replace(r#","sign":true"#, ""), &thermo);

    let only_x = with_rules(&plain, vec![Negative { kind: DotKind::X }.into()]);
    assert!(matches!(
        written(&only_x, Format::Link),
        Err(WriteError::WouldLose { instead: None, .. })
    ));

    for (members, format, is_lost) in [
        (r#""line":[{"lines":[LINE]}]"#, Format::Fpuzzles, true),
        (r#""fogofwar":["R1C1"]"#, Format::Link, true),
        (r#""ruleset":"No 3s""#, Format::Line, true),
        (r#""ruleset":"No 3s""#, Format::Fpuzzles, false),
    ] {
        let mut writer = Writer::new(Vec::new(), format);
        writer.write_sudoku(&document(&plain, members).parse().unwrap()).unwrap();
        assert_eq!(writer.warning().is_some(), is_lost, "{members}");
    }
}

#[test]
fn the_ruleset_tells_a_player_on_the_site_of_every_rule() {
    let ruleset = |sudoku: &Sudoku| {
        let text = written(sudoku, Format::Fpuzzles).unwrap();
        serde_json::from_str::<serde_json::Value>(&text).unwrap()["ruleset"].to_string()
    };
    for (_, rules) in every_rule() {
        let words = ruleset(&with_rules(&sample(2, 3), rules));
        for look in ["house", "bars", ", dashed", "dotted", "hollow", "zigzag", "letter", "wall"] {
            assert!(!words.contains(look), "{words}");
        }
    }
    let file = document(&sample(2, 3), r#""ruleset":"No 3s""#);
    let reader = AnyReader::new(file.as_bytes()).rules(&[GridRule::AntiKnight]);
    let words = ruleset(&reader.last().unwrap().unwrap().into_sudoku());
    assert!(words.contains("No 3s") && words.contains("knight's move"), "{words}");

    let own = written(&sample(2, 3), Format::Fpuzzles).unwrap();
    assert!(notes(&own.replace("Put 1", "No 3s. Put 1")).may_hide_rules());
}

#[test]
fn a_stated_solution_of_another_size_is_left_out() {
    let mut sudoku = sample(2, 2);
    sudoku.notes.stated_solution = Some(solved(2, 3).givens().clone());
    for format in [Format::Ipuz, Format::Fpuzzles] {
        assert!(!written(&sudoku, format).unwrap().contains("solution"));
        assert_eq!(Format::for_path(format!("a.{}", format.extension())), Some(format));
    }
}

/// A file of each kind that the general reader adds.
fn files() -> Vec<String> {
    let rules = every_rule().into_iter().filter(|(members, _)| !members.contains("negative"));
    let all = with_rules(&sample(2, 3), rules.flat_map(|(_, rules)| rules).collect());
    let killer = with_rules(
        &jigsaw(&sample(2, 2), MAP),
        vec![Cage { cells: cells("11 12"), sum: Some(3) }.into()],
    );
    let puzzles = [
        all,
        killer.with(GridRule::Windoku).unwrap(),
        sample(2, 2),
        sample(3, 2),
        sample(2, 4),
        sample(4, 4),
    ];
    let each = puzzles
        .iter()
        .flat_map(|sudoku| Format::ALL.iter().filter_map(|&to| written(sudoku, to).ok()));
    let others = [
        "4jk:a1_2d4a3e1,b__b__bc___c_,l____________,10c10c10c10c".into(),
        format!("3x3:d:k:{}", "11520:".repeat(81)),
        "j<<<<<<<<".repeat(9),
        "     [,1] [,2] [,3] [,4]\n[1,] 1 0 0 2\n[2,] 0 3 0 0\n[3,] 4 NA 0 0\n[4,] 0 0 1 0".into(),
        format!("[{}]", ["0 0 8 1 0 0 5 0 0 ".repeat(3).as_str(); 3].join("\n")),
        (0..81).map(|cell| format!(",{cell}")).collect::<String>() + "\n7" + &",0".repeat(81),
        format!("SumoCueV1{}", (0..81).map(|cell| format!("=0J{}", cell / 9)).collect::<String>()),
        format!("1..2.3..4.....1. {MAP}\n1..2.3..4.....1.\n{MAP}"),
        "variant: x\n,0,1,2,3\n0,1,,,2\n1,,3,,\n2,4,,,\n3,,,1,\nAAAB\nCABB\nCCDB\nCDDD".into(),
    ];
    each.chain(others).collect()
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn a_damaged_file_ends_in_results_that_can_be_written(
        damage in prop::collection::vec((any::<prop::sample::Index>(), 0..3usize, r#"[0-9A-Ga-z_.,:|<>^#%"{}\[\] \n│é-]{0,2}|255|99999"#), 1..5),
    ) {
        static FILES: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(files);
        for file in FILES.iter() {
            let mut file = file.clone().into_bytes();
            for (place, removed, added) in &damage {
                let place = place.index(file.len());
                file.splice(place..file.len().min(place + removed), added.bytes());
            }
            let results = read_any(&file);
            prop_assert!(!results.is_empty());
            for sudoku in results.iter().flatten() {
                prop_assert_eq!(read_any(written(sudoku, Format::Fpuzzles).unwrap()), [Ok(sudoku.clone())]);
            }
        }
    }
}
