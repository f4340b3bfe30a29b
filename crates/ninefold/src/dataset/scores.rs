//! Marked answers, added up.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::verify::Marked;
use crate::logic::Level;

/// The share of grids and cells that are right, overall and by level. It displays as a table.
#[derive(Clone, Debug, Default)]
pub struct Scores {
    all: Score,
    by_level: BTreeMap<Option<Level>, Score>,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
struct Score {
    grids: u64,
    grids_right: u64,
    cells: u64,
    cells_right: u64,
    blanks: u64,
    blanks_right: u64,
}

impl Scores {
    /// Counts one more answer.
    pub fn add(&mut self, marked: &Marked) {
        for score in [&mut self.all, self.by_level.entry(marked.level).or_default()] {
            score.grids += 1;
            score.grids_right += u64::from(marked.cause.is_none());
            score.cells_right += marked.cells_right as u64;
            score.cells += marked.cells as u64;
            score.blanks_right += marked.blanks_right as u64;
            score.blanks += marked.blanks as u64;
        }
    }

    /// The counts for the answers in `column` as an object, with those of each level under `levels`.
    pub fn to_json(&self, column: &str) -> String {
        #[derive(Serialize)]
        struct Object<'a> {
            column: &'a str,
            #[serde(flatten)]
            all: Score,
            levels: BTreeMap<&'static str, Score>,
        }
        let object = Object { column, all: self.all, levels: self.levels().collect() };
        serde_json::to_string(&object).expect("plain data serialises")
    }

    fn levels(&self) -> impl Iterator<Item = (&'static str, Score)> {
        self.by_level.iter().map(|(level, &score)| (level.map_or("none", Level::name), score))
    }
}

/// Rounds down, so that only a perfect score shows as 100%.
fn percent(right: u64, all: u64) -> String {
    (right * 10_000)
        .checked_div(all)
        .map_or("-".into(), |it| format!("{}.{:02}%", it / 100, it % 100))
}

impl fmt::Display for Scores {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "level        rows     wrong  grids right  cells right  blanks right")?;
        for (name, score) in self.levels().chain([("all", self.all)]) {
            let (rows, wrong) = (score.grids, score.grids - score.grids_right);
            let grids = percent(score.grids_right, score.grids);
            let cells = percent(score.cells_right, score.cells);
            let blanks = percent(score.blanks_right, score.blanks);
            write!(f, "\n{name:7} {rows:>9} {wrong:>9} {grids:>12} {cells:>12} {blanks:>13}")?;
        }
        Ok(())
    }
}
