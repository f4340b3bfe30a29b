//! The rules that each field of a document stands for.

use serde_json::Value;

use super::clue::{self, Clue, is_set, text_of};
use crate::format::base::Problem;
use crate::format::base::rules::letters;
use crate::format::base::text::excerpt;
use crate::variant::rules::*;
use crate::variant::{Cell, Lane};

type Rules = Result<Vec<Rule>, Problem>;

/// The rule that a field turns on with `true`.
pub const FLAGS: [(&str, Rule); 6] = [
    ("diagonal+", Rule::Diagonal(Diagonal { is_rising: true })),
    ("diagonal-", Rule::Diagonal(Diagonal { is_rising: false })),
    ("antiknight", Rule::AntiKnight(AntiKnight)),
    ("antiking", Rule::AntiKing(AntiKing)),
    ("disjointgroups", Rule::DisjointGroups(DisjointGroups)),
    ("nonconsecutive", Rule::Negative(Negative { kind: DotKind::Difference(1) })),
];

pub fn unknown(name: &str) -> Problem {
    let flags = FLAGS.iter().filter(|(flag, _)| letters(flag) == letters(name));
    let meant = flags.map(|(flag, _)| excerpt(flag)).collect::<Vec<_>>().join(" and ");
    let usual = r#"its name in f-puzzles, such as "killercage" or "thermometer""#;
    let expected = if meant.is_empty() { usual } else { &meant };
    Problem::unexpected(format_args!("the unknown rule {}", excerpt(name)), expected)
}

/// The rules under `field`, which is set.
pub fn rules(field: &str, value: &Value, size: u8) -> Rules {
    let fault = |expected| {
        Problem::unexpected(format_args!("{} as {field}", excerpt(&text_of(value))), expected)
    };
    if let Some((_, rule)) = FLAGS.iter().find(|(flag, _)| *flag == field) {
        let is_on = ["true", "1"].contains(&&*text_of(value));
        return if is_on { Ok(vec![rule.clone()]) } else { Err(fault("true or false")) };
    }
    let clues = || value.as_array().ok_or_else(|| fault("a list of clues"));
    let clue = |value| Clue::new(field, value, size);
    if let "maximum" | "minimum" = field {
        let cells = clues()?.iter().map(|value| clue(value)?.cell()).collect::<Result<_, _>>()?;
        return one(Fortress { cells: distinct(cells), is_maximum: field == "maximum" });
    }
    let read = reader(field).ok_or_else(|| unknown(field))?;
    let each = clues()?.iter().map(|value| read(&clue(value)?));
    Ok(each.collect::<Result<Vec<_>, _>>()?.concat())
}

/// How one clue under `field` is read.
fn reader(field: &str) -> Option<fn(&Clue) -> Rules> {
    use {IndexerKind as Points, ThirdsKind::*};
    Some(match field {
        "killercage" => |clue| {
            let sum = clue.number()?;
            area(clue, |cells| Cage { cells, sum })
        },
        "extraregion" => |clue| area(clue, |cells| ExtraRegion { cells }),
        "clone" => {
            |clue| one(Clones { cells: clue.cells("cells")?, copies: clue.cells("clonecells")? })
        }
        "quadruple" => quadruple,
        "odd" => |clue| one(Parity { cell: clue.cell()?, is_odd: true }),
        "even" => |clue| one(Parity { cell: clue.cell()?, is_odd: false }),
        "columnindexer" => |clue| indexers(clue, Points::Column),
        "rowindexer" => |clue| indexers(clue, Points::Row),
        "boxindexer" => |clue| indexers(clue, Points::Box),

        "difference" => |clue| dot(clue, DotKind::Difference(clue.number()?.unwrap_or(1))),
        "ratio" => |clue| dot(clue, DotKind::Ratio(clue.number()?.unwrap_or(2))),
        "xv" => |clue| match &*text_of(clue.get("value")) {
            "X" | "x" => dot(clue, DotKind::X),
            "V" | "v" => dot(clue, DotKind::V),
            _ => Err(clue.fault(clue.get("value"), "X or V")),
        },

        "arrow" => |clue| {
            let circle = distinct(clue.cells("cells")?);
            // Each branch takes a copy, so this cannot wait for the model's own check.
            if circle.len() > 4 {
                return Err(clue.fault(clue.get("cells"), "a circle of up to four cells"));
            }
            lines(clue, |path| Arrow { circle: circle.clone(), path })
        },
        "thermometer" => |clue| {
            lines(clue, |cells| match cells[..] {
                [less, greater] if is_set(clue.get("sign")) => GreaterThan { greater, less }.into(),
                _ => Rule::from(Thermo { cells, is_slow: false }),
            })
        },
        "slowthermometer" => |clue| lines(clue, |cells| Thermo { cells, is_slow: true }),
        "palindrome" => |clue| lines(clue, |cells| Palindrome { cells }),
        "betweenline" => |clue| lines(clue, |cells| Between { cells }),
        "renban" => |clue| lines(clue, |cells| Renban { cells }),
        "regionsumline" => |clue| lines(clue, |cells| RegionSum { cells }),
        "entropicline" => |clue| lines(clue, |cells| Thirds { cells, kind: Entropic }),
        "modularline" => |clue| lines(clue, |cells| Thirds { cells, kind: Modular }),
        "zipperline" => |clue| lines(clue, |cells| Zipper { cells }),
        "doublearrow" => |clue| lines(clue, |cells| DoubleArrow { cells }),
        "nabner" => |clue| lines(clue, |cells| Nabner { cells }),
        "whispers" => |clue| {
            let gap = clue.number()?.unwrap_or(clue.size.div_ceil(2));
            lines(clue, |cells| Whisper { cells, gap })
        },
        "lockout" => |clue| {
            let gap = clue.number()?.unwrap_or(clue.size / 2);
            lines(clue, |cells| Lockout { cells, gap })
        },

        "littlekillersum" => {
            |clue| outside(clue, clue.diagonal()?, |lane, sum| LittleKiller { lane, sum })
        }
        "sandwichsum" => |clue| outside(clue, clue.lane()?, |lane, sum| Sandwich { lane, sum }),
        "xsum" => |clue| outside(clue, clue.lane()?, |lane, sum| XSum { lane, sum }),
        "skyscraper" => {
            |clue| outside(clue, clue.lane()?, |lane, count| Skyscraper { lane, count })
        }
        _ => return None,
    })
}

