//! Every command against hostile surroundings: odd files, extreme numbers, interruptions.

use crate::common::*;

/// The commands that read puzzles.
const READERS: [&str; 8] =
    ["solve", "count", "check", "rate", "explain", "hint", "convert", "print"];

#[test]
fn a_folder_as_input_is_named() {
    for command in READERS {
        let outcome = run(&format!("{command} ."), "");
        assert_eq!(
            (outcome.code, outcome.err.as_str()),
            (2, ".: cannot read: it is a folder\n"),
            "{command}"
        );
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = Folder::new().with("p", lines(&[CLASSIC]).repeat(2000));
    for command in READERS {
        let mut child = folder.command(&format!("{command} p")).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        // `print` warns that the puzzles are all the same.
        assert!(errors.lines().all(|line| line.contains("warning")), "{command}: {errors}");
        assert_eq!(output.status.code(), Some(0), "{command}");
    }
}

#[test]
fn extreme_numbers_are_refused_and_cost_no_file() {
    let folder = Folder::new().with("old", "kept");
    let flags = [
        "generate --count",
        "count --limit",
        "solve --threads",
        "rate --time-limit",
        "generate --rating",
        "print --per-page",
    ];
    for (flag, number) in flags
        .into_iter()
        .flat_map(|flag| ["0", "-1", "NaN", "1e-999", ""].map(|number| (flag, number)))
    {
        assert_eq!(
            folder.run(&format!("{flag}={number} -o old"), CLASSIC).code,
            2,
            "{flag}={number}"
        );
    }
    assert_eq!(folder.read("old"), "kept");
    assert_eq!(output("count --limit 18446744073709551615", CLASSIC), "1\n");
    assert_eq!(output("rate --time-limit 1e300", CLASSIC), output("rate", CLASSIC));
}

#[test]
fn text_is_not_written_under_the_name_of_a_page() {
    for command in READERS.map(|command| command.replace("print", "generate")) {
        let outcome = run(&format!("{command} -o book.PDF"), CLASSIC);
        assert!(outcome.code == 2 && outcome.err.contains("ninefold print"), "{outcome:?}");
    }
}

#[test]
fn a_killed_run_leaves_the_old_file() {
    use std::io::Write;
    let folder = Folder::new().with("old", "kept");
    let mut child = folder.command("solve -o old").spawn().unwrap();
    // This is more than a pipe holds, so the program is at work when the write returns.
    child.stdin.as_ref().unwrap().write_all(lines(&[CLASSIC]).repeat(20_000).as_bytes()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(folder.read("old"), "kept");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::ffi::OsStr;
    use std::fs::{self, File};
    use std::os::unix::ffi::OsStrExt;
    use std::process::Command;

    use super::*;

    #[test]
    fn a_file_name_need_not_be_utf8() {
        let (folder, name) = (Folder::new(), OsStr::from_bytes(b"\xff.txt"));
        fs::write(folder.path("").join(name), CLASSIC).unwrap();
        for command in READERS {
            assert!(
                folder.command(command).arg(name).output().unwrap().status.success(),
                "{command}"
            );
        }
    }

    #[test]
    fn links_and_devices_are_not_replaced() {
        let folder = Folder::new().with("log", "kept\n");
        let log = File::options().append(true).open(folder.path("log")).unwrap();
        folder
            .command(&format!("solve --to line {CLASSIC} -o /dev/stdout"))
            .stdout(log)
            .output()
            .unwrap();
        assert_eq!(folder.read("log"), lines(&["kept", SOLVED]));

        std::os::unix::fs::symlink("nothing", folder.path("link")).unwrap();
        for target in ["link", "/dev/full"] {
            assert_eq!(folder.run(&format!("solve -o {target}"), CLASSIC).code, 2);
        }
        assert!(folder.path("link").is_symlink());
    }

    /// Each command reads or writes more than the memory that it is allowed.
    #[test]
    #[ignore = "takes a while"]
    fn every_command_but_print_streams() {
        let script =
            r#"ulimit -d 8192; yes "$1" | head -n 100000 | "$0" $2 --threads 1 >/dev/null"#;
        let nearly_solved = format!(".{}", &SOLVED[1..]);
        for command in READERS.map(|command| command.replace("print", "generate -n 100000")) {
            let arguments =
                ["-c", script, env!("CARGO_BIN_EXE_ninefold"), &nearly_solved, &command];
            assert!(Command::new("sh").args(arguments).status().unwrap().success(), "{command}");
        }
    }

    #[test]
    #[ignore = "takes a while"]
    fn ten_million_lines_fit_in_64_mib() {
        let script = r#"ulimit -d 65536; yes "$1" | head -n 10000000 | "$0" solve --to line --threads 2 | uniq -c"#;
        let output = Command::new("sh")
            .args(["-c", script, env!("CARGO_BIN_EXE_ninefold"), CLASSIC])
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), format!("10000000 {SOLVED}"));
    }
}
