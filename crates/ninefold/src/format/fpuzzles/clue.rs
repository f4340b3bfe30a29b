//! One entry in the list under a rule's field, such as a cage or a dot.

use serde_json::{Map, Value};

use crate::format::base::text::{excerpt, is_among};
use crate::format::base::{Problem, rules};
use crate::variant::{Cell, Direction, Lane};

/// The keys that rules have, and those that only say how to draw them.
const KEYS: &str = "cell cells clonecells lines direction value values \
    basec fontc outlinec width height size angle sign";

pub const DIAGONALS: [(&str, Direction); 4] = [
    ("UL", Direction::UpLeft),
    ("UR", Direction::UpRight),
    ("DL", Direction::DownLeft),
    ("DR", Direction::DownRight),
];

pub struct Clue<'a> {
    field: &'a str,
    members: &'a Map<String, Value>,
    pub size: u8,
}

/// The text of a string or a number, and nothing for `null`.
pub fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

/// A whole number, which may be in quotes.
pub fn number<T: TryFrom<u64>>(value: &Value) -> Option<T> {
    let text = text_of(value);
    text.strip_suffix(".0").unwrap_or(&text).parse::<u64>().ok()?.try_into().ok()
}

/// Whether a flag is on, or a list has something in it.
pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::String(text) => rules::is_set(text),
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::Array(items) => {
            items.len() > 1 || items.iter().any(|it| it.is_number() || is_set(it))
        }
        Value::Object(members) => !members.is_empty(),
    }
}

/// The row and column of `R1C1`, from 1. The margin is at 0 and one past the size.
pub fn place(name: &Value) -> Option<[u8; 2]> {
    let (row, column) = name.as_str()?.trim().strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some([row.parse().ok()?, column.parse().ok()?])
}

pub fn cell_at(place: [u8; 2], size: u8) -> Option<Cell> {
    place.iter().all(|at| (1..=size).contains(at)).then(|| Cell::new(place[0] - 1, place[1] - 1))
}

pub fn name_of(cell: Cell) -> String {
    cell.to_string().to_uppercase()
}

pub fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().copied().map(name_of).collect()
}

/// The name of the place in the margin where a lane's clue stands.
pub fn outside_of(Lane { start, direction }: Lane) -> String {
    let (down, right) = direction.step();
    format!("R{}C{}", start.row as i8 + 1 - down, start.column as i8 + 1 - right)
}

impl<'a> Clue<'a> {
    pub fn new(field: &'a str, value: &'a Value, size: u8) -> Result<Self, Problem> {
        let usual = r#"an object with such keys as "cells", "lines", "cell" and "value""#;
        let fault = |found| Problem::unexpected(format_args!("{found} in {field}"), usual);
        let members = value.as_object().ok_or_else(|| fault(excerpt(&value.to_string())))?;
        match members.iter().find(|(key, value)| !is_among(key, KEYS) && !value.is_null()) {
            Some((key, _)) => Err(fault(format!("the key {}", excerpt(key)))),
            None => Ok(Self { field, members, size }),
        }
    }

    pub fn get(&self, key: &str) -> &'a Value {
        self.members.get(key).unwrap_or(&Value::Null)
    }

    pub fn fault(&self, value: &Value, expected: &str) -> Problem {
        let found = if value.is_null() { "nothing".into() } else { excerpt(&text_of(value)) };
        Problem::unexpected(format_args!("{found} in {}", self.field), expected)
    }

    /// The number under `value`, unless that is left blank.
    pub fn number<T: TryFrom<u64>>(&self) -> Result<Option<T>, Problem> {
        let value = self.get("value");
        if text_of(value).is_empty() {
            return Ok(None);
        }
        number(value).map(Some).ok_or_else(|| self.fault(value, "a whole number as the clue"))
    }

    pub fn list<T>(
        &self,
        list: &Value,
        expected: &str,
        read: impl Fn(&Value) -> Result<T, Problem>,
    ) -> Result<Vec<T>, Problem> {
        list.as_array().ok_or_else(|| self.fault(list, expected))?.iter().map(read).collect()
    }

    fn cell_named(&self, name: &Value) -> Result<Cell, Problem> {
        let cell = place(name).and_then(|place| cell_at(place, self.size));
        cell.ok_or_else(|| self.fault(name, &format!("a cell from R1C1 to R{0}C{0}", self.size)))
    }

    fn cells_in(&self, list: &Value) -> Result<Vec<Cell>, Problem> {
        self.list(list, r#"a list of cells, such as ["R1C1", "R1C2"]"#, |name| {
            self.cell_named(name)
        })
    }

    pub fn cell(&self) -> Result<Cell, Problem> {
        self.cell_named(self.get("cell"))
    }

    pub fn cells(&self, key: &str) -> Result<Vec<Cell>, Problem> {
        self.cells_in(self.get(key))
    }

    pub fn pair(&self) -> Result<[Cell; 2], Problem> {
        self.cells("cells")?.try_into().map_err(|_| self.fault(self.get("cells"), "two cells"))
    }

    /// Its branches. A stray click leaves a line of one cell, which says nothing.
    pub fn lines(&self) -> Result<Vec<Vec<Cell>>, Problem> {
        let usual = r#""lines", such as [["R1C1", "R1C2"]]"#;
        let lines = self.list(self.get("lines"), usual, |line| self.cells_in(line))?;
        Ok(lines.into_iter().filter(|line| line.len() > 1).collect())
    }

    /// The row or column that a clue in the margin looks along.
    pub fn lane(&self) -> Result<Lane, Problem> {
        self.lane_among(&[Direction::Down, Direction::Up, Direction::Right, Direction::Left])
    }

    /// The diagonal that a clue in the margin points along.
    pub fn diagonal(&self) -> Result<Lane, Problem> {
        let name = self.get("direction");
        let known = DIAGONALS.iter().find(|(known, _)| text_of(name).eq_ignore_ascii_case(known));
        let lane =
            self.lane_among(&[known.ok_or_else(|| self.fault(name, "UL, UR, DL or DR"))?.1])?;
        if is_set(self.get("cells")) {
            let (mut listed, mut pointed) = (self.cells("cells")?, lane.cells(self.size));
            listed.sort();
            pointed.sort();
            if listed != pointed {
                return Err(self.fault(self.get("cells"), "the diagonal that its arrow points at"));
            }
        }
        Ok(lane)
    }

    fn lane_among(&self, directions: &[Direction]) -> Result<Lane, Problem> {
        let outside = place(self.get("cell")).filter(|&place| cell_at(place, self.size).is_none());
        let lane = |&direction: &Direction| {
            let ([row, column], (down, right)) = (outside?, direction.step());
            let start = [row.checked_add_signed(down)?, column.checked_add_signed(right)?];
            Some(Lane { start: cell_at(start, self.size)?, direction })
        };
        let fault = || self.fault(self.get("cell"), "a place in the margin that faces the grid");
        directions.iter().find_map(lane).ok_or_else(fault)
    }
}
