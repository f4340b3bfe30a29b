//! The keys for digits or colours.

use ninefold::Digit;
use ninefold::game::Colour;
use serde::{Serialize, Serializer};

use super::control::Control;
use crate::input::{Action, Mode};
use crate::model::Keys;
use crate::picture::{Paint, colour_name};
use crate::state::State;

#[derive(Debug, Serialize)]
pub struct Keypad {
    /// What its keys do.
    pub mode: Mode,
    pub keys: Vec<KeypadKey>,
}

#[derive(Debug, Serialize)]
pub struct KeypadKey {
    /// Its label is for a screen reader.
    pub control: Control,
    pub symbol: String,
    /// How many of the digit are still to be placed, if that is shown.
    pub left: Option<usize>,
    #[serde(serialize_with = "css")]
    pub colour: Option<Colour>,
    /// What a right click or a long press does.
    pub other_action: Action,
}

fn css<S: Serializer>(colour: &Option<Colour>, serializer: S) -> Result<S::Ok, S::Error> {
    colour.map(|it| Paint::Colour(it).css()).serialize(serializer)
}

impl Keypad {
    pub(super) fn of(state: &State) -> Self {
        if state.keys() == Keys::Figures {
            return Self::figures();
        }
        let (board, is_editing) = (&state.surface().board, state.editor().is_some());
        let mode = if is_editing { Mode::Digit } else { state.hand.mode };
        let is_enabled = is_editing || state.is_playing();
        let key = |digit: u8| {
            let symbol = board.notes.alphabet.symbol(digit);
            let colour = Digit::new(digit).map(Colour::new).filter(|_| mode == Mode::Colour);
            let placed = board.givens().digits().filter(|cell| cell.1 == digit).count();
            let left = Some(usize::from(board.size()).saturating_sub(placed))
                .filter(|_| state.settings.count_digits && colour.is_none() && is_enabled)
                .filter(|_| state.keys() == Keys::Givens);
            let label = match (colour, left) {
                (Some(colour), _) => format!("Colour {}", colour_name(colour)),
                (None, Some(left)) => format!("{symbol}, {left} left"),
                (None, None) => symbol.clone(),
            };
            let is_pinned = state.hand.pinned == Some(digit) && colour.is_none() && !is_editing;
            let control = Control::new(label, Action::Keypad(digit, None));
            KeypadKey {
                control: Control {
                    is_enabled,
                    ..control.on(is_pinned || state.digit_in_hand() == Some(digit))
                },
                symbol,
                left,
                colour,
                other_action: Action::Keypad(digit, Some(Mode::Highlight)),
            }
        };
        let count = if mode == Mode::Colour { 9 } else { board.size() };
        Self { mode, keys: (1..=count).map(key).collect() }
    }

    /// For a clue's number, at any size of grid.
    fn figures() -> Self {
        let key = |figure: u8| {
            let (symbol, action) = (figure.to_string(), Action::Keypad(figure, None));
            let control = Control::new(&symbol, action.clone());
            KeypadKey { control, symbol, left: None, colour: None, other_action: action }
        };
        Self { mode: Mode::Digit, keys: (1..=9).chain([0]).map(key).collect() }
    }
}