/// The bans that a name under `negative` stands for, beside these rules. `ratio` bans each ratio
/// that a black dot shows, and 2 if there is none.
pub fn negatives(name: &str, rules: &[Rule]) -> Rules {
    let ratio = |rule: &Rule| match rule {
        Rule::Dot(Dot { kind: kind @ DotKind::Ratio(_), .. }) => Some(*kind),
        _ => None,
    };
    let kinds = match name {
        "xv" => vec![DotKind::X, DotKind::V],
        "ratio" if rules.iter().find_map(ratio).is_none() => vec![DotKind::Ratio(2)],
        "ratio" => distinct(rules.iter().filter_map(ratio).collect()),
        // SudokuPad keeps a setting for its fog here.
        "foglight" => Vec::new(),
        _ => return Err(unknown(&format!("negative {name}"))),
    };
    Ok(kinds.into_iter().map(|kind| Negative { kind }.into()).collect())
}

fn one(rule: impl Into<Rule>) -> Rules {
    Ok(vec![rule.into()])
}

fn distinct<T: PartialEq>(items: Vec<T>) -> Vec<T> {
    items.into_iter().fold(Vec::new(), |mut kept, item| {
        if !kept.contains(&item) {
            kept.push(item);
        }
        kept
    })
}

fn area<R: Into<Rule>>(clue: &Clue, rule: impl Fn(Vec<Cell>) -> R) -> Rules {
    one(rule(distinct(clue.cells("cells")?)))
}

fn dot(clue: &Clue, kind: DotKind) -> Rules {
    one(Dot { cells: clue.pair()?, kind })
}

fn lines<R: Into<Rule>>(clue: &Clue, rule: impl Fn(Vec<Cell>) -> R) -> Rules {
    Ok(clue.lines()?.into_iter().map(|cells| rule(cells).into()).collect())
}

fn indexers(clue: &Clue, kind: IndexerKind) -> Rules {
    Ok(clue.cells("cells")?.into_iter().map(|cell| Indexer { cell, kind }.into()).collect())
}

/// A clue in the margin, which says nothing if it is blank.
fn outside<T: TryFrom<u64>, R: Into<Rule>>(
    clue: &Clue,
    lane: Lane,
    rule: fn(Lane, T) -> R,
) -> Rules {
    Ok(Vec::from_iter(clue.number()?.map(|number| rule(lane, number).into())))
}

fn quadruple(clue: &Clue) -> Rules {
    let mut cells = clue.cells("cells")?;
    cells.sort();
    let is_square = |&first: &Cell| {
        cells
            == [(0, 0), (0, 1), (1, 0), (1, 1)]
                .map(|(down, right)| Cell::new(first.row + down, first.column + right))
    };
    let fault = || clue.fault(clue.get("cells"), "the four cells around a corner");
    let top_left = cells.first().copied().filter(is_square).ok_or_else(fault)?;
    if !is_set(clue.get("values")) {
        return Ok(Vec::new());
    }
    let digit = |value: &Value| clue::number(value).ok_or_else(|| clue.fault(value, "a digit"));
    one(Quadruple { top_left, digits: clue.list(clue.get("values"), "a list of digits", digit)? })
}
