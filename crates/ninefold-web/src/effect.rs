//! From the controller's effects to what the page is asked to do.

use ninefold_controller::remote::{self, Packed};
use ninefold_controller::{Effect, File, JobId, MAX_FILE, Place};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(getter_with_clone)]
pub struct Order {
    /// An [`Asked`], as JSON.
    pub asked: String,
    /// The job, or the file to write.
    pub bytes: Vec<u8>,
}

#[derive(Serialize)]
#[serde(tag = "kind")]
enum Asked {
    Run { id: JobId, module: &'static str },
    Cancel { id: JobId },
    Keep { place: Place, text: Option<String> },
    Fetch { place: Place },
    Release { place: Place },
    List { known: Vec<(Place, u64)> },
    Choose { save_as: Option<String> },
    Photograph,
    Read { file: File, limit: usize },
    Write { file: File },
    Copy { text: String },
    Share { link: String },
}

impl Order {
    pub(crate) fn of(effect: Effect) -> Option<Self> {
        let order = |asked: Asked, bytes| Some(Self { asked: crate::json(&asked), bytes });
        let asked = match effect {
            Effect::Run(id, job) => {
                return match remote::pack(&job) {
                    Packed::First(job) => order(Asked::Run { id, module: "first" }, job),
                    Packed::Later(job) => order(Asked::Run { id, module: "later" }, job),
                    Packed::Photo(job) => order(Asked::Run { id, module: "photo" }, job),
                };
            }
            Effect::Write(file, bytes) => return order(Asked::Write { file }, bytes),
            Effect::Cancel(id) => Asked::Cancel { id },
            Effect::Keep(place, text) => Asked::Keep { place, text },
            Effect::Fetch(place) => Asked::Fetch { place },
            Effect::Release(place) => Asked::Release { place },
            Effect::List(known) => {
                let known = known.into_iter().map(|(place, time)| (place, time.as_millis() as u64));
                Asked::List { known: known.collect() }
            }
            Effect::Choose { save_as, .. } => Asked::Choose { save_as },
            Effect::Photograph => Asked::Photograph,
            Effect::Read(file) => Asked::Read { file, limit: MAX_FILE },
            Effect::Copy(text) => Asked::Copy { text },
            Effect::Share(link) => Asked::Share { link },
            // The controller asks neither of a browser.
            Effect::Paste | Effect::Quit => return None,
        };
        order(asked, Vec::new())
    }
}
