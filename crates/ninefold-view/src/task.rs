//! Work on another thread.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use ninefold::Budget;

/// A result to come. Dropping it cancels the work.
pub struct Task<T> {
    result: Receiver<T>,
    budget: Budget,
}

impl<T: Send + 'static> Task<T> {
    /// Starts `work`, and asks for a frame when it ends.
    pub fn spawn(ctx: &egui::Context, work: impl FnOnce(&Budget) -> T + Send + 'static) -> Self {
        Self::within(ctx, Budget::unlimited(), work)
    }

    pub fn within(
        ctx: &egui::Context,
        budget: Budget,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Self {
        let (sender, result) = mpsc::channel();
        let (ctx, shared) = (ctx.clone(), budget.clone());
        std::thread::spawn(move || {
            if sender.send(work(&shared)).is_ok() {
                ctx.request_repaint();
            }
        });
        Self { result, budget }
    }
}

/// The result of the task in `slot`, if it has ended. The slot is then emptied.
pub fn finished<T>(slot: &mut Option<Task<T>>) -> Option<T> {
    match slot.as_ref()?.result.try_recv() {
        Err(TryRecvError::Empty) => None,
        ended => {
            *slot = None;
            ended.ok()
        }
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}
