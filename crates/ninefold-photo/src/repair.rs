//! The likeliest reading that the rules allow.
//!
//! A cost is how much less likely a value is than its cell's likeliest, as a natural logarithm.

use ninefold::{Cell, CellSet, Clash, Digit, Grid, Solutions};

/// No cell is changed at a higher cost: a faulty puzzle that is plain to read stays as it is.
const DEAREST: f32 = 7.0;
/// A reading with another solution is a rival, unless it costs this much more.
const CLEAR_LEAD: f32 = 3.0;
/// A cell is in doubt unless its value has this chance.
const SURE: f32 = 0.95;
/// Where the sure digits do not settle the solution, changes of this cost in all are still believed.
const BELIEVABLE: f32 = 5.0;
/// The search ends after so many partial readings.
const STEPS: u32 = 20_000;

/// The chance of a blank, and that of each digit.
pub type Chances = [f32; 10];

pub struct Repaired {
    pub givens: Grid,
    pub doubtful: CellSet,
    pub is_trustworthy: bool,
}

/// Takes the chances of each cell, in reading order.
pub fn repair(chances: &[Chances]) -> Repaired {
    let seen = Grid::from_fn(|cell| choices(chances[cell.index()])[0].1);
    let chance = |grid: &Grid, cell: Cell| {
        chances[cell.index()][grid[cell].map_or(0, |digit| usize::from(digit.get()))]
    };
    let doubts =
        |grid: &Grid| Cell::all().filter(|&it| chance(grid, it) < SURE).collect::<CellSet>();

    let mut search = Search::new(chances);
    search.extend(Grid::EMPTY, 0, 0.0);
    let Some(best) = search.found.first() else {
        let clashing: CellSet = seen.clashes().iter().map(Clash::cells).collect();
        let doubtful = doubts(&seen) | clashing;
        return Repaired { givens: seen, doubtful, is_trustworthy: false };
    };
    let (givens, mut doubtful) = (best.givens, doubts(&best.givens));
    let sure = Grid::from_fn(|cell| givens[cell].filter(|_| !doubtful.contains(cell)));
    let rival = search.found.iter().find(|it| it.solution != best.solution);
    let rival = rival.filter(|rival| rival.cost < best.cost + CLEAR_LEAD);
    if let Some(rival) = rival {
        doubtful |= Cell::all().filter(|&it| rival.givens[it] != givens[it]).collect::<CellSet>();
    }
    let is_believed = best.cost <= BELIEVABLE && search.steps_left > 0;
    let is_trustworthy = rival.is_none() && (is_believed || sure.count_solutions(2) == 1);
    Repaired { givens, doubtful, is_trustworthy }
}

/// What a cell may hold, each after its cost, the cheapest first.
type Choices = Vec<(f32, Option<Digit>)>;

fn choices(chances: Chances) -> Choices {
    let best = chances.iter().copied().fold(0.0, f32::max);
    let costs = (0..).zip(chances).map(|(value, chance)| ((best / chance).ln(), Digit::new(value)));
    let mut choices: Vec<_> = costs.filter(|&(cost, _)| cost <= DEAREST).collect();
    choices.sort_by(|a, b| a.0.total_cmp(&b.0));
    choices
}

/// A reading with one solution.
struct Found {
    cost: f32,
    givens: Grid,
    solution: Grid,
}

struct Search {
    /// The surest first, so that the doubtful ones find the solution all but settled.
    cells: Vec<(Cell, Choices)>,
    /// The cheapest first.
    found: Vec<Found>,
    steps_left: u32,
}

impl Search {
    fn new(chances: &[Chances]) -> Self {
        let mut cells: Vec<_> = Cell::all().zip(chances.iter().copied().map(choices)).collect();
        let lead = |choices: &[(f32, _)]| choices.get(1).map_or(f32::MAX, |second| second.0);
        cells.sort_by(|a, b| lead(&b.1).total_cmp(&lead(&a.1)));
        Self { cells, found: Vec::new(), steps_left: STEPS }
    }

    /// Tries each choice for cell number `next`, after a reading of those before it.
    fn extend(&mut self, givens: Grid, next: usize, cost: f32) {
        let bound = self.found.first().map_or(f32::MAX, |best| best.cost + CLEAR_LEAD);
        if cost >= bound || self.steps_left == 0 {
            return;
        }
        self.steps_left -= 1;
        let Some((cell, choices)) = self.cells.get(next).cloned() else {
            if let Solutions::Unique(solution) = givens.solve() {
                let place = self.found.partition_point(|it| it.cost <= cost);
                self.found.insert(place, Found { cost, givens, solution });
            }
            return;
        };
        for (own, value) in choices {
            let mut more = givens;
            value.into_iter().for_each(|digit| more.set(cell, digit));
            if value.is_none() || more.first_solution().is_some() {
                self.extend(more, next + 1, cost + own);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// It has 17 givens, so it needs them all. They include a 1 in r1c8 and a 4 in r2c1.
    const PUZZLE: &str =
        ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...";

    /// All is plain to read but one cell, which looks like `wrong`, and with some chance like itself.
    fn misread(index: usize, wrong: usize, chance: f32) -> Repaired {
        let values = PUZZLE.chars().map(|it| it.to_digit(10).unwrap_or(0) as usize);
        let mut chances: Vec<Chances> = values
            .map(|own| std::array::from_fn(|it| if it == own { 1.0 } else { 1e-6 }))
            .collect();
        chances[index] = chances[index].map(|it| it * chance);
        chances[index][wrong] = 1.0 - chance;
        repair(&chances)
    }

    #[test]
    fn a_phantom_a_clash_and_a_missed_digit_are_repaired_and_named() {
        for (index, wrong) in [(0, 1), (9, 3), (7, 0)] {
            let Repaired { givens, doubtful, is_trustworthy } = misread(index, wrong, 0.1);
            assert_eq!((&*givens.to_line(), is_trustworthy), (PUZZLE, true));
            assert_eq!(Vec::from_iter(doubtful.iter().map(Cell::index)), [index]);
        }
    }

    #[test]
    fn a_digit_that_hardly_shows_is_not_trusted() {
        assert!(!misread(7, 0, 0.002).is_trustworthy);
    }
}
