//! Hints, a press at a time, and the walk through a whole solution.

use ninefold::game::{Check, Game, Marks, Move};
use ninefold::logic::Step;
use ninefold::{Budget, Cell, Notation, Position};

use crate::action::Command;
use crate::app::App;
use crate::notice::Notice;
use crate::selection::Selection;

/// How much of a hint has been shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Where,
    Which,
    Why,
}

pub enum Lesson {
    Hint {
        position: Position,
        step: Step,
        stage: Stage,
    },
    /// `positions` has one more than `steps`: where they end.
    Walk {
        positions: Vec<Position>,
        steps: Vec<Step>,
        index: usize,
    },
}

impl Lesson {
    fn hint(game: &Game, budget: &Budget) -> Option<Self> {
        let explainer = game.explainer().ok()?;
        let step = explainer.hint(budget).ok()??;
        Some(Self::Hint { position: explainer.position(), step, stage: Stage::Where })
    }

    fn walk(game: &Game, budget: &Budget) -> Option<Self> {
        // A finished game is walked through from its start.
        let start = if game.grid().is_solved() {
            Game::new(*game.givens()).explainer()
        } else {
            game.explainer()
        };
        let mut explainer = start.ok()?;
        let (mut positions, mut steps) = (vec![explainer.position()], Vec::new());
        while let Some(step) = explainer.hint(budget).ok()? {
            explainer.apply(&step);
            positions.push(explainer.position());
            steps.push(step);
        }
        (!steps.is_empty()).then_some(Self::Walk { positions, steps, index: 0 })
    }

    /// The position to show in place of the game, and the step to draw on it.
    pub fn on_board(&self) -> Option<(&Position, Option<&Step>)> {
        match self {
            Self::Hint { position, step, stage: Stage::Why } => Some((position, Some(step))),
            Self::Hint { .. } => None,
            Self::Walk { positions, steps, index } => Some((&positions[*index], steps.get(*index))),
        }
    }

    /// Whether it has too much to say to fit under the keypad.
    pub fn needs_room(&self, is_roomy: bool) -> bool {
        match self {
            Self::Hint { stage: Stage::Where, .. } => false,
            Self::Hint { stage: Stage::Which, .. } => !is_roomy,
            _ => true,
        }
    }

    pub fn notice(&self, notation: Notation) -> Notice {
        let explained =
            |step: &Step| format!("{}\n{}", step.technique().title(), step.text(notation));
        let notice = match self {
            Self::Hint { step, stage: Stage::Where, .. } => {
                Notice::plain(format!("Hint\n{}", step.clue(notation))).offering(Command::MoreHint)
            }
            Self::Hint { step, stage: Stage::Which, .. } => {
                let technique = step.technique();
                Notice::plain(format!(
                    "{}\n{} {}",
                    technique.title(),
                    technique.summary(),
                    step.clue(notation)
                ))
                .offering(Command::MoreHint)
            }
            Self::Hint { step, stage: Stage::Why, .. } => {
                Notice::plain(explained(step)).offering(Command::ApplyHint)
            }
            Self::Walk { positions, steps, index } => {
                let text = match steps.get(*index) {
                    Some(step) => format!("{} of {}: {}", index + 1, steps.len(), explained(step)),
                    None if positions[*index].grid().is_solved() => {
                        "The end\nThat is the solution. Your own game is as you left it.".into()
                    }
                    None => "The end\nFrom here there is more than one solution.".into(),
                };
                Notice::plain(text).offering(Command::Back).offering(Command::Forward)
            }
        };
        Notice { text: with_glossary(notice.text), ..notice }.offering(Command::CloseLesson)
    }

    /// Whether it counts on a candidate that the player has struck out.
    fn restores_a_candidate(&self, game: &Game) -> bool {
        let candidates = match self {
            Self::Hint { position, .. } => position.candidates(),
            Self::Walk { positions, .. } => positions[0].candidates(),
        };
        Cell::all().any(|cell| !(game.marks(Marks::Struck, cell) & candidates[cell]).is_empty())
    }
}

/// Explains the two words of the trade that a newcomer cannot guess.
fn with_glossary(mut text: String) -> String {
    let has = |words: [&str; 2]| {
        text.split(|letter: char| !letter.is_alphabetic()).any(|word| words.contains(&word))
    };
    if has(["see", "sees"]) {
        text += "\n(Cells see each other if they share a house: a row, column or box.)";
    } else if has(["house", "houses"]) {
        text += "\n(A house is a row, column or box.)";
    }
    text
}

impl App {
    pub(crate) fn is_walking(&self) -> bool {
        matches!(self.lesson, Some(Lesson::Walk { .. }))
    }

    /// The next press of Hint: find one, say more of it, or apply it.
    pub(crate) fn hint(&mut self) {
        match &mut self.lesson {
            Some(Lesson::Hint { stage: stage @ Stage::Where, .. }) => *stage = Stage::Which,
            Some(Lesson::Hint { step, stage: stage @ Stage::Which, .. }) => {
                *stage = Stage::Why;
                // The player may prefer to write it in themselves.
                if let Some(target) = step.placements().iter().chain(step.eliminations()).next() {
                    self.selection = Selection::only(target.cell);
                }
            }
            Some(Lesson::Hint { step, .. }) => {
                let action = Move::from(&*step);
                let is_unseen = matches!(action, Move::Strike(_)) && !self.game.shows_candidates();
                self.play(action);
                if is_unseen {
                    let text = "That is struck out, and later hints build on it. Pencil marks shows what is left.";
                    self.notice = Some(Notice::plain(text).offering(Command::PencilMarks));
                }
            }
            _ => self.start_lesson("Looking for a hint", Lesson::hint, Game::count_hint),
        }
    }

    pub(crate) fn walk_through(&mut self) {
        self.start_lesson("Working out the steps", Lesson::walk, Game::note_solution_seen);
    }

    pub(crate) fn can_turn_page(&self, by: isize) -> bool {
        let Some(Lesson::Walk { steps, index, .. }) = &self.lesson else { return false };
        index.checked_add_signed(by).is_some_and(|page| page <= steps.len())
    }

    /// Moves along a walk.
    pub(crate) fn turn_page(&mut self, by: isize) {
        if let Some(Lesson::Walk { steps, index, .. }) = &mut self.lesson {
            *index = index.saturating_add_signed(by).min(steps.len());
        }
    }

    fn start_lesson(
        &mut self,
        name: &'static str,
        prepare: fn(&Game, &Budget) -> Option<Lesson>,
        count: fn(&mut Game),
    ) {
        if self.game.check() != Check::Right {
            self.notice = Some(self.check());
            return;
        }
        let (game, asked_at) = (self.game.clone(), self.game.position());
        self.spawn(
            name,
            move |budget| prepare(&game, budget),
            move |app, lesson| match lesson {
                // The player has moved on, and the lesson is about another board.
                _ if app.game.position() != asked_at || app.editor.is_some() => {}
                Some(lesson) => {
                    count(&mut app.game);
                    app.save();
                    app.notice = lesson.restores_a_candidate(&app.game).then(|| {
                        Notice::bad("You struck out a digit that is needed. Hints put it back.")
                    });
                    app.lesson = Some(lesson);
                }
                None => {
                    app.notice = Some(Notice::plain(
                        "Nothing more follows by logic: from here there is more than one solution.",
                    ))
                }
            },
        );
    }
}
