//! `table`, `filter`, `verify`, and the flags and files that data sets need.

use ninefold::Grid;
use serde_json::json;

use crate::common::*;

/// `text` with grids for `$P` (a puzzle), `$S` (its solution), `$E` (its equivalent), `$T` (one with two
/// solutions) and `$N` (one with none).
fn filled(text: &str) -> String {
    let equivalent = CLASSIC.parse::<Grid>().unwrap().shuffled(1).to_line();
    let grids = [
        ("$P", CLASSIC),
        ("$S", SOLVED),
        ("$E", &equivalent),
        ("$T", TWO_SOLUTIONS),
        ("$N", NO_SOLUTION),
    ];
    grids.iter().fold(text.replace("$Z", &CLASSIC.replace('.', "0")), |text, (name, grid)| {
        text.replace(name, grid)
    })
}

#[track_caller]
fn gives(arguments: &str, input: &str, code: i32, expected: &str) {
    let outcome = run(arguments, &filled(input));
    assert_eq!((outcome.code, outcome.out), (code, filled(expected)), "{}", outcome.err);
}

#[test]
fn a_table_keeps_its_cells_as_they_were() {
    let rows =
        "id;Puzzle;note\r\n007;$Z; é — ＡＢ \r\n008;$P;\"a;\"\"b\"\"\nc\"\r\n009;$P;=1+1\r\n";
    let added = "id;Puzzle;note;level;error\n007;$Z; é — ＡＢ ;easy;\n008;$P;\"a;\"\"b\"\"\nc\";easy;\n009;$P;=1+1;easy;\n";
    gives("table --add level", rows, 0, added);
    gives(
        "table --add givens --to tsv",
        "id,puzzle\n\"a,b\",$P\n",
        0,
        "id\tpuzzle\tgivens\terror\na,b\t$P\t36\t\n",
    );
    gives("table --add solution", "$Z\n$P\n", 0, "puzzle,solution,error\n$Z,$S,\n$P,$S,\n");
    gives(
        "table --add solution",
        "puzzle,solution\n$P,\n",
        0,
        "puzzle,solution,solution_2,error\n$P,,$S,\n",
    );
    gives("table", "1 $P 7.2\n2 $P 8\n", 0, "column1,puzzle,column3\n1,$P,7.2\n2,$P,8\n");
    gives("table", &output("convert", CLASSIC), 0, "puzzle\n$P\n");
    gives("table", "$P\n$P # a comment\n", 0, "puzzle\n$P\n$P\n");
}

#[test]
fn a_bad_row_stays_with_its_fault() {
    let rows = "id,puzzle,x\n1,123,a\n2,$T,b\n3,$N\n4,$P,c,d\n5,,e\n";
    let added = "id,puzzle,x,solutions,level,error\n1,123,a,,,unreadable\n2,$T,b,2,,ambiguous\n\
                 3,$N,,0,,unsolvable\n4,$P,\"c,d\",1,easy,\n5,,e,,,unreadable\n";
    gives("table --add solutions,level", rows, 2, added);
    gives("table --add solutions", "$T\n", 0, "puzzle,solutions,error\n$T,2,\n");
    gives(
        "table --add givens",
        "puzzle\n$P\noops\n",
        2,
        "puzzle,givens,error\n$P,36,\noops,,unreadable\n",
    );
}

