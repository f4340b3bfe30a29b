//! What the first release did, it still does. `first_release.txt` is a transcript of 1.0.0, and
//! never changes: after each `$ ` come the arguments, the exit code, and what was promised of the output.

use serde_json::Value;

use crate::common::*;

const TRANSCRIPT: &str = include_str!("first_release.txt");

/// Objects may gain fields, and sentences may be reworded.
fn is_kept(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old.iter().all(|(key, old)| {
            new.get(key).is_some_and(|new| key == "text" && new.is_string() || is_kept(old, new))
        }),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_kept(old, new))
        }
        _ => old == new,
    }
}

fn json(text: &str) -> Option<Value> {
    let values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    values.collect::<Result<_, _>>().ok().filter(|_| text.starts_with(['{', '[']))
}

#[test]
fn its_commands_flags_exit_codes_and_output_for_programs_hold() {
    let mut folder = Folder::new();
    for entry in TRANSCRIPT.split("$ ").skip(1) {
        let [arguments, code, old] = entry.splitn(3, '\n').collect::<Vec<_>>()[..] else {
            panic!()
        };
        if let Some(name) = arguments.strip_prefix("cat ") {
            folder = folder.with(name, old);
            continue;
        }
        let new = folder.run(arguments, "");
        let holds = match json(old) {
            // Words for people are left out of the transcript.
            _ if old.is_empty() => true,
            _ if arguments.ends_with("--help") => old
                .split_whitespace()
                .all(|flag| new.out.split([' ', ',', '\n']).any(|word| word == flag)),
            Some(old) => json(&new.out).is_some_and(|new| is_kept(&old, &new)),
            None => old == new.out,
        };
        assert!(holds && code == format!("exit {}", new.code), "{entry}is now {new:#?}");
    }
}
