//! From the state to what the board shows.

use std::collections::BTreeSet;

use ninefold::game::{Marks, Status};
use ninefold::variant::{Cell, Clash, DigitSet, Grid};

use crate::picture::{Scene, Square};
use crate::state::{Front, Shown, Stage, State};
use crate::work::step::Proof;

pub fn scene(state: &State) -> Scene {
    let (surface, hand) = (state.surface(), &state.hand);
    let size = surface.board.size();
    let mut scene = Scene {
        size,
        cursor: hand.selection.cursor,
        selected: BTreeSet::new(),
        is_won: state.is_playing() && state.table.game.status() == Status::Won,
        is_paused: matches!(state.front, Front::Paused),
        writes_on_press: state.digit_in_hand().is_some() || state.tool().is_some(),
        is_drawing: state.tool().is_some(),
        drawing: surface.drawing.clone(),
        is_plain: surface.is_plain(),
        alphabet: surface.board.notes.alphabet,
        notation: state.notation(),
        squares: vec![Square::default(); usize::from(size).pow(2)],
        conflicts: Vec::new(),
        broken_rules: Vec::new(),
        highlight: None,
        lit: hand.lit.iter().copied().filter(|cell| cell.is_within(size)).collect(),
        proof: Proof::default(),
    };
    let givens = state.table.game.sudoku().givens();
    match &state.front {
        _ if let Some(shown) = state.shown() => {
            show_step(&mut scene, state, shown);
            // The keys still write, so the player must see where.
            scene.selected.extend(
                hand.selection.cells.iter().filter(|_| state.is_playing() && shown.part.is_none()),
            );
        }
        Front::Waiting | Front::Paused | Front::Example(_) | Front::Praise(_) => {}
        Front::Play | Front::Hint(_, Stage::What) => show_game(&mut scene, state),
        Front::Hint(step, _) => {
            show_game(&mut scene, state);
            scene.proof = step.proof.clue();
        }
        Front::Walk(walk) => show_digits(&mut scene, givens, &walk.end),
        Front::Edit(editor, advice) => {
            show_digits(&mut scene, surface.grid(), surface.grid());
            show_conflicts(&mut scene, state);
            scene.selected = hand.selection.cells.clone();
            scene.proof.cells.extend(advice.as_ref().and_then(|advice| advice.suspect));
            scene.proof.cells.extend(editor.review().iter().flat_map(|it| &it.doubtful));
            if let Some(advice) = advice.as_ref().filter(|_| state.settings.true_candidates) {
                let cells = scene.squares.iter_mut().zip(&advice.candidates);
                for (square, it) in cells.filter(|(square, _)| square.digit.is_none()) {
                    (square.notes, square.undecided) = (it.sure | it.undecided, it.undecided);
                }
            }
        }
    }
    scene
}

fn show_digits(scene: &mut Scene, givens: &Grid, grid: &Grid) {
    for (cell, square) in Cell::all(scene.size).zip(&mut scene.squares) {
        (square.digit, square.is_given) = (grid.get(cell), givens.get(cell).is_some());
    }
}

fn show_step(scene: &mut Scene, state: &State, shown: Shown) {
    let (game, step) = (&state.table.game, shown.step);
    show_digits(scene, game.sudoku().givens(), &step.grid);
    let proof = &step.proof;
    // Among a variant's clues, a full board of candidates would bury the proof.
    let is_concerned = |cell: Cell| {
        state.table.surface.is_plain()
            || proof
                .houses
                .iter()
                .chain(&proof.covers)
                .chain([&proof.cells])
                .any(|it| it.contains(&cell))
            || proof.removed.iter().any(|it| it.0 == cell)
    };
    for ((cell, square), &candidates) in
        Cell::all(scene.size).zip(&mut scene.squares).zip(&step.candidates)
    {
        if square.digit.is_none()
            && (game.shows_candidates() || !step.is_plain() && is_concerned(cell))
        {
            square.notes = candidates;
        }
    }
    scene.proof = shown.proof().clone();
}

fn show_game(scene: &mut Scene, state: &State) {
    let (table, hand, settings) = (&state.table, &state.hand, &state.settings);
    let (game, grid, size) = (&table.game, table.surface.grid(), scene.size);
    show_digits(scene, game.sudoku().givens(), grid);
    for (cell, square) in Cell::all(size).zip(&mut scene.squares) {
        square.colour = game.colour(cell);
        square.is_wrong = table.wrong_marks.contains(&cell)
            || square.digit.is_some_and(|digit| table.wrong_digits.contains(&(cell, digit)));
        square.centre = state.marks(Marks::Centre, cell);
        square.notes = match (game.shows_candidates(), square.centre.is_empty()) {
            // In a drill, what a cage forbids is for the player to find.
            (true, true) if table.drill.is_some() => {
                game.allowed(cell) - game.marks(Marks::Struck, cell)
            }
            (true, true) => {
                table.surface.candidates()[cell.index(size)] - game.marks(Marks::Struck, cell)
            }
            // The player has narrowed the cell down further.
            (true, false) => DigitSet::default(),
            (false, _) => state.marks(Marks::Pencil, cell),
        };
        let shown: DigitSet = square.notes | square.centre;
        square.tints = shown.iter().filter_map(|it| Some((it, game.tint(cell, it)?))).collect();
        let narrowest = if square.centre.is_empty() { square.notes } else { square.centre };
        square.is_pair = hand.shows_pairs.then_some(narrowest.len() == 2);
    }
    if scene.is_won {
        return;
    }
    show_conflicts(scene, state);
    scene.selected = hand.selection.cells.clone();
    let selected_digit = grid.get(scene.cursor).filter(|_| settings.highlight_digit);
    scene.highlight = hand.pinned.or(state.digit_in_hand()).or(selected_digit);
    if let Some(cell) =
        hand.selection.single().filter(|_| settings.shade_peers && !state.is_teaching())
    {
        game.peers(cell).for_each(|peer| scene.squares[peer.index(size)].is_peer = true);
    }
}

fn show_conflicts(scene: &mut Scene, state: &State) {
    let (surface, size) = (state.surface(), scene.size);
    if !state.settings.conflict_shading || surface.clashes.is_empty() {
        return;
    }
    let (layout, houses) = (surface.board.layout(), surface.board.layout().houses());
    for clash in &surface.clashes {
        let mut cells: BTreeSet<_> = clash.cells().iter().copied().collect();
        cells.iter().for_each(|cell| scene.squares[cell.index(size)].is_clashing = true);
        match *clash {
            Clash::Repeat { house, .. } => {
                cells.extend(houses.iter().filter(|it| it.0 == house).flat_map(|it| &it.1));
                scene.conflicts.push(cells.clone());
            }
            // A rule is drawn in red, and needs no frame.
            Clash::Rule { index, .. } => {
                cells.extend(surface.board.rules()[index].cells(layout));
                scene.broken_rules.push(index);
            }
            _ => {}
        }
        cells.iter().for_each(|cell| scene.squares[cell.index(size)].is_unshaded = true);
    }
}
