//! What we know and do not read. Each is refused by name, so that none is misread as something else.

use super::error::Problem;
use super::recognise::{Context, Found};
use super::text::excerpt;

const PLAIN_PUZZLE: &str = "the puzzle as text: nine rows, or 81 cells on a line";

/// Files that hold no text of a puzzle at all.
pub(super) fn recognise_file(line: &str, _: &mut Context) -> Option<Found> {
    let refusal = if line.starts_with("PK\u{3}\u{4}") || line.contains("\u{1a}\u{fffd}\0\0") {
        "found a workbook or a zip archive; save the sheet as CSV, or unpack it"
    } else if line.starts_with("%PDF-") {
        "found a PDF file; expected text"
    } else if line.starts_with("version https://git-lfs") {
        "found a Git LFS pointer; run `git lfs pull` to get the file itself"
    } else if line.contains('\0') {
        "found a binary file; expected text, in UTF-8 or with a byte-order mark"
    } else {
        return None;
    };
    Some(Found::Refused(refusal.into()))
}

/// Records in other programs' own spellings.
pub(super) fn recognise_record(line: &str, _: &mut Context) -> Option<Found> {
    let line = line.trim();
    let is_solo_id = line.split_once(':').is_some_and(|(size, cells)| {
        matches!(size.as_bytes(), [b'2'..=b'9', b'x', b'2'..=b'9', ..])
            && cells.len() > 9
            && !line.contains(' ')
    });
    let is_sdx_entry = |word: &str| matches!(word.as_bytes(), [b'u', b'1'..=b'9']);
    if is_solo_id {
        Some(Found::Line(Err(Problem::unexpected("a game ID of Solo", PLAIN_PUZZLE))))
    } else if line.split(' ').any(is_sdx_entry) && line.split(' ').count() == 9 {
        Some(Found::Refused(format!("found a SudoCue .sdx file; expected {PLAIN_PUZZLE}")))
    } else {
        let number = line.split([',', ';', '\t', ' ', '"']).find(|field| is_rounded(field))?;
        Some(Found::Line(Err(rounded(number))))
    }
}

/// Whether a field is a long string of digits that a spreadsheet turned into `4.3E+78`.
pub(super) fn is_rounded(field: &str) -> bool {
    field.split_once(['E', 'e']).is_some_and(|(mantissa, exponent)| {
        let is_large = exponent.starts_with('+')
            && exponent.parse().is_ok_and(|power: u8| (50..=81).contains(&power));
        is_large && mantissa.replace(',', ".").parse::<f64>().is_ok()
    })
}

/// The same, with the exponent written out: fifteen digits at most, and then only zeros.
pub(super) fn is_rounded_in_full(field: &str) -> bool {
    let kept = field.trim_end_matches('0');
    field.len() == 81 && kept.len() <= 15 && !kept.starts_with('0') && kept.parse::<u64>().is_ok()
}

pub(super) fn rounded(field: &str) -> Problem {
    let found = format_args!("{}, a puzzle that a spreadsheet rounded as a number", excerpt(field));
    Problem::unexpected(found, "81 cells; import the column as text")
}

/// Whether the digits in `text` count nine rows or columns, from 0 or from 1.
pub(super) fn is_numbering(text: impl Iterator<Item = char>) -> bool {
    matches!(&*text.filter(char::is_ascii_digit).collect::<String>(), "012345678" | "123456789")
}

pub(super) fn saved_by(program: &str) -> Problem {
    Problem::unexpected(format_args!("a game saved by {program}"), PLAIN_PUZZLE)
}

/// Whether a key, a flag or a page's name speaks of rules other than the classic ones.
pub(super) fn names_variant(name: &str) -> bool {
    const WORDS: [&str; 23] = [
        "antik",
        "anticon",
        "knight",
        "kingsmove",
        "diagonal",
        "killer",
        "cage",
        "thermo",
        "arrow",
        "magicsquare",
        "orthadj",
        "consecutive",
        "jigsaw",
        "irregular",
        "sandwich",
        "kropki",
        "hypersudoku",
        "windoku",
        "whisper",
        "renban",
        "palindrome",
        "sudokux",
        "xsudoku",
    ];
    let name: String = name.to_lowercase().chars().filter(char::is_ascii_alphabetic).collect();
    // The pattern of givens may be diagonal in a classic puzzle.
    WORDS.iter().any(|word| name.contains(word)) && !name.contains("symmetr")
        || ["zones", "regions"].contains(&&*name)
}

/// Whether the value under `key` says which rules hold.
pub(super) fn holds_rules(key: &str) -> bool {
    ["variant", "type", "rules", "constraints", "kind"]
        .iter()
        .any(|word| key.eq_ignore_ascii_case(word))
}

pub(super) fn may_set_rules(key: &str) -> bool {
    holds_rules(key) || names_variant(key)
}

/// The variant that a named value asks for, as in `type: killer` or `antiKnight: true`.
pub(super) fn variant_rule(key: &str, value: &str) -> Option<String> {
    if holds_rules(key) {
        names_variant(value).then(|| value.replace('"', ""))
    } else {
        (names_variant(key) && is_set(value)).then(|| key.to_owned())
    }
}

/// Whether a flag is on, or a list has something in it.
pub(super) fn is_set(value: &str) -> bool {
    let inside = value
        .trim_matches(|character: char| "[]{}\"".contains(character) || character.is_whitespace());
    !["", "false", "no", "null", "0", "none"].iter().any(|word| inside.eq_ignore_ascii_case(word))
}

pub(super) fn variant(name: &str) -> Problem {
    Problem::unexpected(format_args!("the variant rule {}", excerpt(name)), "classic Sudoku")
}

pub(super) fn other_size(side: usize) -> Problem {
    Problem::unexpected(format_args!("a {side}×{side} puzzle"), "9×9")
}

/// The side of another kind of Sudoku, if `side` is one.
pub(super) fn is_other_side(side: usize) -> bool {
    [4, 6, 12, 16, 25].contains(&side)
}

/// Names a run of cells that is some other puzzle's length.
pub(super) fn by_length(length: usize) -> Option<Problem> {
    match length {
        729 => Some(Problem::unexpected(
            "a 729-character candidate string",
            "81 cells, or a pencil-mark grid",
        )),
        16 | 36 | 256 | 625 => Some(Problem::unexpected(
            format_args!("{length} cells, as in a {0}×{0} puzzle", length.isqrt()),
            "81 for 9×9",
        )),
        _ => None,
    }
}
