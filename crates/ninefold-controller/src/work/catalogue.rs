//! What is known of every kept game and draft, so that none is read again until it changes.
//!
//! The kept games are also the record book, so two windows cannot lose each other's times.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::time::Duration;

use ninefold::game::{AnyGame, Status};
use ninefold::variant::{Grid, Sudoku};
use ninefold::{Budget, Puzzle};
use serde::{Deserialize, Serialize};

use super::deal::read_kept;
use crate::grade::Grade;
use crate::model::{Contents, Editor, Place, Stored};
use crate::words;

/// A fuller grid is the end of some other game, and its time would never be beaten.
const MAX_GIVENS_FOR_A_RECORD: usize = 50;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Summary {
    /// When it was stored, by the front end's calendar.
    pub changed: Duration,
    pub title: String,
    /// Such as `40 of 81 filled · 4:07`.
    pub progress: String,
    /// The givens, and all the digits on the board.
    #[serde(with = "crate::wire")]
    pub grids: Option<(Grid, Grid)>,
    /// The fingerprint of a game's puzzle.
    puzzle: Option<u64>,
    /// The same for two copies, though the clock of one has run on.
    pub identity: u64,
    pub is_finished: bool,
    knows_solution: bool,
    /// The player has made a move or had help.
    pub is_begun: bool,
    win: Option<Win>,
}

/// A win whose time counts.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Win {
    #[serde(with = "crate::wire")]
    givens: ninefold::Grid,
    saw_candidates: bool,
    time: Duration,
}

/// The best time of the wins at the grade of `givens`. Grading is slow, so the quickest go first.
pub fn best_time(givens: ninefold::Grid, mut wins: Vec<Win>, budget: &Budget) -> Option<Duration> {
    let grade = |givens| Grade::of(&Puzzle::new(givens).ok()?, budget).ok();
    let own = grade(givens)?;
    wins.sort_by_key(|win| win.time);
    wins.iter().find(|win| grade(win.givens) == Some(own)).map(|win| win.time)
}

#[derive(Default)]
pub struct Catalogue {
    pub summaries: BTreeMap<Place, Summary>,
    /// When they were last listed.
    pub now: Duration,
}

/// Whether a game, if it is won, has a time that counts.
pub fn competes(game: &AnyGame) -> bool {
    let givens = game.sudoku().as_classic();
    game.is_unaided() && givens.is_some_and(|it| it.filled().len() <= MAX_GIVENS_FOR_A_RECORD)
}

fn hash(parts: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(parts)
}

fn fingerprint(sudoku: &Sudoku) -> u64 {
    hash((sudoku.layout(), sudoku.givens(), sudoku.rules()))
}

impl Summary {
    pub fn of_each(all: Vec<(Stored, Duration)>, budget: &Budget) -> Vec<(Place, Self)> {
        let summarise = |(stored, changed): (Stored, Duration)| {
            (stored.place.clone(), Self { changed, ..Self::of(stored) })
        };
        all.into_iter().take_while(|_| budget.check().is_ok()).map(summarise).collect()
    }

    pub fn of(Stored { place, bytes, .. }: Stored) -> Self {
        let unreadable =
            Self { progress: "Cannot be opened".into(), identity: hash(&bytes), ..Self::default() };
        let summary = match place {
            Place::Draft(_) => bytes.and_then(|bytes| Editor::read(&bytes)).map(Self::of_draft),
            _ => read_kept(bytes).map(|game| Self::of_game(&game)),
        };
        summary.unwrap_or(unreadable)
    }

    fn of_draft(sudoku: Sudoku) -> Self {
        let givens = words::counted(sudoku.givens().filled().count(), "given");
        Self {
            title: "Draft".into(),
            identity: fingerprint(&sudoku),
            progress: match sudoku.rules().len() {
                0 => format!("{givens} typed in"),
                rules => format!("{givens} and {}", words::counted(rules, "rule")),
            },
            grids: Some((sudoku.givens().clone(), sudoku.givens().clone())),
            ..Self::default()
        }
    }

    fn of_game(game: &AnyGame) -> Self {
        let (grid, puzzle) = (game.grid(), fingerprint(game.sudoku()));
        let progress = match game.status() {
            Status::Won => "Solved".into(),
            Status::Playing => {
                format!("{} of {} filled", grid.filled().count(), grid.digits().len())
            }
            _ => "Solution shown".into(),
        };
        let givens = game.sudoku().as_classic().filter(|_| game.was_won() && competes(game));
        let (saw_candidates, time) = (game.saw_candidates(), game.elapsed());
        Self {
            changed: Duration::ZERO,
            title: words::name(game.title()),
            progress: format!("{progress} · {}", words::time(game.elapsed())),
            grids: Some((game.sudoku().givens().clone(), grid)),
            puzzle: Some(puzzle),
            identity: hash((puzzle, Contents::of_each(game), (!game.is_timed()).then_some(time))),
            is_finished: !game.is_timed(),
            knows_solution: game.was_won() || game.saw_solution(),
            is_begun: game.can_undo() || game.can_redo() || !game.is_unaided(),
            win: givens.map(|givens| Win { givens, saw_candidates, time }),
        }
    }
}

impl Catalogue {
    pub fn newest_first(&self) -> Vec<(&Place, &Summary)> {
        let mut all: Vec<_> = self.summaries.iter().collect();
        all.sort_by_key(|(_, summary)| Reverse(summary.changed));
        all
    }

    /// The latest unfinished game of a puzzle, and one that is begun before any other.
    pub fn unfinished(&self, sudoku: &Sudoku) -> Option<(&Place, &Summary)> {
        let puzzle = Some(fingerprint(sudoku));
        let games = self
            .summaries
            .iter()
            .filter(|(_, summary)| summary.puzzle == puzzle && !summary.is_finished);
        games.max_by_key(|(_, summary)| (summary.is_begun, summary.changed))
    }

    /// Whether the player has won this puzzle, or seen its solution.
    pub fn knows_solution(&self, sudoku: &Sudoku) -> bool {
        let puzzle = Some(fingerprint(sudoku));
        self.summaries.values().any(|summary| summary.puzzle == puzzle && summary.knows_solution)
    }

    /// Times compete with automatic candidates, or without.
    pub fn wins(&self, saw_candidates: bool) -> Vec<Win> {
        let wins = self.summaries.values().filter_map(|summary| summary.win);
        wins.filter(|win| win.saw_candidates == saw_candidates).collect()
    }
}
