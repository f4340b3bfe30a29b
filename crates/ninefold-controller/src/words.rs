//! Numbers, times and other people's text, fit to show.

use std::time::Duration;

/// Such as `1 move` or `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `4:07`, or `1:04:07`.
pub fn time(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub fn ago(age: Duration) -> String {
    match age.as_secs() / 60 {
        ..2 => "just now".into(),
        minutes @ ..120 => format!("{minutes} minutes ago"),
        minutes @ ..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}

/// A name from a file, on one short line.
pub fn name(text: &str) -> String {
    text.chars().map(|it| if it.is_control() { ' ' } else { it }).take(100).collect()
}

pub fn capitalised(text: &str) -> String {
    let (first, rest) = text.split_at(text.ceil_char_boundary(1));
    first.to_uppercase() + rest
}

/// A clause as a sentence.
pub fn sentence(clause: &str) -> String {
    capitalised(clause) + "."
}
