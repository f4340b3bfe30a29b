use std::time::Duration;

/// A longer time between frames means that the computer slept.
const LONGEST_TICK: u64 = 3000;

/// Measures the time between frames, and knows whether the player is there.
#[derive(Default)]
pub struct Clock {
    pub paused: bool,
    /// Another window has the focus.
    away: bool,
    /// When the last frame was, in milliseconds, if the clock was running then.
    last_frame: Option<u64>,
}

impl Clock {
    /// The time to add to the game since the last frame.
    pub fn tick(&mut self, input: &egui::InputState) -> Duration {
        for event in &input.events {
            match event {
                egui::Event::WindowFocused(focused) => self.away = !focused,
                egui::Event::Key { .. } | egui::Event::PointerButton { .. } => self.away = false,
                _ => {}
            }
        }
        let now = (input.time * 1000.0) as u64;
        let since = self.last_frame.map_or(0, |last| now.saturating_sub(last));
        self.last_frame = self.is_running().then_some(now);
        Duration::from_millis(since.min(LONGEST_TICK))
    }

    pub fn is_running(&self) -> bool {
        !self.paused && !self.away
    }
}

/// `4:07`, or `1:04:07`.
pub fn text(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
