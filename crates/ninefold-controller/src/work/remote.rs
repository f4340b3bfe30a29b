//! Jobs and outcomes as bytes, for workers that share no memory with the page.

use ninefold::Budget;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::job::{Done, FirstWork, Job, Outcome, Task, Work};
use super::photo::Shot;

/// A job for one of the functions that run them. Each links only the code that it needs.
pub enum Packed {
    /// For [`run_first`]: what it takes to bring the first puzzle.
    First(Vec<u8>),
    /// For [`run_later`].
    Later(Vec<u8>),
    /// For [`run_photo`].
    Photo(Vec<u8>),
}

pub fn pack(job: &Job) -> Packed {
    match &*job.0 {
        Task::First(work) => Packed::First(bytes(work)),
        Task::Later(work) => Packed::Later(bytes(work)),
        Task::Photo(shot) => Packed::Photo(bytes(shot)),
    }
}

pub fn run_first(job: &[u8]) -> Vec<u8> {
    run(job, |work: FirstWork| work.run(&Budget::unlimited()))
}

pub fn run_later(job: &[u8]) -> Vec<u8> {
    run(job, |work: Work| {
        let budget = work.budget();
        work.run(&budget)
    })
}

pub fn run_photo(job: &[u8]) -> Vec<u8> {
    run(job, |shot: Shot| shot.read().map(Done::Seen))
}

/// Reads what any of them returned.
pub fn outcome(bytes: &[u8]) -> Outcome {
    postcard::from_bytes(bytes).unwrap_or_else(|_| Outcome::failure())
}

fn run<W: DeserializeOwned>(job: &[u8], run: fn(W) -> Result<Done, String>) -> Vec<u8> {
    bytes(&postcard::from_bytes(job).map(run).map_or_else(|_| Outcome::failure(), Outcome::of))
}

fn bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("plain data serialises")
}
