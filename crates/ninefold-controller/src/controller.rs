use ninefold::game::AnyGame;

use crate::input::{Host, KeyPress};
use crate::message::{Effect, Event};
use crate::state::State;
use crate::update::update;
use crate::view::View;

/// The game. Send it [`Event::Started`] first, or just after a file or a link to open.
pub struct Controller(State);

impl Controller {
    /// `seed` must differ from run to run, since puzzles and the names of games come from it.
    pub fn new(seed: u64, host: Host) -> Self {
        Self(State::new(seed, host))
    }

    #[must_use = "the effects are yet to be carried out"]
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        update(&mut self.0, event);
        std::mem::take(&mut self.0.effects)
    }

    /// Whether a key means something in the game. A browser may have the others.
    pub fn takes(&self, press: KeyPress) -> bool {
        self.0.keyboard().action(press).is_some()
    }

    /// Everything on the screen, already worded.
    pub fn view(&self) -> View {
        View::of(&self.0)
    }

    /// The game in hand.
    pub fn game(&self) -> &AnyGame {
        &self.0.table.game
    }
}
