//! What is known of every kept game and draft, so that none is read again until it changes.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::time::Duration;

use ninefold::Budget;
use ninefold::game::{AnyGame, Status};
use ninefold::variant::{Grid, Solutions, Sudoku};
use serde::{Deserialize, Serialize};

use super::deal::read_kept;
use crate::bank::stable_hash;
use crate::day::Day;
use crate::model::{Class, Contents, Editor, Place, Stored, Win};
use crate::words;

/// A grid with more percent of givens is the end of some other game, and its time would never be beaten.
const FULLEST_FOR_A_RECORD: usize = 62;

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
    /// A game's puzzle, and its [key](key_of).
    #[serde(with = "crate::wire")]
    pub sudoku: Option<Sudoku>,
    pub key: String,
    pub hints: u32,
    pub is_finished: bool,
    knows_solution: bool,
    /// The player has made a move or had help.
    pub is_begun: bool,
    /// Its day is not known here.
    win: Option<Win>,
}

#[derive(Default)]
pub struct Catalogue {
    pub summaries: BTreeMap<Place, Summary>,
    /// By the key of a puzzle, once it is graded.
    pub classes: BTreeMap<String, Class>,
    /// When they were last listed.
    pub now: Duration,
}

/// Whether a game, if it is won, has a time that counts.
pub fn competes(game: &AnyGame) -> bool {
    let givens = game.sudoku().givens();
    game.is_unaided()
        && 100 * givens.digits().count() <= FULLEST_FOR_A_RECORD * givens.as_bytes().len()
}

/// What a game's puzzle is known by in the stored progress, so it must never change.
pub fn key_of(game: &AnyGame) -> String {
    let (sudoku, mut bytes) = (game.sudoku(), game.sudoku().givens().as_bytes().to_vec());
    if let Solutions::Unique(solution) = game.solutions() {
        bytes.extend(solution.as_bytes());
    }
    let cells = sudoku.rules().iter().flat_map(|rule| rule.cells(sudoku.layout()));
    bytes.extend(cells.flat_map(|cell| [cell.row, cell.column]));
    format!("{:016x}", stable_hash(bytes))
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

    pub fn is_won(&self) -> bool {
        self.win.is_some()
    }

    fn of_draft(sudoku: Sudoku) -> Self {
        let givens = words::counted(sudoku.givens().digits().count(), "given");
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
                format!("{} of {} filled", grid.digits().count(), grid.as_bytes().len())
            }
            _ => "Solution shown".into(),
        };
        let time = game.elapsed();
        let win = game.was_won().then(|| Win {
            day: Day::default(),
            number: 0,
            elapsed_ms: time.as_millis() as u64,
            hints: game.hints_used(),
            competes: competes(game),
            saw_candidates: game.saw_candidates(),
            class: None,
        });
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
            sudoku: Some(game.sudoku().clone()),
            key: key_of(game),
            hints: game.hints_used(),
            win,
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

    /// The latest game of the puzzle with this key.
    pub fn game_of(&self, key: &str) -> Option<(&Place, &Summary)> {
        self.summaries.iter().filter(|it| it.1.key == key).max_by_key(|it| it.1.changed)
    }

    /// Whether the player has won this puzzle, or seen its solution.
    pub fn knows_solution(&self, sudoku: &Sudoku) -> bool {
        let puzzle = Some(fingerprint(sudoku));
        self.summaries.values().any(|summary| summary.puzzle == puzzle && summary.knows_solution)
    }

    /// The win in each kept game, the oldest first, with its puzzle's key. It is dated by when the game was last stored.
    pub fn wins(&self, today: Day) -> impl Iterator<Item = (String, Win)> {
        self.newest_first().into_iter().rev().filter_map(move |(_, summary)| {
            let days = self.now.saturating_sub(summary.changed).as_secs() / (24 * 60 * 60);
            Some((
                summary.key.clone(),
                Win { day: today.plus(-(days as i32)), ..summary.win.clone()? },
            ))
        })
    }
}
