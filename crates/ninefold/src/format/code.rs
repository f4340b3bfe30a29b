//! An array as a program spells or prints it: `board = [[5, 3, None, …],` or `{5,3,0,…},`.

use serde::de::IgnoredAny;

use super::line;

/// The innermost lists on a line that are long enough to be rows, unlike the sizes in `g[9][9]`.
fn lists(line: &str) -> impl Iterator<Item = &str> {
    let after_brackets = line.split(['[', '{']).skip(1);
    let insides = after_brackets.filter_map(|rest| Some(rest.split_once([']', '}'])?.0));
    insides.filter(|list| list.trim().split([',', ' ']).nth(3).is_some())
}

fn items(list: &str) -> Vec<String> {
    let spell = |item: &str| match item.trim() {
        "None" => String::new(),
        // Unlike an empty field of a spreadsheet, this is no blank but a slip.
        "" => ",".into(),
        item => item.trim_matches('"').into(),
    };
    if list.contains(',') {
        list.trim_end().split_terminator(',').map(spell).collect()
    } else {
        list.split_whitespace().map(spell).collect()
    }
}

/// The items of a line that holds one row of an array, or all nine.
pub(super) fn fields(line: &str) -> Option<Vec<String>> {
    let rows: Vec<_> = lists(line).take(10).map(items).collect();
    let is_whole = rows.len() == 9 && rows.iter().all(|row| row.len() == 9);
    // Beside a puzzle, a list is one of its labels.
    ((rows.len() == 1 || is_whole) && !line::is_stub(line)).then(|| rows.concat())
}

/// Whether a row on the line is spelled in a way that JSON does not allow.
pub(super) fn breaks_json(line: &str) -> bool {
    lists(line)
        .take(9)
        .any(|list| serde_json::from_str::<IgnoredAny>(&format!("[{list}]")).is_err())
}