#[test]
fn no_cell_that_we_write_is_a_formula() {
    let dashes = CLASSIC.replace('.', "-");
    let table = run("table --add givens", &lines(&[&dashes, "=cmd|' /C calc'!A0", CLASSIC])).out;
    assert_eq!(table.lines().count(), 4);
    assert!(!table.lines().any(|line| line.starts_with(['=', '-'])), "{table}");
    gives("table --to csv", r#"{"=a":"@b","n":-1,"puzzle":"$P"}"#, 0, "'=a,n,puzzle\n'@b,-1,$P\n");
}

#[test]
fn json_rows_keep_their_types() {
    let row = json!({"id": 7, "puzzle": CLASSIC, "tags": ["a"]});
    let mut expected = row.clone();
    expected.as_object_mut().unwrap().extend([
        ("rating".into(), json!(1.2)),
        ("minimal".into(), json!(false)),
        ("error".into(), json!(null)),
    ]);
    for input in [format!("{row}\n{row}\n"), format!("{:#}", json!([row, row]))] {
        assert_eq!(
            objects(&output("table --add rating,minimal", &input)),
            [expected.clone(), expected.clone()]
        );
    }
    gives("table --to jsonl", "id,puzzle\n007,$Z\n", 0, "{\"id\":\"007\",\"puzzle\":\"$Z\"}\n");
    let differing = "{\"puzzle\":\"$P\"}\n{\"puzzle\":\"$P\",\"x\":1}\n";
    gives("table --to csv", differing, 2, "puzzle\n$P\n");
}

#[test]
fn a_table_with_every_column_is_read_back_as_its_puzzles() {
    let all = "solution,solutions,givens,rating,ep,ed,level,technique,techniques,minlex,minimal,symmetries,backdoor";
    let puzzles =
        output("generate -n 3 --seed 1 --symmetry diagonal --technique x-wing --to line", "");
    let variants = output("generate -n 2 --seed 1 --size 6 --rules killer --to link", "");
    for (input, header) in [(&puzzles, ""), (&puzzles, "board\n"), (&variants, "")] {
        for format in ["csv", "tsv", "jsonl"] {
            let table =
                output(&format!("table --add {all} --to {format}"), &format!("{header}{input}"));
            assert_eq!(
                output("convert --to link", &table),
                output("convert --to link", input),
                "{table}"
            );
            assert!(output("verify", &table).ends_with("100.00%\n"));
        }
    }
    let rated = objects(&output("rate --json", &puzzles));
    for (row, rated) in
        objects(&output(&format!("table --add {all} --to jsonl"), &puzzles)).iter().zip(rated)
    {
        assert!(["rating", "level", "technique"].iter().all(|key| row[key] == rated[key]));
        assert_eq!(row["symmetries"], json!(["diagonal"]));
        assert_eq!(row["techniques"].as_array().unwrap().last().unwrap(), "x-wing");
    }
}

#[test]
fn rules_in_a_title_stay_with_each_row() {
    let file = "# Diagonal Sudoku\n1..4.4....4.....\n";
    assert_eq!(output("count", &output("filter", file)), output("count", file));
}

#[test]
fn a_column_is_picked_by_name() {
    for input in [
        "puzzle,mine\n$N,$P\n$N,$P\n",
        "A title\nMINE\n$P\n$P\n",
        &r#"{"puzzle":"$N","mine":"$P"}"#.repeat(2),
    ] {
        gives("solve --to line --column mine", input, 0, "$S\n$S\n");
    }
    gives("count --column solution", "puzzle,solution\n$T,$S\n$T,$S\n", 0, "1\n1\n");
    for input in ["id,puzzle\n1,$P\n", "$P\n", r#"{"puzzle":"$P"}"#] {
        let outcome = run("convert --column mine", &filled(input));
        assert!(
            outcome.code == 2 && outcome.out.is_empty() && outcome.err.contains("\"mine\""),
            "{outcome:?}"
        );
    }
}

#[test]
fn a_filter_keeps_whole_rows() {
    let rows = "id,puzzle\n1,$Z\n2,$T\n3,$E\n4,$N\n";
    for (conditions, kept) in [
        ("--level easy,hard", "1,$Z\n3,$E\n"),
        ("--level hard", ""),
        ("--rating ..1.2 --distinct", "1,$Z\n"),
        ("--rating 1.3..", ""),
        ("--givens 37..", "2,$T\n4,$N\n"),
        ("--verdict ambiguous", "2,$T\n"),
        ("--technique hidden-single --uses full-house", "1,$Z\n3,$E\n"),
        ("--uses x-wing", ""),
        ("--distinct", "1,$Z\n2,$T\n4,$N\n"),
    ] {
        gives(&format!("filter {conditions}"), rows, 0, &format!("id,puzzle\n{kept}"));
    }
    gives("filter --level easy", "$Z 1.2\n$T 9\n", 0, "$Z 1.2\n");
    gives("filter --level easy --to line", rows, 0, "$P\n$E\n");
    gives("filter --verdict unreadable", "id,puzzle\n1,$P\n2,12\n", 0, "id,puzzle\n2,12\n");
    gives("filter --verdict unique", "id,puzzle\n1,$P\n2,12\n", 2, "id,puzzle\n1,$P\n");
}

#[test]
fn leaks_are_found_through_their_disguise() {
    let folder = Folder::new().with("train.txt", filled("$E\n"));
    let test = filled("id,q\n1,$P\n2,$T\n");
    let clean = folder.run("filter --column q --not-in train.txt", &test);
    assert_eq!((clean.code, clean.out), (0, filled("id,q\n2,$T\n")));
    assert!(clean.err.contains("dropped 1"));
    assert_eq!(folder.run("filter --in train.txt", &test).out, filled("id,q\n1,$P\n"));
    for arguments in ["filter --not-in missing.txt", "filter --not-in train.txt -o train.txt"] {
        let outcome = folder.run(arguments, &test);
        assert_eq!((outcome.code, outcome.out.as_str()), (2, ""));
    }
    assert_eq!(folder.read("train.txt"), filled("$E\n"));
}

#[test]
fn each_wrong_answer_is_named_and_scored() {
    let rest = &SOLVED[2..];
    // It has two solutions, and either is right.
    let both = output("solve --all --to line", TWO_SOLUTIONS);
    let other = both.lines().find(|&line| line != SOLVED).unwrap();
    let renamed = SOLVED.replace('1', "x").replace('2', "1").replace('x', "2");
    let rows = format!(
        "puzzle,solution,prediction\n$P,$S,$S\n$P,$S,73{rest}\n$P,$S,..{rest}\n$P,$S,{renamed}\n$P,$S,\n$P,$S,12\n$T,$S,{other}\n"
    );
    let outcome = run("verify --json", &filled(&rows));
    let mut found = objects(&outcome.out);
    let scores = found.pop().unwrap();
    let causes =
        ["twice in column", "2 cells blank", "does not keep", "no answer", "cannot be read"];
    assert_eq!((outcome.code, found.len()), (1, causes.len()));
    for ((row, cause), line) in found.iter().zip(causes).zip(3..) {
        assert!(row["line"] == line && row["cause"].as_str().unwrap().contains(cause), "{row}");
    }
    assert_eq!([&scores["grids"], &scores["grids_right"], &scores["cells"]], [7, 2, 7 * 81]);
    assert_eq!(scores["levels"]["easy"]["cells_right"], 81 + 79 + 79 + 63);
    assert_eq!(run("verify --answers solution", &filled(&rows)).code, 0);
    assert_eq!(run("verify", &filled("$P,$S\n$P,$S\n")).code, 0);
    assert_eq!(run("verify", &filled("puzzle,solution\n$N,$S\n")).code, 1);
    for (arguments, input) in [("verify", "$P\n"), ("verify --answers nope", &rows)] {
        let outcome = run(arguments, &filled(input));
        assert!(outcome.code == 2 && outcome.err.contains("--answers"), "{outcome:?}");
    }
}

#[test]
fn compressed_files_and_arrays_are_written_and_read() {
    let (folder, puzzles) = (Folder::new(), filled("$P\n$E\n"));
    for (command, name) in [
        ("table", "a.csv.gz"),
        ("filter", "a.jsonl.zst"),
        ("convert", "a.sdk.GZ"),
        ("convert", "a.npy"),
        ("filter", "b.npy"),
    ] {
        assert_eq!(folder.run(&format!("{command} -o {name}"), &puzzles).code, 0);
        assert!(String::from_utf8(std::fs::read(folder.path(name)).unwrap()).is_err());
        assert_eq!(folder.run(&format!("convert --to line {name}"), "").out, puzzles);
    }
    assert_eq!(folder.run("solve -o s.npy", &filled("$N\n$P\n")).code, 1);
    assert_eq!(folder.run("convert --to line s.npy", "").out, lines(&[&".".repeat(81), SOLVED]));
    for arguments in ["count -o c.npy", "table -o c.npy", "solve -o c.npy.gz"] {
        assert_eq!(folder.run(arguments, &puzzles).code, 2);
    }
}

#[test]
fn a_row_that_is_unlike_the_first_loses_nothing_in_silence() {
    for rows in
        ["$P\n$P 1.2 hello\n$P,a\n", "a $P\nlong name $P\n", "id,puzzle\n1,$P,\n2,$P,extra\n"]
    {
        gives("filter", rows, 0, rows);
    }
    let least = output("transform --minlex", CLASSIC);
    let rows = "$P,1.2\nid7,$P\n$P a b\n";
    gives("transform --minlex", rows, 0, &rows.replace("$P", least.trim()));
    gives("table", "a $P\nlong name $P\n", 0, "column1,puzzle\na,$P\nlong,$P\n");
    gives(
        "table --add givens",
        "id,puzzle\n1,$P,\n2,$P,x\n",
        2,
        "id,puzzle,givens,error\n1,$P,36,\n",
    );
    let objects = r#"{"rows":[{"id":1,"puzzle":"$P"},{"id":2,"puzzle":"12","x":1}]}"#;
    gives("table --to csv", objects, 2, "id,puzzle\n1,$P\n2,12\n");
}

#[test]
fn a_minlex_form_is_a_puzzle_only_where_it_stands_alone() {
    gives("convert --to line", r#"{"id":1,"minlex":"$P"}"#, 0, "$P\n");
    assert_eq!(run("table --add minlex", &format!("11{}", &CLASSIC[2..])).code, 1);
}

#[test]
fn arrays_of_puzzles_and_solutions_stay_in_line() {
    let (folder, rows) = (Folder::new(), filled("id,puzzle\n1,$P\n2,12\n3,$E\n"));
    for command in ["convert", "solve", "transform --minlex"] {
        assert_eq!(folder.run(&format!("{command} -o a.npy"), &rows).code, 2);
        assert_eq!(folder.run("count --limit 2 a.npy", "").out, "1\n2+\n1\n");
    }
}

#[test]
fn a_models_answer_is_found_by_name_and_in_prose() {
    for name in ["pred", "y_pred", "predicted_solution", "model_answer"] {
        assert_eq!(run("verify", &filled(&format!("puzzle,solution,{name}\n$P,$S,$P\n"))).code, 1);
    }
    for answer in ["\"Think\n$P\n```\n$S\n```\"", "For $P it is $S.", "<answer>$S</answer>"] {
        let rows = filled(&format!("puzzle,response\n$P,{answer}\n$P,$S\n"));
        assert_eq!(objects(&output("verify --json", &rows))[0]["grids_right"], 2);
        assert_eq!(output("filter", &rows), rows);
    }
    let rows = "{\"puzzle\":\"$P\",\"solution\":\"$S\",\"prediction\":\"$S\"}\n{\"puzzle\":\"$P\",\"solution\":\"$S\"}\n";
    assert!(run("verify", &filled(rows)).out.starts_with("<stdin>:2: there is no answer"));
}

#[test]
fn a_cell_may_hold_a_list() {
    let cells = <[u8; 81]>::from(CLASSIC.parse::<Grid>().unwrap());
    gives("solve --to line", &format!("id,puzzle\n1,\"{cells:?}\"\n"), 0, "$S\n");
    gives("table -o set.parquet", "$P\n", 2, "");
}
