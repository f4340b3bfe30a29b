//! Carries out commands.

use ninefold::format::Format;
use ninefold::variant::Cell;

use super::{deleting, editing, files, helping, learning, moves, seating, setting, writing};
use crate::input::Command::{self, *};
use crate::message::Effect;
use crate::model::{Editor, Notice, Selection};
use crate::state::{Dialog, Front, Lane, Sequel, State};
use crate::work::Work;
use crate::work::catalogue::competes;
use crate::work::export::Kind;
use crate::work::help::Ask;
use crate::work::print::PrintOptions;

pub fn run(state: &mut State, command: Command) {
    if !state.allows(command) {
        return;
    }
    let can_set_a_record = state.table.game.is_timed() && competes(&state.table.game);
    match command {
        NewGame => seating::generate(state),
        ChooseGrade => state.dialog = Some(Dialog::Grades),
        ChooseKind => state.dialog = Some(Dialog::Kinds),
        Practise => state.dialog = Some(Dialog::Practise),
        Learn => state.dialog = Some(Dialog::Learn),
        Daily => show_when_listed(state, Dialog::Daily(state.today)),
        Progress => show_when_listed(state, Dialog::Progress(None)),
        Recent => show_when_listed(state, Dialog::Recent(Default::default())),
        UndoDelete => deleting::undo(state),
        Restart => moves::restart(state),
        Pause => pause(state),
        Quit => quit(state),

        EnterPuzzle => editing::enter(state),
        EditPuzzle => editing::start_from(state, state.table.game.sudoku().clone(), None),
        Blank => writing::blank(state),
        ChooseTool => state.dialog = Some(Dialog::Tools),
        ChooseGrid => state.dialog = Some(Dialog::Grid),
        FinishClue => setting::draw(state, Editor::finish),
        PlayEntered => {
            seating::deal(state, "Solving", Work::PlayDraft(state.surface().board.clone()))
        }
        SetDraftAside => editing::set_aside(state),
        DiscardDraft if state.editor().is_some_and(Editor::is_blank) => editing::discard(state),
        DiscardDraft => state.dialog = Some(Dialog::ConfirmDiscard),

        Import | Restore => files::import(state),
        Photograph => state.effects.push(Effect::Photograph),
        BackUp => files::back_up(state),
        Share => files::make_links(state),
        Export => state.run(Lane::Describe, Some("Opening"), Work::Kinds(state.puzzle().clone())),
        SaveSolution => files::export(state, Kind::Board(Format::Grid), "solution"),
        Print => {
            state.print.get_or_insert(PrintOptions::new(state.settings.grade()));
            state.dialog = Some(Dialog::Print);
        }
        Copy => {
            state.run(Lane::Describe, Some("Copying"), Work::Copy(state.surface().board.clone()))
        }
        // A page may not read the clipboard, but the player may paste into it.
        Paste if state.host.is_browser() => state.dialog = Some(Dialog::Paste(String::new())),
        Paste => state.effects.push(Effect::Paste),

        Undo => writing::undo(state),
        Redo => writing::redo(state),
        Erase => writing::erase(state),
        SelectAll => state.hand.selection.cells = Cell::all(state.surface().board.size()).collect(),
        Deselect => {
            setting::let_go(state);
            let_go(state);
        }
        Cancel => let_go(state),
        Dismiss => state.notice = None,
        SetMode(mode) => state.hand.mode = mode,
        NextMode => state.hand.mode = state.hand.mode.next(),

        Candidates if state.editor().is_some() => state.settings.true_candidates ^= true,
        Candidates => {
            let shows = !state.table.game.shows_candidates();
            state.table.game.set_shows_candidates(shows);
            state.settings.candidates = shows;
            state.keep_game();
        }
        Pairs => show_pairs(state),
        ConflictShading => state.settings.conflict_shading ^= true,
        ZoomIn => state.settings.zoom_by(0.1),
        ZoomOut => state.settings.zoom_by(-0.1),
        ZoomReset => state.settings.zoom = 1.0,
        Settings => state.dialog = Some(Dialog::Settings),
        Shortcuts => state.dialog = Some(Dialog::Shortcuts),

        Hint | MoreHint | ApplyHint => helping::hint(state),
        WalkThrough if can_set_a_record => state.dialog = Some(Dialog::ConfirmWalk),
        WalkThrough => helping::ask(state, Ask::Walk),
        StepThrough => helping::go_to_part(state, Some(0)),
        Back => helping::turn(state, -1),
        Forward => helping::turn(state, 1),
        CloseLesson if matches!(state.front, Front::Example(_) | Front::Praise(_)) => {
            learning::leave(state)
        }
        CloseLesson => (state.front, state.notice) = (Front::Play, None),
        OpenLesson => state.topic().into_iter().for_each(|it| learning::open_lesson(state, it)),
        TryDrill | NextDrill => {
            state.topic().into_iter().for_each(|it| learning::next_drill(state, it))
        }
        NextLesson => state.topic().into_iter().for_each(|it| learning::next_lesson(state, it)),
        LeaveDrill => learning::leave(state),
        RevealCell => helping::ask(state, Ask::Reveal(state.hand.selection.cursor)),
        Check => helping::ask(state, Ask::Check),
        ShowMistakes => helping::ask(state, Ask::Show),
        RemoveWrongDigits => helping::ask(state, Ask::RemoveDigits),
        ClearWrongMarks => helping::ask(state, Ask::ClearMarks),
        Rewind => helping::ask(state, Ask::Rewind),
        // Someone who has made no move wants a solver, and not a question.
        Solution
            if !state.host.offers_solver() || can_set_a_record && state.table.game.can_undo() =>
        {
            state.dialog = Some(Dialog::ConfirmSolution);
        }
        Solution | StartSolver => moves::reveal(state),
    }
}

fn show_when_listed(state: &mut State, dialog: Dialog) {
    seating::wait_for(state, Sequel::Show(dialog.into()));
}

fn pause(state: &mut State) {
    state.cancel(Lane::Help);
    state.front = if matches!(state.front, Front::Paused) { Front::Play } else { Front::Paused };
    state.keep_game();
}

/// The game ends once every write has been answered.
fn quit(state: &mut State) {
    state.is_quitting = true;
    state.cancel_deal();
    let retries = state.keeper.retry().into_iter();
    state.effects.extend(retries.map(|(place, text)| Effect::Keep(place, text)));
    state.keep_game();
}

fn show_pairs(state: &mut State) {
    state.hand.shows_pairs ^= true;
    if state.hand.shows_pairs && !state.table.game.shows_candidates() {
        let text = "Cells with two notes stand out. Candidates writes all the notes for you.";
        state.notice = Some(Notice::plain(text).offering([Command::Candidates]));
    }
}

/// Escape: ends any wait, lesson or highlight.
fn let_go(state: &mut State) {
    state.notice =
        state.jobs.is_running(Lane::Export).then(|| Notice::plain("Nothing was written."));
    state.cancel_deal();
    state.cancel(Lane::Help);
    state.cancel(Lane::Describe);
    state.cancel(Lane::Export);
    match state.front {
        Front::Hint(..) | Front::Walk(_) => state.front = Front::Play,
        Front::Example(_) | Front::Praise(_) => learning::leave(state),
        _ => {}
    }
    let hand = &mut state.hand;
    (hand.selection, hand.picked, hand.pinned) =
        (Selection::only(hand.selection.cursor), None, None);
}
