//! Work on all cores, without the GIL, that Ctrl-C stops.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use ninefold::Budget;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// How often the calling thread looks for a signal.
const WATCH: Duration = Duration::from_millis(50);

/// Each call has threads of its own, as a pool that lived on would be dead in a forked child.
pub struct Threads(ThreadPool);

impl Threads {
    /// No more threads than `jobs`, nor than `wanted`, which is at first the number of cores.
    pub fn new(wanted: Option<usize>, jobs: usize) -> PyResult<Self> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let pool =
            ThreadPoolBuilder::new().num_threads(wanted.unwrap_or_else(cores).min(jobs).max(1));
        pool.build().map(Self).map_err(|error| PyRuntimeError::new_err(error.to_string()))
    }

    pub fn count(&self) -> usize {
        self.0.current_num_threads()
    }

    /// Runs `work` in the pool. A signal's exception cancels `budget`, and is raised once `work` returns.
    pub fn run<T: Send>(
        &self,
        py: Python,
        budget: &Budget,
        work: impl FnOnce() -> T + Send,
    ) -> PyResult<T> {
        py.detach(|| {
            let (sender, receiver) = mpsc::channel();
            self.0.in_place_scope(|scope| {
                scope.spawn(move |_| _ = sender.send(work()));
                loop {
                    match receiver.recv_timeout(WATCH) {
                        Ok(result) => return Ok(result),
                        Err(RecvTimeoutError::Timeout) => {}
                        // The scope passes the panic on as it ends.
                        Err(error) => return Err(PyRuntimeError::new_err(error.to_string())),
                    }
                    Python::attach(|py| py.check_signals()).inspect_err(|_| budget.cancel())?;
                }
            })
        })
    }
}
