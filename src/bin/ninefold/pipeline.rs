//! Runs jobs on several threads, and delivers their results in order in bounded memory.
//!
//! Every thread takes a job, does it, and delivers whatever results are next in line. No thread is
//! set aside for reading or writing, so both overlap with the other threads' work.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

/// Jobs grow until they take this long, so quick puzzles share the locking and slow ones spread
/// over the threads.
const JOB_TIME: Duration = Duration::from_millis(10);
/// Small enough that a job's records and results stay in a core's own cache.
const MAX_JOB_SIZE: usize = 512;
/// How many jobs each thread may finish ahead of a slow one.
const JOBS_AHEAD: usize = 16;

struct Delivery<Done, Deliver> {
    deliver: Deliver,
    next: usize,
    waiting: BTreeMap<usize, Done>,
    outcome: Result<()>,
    stopped: bool,
}

/// Calls `take` for a job of about the given size until it has none, `work` on each job, and
/// `deliver` on the results in the order taken. The first error from `deliver` ends the run.
pub fn run<Job, Done: Send>(
    threads: usize,
    take: impl FnMut(usize) -> Option<Job> + Send,
    work: impl Fn(Job) -> Done + Sync,
    deliver: impl FnMut(Done) -> Result<()> + Send,
) -> Result<()> {
    let source = Mutex::new((take, 0..));
    let delivery = Mutex::new(Delivery {
        deliver,
        next: 0,
        waiting: BTreeMap::new(),
        outcome: Ok(()),
        stopped: false,
    });
    let room = Condvar::new();
    let next_job = |size| {
        let (take, numbers) = &mut *lock(&source);
        take(size).zip(numbers.next())
    };
    let worker = || {
        let _guard = OnPanic(|| {
            lock(&delivery).stopped = true;
            room.notify_all();
        });
        let mut size = 1;
        while let Some((job, number)) = next_job(size) {
            let started = Instant::now();
            let done = work(job);
            size = if started.elapsed() < JOB_TIME {
                MAX_JOB_SIZE.min(size * 2)
            } else {
                size.div_ceil(2)
            };

            let mut delivery = lock(&delivery);
            delivery.accept(number, done);
            room.notify_all();
            let is_full = |delivery: &mut Delivery<_, _>| {
                !delivery.stopped && delivery.waiting.len() > threads * JOBS_AHEAD
            };
            if room.wait_while(delivery, is_full).is_ok_and(|delivery| !delivery.stopped) {
                continue;
            }
            break;
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no more threads to give, fewer do the same work.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    delivery.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
}

impl<Done, Deliver: FnMut(Done) -> Result<()>> Delivery<Done, Deliver> {
    fn accept(&mut self, number: usize, done: Done) {
        self.waiting.insert(number, done);
        while !self.stopped
            && let Some(done) = self.waiting.remove(&self.next)
        {
            self.next += 1;
            self.outcome = (self.deliver)(done);
            self.stopped = self.outcome.is_err();
        }
    }
}

/// Reading or writing a job takes less time than going to sleep and being woken, so this first
/// waits awake. A thread's panic reaches the caller when the scope ends, so poison adds nothing.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    for _ in 0..300 {
        match mutex.try_lock() {
            Ok(guard) => return guard,
            Err(_) => thread::yield_now(),
        }
    }
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Releases the threads that would wait for ever on a result that a panic lost.
struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0();
        }
    }
}
