//! A line as fields: those of CSV, of a table drawn with bars, or of an array in source code.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{Cursor, SeekFrom};

use csv::{Position, StringRecord};

/// What may part the fields of CSV, the least likely to be part of a field first.
pub const SEPARATORS: [u8; 3] = *b"\t;,";

/// A CSV parser for one line at a time. It is kept, since it costs far more than a line does.
pub struct Csv {
    parser: csv::Reader<Cursor<Vec<u8>>>,
    record: StringRecord,
}

impl Csv {
    pub fn new(separator: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(separator);
        Self { parser: builder.from_reader(Cursor::default()), record: StringRecord::new() }
    }

    pub fn parse(&mut self, line: &str) {
        let input = self.parser.get_mut().get_mut();
        input.clear();
        input.extend_from_slice(line.as_bytes());
        input.push(b'\n');
        let rewound = self.parser.seek_raw(SeekFrom::Start(0), Position::new());
        let parsed = rewound.and_then(|()| self.parser.read_record(&mut self.record));
        parsed.expect("text in memory is read, whatever it holds");
    }

    /// The fields of the line last parsed.
    pub fn fields(&self) -> impl Iterator<Item = &str> + Clone {
        // Unlike the record's own iterator, a range tells `collect` its length.
        (0..self.record.len()).map(|index| match self.record[index].trim_ascii() {
            field if field.starts_with('"') || field.ends_with('"') => {
                field.trim_matches(|sign: char| sign == '"' || sign.is_ascii_whitespace())
            }
            field => field,
        })
    }

    /// Whether that line ended inside quotes, so that its last field took the line end.
    pub fn is_open(&self) -> bool {
        self.record.as_slice().ends_with('\n')
    }
}

pub fn split(line: &str, separator: u8) -> Vec<String> {
    split_with(line, separator, |csv| csv.fields().map(str::to_owned).collect())
}

/// The same with nothing trimmed off.
pub fn split_exactly(line: &str, separator: u8) -> Vec<String> {
    split_with(line, separator, |csv| {
        let mut fields = Vec::from_iter(csv.record.iter().map(str::to_owned));
        if csv.is_open() {
            fields.last_mut().and_then(String::pop);
        }
        fields
    })
}

fn split_with(line: &str, separator: u8, fields: fn(&Csv) -> Vec<String>) -> Vec<String> {
    if separator == b' ' {
        return line.split_whitespace().map(str::to_owned).collect();
    }
    thread_local!(static PARSERS: RefCell<HashMap<u8, Csv>> = RefCell::default());
    PARSERS.with_borrow_mut(|parsers| {
        let csv = parsers.entry(separator).or_insert_with(|| Csv::new(separator));
        csv.parse(line);
        fields(csv)
    })
}

/// The first of the separators that `line` holds at least `count` times.
pub fn separator(line: &str, count: usize) -> Option<u8> {
    let is_held =
        |&separator: &u8| memchr::memchr_iter(separator, line.as_bytes()).count() >= count;
    let [tab, semicolon, comma] = SEPARATORS;
    memchr::memchr3(tab, semicolon, comma, line.as_bytes())?;
    SEPARATORS.into_iter().find(is_held)
}

/// The fields of a line that has enough of them to be a row of some Sudoku.
pub fn of(line: &str) -> Option<Vec<String>> {
    let rows: Vec<_> = lists(line).take(10).map(items).collect();
    if rows.len() == 1 || rows.len() == 9 && rows.iter().all(|row| row.len() == 9) {
        return Some(rows.concat());
    }
    if let Some(separator) = separator(line, 8).or_else(|| separator(line, 3)) {
        return Some(split(line, separator));
    }
    // A row of a Markdown table, or of LaTeX's `sudoku`, which ends in a dot.
    let inside = line.trim().trim_end_matches('.').strip_prefix('|')?.strip_suffix('|')?;
    (inside.matches('|').count() == 8).then(|| split(inside, b'|'))
}

/// The innermost lists on a line that are long enough to be rows, unlike the sizes in `g[9][9]`.
/// Prose has round brackets too, so those must hold a whole row.
pub fn lists(line: &str) -> impl Iterator<Item = &str> {
    // Most lines have no bracket, and this is the quickest way to know.
    let line = &line[memchr::memchr3(b'[', b'{', b'(', line.as_bytes()).unwrap_or(line.len())..];
    let inside = |open: [char; 2], close: [char; 2]| {
        line.split(open).skip(1).filter_map(move |rest| Some(rest.split_once(close)?.0))
    };
    let tuples = inside(['('; 2], [')'; 2])
        .filter(|list| list.matches(',').count() == 8 && !list.contains(['[', '{']));
    let is_row = |list: &&str| {
        list.trim().split([',', ' ']).nth(3).is_some() && !list.trim().starts_with('(')
    };
    inside(['[', '{'], [']', '}']).filter(is_row).chain(tuples)
}

/// Whether it is how source code spells no value.
pub fn is_nothing(item: &str) -> bool {
    matches!(item, "None" | "null" | "nil")
}

fn items(list: &str) -> Vec<String> {
    let spell = |item: &str| match item.trim() {
        item if is_nothing(item) => String::new(),
        // Unlike an empty field of a spreadsheet, this is no blank but a slip.
        "" => ",".into(),
        item if let Some((_, number)) =
            item.strip_prefix("np.").and_then(|it| it.split_once('(')) =>
        {
            number.trim_end_matches(')').into()
        }
        item => item.trim_matches(['"', ';']).into(),
    };
    if list.contains(',') {
        list.trim_end().split_terminator(',').map(spell).collect()
    } else {
        list.split_whitespace().map(spell).collect()
    }
}
