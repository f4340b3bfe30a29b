//! The shape of a puzzle's givens.

use std::str::FromStr;

use super::error::{GenerateError, impossible};
use crate::format::ReadError;
use crate::{CellSet, Grid, House, HouseKind};

/// The cells of a 9×9 that are to be given.
///
/// Parse one from any puzzle, whose digits do not matter, or from a drawing with `x`, `*` or `#` for
/// a given and `.` for a blank.
///
/// ```
/// use ninefold::{Budget, Generator, Pattern};
///
/// let pattern: Pattern = "x.x.x.x.x\n.x.x.x.x.\n".repeat(5)[..90].parse()?;
/// let puzzle = Generator::new(1).pattern(pattern).puzzle(0, &Budget::unlimited())?;
/// assert_eq!(puzzle.givens().filled(), pattern.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern(pub CellSet);

const MARKS: [char; 4] = ['x', 'X', '*', '#'];

impl FromStr for Pattern {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        // In a puzzle, the same marks are blanks.
        let is_drawn =
            |line: &str| line.chars().all(|it| MARKS.contains(&it) || !it.is_alphabetic());
        let respell = |line: &str| match is_drawn(line) {
            true => line.replace(MARKS, "1"),
            false => line.into(),
        };
        let puzzle = text.parse::<Grid>().ok().filter(|grid| *grid != Grid::EMPTY);
        let grid = puzzle.map_or_else(
            || String::from_iter(text.split_inclusive('\n').map(respell)).parse(),
            Ok,
        )?;
        Ok(Self(grid.filled()))
    }
}

impl Pattern {
    /// Refuses a shape that leaves several solutions whatever its digits.
    pub(super) fn check(self) -> Result<(), GenerateError> {
        if self.0.len() < 17 {
            let count = self.0.len();
            return Err(impossible(format!(
                "no puzzle has under 17 givens, and the pattern has {count}"
            )));
        }
        for (kind, first) in [HouseKind::Row, HouseKind::Column]
            .into_iter()
            .flat_map(|kind| [0, 3, 6].map(|it| (kind, it)))
        {
            let mut empty = (first..first + 3)
                .map(|it| House::at(kind, it))
                .filter(|it| !it.cells().intersects(self.0));
            if let Some((one, other)) = empty.next().zip(empty.next()) {
                return Err(impossible(format!(
                    "{one} and {other} are both empty, and so could trade places"
                )));
            }
        }
        Ok(())
    }
}
