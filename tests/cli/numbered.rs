//! `-o` with `{n}`: a file for each puzzle.

use crate::common::*;

#[test]
fn each_command_writes_a_file_for_each_puzzle() {
    let folder = Folder::new();
    assert_eq!(folder.run("generate -n 3 --seed 1 -o p{n:02}.sdm", "").code, 0);
    let all = ["p01.sdm", "p02.sdm", "p03.sdm"].map(|name| folder.read(name)).concat();
    assert_eq!(all, output("generate -n 3 --seed 1 --to line", ""));
    for (command, extension) in
        [("solve", "txt"), ("convert", "ipuz"), ("convert", "opensudoku"), ("print", "svg")]
    {
        let outcome = folder.run(&format!("{command} -o {{n}}.{extension}"), &all);
        assert_eq!((outcome.code, &*outcome.err), (0, ""));
        folder.run(&format!("{command} p03.sdm -o alone.{extension}"), "");
        assert_eq!(
            folder.read(&format!("3.{extension}")),
            folder.read(&format!("alone.{extension}"))
        );
    }
}

#[test]
fn a_bad_puzzle_leaves_a_gap_so_that_puzzles_and_answers_stay_in_step() {
    let (folder, input) = (Folder::new(), lines(&[CLASSIC, NO_SOLUTION, &CLASSIC[1..], SOLVED]));
    for (command, name, first) in [
        ("solve", "{n}.sdm", 1),
        ("print --answer --width 64", "{n}.png", 1),
        ("print --first-number 7", "{n}.pdf", 7),
    ] {
        assert_eq!(folder.run(&format!("{command} -o {name}"), &input).code, 2);
        let exists =
            |place: u8| folder.path(&name.replace("{n}", &(first + place).to_string())).exists();
        assert_eq!([0, 1, 2, 3].map(exists), [true, false, false, true], "{command}");
    }
}

#[test]
fn no_input_is_replaced() {
    let both = lines(&[CLASSIC; 2]);
    let folder = Folder::new().with("1.txt", &both);
    let outcome = folder.run("solve 1.txt -o ./{n}.txt", "");
    assert!(outcome.code == 2 && outcome.err.contains("it is an input"), "{outcome:?}");
    assert_eq!(folder.read("1.txt"), both);
}

#[test]
fn a_title_and_a_name_take_the_number_wherever_it_stands() {
    let folder = Folder::new();
    assert_eq!(
        folder.run("print --title No.{n} --first-number 54 -o {n}-{n:03}.svg", CLASSIC).code,
        0
    );
    assert!(folder.read("54-054.svg").contains(">No.54<"));
    assert!(output("print --help", "").contains("day-{n:03}.txt"));
}
