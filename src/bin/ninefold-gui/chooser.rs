//! The system's file chooser.
//!
//! Where there is none, `rfd` answers exactly as if the player had cancelled. It does log an
//! error, and it answers sooner than a person could, so either sign means that it is unavailable.

use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use ninefold_view::{Choice, FileRequest};

const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

static FAILED: AtomicBool = AtomicBool::new(false);

struct ErrorWatch;

impl log::Log for ErrorWatch {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        // zenity is rfd's last resort, so an earlier error is not yet a failure.
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            FAILED.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

pub fn watch_for_errors() {
    if log::set_logger(&ErrorWatch).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
}

/// Opens the chooser, which macOS allows only on the window's thread, and returns the wait.
pub fn open(request: &FileRequest) -> Box<dyn FnOnce() -> Choice + Send> {
    FAILED.store(false, Ordering::Relaxed);
    let opened = Instant::now();
    let dialog = rfd::AsyncFileDialog::new().set_directory(&request.folder);
    let answer: Pin<Box<dyn Future<Output = _> + Send>> = match &request.save_as {
        Some(name) => Box::pin(dialog.set_title("Save as").set_file_name(name).save_file()),
        None => Box::pin(dialog.set_title("Import a puzzle or a game").pick_file()),
    };
    Box::new(move || match pollster::block_on(answer) {
        Some(file) => Choice::File(file.path().to_owned()),
        None if FAILED.load(Ordering::Relaxed) || opened.elapsed() < QUICKEST_CANCEL => {
            Choice::Unavailable
        }
        None => Choice::Cancelled,
    })
}
