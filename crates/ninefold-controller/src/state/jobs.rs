//! The jobs whose outcome is still wanted.

use std::collections::BTreeMap;

use crate::message::JobId;

/// Each lane runs one job, which gives way to the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lane {
    /// Brings another game.
    Deal,
    /// Is about the board as it stands, and ends when that changes.
    Help,
    /// Puts the puzzle on show into text, or finds the formats that could.
    Describe,
    Export,
    Assess,
    Advise,
    Catalogue,
    Classify,
}

#[derive(Default)]
pub struct Jobs {
    /// Each with a name for the wait, if the player is waiting.
    running: BTreeMap<Lane, (JobId, Option<&'static str>)>,
    started: u32,
}

impl Jobs {
    pub fn start(&mut self, lane: Lane, wait: Option<&'static str>) -> JobId {
        self.started += 1;
        self.running.insert(lane, (JobId(self.started), wait));
        JobId(self.started)
    }

    pub fn stop(&mut self, lane: Lane) -> Option<JobId> {
        self.running.remove(&lane).map(|(id, _)| id)
    }

    /// The lane of a job that has ended, if it is still wanted.
    pub fn finish(&mut self, id: JobId) -> Option<Lane> {
        self.running.extract_if(.., |_, job| job.0 == id).next().map(|(lane, _)| lane)
    }

    pub fn is_running(&self, lane: Lane) -> bool {
        self.running.contains_key(&lane)
    }

    pub fn wait(&self) -> Option<&'static str> {
        self.running.values().find_map(|job| job.1)
    }
}
