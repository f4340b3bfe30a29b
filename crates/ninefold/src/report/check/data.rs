//! A diagnosis in JSON.

use serde::Serialize;

use crate::diagnose::Quality;
use crate::report::json::{self, CandidateJson, CellJson, DifficultyJson, rows};
use crate::variant::{Ambiguity, Clash, Clue, Diagnosis, Repair, Rule, Sudoku, Suspect};

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
pub enum DiagnosisJson {
    Unsolvable {
        clashes: Vec<ClashJson>,
        suspects: Vec<SuspectJson>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        undecided: Vec<ClueJson>,
    },
    Ambiguous {
        open: Vec<CellJson>,
        suggestion: Option<CandidateJson>,
        suggestion_suffices: bool,
        candidates: Vec<Vec<Vec<u8>>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        undecided_candidates: Option<Vec<Vec<Vec<u8>>>>,
    },
    Unique {
        #[serde(flatten)]
        quality: Option<QualityJson>,
        redundant: Vec<ClueJson>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        undecided: Vec<ClueJson>,
    },
    Unknown,
}

impl DiagnosisJson {
    pub fn new(diagnosis: &Diagnosis, quality: Option<&Quality>, sudoku: &Sudoku) -> Self {
        let clues = |clues: &[Clue]| clues.iter().map(|&it| ClueJson::new(it, sudoku)).collect();
        match diagnosis {
            Diagnosis::Unsolvable { clashes, suspects, undecided } => Self::Unsolvable {
                clashes: clashes.iter().map(|clash| ClashJson::new(clash, sudoku)).collect(),
                suspects: suspects.iter().map(|it| SuspectJson::new(it, sudoku)).collect(),
                undecided: clues(undecided),
            },
            Diagnosis::Ambiguous(ambiguity @ Ambiguity { candidates, undecided, suggestion }) => {
                Self::Ambiguous {
                    open: json::array(ambiguity.open()),
                    suggestion: suggestion.map(|it| CandidateJson::new(it.cell, it.digit)),
                    suggestion_suffices: suggestion.is_some_and(|it| it.suffices),
                    candidates: rows(candidates),
                    undecided_candidates: (!ambiguity.is_decided()).then(|| rows(undecided)),
                }
            }
            Diagnosis::Unique { redundant, undecided, .. } => Self::Unique {
                quality: quality.map(QualityJson::from),
                redundant: clues(redundant),
                undecided: clues(undecided),
            },
        }
    }
}

#[derive(Serialize)]
pub struct QualityJson {
    #[serde(flatten)]
    difficulty: Option<DifficultyJson>,
    symmetries: Vec<&'static str>,
}

impl From<&Quality> for QualityJson {
    fn from(quality: &Quality) -> Self {
        Self {
            difficulty: quality.difficulty.and_then(Result::ok).map(DifficultyJson::from),
            symmetries: quality.symmetries.iter().map(|symmetry| symmetry.name()).collect(),
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum ClueJson {
    Given(CellJson),
    /// The rule is as a saved game holds it, since its name is wording, which may change.
    Rule {
        index: usize,
        rule: Rule,
        cells: Vec<CellJson>,
    },
}

impl ClueJson {
    fn new(clue: Clue, sudoku: &Sudoku) -> Self {
        match clue {
            Clue::Given(cell) => Self::Given(cell.into()),
            Clue::Rule(index) => {
                let rule = &sudoku.rules()[index];
                let cells = json::array(rule.cells(sudoku.layout()));
                Self::Rule { index, rule: rule.clone(), cells }
            }
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum ClashJson {
    Repeat {
        digit: u8,
        house: HouseJson,
        cells: Vec<CellJson>,
    },
    Rule {
        #[serde(flatten)]
        rule: ClueJson,
        broken_by: Vec<CellJson>,
    },
}

impl ClashJson {
    fn new(clash: &Clash, sudoku: &Sudoku) -> Self {
        let cells = json::array(clash.cells().iter().copied());
        match *clash {
            Clash::Repeat { house, digit, .. } => {
                let house = HouseJson { kind: house.kind(), number: house.index() + 1 };
                Self::Repeat { digit, house, cells }
            }
            Clash::Rule { index, .. } => {
                Self::Rule { rule: ClueJson::new(Clue::Rule(index), sudoku), broken_by: cells }
            }
        }
    }
}

#[derive(Serialize)]
pub struct HouseJson {
    kind: &'static str,
    number: usize,
}

#[derive(Serialize)]
pub struct SuspectJson {
    #[serde(flatten)]
    clue: ClueJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<u8>,
    repairs: Vec<RepairJson>,
}

impl SuspectJson {
    fn new(suspect: &Suspect, sudoku: &Sudoku) -> Self {
        let digit = match suspect.clue {
            Clue::Given(cell) => sudoku.givens().get(cell),
            Clue::Rule(_) => None,
        };
        let repairs = suspect.repairs.iter().map(|&it| RepairJson::new(it, suspect.clue, sudoku));
        Self { clue: ClueJson::new(suspect.clue, sudoku), digit, repairs: repairs.collect() }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum RepairJson {
    Number(u16),
    Rule(Option<Rule>),
    Word(&'static str),
}

impl RepairJson {
    fn new(repair: Repair, clue: Clue, sudoku: &Sudoku) -> Self {
        match repair {
            Repair::Digit(digit) => Self::Number(digit.into()),
            Repair::Number(number) => Self::Number(number),
            Repair::Kind(_) => Self::Rule(sudoku.repaired_rule(clue, repair)),
            Repair::Reversed => Self::Word("reversed"),
        }
    }
}
