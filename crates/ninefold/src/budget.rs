use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

/// How long a call may work, and a way to stop it from another thread.
///
/// Clones share one cancel flag: keep one and hand the other to the worker.
///
/// ```
/// use ninefold::{Budget, Generator};
///
/// let budget = Budget::unlimited();
/// budget.clone().cancel();
/// assert!(Generator::new(1).puzzle(0, &budget).is_err());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Budget {
    deadline: Option<Instant>,
    cancelled: Arc<AtomicBool>,
}

/// Why a call ended before its work was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// The budget's time ran out.
    #[error("the time limit was reached")]
    TimeLimit,
    /// [`Budget::cancel`] was called.
    #[error("the work was cancelled")]
    Cancelled,
}

impl Budget {
    /// A budget that ends only when it is cancelled.
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// A budget that ends `limit` from now.
    pub fn time_limit(limit: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(limit), ..Self::default() }
    }

    /// Makes every call that holds this budget, or a clone of it, return soon.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// A budget that ends with this one, or after `limit` if that is sooner.
    #[must_use]
    #[doc(hidden)]
    pub fn at_most(&self, limit: Option<Duration>) -> Self {
        let own = limit.and_then(|limit| Instant::now().checked_add(limit));
        Self { deadline: own.into_iter().chain(self.deadline).min(), ..self.clone() }
    }

    /// A budget with one of so many equal `shares` of the time that is left.
    pub(crate) fn share(&self, shares: u32) -> Self {
        let sooner = |deadline: Instant| {
            let now = Instant::now();
            now + deadline.saturating_duration_since(now) / shares
        };
        Self { deadline: self.deadline.map(sooner), ..self.clone() }
    }

    /// `Ok` while the work may go on.
    pub fn check(&self) -> Result<(), Stopped> {
        if self.cancelled.load(Ordering::Relaxed) {
            Err(Stopped::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stopped::TimeLimit)
        } else {
            Ok(())
        }
    }
}
