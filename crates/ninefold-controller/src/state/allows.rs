//! Which commands make sense now. Buttons, menus and keys all ask here.

use ninefold::game::Status;
use ninefold::logic::Technique;
use ninefold::variant::Solutions;

use super::front::Front;
use super::whole::State;
use crate::course;
use crate::input::Command::{self, *};

impl State {
    pub fn allows(&self, command: Command) -> bool {
        let (game, editor, is_playing) = (&self.table.game, self.editor(), self.is_playing());
        let is_open = is_playing && game.status() == Status::Playing;
        let is_drilling = self.table.drill.is_some() && editor.is_none();
        let part = self.shown().and_then(|shown| shown.part);
        let has_board = !matches!(self.front, Front::Waiting);
        match command {
            _ if !self.host.has(command) => false,
            // Only right moves stand in a drill, and nothing but the technique is to be found there.
            Undo | Redo | Erase | Candidates | Restart | Pause | Check | Rewind if is_drilling => {
                false
            }
            RevealCell | Solution | StartSolver | WalkThrough if is_drilling => false,
            ShowMistakes | RemoveWrongDigits | ClearWrongMarks if is_drilling => false,
            TryDrill | NextDrill | NextLesson | LeaveDrill => is_drilling,
            OpenLesson => self.topic().is_some(),
            Undo => editor.map_or(is_playing && game.can_undo(), |editor| editor.can_undo()),
            Redo => editor.map_or(is_playing && game.can_redo(), |editor| editor.can_redo()),
            Erase | SelectAll | Candidates => is_playing || editor.is_some(),
            Restart => is_playing && game.can_undo(),
            Hint | RevealCell | Solution | StartSolver => is_open,
            SaveSolution => is_playing && !is_open && self.allows(Export),
            Pairs | SetMode(_) | NextMode | WalkThrough => is_playing,
            Check | ShowMistakes | RemoveWrongDigits | ClearWrongMarks | Rewind => is_playing,
            MoreHint | ApplyHint => matches!(self.front, Front::Hint(..)),
            CloseLesson => self.is_teaching(),
            StepThrough => {
                part.is_none()
                    && !matches!(self.front, Front::Praise(_))
                    && self.shown().is_some_and(|it| !it.step.parts.is_empty())
            }
            Back => match &self.front {
                Front::Example(page) => *page > 0,
                Front::Walk(walk) if part.is_none() => walk.index > 0,
                _ => part.is_some(),
            },
            Forward => {
                part.is_some()
                    || matches!(&self.front, Front::Walk(walk) if walk.index < walk.steps.len())
            }
            UndoDelete => !self.deleted.is_empty(),
            Pause => has_board && editor.is_none() && game.is_timed(),
            Import | Photograph | Restore => self.choosing.is_none(),
            BackUp => self.choosing.is_none() && !self.is_exporting(),
            Export | Print => has_board && self.choosing.is_none() && !self.is_exporting(),
            Copy | Share => has_board,
            EnterPuzzle => editor.is_none(),
            EditPuzzle => has_board && editor.is_none(),
            Blank | ChooseTool | ChooseGrid | SetDraftAside | DiscardDraft => editor.is_some(),
            FinishClue => editor.is_some_and(|editor| editor.has_stroke()),
            PlayEntered => match &self.front {
                Front::Edit(_, Some(advice)) => advice.solutions != Some(Solutions::None),
                Front::Edit(editor, None) => editor.surface.clashes.is_empty(),
                _ => false,
            },
            NewGame | ChooseGrade | ChooseKind | Recent | Quit | Paste => true,
            Learn | Practise | Daily | Progress => true,
            Deselect | Cancel | Dismiss => true,
            ConflictShading | ZoomIn | ZoomOut | ZoomReset | Settings | Shortcuts => true,
        }
    }

    /// The technique of the hint or the drill, if the course has a lesson on it.
    pub fn topic(&self) -> Option<Technique> {
        let technique = match &self.front {
            Front::Hint(step, _) => step.technique,
            _ => self.table.drill.as_ref()?.technique(),
        };
        course::lessons().find(|&lesson| lesson == technique)
    }

    /// Whether a command that is on or off is on.
    pub fn is_on(&self, command: Command) -> Option<bool> {
        match command {
            Candidates if self.editor().is_some() => Some(self.settings.true_candidates),
            Candidates => Some(self.table.game.shows_candidates()),
            Pairs => Some(self.hand.shows_pairs),
            ConflictShading => Some(self.settings.conflict_shading),
            SetMode(mode) => Some(self.hand.mode == mode),
            _ => None,
        }
    }
}
